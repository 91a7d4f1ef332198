"""Ninja Fight's ribbons, and its ladder of bosses. None of them needs a run played through."""

from pentacade.core.outing import Outing
from pentacade.core.ribbons import Book, Ribbon, Rung
from pentacade.games.ninja.game import BUILT_IN, DIFFICULTY, ROAD, STAGE

BOSSES = {1: "Ember", 2: "Bullfrog", 3: "Frost", 4: "Tengu", 5: "Catfish", 6: "Kitsune"}
USUAL = int(DIFFICULTY.default or 0)
SHORTEST_LOSS = 30  # seconds


def _counts(outing: Outing) -> bool:
    real_try = outing.won or outing.score >= SHORTEST_LOSS
    return real_try and bool(BUILT_IN.fullmatch(outing.ruleset))


def _stage_won(outing: Outing, difficulty: int) -> str | None:
    """Name the stage that a run won, if it did so at some difficulty or above."""
    found = BUILT_IN.fullmatch(outing.ruleset)
    return found[1] if found and outing.won and int(found[3]) >= difficulty else None


def _rung(number: int) -> Rung:
    stage = str(number)
    return Rung(BOSSES[number], lambda o: _stage_won(o, USUAL) == stage, {STAGE.name: stage})


BOOK = Book(
    _counts,
    "The built-in stages count.",
    (
        Ribbon("White belt", "Beat a boss, at any difficulty.", "star", lambda o: o.won),
        Ribbon(
            "Wanderer",
            f"Win three different stages at difficulty {USUAL} or more.",
            "lantern",
            lambda o: _stage_won(o, USUAL),
            needs=3,
        ),
        Ribbon(
            "Lantern keeper",
            "Win all six stages, at any difficulty.",
            "home",
            lambda o: _stage_won(o, 1),
            needs=len(ROAD),
        ),
        Ribbon(
            "Not a scratch",
            f"Win with no damage, at difficulty {USUAL} or more.",
            "sparkle",
            lambda o: o.marks.get("damage") == 0 and _stage_won(o, USUAL),
        ),
        Ribbon("Black belt", "Win at difficulty 7 or more.", "flame", lambda o: _stage_won(o, 7)),
        Ribbon("Grandmaster", "Win at difficulty 10.", "cup", lambda o: _stage_won(o, 10)),
    ),
    [*map(_rung, ROAD)],
    f"Win its stage at difficulty {USUAL} or more, without assists.",
)
