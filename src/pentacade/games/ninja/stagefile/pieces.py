"""Every tile and kind of object that a stage may hold, with its settings.

The reader checks files against these tables, and the workshop makes its palette from them.
"""

from dataclasses import dataclass, replace

from pentacade.games.ninja.world import stage
from pentacade.games.ninja.world.difficulty import EASIEST, HARDEST

Value = int | str

NAME_LENGTH = 30  # characters
SIGN_LENGTH = 60
LONGEST_PAR = 3600  # seconds
MOST_SCROLLS = 3

BOSSES = {  # in the order of the looks that they belong to
    "ember": "Lord Ember",
    "bullfrog": "Baron Bullfrog",
    "frost": "General Frost",
    "tengu": "Master Tengu",
    "catfish": "Admiral Catfish",
    "kitsune": "Empress Kitsune",
}


@dataclass(frozen=True)
class Tile:
    """One sign of a grid that is not an object's letter."""

    sign: str
    name: str
    words: str


@dataclass(frozen=True)
class Setting:
    """A whole number from `least` to `most`, one of `choices`, or a text up to `longest`.

    A default outside those means "not given", and the words say what happens then.
    """

    name: str
    words: str
    default: Value
    least: int = 0
    most: int = 0
    choices: tuple[str, ...] = ()
    longest: int = 0
    hidden: bool = False  # Older files may give it, but nothing offers it.


@dataclass(frozen=True)
class PieceKind:
    """A kind of object."""

    name: str
    words: str
    letter: str = ""
    settings: tuple[Setting, ...] = ()
    headroom: int = 0  # tiles; a kind that needs any also needs a floor


NAME = Setting("name", "What the stage is called", "", longest=NAME_LENGTH)
LOOK = Setting("look", "Its scenery and music", stage.LOOKS[0], choices=stage.LOOKS)
PAR = Setting("par", "A good time in seconds, if not a guess from its length", 0, 1, LONGEST_PAR)

TILES = {
    tile.sign: tile
    for tile in (
        Tile(stage.AIR, "air", "Air. A column with no floor is a pit."),
        Tile(stage.SOLID, "wall", "A wall or a floor. It stops every shuriken."),
        Tile(stage.LEDGE, "ledge", "A ledge, to jump up through and drop down through."),
        Tile(stage.ICE, "ice", "A ledge that breaks soon after a footfall, and grows back."),
        Tile(stage.WATER, "water", "Water. It costs a whole heart."),
        Tile(stage.SPIKES, "spikes", "Spikes. They hurt on touch."),
        Tile(stage.CRACKED, "cracked wall", "A wall that a shuriken or a boar breaks."),
        Tile(stage.VEIL, "false wall", "It looks like a wall, but hides a way through."),
        Tile(stage.SLICK, "slick floor", "A slippery floor. Crouching digs in."),
        Tile(stage.CURRENT_LEFT, "left current", "A floor that carries the hero to the left."),
        Tile(stage.CURRENT_RIGHT, "right current", "A floor that carries the hero to the right."),
    )
}

_LEVEL = Setting(
    "difficulty", "The lowest difficulty at which it appears", EASIEST, EASIEST, HARDEST
)
_PHASE = Setting("phase", "Per cent of its round already made at the start", 0, 0, 100)
_BOSS = (
    Setting("who", "Which boss, if not the look's own", "", choices=tuple(BOSSES)),
    replace(NAME, words="Its name, if not its own"),
    Setting(
        "attack",
        "Format 1's way to pick a boss",
        "none",
        choices=("none", "wave", "icicles"),
        hidden=True,
    ),
)
_RAFT = (
    Setting("width", "Tiles across", 4, 1, 12),
    Setting("travel", "Tiles that it drifts to the right", 0, 0, 60),
    Setting("rise", "Tiles that it rises", 0, 0, 60),
    Setting("seconds", "Seconds there and back, if not one for each tile", 0, 1, 120),
    _PHASE,
)
_GUST = (
    Setting("width", "Tiles to the right that it covers", 8, 1, 200),
    Setting("height", "Tiles upwards that it covers; 0 is the whole stage", 0, 0, 200),
    Setting("direction", "The way that it blows", "left", choices=("left", "right")),
)
_GEYSER = (
    Setting("height", "Tiles that it lifts", 6, 1, 40),
    Setting("seconds", "Seconds from one spout to the next", 4, 2, 20),
    Setting("share", "Per cent of the time that it spouts", 50, 10, 100),
    _PHASE,
)
_REACH = Setting("reach", "Tiles to each side within which the hero sets it off", 2, 0, 12)
_TEXT = Setting("text", "Its words. {jump} shows the player's key.", "", longest=SIGN_LENGTH)

KINDS = {
    kind.name: kind
    for kind in (
        PieceKind("start", "Where the hero begins.", "S", headroom=2),
        PieceKind("checkpoint", "A lantern to come back to, and to shelter at.", "C", headroom=2),
        PieceKind("boss", "Defeat it to win.", "B", _BOSS, headroom=5),
        PieceKind("coin", "Something to collect.", "$"),
        PieceKind("scroll", "A treasure to hide.", "!"),
        PieceKind("rice", "Refills the current heart.", "+"),
        PieceKind("heart", "Adds a heart.", "@"),
        PieceKind("ninja", "Bobs, and throws at the hero.", "1", (_LEVEL,)),
        PieceKind("guard", "Has a shield. Hit him from behind.", "G", (_LEVEL,), headroom=3),
        PieceKind(
            "boar", "Charges. Jump it, and hit it while it is dazed.", "P", (_LEVEL,), headroom=2
        ),
        PieceKind("crow", "Swoops from the air. Duck, and then hit it.", "V", (_LEVEL,)),
        PieceKind("hammer", "Swings from 6 tiles up. Roll under it.", "H", (_PHASE, _LEVEL)),
        PieceKind("icicle", "Falls when the hero is below. It floats.", "I", (_REACH, _LEVEL)),
        PieceKind("spring", "Throws the hero 7 tiles up.", "*"),
        PieceKind("geyser", "Lifts the hero while it spouts.", "Y", _GEYSER),
        PieceKind("raft", "A deck that drifts or rises, and comes back.", settings=_RAFT),
        PieceKind("gust", "A stretch where the wind comes and goes.", settings=_GUST),
        PieceKind("sign", "Says something to the player.", settings=(_TEXT,)),
    )
}

# A letter in a grid is short for a kind with these settings. A ninja's digit is its difficulty.
LETTERS: dict[str, tuple[str, dict[str, Value]]] = {
    **{kind.letter: (kind.name, {}) for kind in KINDS.values() if kind.letter},
    **{str(d % 10): ("ninja", {"difficulty": d}) for d in range(EASIEST + 1, HARDEST + 1)},
}
