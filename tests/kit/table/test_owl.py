from contextlib import ExitStack
from dataclasses import replace
from unittest import mock

import pytest

from pentacade.core.thinking import InlineThinker
from pentacade.games.pig.coach import PigCoach
from pentacade.games.pig.scene import open_scene
from pentacade.kit.table.prompt import Prompt
from pentacade.kit.table.puzzle import Puzzle
from pentacade.session.sayings import NOT_READY
from tests.games.pig.support import played
from tests.kit.table.support import table_of


def test_an_owl_that_is_off_gives_no_hint():
    with table_of(open_scene, played("66"), owl="off") as driver:
        driver.press("F1", "F1", "F1")
        assert "Hint" not in driver.texts()
        assert driver.table.owl.advice is None
        assert not driver.table.match.assisted


def test_a_game_between_computers_has_no_hint_button():
    with table_of(open_scene, played(players=("bot:easy", "bot:hard"))) as driver:
        assert "Hint" not in driver.texts()


def test_a_hint_comes_only_on_request_marks_the_match_and_goes_with_the_move():
    with table_of(open_scene, played("66")) as driver:
        owl = driver.table.owl
        assert (owl.advice, owl.says, driver.table.match.assisted) == (None, "", False)
        driver.press("F1", "F1", "F1")
        assert owl.advice.best == "roll"
        assert owl.says.startswith("Roll again")
        assert driver.table.match.assisted
        driver.press("H")
        driver.settle()
        assert (owl.advice, owl.says) == (None, "")


def test_a_hint_nudges_then_reasons_and_only_then_shows_the_move():
    with table_of(open_scene, played("66")) as driver:
        owl, seen = driver.table.owl, []
        for _ in range(4):
            driver.press("F1")
            seen.append((" ".join(owl.says.split()[:2]), owl.advice is not None))
        assert seen == [("Weigh the", False), ("Five faces", False), *[("Roll again:", True)] * 2]


def test_presses_while_the_owl_thinks_skip_no_step():
    with table_of(open_scene, played("66")) as driver:
        with mock.patch.object(InlineThinker, "poll", return_value=False):
            driver.press("F1", "F1", "F1")
        driver.advance()
        assert driver.table.owl.says.startswith("Weigh the")


def test_the_simple_voice_is_chosen_on_the_pause_page_and_gives_the_caution_too():
    with table_of(open_scene, played("4"), owl="tutor") as driver:
        driver.press("F4")
        driver.host.rows[1].on_change("simple")
        driver.table.on_show()
        driver.advance()
        assert not any("%" in text for text in driver.texts())
        driver.press("H")
        assert driver.scene.text == "5 of the 6 faces are safe: 2 3 4 5 6. Roll again!"


def test_an_estimate_is_labelled_as_one():
    match = played("66")
    estimate = replace(PigCoach().advise(match.view(0)), exact=False)
    rough = mock.patch.object(PigCoach, "advise", return_value=estimate)
    with rough, table_of(open_scene, match) as driver:
        driver.press("F1", "F1", "F1")
        assert "estimate" in driver.table.owl.says


def test_the_tutor_shows_live_odds_and_lets_a_good_move_through():
    with table_of(open_scene, played("66666"), owl="tutor") as driver:
        assert driver.table.owl.advice.best == "hold"
        assert driver.table.match.assisted
        driver.press("H")
        assert driver.table.match.scores == (30, 0)


@pytest.mark.parametrize(("way", "scores"), [("Think again", (0, 0)), ("Play it anyway", (4, 0))])
def test_the_tutor_speaks_before_a_costly_move(way, scores):
    with table_of(open_scene, played("4"), owl="tutor") as driver:
        driver.hasty = True
        driver.press("H", "Enter")
        driver.hasty = False
        assert isinstance(driver.scene, Prompt)
        assert "Rolling wins" in driver.scene.text
        driver.click(way)
        assert driver.scene is driver.table
        assert driver.table.match.scores == scores
        assert bool(driver.table.owl.says) == (way == "Think again")


def test_a_move_waits_for_a_tutor_whose_table_is_still_being_built():
    building = mock.patch.object(InlineThinker, "poll", return_value=False)
    with ExitStack() as until_built:
        until_built.enter_context(building)
        with table_of(open_scene, played("4"), owl="tutor") as driver:
            driver.press("H")
            assert driver.table.match.scores == (0, 0)
            assert NOT_READY in driver.texts()
            until_built.close()
            driver.advance()
            assert isinstance(driver.scene, Prompt)


def test_the_tutor_can_be_called_from_the_pause_page():
    with table_of(open_scene, played("4"), owl="off") as driver:
        driver.press("F4")
        driver.host.rows[0].on_change("tutor")
        driver.table.on_show()
        driver.advance()
        driver.press("H")
        assert isinstance(driver.scene, Prompt)


@pytest.mark.parametrize(("key", "right"), [("Space", True), ("H", False)])
def test_a_puzzle_is_judged_with_its_reason_and_never_played(key, right):
    puzzle = Puzzle(mock.Mock(), mock.Mock())
    with table_of(open_scene, played("4"), owl="tutor", puzzle=puzzle) as driver:
        assert driver.table.owl.advice is None
        driver.press("F1", "F2", key)
        puzzle.on_verdict.assert_called_once_with(right)
        assert "Roll again" in driver.scene.text
        driver.click("Next")
        puzzle.on_done.assert_called_once()
        assert driver.table.match.state == played("4").state


def test_only_the_first_answer_to_a_puzzle_counts():
    puzzle = Puzzle(mock.Mock(), mock.Mock())
    with table_of(open_scene, played("4"), puzzle=puzzle) as driver:
        driver.press("H")
        driver.click("Look again")
        driver.press("Space")
        assert driver.scene.title == "That's right!"
        puzzle.on_verdict.assert_called_once_with(False)
