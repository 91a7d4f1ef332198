import pytest

from pentacade.games.pig.scene import open_scene
from pentacade.kit.table.prompt import Prompt
from pentacade.session import questions
from tests.games.pig.support import played
from tests.kit.table.support import table_of


@pytest.fixture
def bot(tmp_path):
    yield tmp_path / "mine.py"
    questions.close_bot_files()


def write(bot, body):
    bot.write_text(f"def choose(view, moves, rng):\n    {body}\n")


def against(bot):
    return table_of(open_scene, played("1 6", players=("Ada", f"bot:{bot}")))


def test_a_person_can_play_against_their_own_bot(bot):
    write(bot, "return 'Hold'")
    with against(bot) as driver:
        driver.settle()
        assert driver.table.match.scores == (0, 6)


@pytest.mark.parametrize(("body", "cause"), [("1 / 0", "ZeroDivision"), ("return 'jump'", "jump")])
def test_a_fault_is_shown_with_its_line_and_the_mended_file_is_read_again(bot, body, cause):
    write(bot, body)
    with against(bot) as driver:
        assert isinstance(driver.scene, Prompt)
        assert cause in driver.scene.text
        assert "line 2" in driver.scene.text
        write(bot, "return 'hold'")
        driver.click("Try again")
        driver.settle()
        assert driver.table.match.scores == (0, 6)


def test_the_expert_can_take_over_from_a_bot_whose_file_has_gone(bot):
    with against(bot) as driver:
        assert "mine.py" in driver.scene.text
        driver.click("Let expert play")
        driver.settle()
        assert driver.table.match.state.turn == 2
