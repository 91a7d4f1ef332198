"""Each table game from the lobby to its review, by touch on one phone, and by name alone."""

import re
from itertools import cycle, permutations

import pytest

from tests.browser.driver import PATIENCE

COLOURS = "Red", "Orange", "Yellow", "Green", "Blue", "Violet"


@pytest.fixture(scope="module")
def shared_phone(chromium, site):
    with chromium.device(360, 640, ratio=2) as device:
        tab = device.open(site)
        tab.python("app.preferences.animation_speed = 3")
        yield tab


@pytest.fixture
def tab(shared_phone):
    return shared_phone.lobby()


def play_out(tab, choose):
    """Tap whatever `choose` picks from the usable controls, until the results show."""
    for _ in range(PATIENCE // 50):
        if "Review" in (names := tab.controls()):
            return
        if not (name := choose(names)) or not tab.tap_if_there(name):
            tab.page.wait_for_timeout(50)
    raise AssertionError(f"The game never ended: {tab.description}")


def first(names, *patterns):
    return next((name for p in patterns for name in names if re.search(p, name)), None)


def assert_finished_and_reviewed(tab, game):
    assert tab.python("[arcade.store.games()[0].game, arcade.store.games()[0].finished]") == [
        game,
        True,
    ]
    tab.assert_accessible()
    tab.tap("Review")
    tab.until("pentacade.tab.arcade.reviewer._latest.review !== undefined")
    tab.settle().assert_accessible()


def start(tab, stall):
    tab.tap(stall).assert_accessible()
    tab.tap("Play", exact=True).assert_accessible()


def test_pig_against_the_computer(tab):
    start(tab, "Pig")
    assert "Roll" in tab.ask_the_owl()
    moves = cycle(["^Roll"] * 4 + ["^Hold"])
    play_out(tab, lambda names: first(names, "^Roll") and first(names, next(moves), "^Roll"))
    assert any(line.startswith("Truffle rolls") for line in tab.announcements)
    assert_finished_and_reviewed(tab, "pig")


def test_yahtzee_with_the_phone_turned_halfway_through_a_turn(tab):
    start(tab, "Yahtzee")
    tab.tap("Roll 5 dice").tap("Die 2")
    dice = [name for name in tab.controls() if name.startswith("Die")]
    tab.turn(844, 390).turn(360, 640)
    assert [name for name in tab.controls() if name.startswith("Die")] == dice
    assert tab.page.get_by_role("button", name="Die 2", pressed=True).count() == 1
    assert tab.ask_the_owl()
    play_out(tab, lambda names: first(names, r"^Score \d|^Take a 0", "would score", "^Roll 5"))
    assert_finished_and_reviewed(tab, "yahtzee")


def test_mastermind(tab):
    start(tab, "Mastermind")
    assert tab.ask_the_owl()
    guesses = permutations(COLOURS, 4)

    def choose(names):
        if "Peg 1, empty" in names:
            for colour in next(guesses):
                tab.tap(colour, settle=False)
            tab.tap("Okay")

    play_out(tab, choose)
    assert_finished_and_reviewed(tab, "mastermind")


def test_higher_or_lower(tab):
    start(tab, "Higher or Lower")
    assert tab.ask_the_owl()
    calls = cycle(["^Higher$", "^Lower$"])
    play_out(tab, lambda names: first(names, next(calls)))
    assert_finished_and_reviewed(tab, "highlow")
    tab.python("arcade.lobby()")
    tab.settle().tap("Practice")
    tab.until("pentacade.tab.app.scene.chosen !== undefined")
    assert "Your costliest habit" in tab.settle().description
    tab.assert_accessible()
