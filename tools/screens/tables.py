"""The table games, in each of their modes, with their results and reviews."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pentacade import catalog
from tests.pages.driver import ArcadeDriver
from tools.screens.screen import PROFILE, Screen
from tools.screens.steps import (
    Played,
    click,
    drop,
    prefer,
    press,
    set_up,
    wait,
    wait_for,
)

ALONE, FRIENDS, RIVALS = (PROFILE,), (PROFILE, "Theo"), (PROFILE, "bot:medium")
CROWD = *FRIENDS, "Zoë", "Wolfgang Amadeus", "bot:easy", "bot:hard"


def _pig(view: Any) -> bool:
    return view.score > 30 and view.turn_total > 14


def _yahtzee(view: Any) -> bool:
    return view.total > 110 and view.rolls_left == 1


def _mastermind(view: Any) -> bool:
    return len(view.rows) == 3


def _highlow(view: Any) -> bool:
    return view.score > 5 and 4 < view.card.rank < 10


LARGEST_CODE = {"pegs": "5", "colours": "8", "repeats": "yes"}
MODES = {
    "pig": Played("pig", RIVALS, 3, {}, "medium", _pig),
    "pig-friends": Played("pig", FRIENDS, 3, {"goal": "70"}, "medium", _pig),
    "yahtzee": Played("yahtzee", FRIENDS, 5, {}, "medium", _yahtzee),
    "yahtzee-solo-official": Played("yahtzee", ALONE, 5, {"rules": "official"}, "medium", _yahtzee),
    "yahtzee-six": Played("yahtzee", CROWD, 5, {}, "greedy", _yahtzee),
    "mastermind": Played("mastermind", ALONE, 2, {}, "easy", _mastermind),
    "mastermind-largest": Played("mastermind", ALONE, 2, LARGEST_CODE, "easy", _mastermind),
    "mastermind-notepad": Played(
        "mastermind", FRIENDS[::-1], 3, {"mode": "notepad"}, "easy", _mastermind
    ),
    "mastermind-duel": Played("mastermind", RIVALS, 2, {"mode": "duel"}, "medium", _mastermind),
    "mastermind-junior": Played(
        "mastermind", ALONE, 9, {"junior": "yes", "repeats": "yes"}, "easy", _mastermind
    ),
    "highlow": Played("highlow", ALONE, 4, {}, "expert", _highlow),
    "highlow-fair": Played("highlow", ALONE, 4, {"deck": "fair"}, "expert", _highlow),
}
HINT, PAUSE = press("F1", "F1", "F1"), press("F4")
RESULTS = wait_for("Results"), wait(1)
REVIEW = *RESULTS, click("Review"), wait(1)
FAULTY_BOT = "def choose(view, moves, rng):\n    return 'dance'\n"


def _in_every_mode(name: str, midway: Played) -> Iterator[Screen]:
    whole = replace(midway, until=None)
    yield Screen(f"{name}-start", "Undo", midway.start)
    yield Screen(f"{name}-midway", "Undo", midway.resume)
    yield Screen(f"{name}-hint", "Undo", midway.resume, HINT)
    yield Screen(f"{name}-tutor", "Undo", prefer(owl="tutor"), midway.resume)
    yield Screen(f"{name}-finished", "Undo", whole.resume, settle=0)
    yield Screen(f"{name}-results", "Results", whole.resume, *RESULTS)


def _in_every_game(name: str, midway: Played) -> Iterator[Screen]:
    careless = replace(midway, until=None, strategy="random", seed=6)
    yield Screen(f"{name}-larger-text", "Undo", prefer(larger_text=True), midway.resume, HINT)
    yield Screen(f"{name}-pause", "Paused", midway.resume, PAUSE)
    yield Screen(f"{name}-watch", "Try", careless.watch, press(*["Right"] * 5))
    yield Screen(f"{name}-review", "What decided the game", careless.resume, *REVIEW)
    yield Screen(f"{name}-costly-move", "Try from here", careless.resume, *REVIEW, _open_costliest)
    yield Screen(f"{name}-review-move", "Better", careless.resume, *REVIEW, _first_tricky_move)


def _first_tricky_move(driver: ArcadeDriver) -> None:
    (press("PgDn") if driver.app.layout.compact else press("1"))(driver)


def _open_costliest(driver: ArcadeDriver) -> None:
    page = driver.scene
    page.graph.cursor = page.account.moves.index(page.cards[0].verdict) + 1
    page.graph.activate()


def _best_find(driver: ArcadeDriver) -> None:
    next(card for card in driver.scene.cards if card.moment.is_good).activate()


PIG_BEGUN = replace(MODES["pig"], until=lambda view: 0 < view.turn_total < 7)
PIG_WHOLE = replace(MODES["pig"], seed=8, until=None)
REVIEWED = {
    "pig-six": Played("pig", CROWD, 3, {"goal": "30"}, "easy"),
    "stakes": Played("highlow", FRIENDS, 4, {"stakes": "yes"}, "random"),
    "junior": replace(MODES["mastermind-junior"], until=None),
    "largest": replace(MODES["mastermind-largest"], until=None),
}

SCREENS = (
    *(screen for name, played in MODES.items() for screen in _in_every_mode(name, played)),
    *(screen for game in catalog.TABLE_GAMES for screen in _in_every_game(game.id, MODES[game.id])),
    Screen("pig-computers-turn", "Pig", MODES["pig"].resume, press("H"), wait(1.5)),
    Screen("pig-warning", "a better move", prefer(owl="tutor"), PIG_BEGUN.resume, press("H")),
    Screen(
        "pig-stuck-bot",
        "is stuck",
        set_up("pig"),
        drop("dancer.py", FAULTY_BOT),
        click("Play"),
        wait(1),
        press("Space"),
        wait(3),
        press("H"),
        wait_for("Prompt"),
    ),
    Screen("results-assisted", "Helped", replace(PIG_WHOLE, assisted=True).resume, *RESULTS),
    Screen("review", "What decided the game", PIG_WHOLE.resume, *REVIEW),
    Screen("review-waiting", "One moment", PIG_WHOLE.review, settle=0),
    Screen("review-move", "Better", PIG_WHOLE.resume, *REVIEW, _first_tricky_move),
    *(
        Screen(f"review-{name}", "What decided the game", played.review, wait(1))
        for name, played in REVIEWED.items()
    ),
    *(
        Screen(
            f"review-find-{game}",
            "Tempting",
            Played(game, ALONE, 3, {}, "hard").review,
            wait(1),
            _best_find,
        )
        for game in ("yahtzee", "mastermind")
    ),
    Screen("review-perfect", "Not one costly", Played("highlow").resume, *REVIEW),
)
