"""What a page may ask of the arcade. Pages lead to each other only through this."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Protocol

from pentacade.core.players import Player
from pentacade.kit.app import App
from pentacade.kit.pictures import Art
from pentacade.storage import Store

if TYPE_CHECKING:  # The lobby should not wait for the review's code.
    from pentacade.career.codes import Challenge
    from pentacade.core.game import Game
    from pentacade.core.match import AnyMatch
    from pentacade.core.options import Options
    from pentacade.core.record import Record
    from pentacade.pages.reviewer import Reviewer
    from pentacade.rooms.links import Link


class Place(StrEnum):
    """A page that is opened by its name alone."""

    PROFILES = auto()
    ROOMS = auto()
    CHALLENGES = auto()
    CUP = auto()
    CUP_FOR_A_ROOM = auto()
    PRACTICE = auto()
    RECORDS = auto()
    SETTINGS = auto()
    BACKUPS = auto()


class Navigator(Protocol):
    """The open pages form a stack on the lobby. A page that cannot open says why in a toast."""

    on_rematch: Callable[[], object] | None
    """Set while a room is open, since a rematch is then the room's."""

    @property
    def app(self) -> App: ...

    @property
    def store(self) -> Store: ...

    @property
    def reviewer(self) -> Reviewer: ...

    @property
    def profile(self) -> str:
        """The name of the person at the controls."""

    def switch_profile(self, name: str) -> None: ...

    # Down the stack

    def back(self) -> None:
        """Close the page on top, unless it is the lobby."""

    def lobby(self) -> None:
        """Close every page but the lobby."""

    # Over the present page

    def open(self, place: Place) -> None: ...

    def how_to(self, game: Game, play: Callable[[], object] | None = None) -> None:
        """Show a game's rules. `play` leads on from the end of its guided game."""

    def review(
        self, match: AnyMatch, picture: Art | None = None, saved_id: int | None = None
    ) -> None:
        """Show a review. That of a stored game also leaves a grade and puzzles."""

    def watch(self, record: Record) -> None: ...

    def try_out(self, record: Record) -> None:
        """Play on from a record's last position, without keeping it."""

    def play_over(
        self,
        game: Game,
        options: Options,
        players: Sequence[Player],
        seed: int,
        saved_id: int | None,
        on_end: Callable[[Record, int | None], object],
    ) -> None:
        """Start or continue a kept game. Its end leads back here, and gives its record and id."""

    def open_room(
        self,
        game: Game,
        options: Options,
        seed: int | None,
        ghost: str = "",
        players: Sequence[Player] = (),
    ) -> None:
        """Offer to open a room with these rules, and the computers among these players."""

    def open_cup_room(self, games: Sequence[Game], gentle: bool) -> None:
        """Offer to open a room for a cup of these games."""

    # In place of all but the lobby

    def join(self, link: Link, watch: bool | None = None) -> None:
        """Go into a room. With None, as this device was last there, or else to play."""

    def set_up(
        self, game: Game, options: Options | None = None, seed: int | None = None
    ) -> None: ...

    def play(
        self, game: Game, options: Options, players: Sequence[Player], seed: int | None = None
    ) -> None:
        """Start a new game, and keep it."""

    def play_challenge(self, challenge: Challenge) -> None:
        """Start or continue the game that a code or a day stands for."""

    def resume(self, saved_id: int) -> None: ...
