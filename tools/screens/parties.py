"""Pig and Higher or Lower with several players, head starts and stakes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tools.screens.screen import PROFILE, Screen
from tools.screens.steps import Played, prefer, press, wait
from tools.screens.tables import CROWD, HINT, MODES, RESULTS, REVIEW

LONG_NAME = "Bartholomew-Maximilian I"
THREE, FOUR = (PROFILE, "Theo", "Ada"), (PROFILE, "Theo", "Ada", "bot:medium")
STAKES = {"stakes": "yes"}
PIG, HIGHLOW = MODES["pig"], MODES["highlow"]


def _halfway(view: Any) -> bool:
    return len(view.seen) > 20


PARTIES = {
    "pig-four": replace(PIG, players=FOUR),
    "pig-six": replace(PIG, players=CROWD, options={"head-start": "20,0,10,0,0,0"}),
    "pig-long-name": replace(PIG, players=(PROFILE, LONG_NAME, "Ada")),
    "highlow-stakes": replace(HIGHLOW, options=STAKES),
    "highlow-three": replace(HIGHLOW, players=THREE, options=STAKES, until=_halfway),
    "highlow-six": replace(
        HIGHLOW,
        players=(*THREE, "Wolfgang Amadeus", "bot:midpoint", "bot:expert"),
        options=STAKES,
        until=_halfway,
    ),
    "highlow-long-name": replace(HIGHLOW, players=(PROFILE, LONG_NAME), until=_halfway),
}


def _states(name: str, midway: Played) -> Iterator[Screen]:
    whole, key = replace(midway, until=None), "H" if midway.game == "pig" else "Up"
    yield Screen(f"{name}-midway", "Undo", midway.resume)
    yield Screen(f"{name}-hint", "Undo", midway.resume, HINT)
    yield Screen(f"{name}-moved", "Undo", midway.resume, press(key), settle=0.7)
    yield Screen(f"{name}-finished", "Undo", whole.resume, settle=0)
    yield Screen(f"{name}-results", "Results", whole.resume, *RESULTS)


STAKED = PARTIES["highlow-three"]
SCREENS = (
    *(screen for name, played in PARTIES.items() for screen in _states(name, played)),
    Screen("highlow-three-tutor", "Undo", prefer(owl="tutor"), STAKED.resume, press("2")),
    Screen("highlow-three-review", "What decided", replace(STAKED, until=None).resume, *REVIEW),
    Screen("highlow-order", "low to high", STAKED.resume, press("C")),
    Screen("highlow-seen", "Cards seen", STAKED.resume, HINT, wait(1), press("C")),
)
