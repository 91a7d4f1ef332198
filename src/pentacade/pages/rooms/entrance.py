"""Getting into a room, and being told why not."""

from functools import partial

from pentacade.core.errors import PentacadeError
from pentacade.core.players import Player
from pentacade.kit.app import App
from pentacade.kit.canvas import OWL
from pentacade.kit.table.prompt import Prompt, Way
from pentacade.pages.navigator import Navigator
from pentacade.pages.rooms import memory
from pentacade.pages.rooms.ticket import plain_address
from pentacade.pages.rooms.usher import Usher
from pentacade.rooms.client import RoomClient
from pentacade.rooms.cup import title_of
from pentacade.rooms.links import Link, read_server
from pentacade.rooms.messages import Cause, Setup, TurnedAway

TITLES: dict[str, str] = {
    Cause.UNKNOWN: "No such room",
    Cause.FULL: "No seat is free",
    Cause.VERSION: "Versions differ",
    Cause.REMOVED: "Out of the room",
    Cause.REPLACED: "Your seat has moved",
    Cause.UNREACHABLE: "No answer",
}
NO_ROOMS_HERE = (
    "No room server answers at {site}. Either this device is offline, or the site is a static "
    "copy of the arcade, which has no rooms. 'pentacade serve' has them."
)
ELSEWHERE = "That room is on another site. Open its link in this browser's address bar."


def enter(
    navigator: Navigator,
    link: Link,
    name: str | None,
    opens: Setup | None = None,
    seed: int | None = None,
) -> None:
    """Take a seat, or with no name watch. With a set-up, open the room first."""
    app, store, player = navigator.app, navigator.store, None
    if name is not None:
        navigator.switch_profile(name)
        (player,) = store.dressed([Player(navigator.profile)])
    try:
        if app.platform.address and read_server(app.platform.address) != link.server:
            raise PentacadeError(ELSEWHERE)
        client = RoomClient(app.platform.connect, store, link, player, opens=opens, seed=seed)
    except PentacadeError as error:
        _refuse(app, "That will not work", str(error))
    else:
        app.push(Knock(navigator, client, opening=opens is not None))


class Knock(Prompt):
    """Waits for a room's answer, over the page on which a mistake can be mended."""

    def __init__(self, navigator: Navigator, client: RoomClient, opening: bool) -> None:
        title = "Opening a room" if opening else f"Finding {client.link.code}"
        words = f"I am asking {plain_address(client.link.server)}."
        super().__init__(navigator.app, title, words, [Way("Cancel", "cross")], owl=OWL)
        self._navigator, self._client, self._admitted = navigator, client, False
        self.link = "" if opening else str(client.link)

    def update(self, seconds: float) -> None:
        navigator, client = self._navigator, self._client
        client.poll()
        if client.failure:
            self.close()
            _turned_out(navigator, client)
        elif client.setup and client.state:
            self._admitted = True
            memory.note_stay(navigator.store, client, title_of(client.setup))
            take_seat = partial(navigator.join, client.link, watch=False)
            Usher(navigator, client, partial(_turned_out, navigator), take_seat).poll()

    def on_close(self) -> None:
        if not self._admitted:
            self._client.close()


def _turned_out(navigator: Navigator, client: RoomClient) -> None:
    assert client.failure is not None
    cause, link, ways = client.failure.cause, client.link, []
    if cause in (Cause.UNKNOWN, Cause.REMOVED):
        memory.forget_stay(navigator.store, client)
    elif cause == Cause.FULL:
        ways = [Way("Watch", "eye", partial(enter, navigator, link, None))]
    elif cause == Cause.REPLACED:
        ways = [Way("Play here", "play", partial(enter, navigator, link, memory.name_in(client)))]
    title = TITLES.get(cause, "That will not work")
    _refuse(navigator.app, title, _reason(navigator.app, client.failure), *ways)


def _reason(app: App, failure: TurnedAway) -> str:
    if failure.cause == Cause.UNREACHABLE and app.platform.address:
        return NO_ROOMS_HERE.format(site=plain_address(app.platform.address))
    return failure.reason


def _refuse(app: App, title: str, reason: str, *ways: Way) -> None:
    app.play("refuse")
    out = Way("Not now", "cross") if ways else Way("OK", "ok")
    app.push(Prompt(app, title, reason, [*ways, out], owl=OWL))
