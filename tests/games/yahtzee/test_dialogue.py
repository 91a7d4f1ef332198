import io
import re

import pytest
from rich.console import Console

from pentacade.core.dialogue import dialogue_for
from pentacade.core.errors import BadMove
from pentacade.core.rules import Chance
from pentacade.games.yahtzee.moves import Keep
from tests.games.yahtzee.playing import played, turns


class Script:
    """A terminal that types the lines it was given."""

    def __init__(self, lines, ascii_only):
        self.lines, self.ascii_only = list(lines), ascii_only
        self.console = Console(file=io.StringIO(), width=80, markup=False)

    def say(self, *things, style=None):
        self.console.print(*things)

    def ask(self, prompt, masked=False):
        self.console.print(prompt)
        if not self.lines:
            raise EOFError
        return self.lines.pop(0).lower()


def typing(match, *lines, ascii_only=False):
    talk = Script(lines, ascii_only)
    dialogue = dialogue_for(match, talk)
    dialogue.on_cheat = lambda: talk.say("(reported)")
    dialogue.show()
    while not match.finished:
        try:
            if not isinstance(match.pending, Chance):
                dialogue.narrate(match.play(dialogue.ask_move(match.pending)))
            elif chosen := dialogue.ask_outcome(match.pending):
                dialogue.narrate(match.play(chosen))
            else:
                dialogue.narrate(match.draw())
        except BadMove as error:
            talk.say(str(error))
        except EOFError:
            break
    return talk.console.file.getvalue()


@pytest.mark.parametrize("typed", ["135", "1 3 5", "1,3,5", "531", "[1, 3 and 5]", "keep ⚁⚃"])
def test_the_reroll_prompt_takes_positions_and_the_kept_dice_stay_in_place(typed):
    match = played("roll 12345")
    shown = typing(match, typed).rpartition("Ada rolls ")[2].split()
    assert match.steps[1].move == Keep((2, 4))
    assert (shown[1], shown[3]) == ("2", "4")


def test_all_rerolls_all_five():
    match = played("roll 12345")
    typing(match, "all")
    assert match.steps[1].move == Keep()


@pytest.mark.parametrize(
    "lines",
    [["x"], ["Large Straight"], ["lg str 40"], ["", "X"], ["", "take 40 in x"], ["", "back", "x"]],
)
def test_a_box_scores_at_once_or_after_an_empty_line(lines):
    match = played("roll 12345")
    typing(match, *lines)
    assert match.scores == (40,)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["6"], "no position '6'"),
        (["113"], "Position 1 is given twice"),
        ([","], "no box ','"),
        (["banana"], "no box 'banana'"),
        (["1-3"], "two positions or a range"),
        (["⚀⚁"], "dice to keep, dice to reroll"),
        (["straight"], "Small straight or Large straight"),
        (["", "x 30"], "score 40 in Large straight, not 30"),
        (["z"], "Chance is already used"),
        (["", "banana"], "no box 'banana'"),
        (["", "z"], "Chance is already used"),
        (["", ""], "Which box?"),
    ],
)
def test_a_mistake_says_what_is_wrong_and_costs_no_roll(lines, message):
    match = played(*turns(chance=11223), "roll 12345")
    before = match.state
    assert message in typing(match, *lines)
    assert match.state == before


def test_the_card_tells_a_used_zero_from_a_possible_one():
    shown = typing(played(*turns(sixes=11223), "roll 12344"))
    cells = dict(re.findall(r"\b([N-Z]) [\w ]+│ +(\S+)", shown))
    assert (cells["S"], cells["R"], cells["W"]) == ("0", "(+0)", "(+30)")


def test_cheat_mode_lets_the_player_choose_and_is_reported():
    match = played("roll 12346")
    shown = typing(match, "cheat", "1234", "66", "6667", "6666", "cheat", "y")
    assert "Give 4 dice, not 2" in shown
    assert "Cheat mode is off" in shown
    assert match.scores == (50,)
    assert "(reported)" in shown


@pytest.mark.parametrize("players", [1, 2, 3, 6])
def test_long_names_fit_a_plain_80_column_terminal(players):
    match = played("roll 12345", names=[f"[bold]{n} with a very long name" for n in range(players)])
    shown = typing(match, ascii_only=True)
    assert shown.isascii()
    assert "T Three of a kind" in shown
    assert "(+40)" in shown


def test_names_that_start_alike_head_their_columns_differently():
    shown = typing(played("roll 12345", names=["Christopher", "Christina"]))
    assert "Christ 1" in shown
    assert "Christ 2" in shown
