"""Ninja Fight in the window."""

from pentacade.core.options import Options
from pentacade.games.ninja.scene.campaign.page import Map
from pentacade.games.ninja.scene.gallery import open_link
from pentacade.games.ninja.scene.how_to import HOW_TO
from pentacade.games.ninja.scene.keys import ACTIONS
from pentacade.games.ninja.scene.play import Play
from pentacade.games.ninja.scene.watch import Watch
from pentacade.kit.host import Host, Start
from pentacade.kit.scene import Scene

__all__ = ["ACTIONS", "HOW_TO", "open_link", "open_scene", "open_setup"]


def open_scene(host: Host, start: Start) -> Scene:
    """Play a run, from its start or from where it was left, or watch one."""
    return Watch(host, start) if start.watching else Play(host, start)


def open_setup(host: Host, options: Options, seed: int | None) -> Scene:
    """Choose the stage, the difficulty and the assists, on the campaign's map."""
    return Map(host, options, seed)
