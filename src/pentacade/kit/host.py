"""The agreement between the arcade and a game's screens, which may not import it.

A game's `scene` module has:

- `open_scene(host, start) -> Scene`, which plays or shows a game;
- `HOW_TO`, a sequence of `Lesson`;
- if it has a guided first game, `GUIDE`, a `kit.table.guide.Guide`;
- if it has controls of its own, `ACTIONS`, which Settings offers to rebind;
- for a phone's review, `sketch(canvas, area, view, move)`, which draws a move in small, or with
  None the view itself;
- if the usual set-up page will not do, `open_setup(host, options, seed) -> Scene`;
- if its stages travel as links, `open_link(host, text)`, which opens pages for one.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from pentacade.core.game import Game
from pentacade.core.match import AnyMatch
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.saves import Save, Saves
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.widgets import Widget
from pentacade.session.playable import AnyPlayable

PICTURE_SIZE = (560, 400)  # Of a How to Play picture.


@dataclass(frozen=True)
class Lesson:
    """A page of How to Play. Its picture is drawn from (0, 0) to `PICTURE_SIZE`, on dark."""

    title: str
    text: str
    picture: Callable[[Canvas], object]


@dataclass(frozen=True)
class Start:
    """A game to open. Its record is complete and has a seed; a new game's has no events yet."""

    record: Record
    save: Save | None = None  # None if it is not to be kept.
    watching: bool = False  # Whether to show the record's events, in place of playing on from them.
    challenge: bool = False  # Whether it is a new challenge, which is fair only the first time.
    session: AnyPlayable | None = None  # A room's game, which is played in place of the record.
    # Given the finished game's record, in place of its results page.
    on_end: Callable[[Record], object] | None = None
    ghost: str = ""  # What was given to `Host.open_room`, on a device that may be anyone's.


class Host(Protocol):
    """What the arcade does for one game's screens."""

    @property
    def app(self) -> App: ...

    @property
    def game(self) -> Game: ...

    @property
    def saves(self) -> Saves: ...

    @property
    def profile(self) -> str:
        """The name of the person at the controls."""

    @property
    def site(self) -> str | None:
        """The address at which a friend's browser finds the arcade, if one is known."""

    def change_player(self) -> None:
        """Let the player pick another `profile`, on a page over the present screen."""

    def ask(self, title: str, words: str, no: str, yes: str, then: Callable[[], object]) -> None:
        """Ask before something is done, on a page over the present screen."""

    def ask_for_file(self, title: str, suffixes: Sequence[str]) -> None:
        """Let the player pick a file, which comes to the present screen as if it were dropped."""

    def play(self, options: Options, players: Sequence[Player], seed: int | None = None) -> None:
        """Start a new, saved game in place of this game's screens."""

    def open_room(self, options: Options, seed: int | None = None, ghost: str = "") -> None:
        """Offer to open a room with these rules, on a page over the present screen."""

    def resume(self, saved_id: int) -> None: ...

    def watch(self, record: Record) -> None:
        """Show a record over the present screen, to which `leave` comes back."""

    def try_out(self, record: Record) -> None:
        """Play on from a record's last position, unsaved, over the present screen."""

    def code(self, record: Record) -> str | None:
        """Return the game code with which anyone can meet the same luck, if there is one."""

    def ribbon_news(self, record: Record, saved_id: int) -> Sequence[str]:
        """Tell of the ribbons that a stored game has earned, for a results page of its own."""

    def set_up(self) -> None:
        """Go to this game's set-up page."""

    def leave(self) -> None:
        """Close the screen that this host was given to, and any over it."""

    def lobby(self) -> None: ...

    def pause(self, rows: Sequence[Widget] = ()) -> None:
        """Open the pause page, with up to five rows of the game's own."""

    def how_to(self) -> None: ...

    def settings(self) -> None: ...

    def results(self, match: AnyMatch, picture: Art | None = None) -> None:
        """Replace a table game's screen with its results, which play the victory song."""
