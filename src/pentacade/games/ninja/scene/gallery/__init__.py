"""My stages: each person's own, and those that friends have sent."""

from pentacade.games.ninja.scene.gallery.listing import MyStages
from pentacade.games.ninja.scene.gallery.opening import follow_link
from pentacade.kit.host import Host

__all__ = ["open_link", "open_my_stages"]


def open_my_stages(host: Host) -> None:
    """Show the stages of the person at the controls, over the present page."""
    host.app.push(MyStages(host))


def open_link(host: Host, text: str) -> None:
    """Show the stage that a link carries, or what is wrong with the link, over My stages."""
    open_my_stages(host)
    follow_link(host, text)
