"""Yahtzee by touch, and by a screen reader."""

from contextlib import contextmanager

from pentacade.games.yahtzee.scene import open_scene
from pentacade.games.yahtzee.scoring import Box
from pentacade.kit import access
from pentacade.kit.table.puzzle import Puzzle
from tests.conformance import play_out
from tests.games.yahtzee.playing import played, turns
from tests.kit.table.support import table_of

PHONE, TURNED = (360, 640), (844, 390)


@contextmanager
def phone(match):
    with table_of(open_scene, match) as driver:
        driver.turn(PHONE, touch=True)
        yield driver


def names(driver):
    return [control.name for control in access.controls(driver.app)]


def activate(driver, start):
    control = next(c for c in access.controls(driver.app) if c.name.startswith(start))
    access.activate(driver.app, control.key)
    driver.settle()


def test_a_tap_only_chooses_a_box_and_score_fills_it():
    with phone(played("roll 11666")) as d:
        d.click("Full house, would score 25")
        d.advance(1)
        d.click("Full house, would score 25")
        assert d.table.match.scores == (0,)
        d.click("Score 25")
        assert d.table.match.scores == (25,)


def test_turning_the_phone_keeps_the_held_dice_and_the_chosen_box():
    with phone(played("roll 11666")) as d:
        d.click("Die 3, shows 6")
        d.click("Yahtzee, would score 0")
        d.turn(TURNED, touch=True)
        assert {"Die 3, shows 6, held", "Take a 0, in Yahtzee"} <= set(names(d))


def test_a_chip_shows_a_rivals_card_on_which_nothing_can_be_scored():
    match = played(*turns(chance=11223, ones=11123), "roll 11666", names=["Ada", "Ben"])
    with phone(match) as d:
        d.click("Sixes, would score 18")
        d.click("Ben, 3")
        assert {"Ones, used for 3", "Sixes, free"} <= set(names(d))
        assert not d.table.controls.scorer.enabled
        assert not d.table.controls.rows[Box.SIXES].enabled
        d.click("Die 1, shows 1")
        assert "Sixes, would score 18" in names(d)


def test_a_listener_hears_the_roll_and_its_best_boxes_and_can_ask_how_things_stand():
    with phone(played("roll 11666", names=["Ada", "Ben"])) as d:
        assert "2 rolls left. Most points: 25 in Full house, 20 in" in " ".join(d.app.announcements)
        activate(d, "Die 5")
        assert "Die 5, shows 6, held" in d.app.announcements
        assert (
            "Ada is to play. 2 rolls left. The dice show 1 1 6 6 6. Held: 6." in d.table.describe()
        )
        activate(d, "Sixes")
        activate(d, "Score 18, in Sixes")
        assert list(d.app.announcements)[-2:] == ["Ada scores 18 in Sixes.", "Your turn, Ben!"]


def test_the_last_rounds_are_played_by_the_names_of_the_controls_alone():
    match = play_out(played(names=["Ada", "bot:easy"]), until=lambda m: m.state.rounds_done == 11)
    with phone(match) as d:
        for box in match.state.card.free:
            activate(d, "Roll")
            activate(d, box.label)
            activate(d, d.table.controls.scorer.label)
        assert d.host.finished.finished


def test_a_keyboard_picks_a_box_by_its_letter_and_enter_scores_it():
    with phone(played("roll 11666")) as d:
        d.press("V", "Enter")
        assert d.table.match.scores == (25,)


def test_a_puzzle_is_answered_by_a_box_and_score():
    verdicts = []
    puzzle = Puzzle(verdicts.append, print)
    with table_of(open_scene, played("roll 23456"), puzzle=puzzle) as d:
        d.turn(PHONE, touch=True)
        d.click("Large straight, would score 40")
        d.click("Score 40")
        d.until(lambda: verdicts)
        assert verdicts == [True]
