"""Choosing people, setting a game up, and its results."""

from dataclasses import replace

from pentacade import catalog
from pentacade.career.codes import daily
from tests.pages.driver import ArcadeDriver
from tools.screens.screen import NOW, PROFILE, Screen, Step
from tools.screens.steps import (
    Played,
    click,
    drop,
    keep,
    prefer,
    press,
    set_up,
    type_in,
    wait,
    wait_for,
)

FAMILY = PROFILE, "Theo", "Zoë", "Amara", "Wolfgang Amadeus", "Jun"
TODAY = daily(catalog.find("mastermind"), NOW.date())
AGAINST_COMPUTER = PROFILE, "bot:medium"
PAST: tuple[Step, ...] = (
    Played("pig", AGAINST_COMPUTER, 9, until=lambda view: view.score > 20).store,
    *(Played("pig", AGAINST_COMPUTER, seed, strategy="hard").store_reviewed for seed in (5, 6, 7)),
    *(Played("pig", ("Theo", "bot:easy"), n, strategy="hold-at:6").store_reviewed for n in (1, 2)),
)
RESULTS = wait_for("Results"), wait(1)
SIX = Played("yahtzee", FAMILY, 5, strategy="greedy")
DUEL = Played("pig", AGAINST_COMPUTER, 8)


def _family(driver: ArcadeDriver) -> None:
    for name in FAMILY:
        driver.arcade.store.add_profile(name)


def _seat(number: int) -> Step:
    return lambda driver: driver.click(driver.scene.seats.banners[number - 1])


def _add(*names: str) -> list[Step]:
    return [step for name in names for step in (click("Add a player"), click(name))]


def _helping_theo(driver: ArcadeDriver) -> None:
    match = replace(SIX, players=FAMILY[:4]).match()
    match.helped = {1}
    driver.arcade.resume(keep(driver, match.record()))


LARGER = prefer(larger_text=True)
THEO_SECOND = _seat(2), click("People"), click("Theo")
THEO = _family, press("N"), click("Change Theo")

SCREENS = (
    Screen("people", "Who is playing?", press("N")),
    Screen("people-many", "Lena", _family, press("N"), type_in("Lena")),
    Screen("people-new", "Pick a face", press("N"), type_in("Lena"), press("Enter")),
    Screen("people-change", "Merge", *THEO, click("Fox face"), click("Orange colour")),
    Screen("people-merge", "really?", *THEO, click("Merge")),
    Screen("people-merge-sure", "cannot be undone", *PAST, *THEO, click("Merge"), click("Jun")),
    Screen("people-delete", "Delete Theo?", *PAST, *THEO, click("Delete")),
    *(Screen(f"setup-{game.id}", "New game", set_up(game.id)) for game in catalog.TABLE_GAMES),
    *(
        Screen(f"setup-mastermind-{mode}", mode.capitalize(), set_up("mastermind", mode=mode))
        for mode in ("notepad", "reverse", "duel")
    ),
    Screen("setup-yahtzee-full", "Jun", _family, set_up("yahtzee"), *_add(*FAMILY[1:])),
    Screen(
        "setup-highlow-four", "Amara", _family, set_up("highlow", stakes="yes"), *_add(*FAMILY[1:4])
    ),
    Screen("setup-pig-six", "+20", set_up("pig", **{"head-start": "20,0,0,0,15,0"})),
    Screen("setup-seat-people", "Has a seat", _family, set_up("pig"), click("Add a player")),
    Screen("setup-seat-computers", "Expert", set_up("pig"), _seat(2)),
    Screen(
        "setup-seat-computers-yahtzee",
        "Remove",
        set_up("yahtzee"),
        click("Add a player"),
        click("Computers"),
        click("Easy"),
        _seat(2),
    ),
    Screen(
        "setup-seat-computers-mastermind", "Expert", set_up("mastermind", mode="duel"), _seat(2)
    ),
    Screen("setup-recommended", "I recommend", *PAST, set_up("pig")),
    Screen("setup-uneven", "is about fair", *PAST, set_up("pig"), *THEO_SECOND),
    Screen(
        "setup-head-start", "Make it even", *PAST, set_up("pig"), *THEO_SECOND, click("Head start")
    ),
    Screen("setup-unfinished", "Unfinished games", *PAST, set_up("pig"), click("Unfinished (1)")),
    Screen("setup-bot-file", "Bot file", set_up("pig"), drop("bold.py", "")),
    Screen("setup-deck-file", "Your own", set_up("highlow"), drop("deck.csv", "card\nAS\n2H\n")),
    Screen(
        "setup-refused", "will not work", set_up("mastermind", pegs="5", colours="4"), click("Play")
    ),
    Screen("setup-larger-text", "Equal turns", LARGER, set_up("mastermind", mode="duel")),
    Screen("people-larger-text", "Merge", LARGER, *THEO),
    Screen("results-larger-text", "Results", LARGER, SIX.resume, *RESULTS),
    Screen("results-pig-six", "Results", replace(DUEL, players=FAMILY).resume, *RESULTS),
    Screen("results-highlow-six", "Results", Played("highlow", FAMILY).resume, *RESULTS),
    Screen("results-ribbons", "Mia: First night", DUEL.resume, *RESULTS),
    Screen("results-six", "Results", SIX.resume, *RESULTS),
    Screen("results-helped", "Helped", _helping_theo, *RESULTS),
    Screen("results-copied", "Copied", DUEL.resume, *RESULTS, click("Copy result")),
    Screen("results-high-scores", "Biggest turn", DUEL.resume, *RESULTS, press("H")),
    Screen(
        "results-daily",
        "No spoilers",
        _family,
        Played("mastermind", seed=TODAY.seed).resume,
        *RESULTS,
    ),
)
