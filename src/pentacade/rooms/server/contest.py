"""What a room plays: a game at one table, a challenge, or a cup of those."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from secrets import randbits

from pentacade import catalog
from pentacade.core.cup_plan import Result
from pentacade.core.draws import SECRET_SEED_BITS
from pentacade.core.errors import BadMove
from pentacade.core.players import Player
from pentacade.rooms import messages
from pentacade.rooms.messages import Member, Phase
from pentacade.rooms.server.floor import Floor
from pentacade.rooms.server.table import STALE, Table
from pentacade.rooms.server.visitor import Visitor

NOT_PLAYING = "You have no seat in a game that is being played."


def secret_seed() -> int:
    """Pick a seed that cannot be worked out from the luck that it gives."""
    return randbits(SECRET_SEED_BITS)


class Contest(ABC):
    """A room's games. Each kind is made from the room's stored parts."""

    capacity: int

    def __init__(self, room: Floor, setup: messages.Setup) -> None:
        self.room, self.roster, self.thinker = room, room.roster, room.thinker
        self.setup, self.game = setup, catalog.find(setup.game)

    @abstractmethod
    def table_of(self, member: int | None) -> Table | None:
        """Return the game that a member plays, or that a watcher sees."""

    @abstractmethod
    def deal(self) -> None:
        """Set up the games of a new round, or raise with the cause and change nothing."""

    @abstractmethod
    def settle(self) -> None:
        """Go on with the games, store those that have changed, and end a round that is done."""

    @abstractmethod
    def tell(self, visitor: Visitor) -> None:
        """Send a visitor what it lacks of the games."""

    @abstractmethod
    def admit(self, player: Player, key: str) -> Member:
        """Seat someone new in a room that has space, or raise `Refusal`."""

    @abstractmethod
    def release(self, member: Member) -> None:
        """Go on without a member who is leaving."""

    @abstractmethod
    def obey_other(self, member: Member, command: messages.Command) -> None:
        """Carry out a command that only some rooms have, or raise with the cause."""

    @abstractmethod
    def acting_hosts(self) -> Sequence[Member]:
        """List those who may stand in while the opener is away, the first in line first."""

    def results(self) -> Mapping[str, Result]:
        """Return the results that are in, by name, for a cup to rank."""
        return {}

    @property
    def seed(self) -> int | None:
        """The luck of the latest round."""
        return self.roster.seed

    @property
    def is_busy(self) -> bool:
        """Whether a result may still come, although the round is over."""
        return False

    @abstractmethod
    def discard(self) -> None:
        """Delete the stored games, which a later contest would take for its own."""

    def furnish(self) -> None:  # noqa: B027 - Only a table has anything to add.
        """Seat the computers that the room was opened with, once its opener is in."""

    def tick(self) -> bool:
        """Release news that is sent only now and then, and say whether there is any."""
        return False

    def seat_of(self, member: Member, round_number: int) -> tuple[Table, int]:
        """Find a member's place in the round that is being played, or raise `BadMove`."""
        if round_number != self.roster.round:
            raise BadMove(STALE)
        table = self.table_of(member.id)
        seat = table.seat_of(member.id) if table else None
        if table is None or seat is None or self.roster.phase is not Phase.PLAYING:
            raise BadMove(NOT_PLAYING)
        return table, seat
