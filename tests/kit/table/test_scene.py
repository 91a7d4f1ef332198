"""The flow of a table, tried on Pig."""

from unittest import mock

import pytest

from pentacade.games.pig.scene import open_scene
from pentacade.games.pig.scene.table import PigScene
from pentacade.kit.platform import events
from tests.games.pig.support import about_to_roll, played
from tests.kit.table.support import table_of

AGAINST_A_COMPUTER = ("Ada", "bot:hold-at:10")


class Thrown(PigScene):
    def waits_for(self, chance):
        return True


def test_a_step_is_saved_before_it_is_shown():
    save = mock.Mock()
    with table_of(open_scene, about_to_roll(4), save=save) as driver:
        driver.press("Space")
        assert save.write.call_args.args[0].events[-1].text == "roll 4"
        assert driver.table.shown.rolls == ()


def test_any_key_skips_ahead():
    with table_of(open_scene, about_to_roll(4)) as driver:
        driver.press("Space", "X")
        assert driver.table.awaits_person
        assert not driver.table.motion.busy


def test_a_quick_player_does_not_wait_for_the_animation():
    with table_of(open_scene, about_to_roll(4)) as driver:
        driver.press("Space", "H")
        assert driver.table.match.scores == (4, 0)


@pytest.mark.parametrize("gap", [0.03, 0.2, 0.5, 0.9, 1.1])
def test_a_double_press_never_moves_for_the_next_player(gap):
    with table_of(open_scene, about_to_roll(1, "6")) as driver:
        driver.press("Space")
        driver.advance(gap)
        driver.press("Space")
        assert driver.table.match.steps[-1].seat == 0
        driver.settle()
        driver.press("Space")
        assert driver.table.match.steps[-1].seat == 1


def test_hurrying_a_computer_does_not_roll_for_the_person():
    with table_of(open_scene, played("1", players=AGAINST_A_COMPUTER)) as driver:
        for _ in range(20):
            if not driver.table.awaits_person:
                driver.press("Space")
        driver.press("Space")
        assert driver.table.awaits_person
        assert driver.table.match.steps[-1].seat == 1


def test_a_computer_pauses_before_each_move():
    with table_of(open_scene, about_to_roll(3, "1 2", players=AGAINST_A_COMPUTER)) as driver:
        made = len(driver.table.match.steps)
        driver.advance(PigScene.computer_pause - 0.1)
        assert len(driver.table.match.steps) == made
        driver.advance(0.2)
        assert driver.table.match.state.rolls == (2, 3)


def test_undo_drops_the_move_that_the_computer_was_thinking_of():
    with table_of(open_scene, played("66", players=AGAINST_A_COMPUTER)) as driver:
        driver.table.submit("hold")
        driver.table.undo()
        driver.advance(5)
        assert driver.table.match.state == driver.table.shown == played("66").state
        assert driver.table.match.assisted


def test_a_game_plays_through_to_the_results_and_without_help_is_unassisted():
    with table_of(open_scene, played(goal=30, players=AGAINST_A_COMPUTER)) as driver:
        while not driver.host.finished:
            driver.press("H" if driver.table.match.state.turn_total >= 10 else "Space")
            driver.settle()
        assert driver.host.finished.finished
        assert not driver.host.finished.assisted


def test_the_win_is_celebrated_before_the_results_and_a_double_press_does_not_cut_it():
    with table_of(open_scene, about_to_roll(6, "6", goal=10)) as driver:
        driver.app.speaker.music = music = mock.Mock()
        driver.press("Space", "Space", "Space")
        assert music.call_args.args[0].name == "victory.tune"
        driver.advance(0.5)
        assert not driver.host.finished
        driver.press("Space")
        assert driver.host.finished


def test_a_chance_can_wait_to_be_set_off_or_to_be_supplied():
    with table_of(Thrown, about_to_roll(4)) as driver:
        table = driver.table
        table.submit("roll")
        driver.advance(2)
        assert table.match.state.rolling
        table.resolve()
        driver.settle()
        table.submit("roll")
        table.submit("6")
        assert table.match.state.rolling
        table.session.cheat(0)
        table.submit("7")
        table.submit("6")
        assert table.match.state.rolls == (4, 6)


def test_a_computer_sets_off_its_own_chances():
    with table_of(Thrown, played("1", players=AGAINST_A_COMPUTER)) as driver:
        driver.settle()
        assert driver.table.match.state.turn == 2


def test_losing_the_keyboard_pauses():
    with table_of(open_scene, played()) as driver:
        driver.send(events.FocusLost())
        assert driver.host.rows[0].label == "Ada's owl"
