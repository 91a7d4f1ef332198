import pytest

from pentacade.core.dialogue import dialogue_for
from pentacade.core.errors import BadMove
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.rules import Chance
from pentacade.games.mastermind.game import GAME

PEOPLE = [Player("Ada"), Player("Ben")]


class Script:
    """A terminal that answers from a list, and keeps all that was shown."""

    def __init__(self, answers, ascii_only=False):
        self.answers, self.ascii_only = iter(answers), ascii_only
        self.shown, self.masked = "", []

    def say(self, *things, style=None):
        self.shown += " ".join(map(str, things)) + "\n"

    def ask(self, prompt, masked=False):
        self.say(prompt)
        self.masked.append(masked)
        return next(self.answers)


def converse(mode, players, answers, ascii_only=False, options=()):
    match, talk = (
        Match.new(GAME, {"mode": mode, **dict(options)}, players, seed=1),
        Script(answers, ascii_only),
    )
    dialogue = dialogue_for(match, talk)
    dialogue.show()
    while not match.finished:
        try:
            if not isinstance(match.pending, Chance):
                step = match.play(dialogue.ask_move(match.pending))
            elif players[match.seat].is_person and (outcome := dialogue.ask_outcome(match.pending)):
                step = match.play(outcome)
            else:
                step = match.draw()
            dialogue.narrate(step)
        except BadMove as error:
            talk.say(error)
    return match, talk


def test_notepad_asks_each_person_by_name_and_never_for_the_secret():
    match, talk = converse("notepad", PEOPLE, ["goby", "3 1", "1 2", "royg", "4 0"], True)
    assert "Ben, guess 2" in talk.shown
    assert talk.shown.count("Ada, how many") == 3
    assert talk.shown.isascii()
    assert match.scores == (0, 2)
    assert match.state.board.on_paper


def test_a_conflict_is_named_and_a_row_is_corrected_by_its_number():
    answers = ["royg", "3 0", "royb", "0 2", "2", "3 0", "royv", "4 0"]
    match, talk = converse("notepad", PEOPLE, answers)
    assert "Rows 1 and 2 conflict" in talk.shown
    assert match.view(1).rows[1].feedback == (3, 0)


@pytest.mark.parametrize("answers", [["2 3 0"], ["row 2", "BBB"], ["correct row 2: 3A0B"]])
def test_a_correction_is_typed_whole_or_in_two_steps(answers):
    match, _ = converse("notepad", PEOPLE, ["1234", "3 0", "royb", "0 2", *answers, "royv", "40"])
    assert match.view(1).rows[1] == ("royb", (3, 0))


def test_a_duel_takes_secrets_masked_and_never_shows_them():
    match, talk = converse("duel", PEOPLE, ["vbgy", "?", "royg", "4 0"], True)
    assert talk.masked == [True, True, False, False]
    assert "V  B  G  Y" not in talk.shown
    assert "R  O  Y  G" in talk.shown
    assert match.winners == (0,)


def test_a_computer_keeper_hides_a_code_and_answers_by_itself():
    solo = Match.new(GAME, {"mode": "notepad"}, seed=1)
    secret = solo.draw().move.code
    match, talk = converse("notepad", [Player(strategy="easy"), Player("Ben")], [secret])
    assert "Truffle has hidden a code.\n" in talk.shown
    assert match.winners == (1,)


def test_help_suits_the_size_and_the_mode():
    solo, notepad = (
        dialogue_for(Match.new(GAME, {"mode": mode, "pegs": "3"}), Script([])).help
        for mode in ("solo", "notepad")
    )
    assert "such as roy." in solo
    assert "reveal" not in solo
    assert "reveal roy " in notepad


def test_a_junior_row_names_the_pegs_that_have_each_mark():
    secret = Match.new(GAME, seed=1).draw().move.code
    swapped = secret[1] + secret[0] + secret[2:]
    _, talk = converse("solo", PEOPLE[:1], [swapped, secret], True, {"junior": "yes"})
    assert f"oo##  {secret[2:].upper()} right place, {swapped[:2].upper()} wrong" in talk.shown


def test_with_equal_turns_the_last_guess_is_announced_once():
    answers = ["royg", "vbgy", "vbgy", "royg"]
    match, talk = converse("duel", PEOPLE, answers, options={"equal-turns": "yes"})
    assert talk.shown.count("Ada has cracked it! Ben has one guess to tie.") == 1
    assert match.winners == (0, 1)
