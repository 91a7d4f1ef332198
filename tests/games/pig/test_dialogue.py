import pytest

from pentacade.core.dialogue import dialogue_for
from pentacade.core.errors import UnreadableMove
from tests.games.pig.support import played


class Transcript:
    def __init__(self, ascii_only=False):
        self.ascii_only, self.lines = ascii_only, []

    def say(self, *things, style=None):
        self.lines += map(str, things)

    def ask(self, prompt, masked=False):
        return ""


def narrated(match, ascii_only=False):
    talk = Transcript(ascii_only)
    dialogue = dialogue_for(match, talk)
    for step in match.steps:
        dialogue.narrate(step)
    return "\n".join(talk.lines)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_is_drawn_with_its_pips(face):
    assert narrated(played(str(face))).count("●") == face


def test_a_bust_says_what_was_lost_and_shows_what_is_still_banked():
    ending = narrated(played("66666h 1 561")).rpartition("rolls a 1")[2]
    assert "11 points" in ending
    assert "30 of 100" in ending


def test_a_plain_terminal_gets_plain_characters():
    assert narrated(played("66666h 21 3", players=("Ada", "bot:easy")), ascii_only=True).isascii()


def test_enter_starts_a_turn_but_never_risks_points():
    fresh, risky = played(), played("6")
    assert dialogue_for(fresh, Transcript()).ask_move(fresh.pending) == "roll"
    with pytest.raises(UnreadableMove, match="Type r"):
        dialogue_for(risky, Transcript()).ask_move(risky.pending)
