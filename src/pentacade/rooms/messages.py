"""All that a device and a server say to each other. `wire` writes each as one JSON object.

Raise `PROTOCOL` at any change here, or to a game's moves or options. `Hello.protocol` and
`TurnedAway` must never change, since they are how two versions tell each other so.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import TypeAlias

from pentacade.core.cup_plan import EventPlan
from pentacade.core.players import Player

PROTOCOL = 1
NO_HINTS = "The host has turned hints off in this room."
NOT_ITS_NAME = "This server does not answer to that name. Its owner can add it with --public-url."


class Reaction(StrEnum):
    """All that players can say."""

    WELL_PLAYED = "Well played!"
    WOW = "Wow!"
    OH_NO = "Oh no!"
    HA_HA = "Ha ha!"
    GOOD_LUCK = "Good luck!"
    YOUR_TURN = "Your turn!"


@dataclass(frozen=True)
class Setup:
    """What a room plays. Only in a cup does it change, from one event to the next."""

    game: str
    options: dict[str, str] = field(default_factory=dict)
    seats: int | None = None
    """It starts by itself when so many people have joined. With None, the host starts it."""
    hints: bool = True
    challenge: bool = False
    """True if everyone plays a game of their own, with the same luck."""
    cup: tuple[str, ...] = ()
    """The games of a cup, in order. The cup's terms then decide the options and `challenge`."""
    gentle: bool = False
    """True for a cup with a young child."""
    ghost: str = ""
    """A run for everyone to race. The server only passes it on, and each device checks it."""
    lineup: tuple[str | None, ...] = ()
    """The seats of the set-up page, each a built-in computer's strategy or None for a person."""


# From a device


@dataclass(frozen=True)
class Hello:
    """The first message of every connection. Saying it again changes nothing."""

    token: str
    """Made up by the device, and kept by it. It owns the seat."""
    player: Player | None
    """None to watch."""
    opens: Setup | None = None
    seed: int | None = None
    """From a game code, for a challenge room that is being opened."""
    visit: int = 0
    """The same for all the connections that one client makes."""
    protocol: int = PROTOCOL


@dataclass(frozen=True)
class Play:
    """A move for the sender's seat, in the position that `round` and `revision` name."""

    round: int
    revision: int
    move: str | None
    """None sets off the luck that opens a turn, as throwing the dice does."""


@dataclass(frozen=True)
class AskHelp:
    """Ask leave for hints and the tutor. It is given in `Steps.helped`, and so is saved first."""

    round: int


@dataclass(frozen=True)
class AskUndo:
    """Ask the others to let the sender's last move be taken back."""

    round: int
    revision: int


@dataclass(frozen=True)
class Consent:
    """Answer the request in `Steps.undo`. Its asker may say no too, to withdraw it."""

    request: int
    agreed: bool


@dataclass(frozen=True)
class Run:
    """A finished game that is not played in turns, for the server to replay."""

    round: int
    headers: dict[str, str]
    """Those of `Game.other_headers`."""
    events: tuple[str, ...]
    assisted: bool


@dataclass(frozen=True)
class GiveUp:
    """End the sender's own game of a challenge where it stands."""

    round: int
    run: Run | None = None
    """What there is of a game that is not played in turns, which shows how far it came."""


@dataclass(frozen=True)
class React:
    """Say one of the fixed things."""

    reaction: Reaction


@dataclass(frozen=True)
class Leave:
    """Give the seat up for good. In a game, a computer takes it."""


@dataclass(frozen=True)
class Start:
    """The host starts the first game, or a rematch. `after` is the room's present round."""

    after: int


@dataclass(frozen=True)
class AddComputer:
    """The host fills a seat with one of the game's levels."""

    level: str


@dataclass(frozen=True)
class Remove:
    """The host sends a member away. In a game, a computer takes the seat."""

    member: int


@dataclass(frozen=True)
class HandOver:
    """The host lets a computer play for someone who is away, until they are back."""

    member: int


@dataclass(frozen=True)
class End:
    """The host stops a round that not everyone will finish."""

    round: int


@dataclass(frozen=True)
class Ping:
    """Either side's sign of life. The server answers one with one."""


HostCommand: TypeAlias = Start | AddComputer | Remove | HandOver | End
Command: TypeAlias = Play | AskHelp | AskUndo | Consent | Run | GiveUp | React | Leave | HostCommand


# From the server


class Phase(StrEnum):
    """How far a room has got."""

    WAITING = auto()
    PLAYING = auto()
    OVER = auto()


