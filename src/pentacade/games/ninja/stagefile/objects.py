"""Turns the entries of a stage's `objects` list into things."""

import re

from pentacade.core.words import listed, quoted
from pentacade.games.ninja.stagefile.entry import Entry
from pentacade.games.ninja.world.buttons import BUTTONS
from pentacade.games.ninja.world.difficulty import EASIEST, HARDEST
from pentacade.games.ninja.world.things import (
    Attack,
    Checkpoint,
    Gust,
    Hammer,
    Lair,
    Pickup,
    Post,
    Raft,
    Sign,
    Spring,
    Thing,
)
from pentacade.games.ninja.world.units import SECOND, TILE, TURN

NAME_LENGTH = 30  # characters
SIGN_LENGTH = 60
FASTEST_RAFT = 4  # tiles a second, on average
PLACEHOLDER = re.compile(r"\{\w*\}|[{}]")

BOSSES = {"rooftops": "Lord Ember", "bamboo": "Baron Bullfrog", "peak": "General Frost"}
ATTACKS: tuple[Attack, ...] = ("none", "wave", "icicles")

SETTINGS = {
    "start": (),
    "checkpoint": (),
    "boss": ("name", "attack"),
    "ninja": ("difficulty",),
    "hammer": ("phase",),
    "spring": (),
    "rice": (),
    "heart": (),
    "raft": ("width", "travel", "seconds", "phase"),
    "gust": ("width", "direction"),
    "sign": ("text",),
}

# A letter in a grid is short for one of these entries.
LETTERS: dict[str, dict[str, object]] = {
    "S": {"kind": "start"},
    "C": {"kind": "checkpoint"},
    "B": {"kind": "boss"},
    "H": {"kind": "hammer"},
    "*": {"kind": "spring"},
    "+": {"kind": "rice"},
    "@": {"kind": "heart"},
    **{str(d % 10): {"kind": "ninja", "difficulty": d} for d in range(EASIEST, HARDEST + 1)},
}


def make(kind: str, entry: Entry, x: int, y: int, look: str) -> Thing:
    """Make the thing that an entry describes, with the middle of its feet here."""
    match kind:
        case "start" | "checkpoint":
            return Checkpoint(x, y)
        case "boss":
            name = entry.label("name", NAME_LENGTH, BOSSES[look])
            return Lair(x, y, name, entry.choice("attack", ATTACKS, ATTACKS[0]))
        case "ninja":
            return Post(x, y, entry.whole("difficulty", EASIEST, HARDEST, EASIEST))
        case "hammer":
            return Hammer(x, y, _phase(entry))
        case "spring":
            return Spring(x, y)
        case "rice" | "heart":
            return Pickup(x, y, "rice" if kind == "rice" else "heart")
        case "raft":
            return _raft(entry, x - TILE // 2, y)
        case "gust":
            direction = -1 if entry.choice("direction", ("left", "right"), "left") == "left" else 1
            return Gust(x - TILE // 2, y, entry.whole("width", 1, 200) * TILE, direction)
    return Sign(x, y, _sign_text(entry))


def _phase(entry: Entry) -> int:
    return entry.whole("phase", 0, 100, 0) * TURN // 100


def _raft(entry: Entry, left: int, y: int) -> Raft:
    width, travel = entry.whole("width", 1, 12, 4), entry.whole("travel", 0, 60)
    quickest = max(-(-2 * travel // FASTEST_RAFT), 1)
    seconds = entry.whole("seconds", quickest, 120, max(travel, 1))
    middle = left + width * TILE // 2
    return Raft(middle, y, width * TILE, travel * TILE, seconds * SECOND, _phase(entry))


def _sign_text(entry: Entry) -> str:
    known = [f"{{{name}}}" for name in BUTTONS]

    def checked(found: re.Match[str]) -> str:
        if found[0].lower() not in known:
            reason = f"{quoted(found[0])} names no button. Use {listed(known, 'or')}."
            raise entry.fault(reason, "text")
        return found[0].lower()

    return PLACEHOLDER.sub(checked, entry.label("text", SIGN_LENGTH))
