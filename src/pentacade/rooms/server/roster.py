"""Who belongs to a room."""

from dataclasses import dataclass, field, replace

from pentacade.core.errors import BadOption
from pentacade.core.people import free_look
from pentacade.core.players import Player, named_apart
from pentacade.rooms.messages import Member, Phase

OPENER = 1
BARS_KEPT = 200


@dataclass
class Roster:
    """The part of a room that is stored beside its games."""

    phase: Phase = Phase.WAITING
    round: int = 0
    seed: int | None = None
    """The luck of a challenge's present round, or of its first if a game code was given."""
    members: list[Member] = field(default_factory=list)
    keys: dict[str, int] = field(default_factory=dict)
    barred: list[str] = field(default_factory=list)
    last_id: int = 0

    @property
    def seated(self) -> list[Member]:
        return [member for member in self.members if member.seated]

    @property
    def people(self) -> list[Member]:
        return [member for member in self.seated if member.player.is_person]

    @property
    def computers(self) -> list[Member]:
        return [member for member in self.members if not member.player.is_person]

    def find(self, number: int) -> Member:
        for member in self.members:
            if member.id == number:
                return member
        raise BadOption("They are no longer in this room.")

    def add(self, player: Player | None, key: str | None = None) -> Member:
        """Seat a player with a name and look of their own. None is an opener who watches."""
        self.last_id += 1
        if player is None:
            member = Member(self.last_id, Player("Host"), seated=False)
        else:
            others = [other.player for other in self.seated]
            member = Member(self.last_id, _unlike(others, named_apart([*others, player])[-1]))
        self.members.append(member)
        if key:
            self.keys[key] = member.id
        return member

    def remove(self, member: Member, barring: bool) -> None:
        """Bar a key, or its device would take a new seat as it reconnects."""
        self.members.remove(member)
        for key in [key for key, number in self.keys.items() if number == member.id]:
            del self.keys[key]
            if barring:
                self.barred = [*self.barred, key][-BARS_KEPT:]


def _unlike(others: list[Player], player: Player) -> Player:
    """Change a face or a colour that is taken, since every new device starts with the same."""
    taken = [(other.face or 0, other.colour or 0) for other in others]
    face, colour = free_look(taken)
    if player.face is not None and all(player.face != theirs for theirs, _ in taken):
        face = player.face
    if player.colour is not None and all(player.colour != theirs for _, theirs in taken):
        colour = player.colour
    return replace(player, face=face, colour=colour)