@dataclass(frozen=True)
class Member:
    """A person or a computer in a room. Watchers are only counted, but for one who opened it."""

    id: int
    player: Player
    seated: bool = True
    away: bool = False
    stood_in_for: bool = False
    """True while a computer plays for them."""


@dataclass(frozen=True)
class UndoRequest:
    """A seat wants its last move back."""

    number: int
    seat: int
    waiting: tuple[int, ...]
    """The seats that have yet to agree."""


@dataclass(frozen=True)
class Welcome:
    """The answer to `Hello`. It comes again when a cup goes on to another game."""

    setup: Setup
    member: int | None


@dataclass(frozen=True)
class RoomState:
    """Who is in a room, in the order of their seats, and what it is doing."""

    phase: Phase
    round: int
    """How many games have been started."""
    members: tuple[Member, ...]
    host: int | None
    capacity: int
    watchers: int

    @property
    def seated(self) -> list[Member]:
        return [member for member in self.members if member.seated]

    def member(self, number: int | None) -> Member | None:
        return next((member for member in self.members if member.id == number), None)


@dataclass(frozen=True)
class Dealt:
    """The game that this device plays or watches."""

    round: int
    options: dict[str, str]
    """Those of the set-up, but that a head start follows its person to a new seat."""
    players: tuple[Player, ...]
    seat: int | None
    seed: int | None = None
    """Only for a game that is not played in turns, which runs on the device."""


@dataclass(frozen=True)
class Steps:
    """The game is its first `kept` steps, and then these. None is a secret."""

    revision: int
    kept: int
    moves: tuple[str | None, ...]
    undo: UndoRequest | None = None
    helped: tuple[int, ...] = ()
    """The seats that count as helped."""


@dataclass(frozen=True)
class Finished:
    """The whole record of a game, once nobody can profit from its seed or its secrets."""

    round: int
    record: str
    seat: int | None
    """None for someone who did not play in it."""
    late: bool = False
    """True if a later round has begun, so that no more steps of this one will come."""


class Status(StrEnum):
    """How someone's game in a challenge stands."""

    PLAYING = auto()
    WON = auto()
    LOST = auto()
    FINISHED = auto()  # There was only a score to make.
    STOPPED = auto()  # It was given up, or the host ended the round first.


@dataclass(frozen=True)
class Quality:
    """Someone's decisions so far, judged as a review judges them."""

    decisions: int = 0
    right: int = 0
    loss: float = 0.0
    """What they gave away in all, on the game's scale."""


@dataclass(frozen=True)
class Standing:
    """A line of a challenge's scoreboard."""

    member: int
    player: Player
    status: Status
    score: float | None
    """None until a run has been replayed."""
    helped: bool = False
    quality: Quality | None = None
    place: int | None = None
    """None while the score ranks nothing, as with the guesses at an uncracked code."""
    progress: int = 0
    """How far a run that was not won came, in hundredths of the way."""


@dataclass(frozen=True)
class Scoreboard:
    """A challenge's standings, best first."""

    round: int
    standings: tuple[Standing, ...]
    final: bool


@dataclass(frozen=True)
class CupState:
    """A cup that has begun. An event's seeds only draw lots, until it is over and they are told."""

    key: str
    players: tuple[Player, ...]
    """Those who began it, whether or not they are still in the room."""
    events: tuple[EventPlan, ...]
    latest: int = 0
    """The event that was dealt last."""


@dataclass(frozen=True)
class Reacted:
    """A member said one of the fixed things."""

    member: int
    reaction: Reaction


@dataclass(frozen=True)
class Notice:
    """Something to tell this device's person, such as why a command changed nothing."""

    text: str


@dataclass(frozen=True)
class MoveRefused:
    """A `Play` or an `AskUndo` changed nothing."""

    reason: str


class Cause(StrEnum):
    """Why a connection is ended."""

    VERSION = auto()
    UNKNOWN = auto()  # There is no such room.
    TAKEN = auto()  # The code of a new room is in use.
    FULL = auto()  # There is no seat, though one may watch.
    REMOVED = auto()
    REPLACED = auto()  # The seat has been opened in another place.
    LIMIT = auto()
    PACE = auto()  # It was too fast or too slow, and may connect again.
    INVALID = auto()
    UNREACHABLE = auto()  # Only a device says this.


@dataclass(frozen=True)
class TurnedAway:
    """The last message of a connection."""

    cause: str
    reason: str


News: TypeAlias = (
    Welcome
    | RoomState
    | Dealt
    | Steps
    | Finished
    | Scoreboard
    | CupState
    | Reacted
    | Notice
    | MoveRefused
)
