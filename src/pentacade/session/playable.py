"""What a front end may ask of a game in play, whether it runs here or on a room's server."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol, TypeAlias

from pentacade.core.match import Match
from pentacade.core.rules import Move, State, View
from pentacade.core.saves import Saves
from pentacade.core.thinking import Thinker
from pentacade.session.events import Event


class Playable(Protocol[State, View, Move]):
    """`Session` says what each part does. `rooms.remote.RemoteSession` is the other kind."""

    match: Match[State, View, Move]
    thinker: Thinker
    allows_help: bool
    """Whether there may be hints and a tutor."""
    allows_cheats: bool

    @property
    def here(self) -> Sequence[int]:
        """The seats that are played at this device."""

    @property
    def people(self) -> Sequence[int]: ...

    @property
    def needs_person(self) -> bool: ...

    @property
    def can_advise(self) -> bool: ...

    @property
    def weighing(self) -> bool:
        """Whether a move has been given, and has been neither made nor refused yet."""

    @property
    def last_decider(self) -> int | None: ...

    def own_name(self, seat: int) -> str:
        """Return the name under which this device keeps the settings of a seat's person."""

    def start(self, challenge_in: Saves | None = None) -> None: ...

    def prepare(self) -> None: ...

    def poll(self) -> bool: ...

    def events(self) -> Iterator[Event]: ...

    def advance(self) -> bool:
        """Make the next step if it is ready, and is nobody's here to make. Say whether it was."""

    def close(self) -> None: ...

    def move(self, seat: int, move: Move | str, insist: bool = False) -> None: ...

    def hint(self, seat: int) -> None: ...

    def tutor(self, seat: int, on: bool) -> None: ...

    def undo(self, seat: int) -> None: ...

    def consent(self, seat: int, agrees: bool) -> None: ...

    def cheat(self, seat: int) -> None: ...

    def retry(self) -> None: ...

    def hand_over(self, seat: int) -> None: ...


AnyPlayable: TypeAlias = Playable[Any, Any, Any]
