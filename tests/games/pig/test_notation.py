from random import Random

import pytest

from pentacade.core.errors import BadFile, IllegalMove, UnreadableMove
from pentacade.core.match import Match
from pentacade.core.record import parse_record
from pentacade.games.pig.game import GAME
from pentacade.games.pig.moves import BUST, HOLD, ROLL, Face
from tests.conformance import play_out
from tests.games.pig.support import played

ROLLS = ["roll {}", "r {}", "r{}", "Rolled a {}", "rolls {}", "throw {}", "roll [{}]", "roll {}!"]
HOLDS = ["hold", "H", "Bank", "stop", "stay.", "I hold!", "hold {}", "banked {} points", "h{}"]


def read(*events):
    return Match.from_record(GAME, parse_record("\n".join(["Game: pig", "Goal: 10", *events])))


def moves_of(match):
    return [step.move for step in match.steps]


def in_any_style(match, rng):
    """Write a game as people might, sometimes with several moves of one turn on a line."""
    lines, line_is_open = [], False
    for step in match.steps:
        same_line = line_is_open and rng.random() < 0.4
        if isinstance(step.move, Face):
            pips = step.move.pips
            die = rng.choice([pips, "⚀⚁⚂⚃⚄⚅"[pips - 1]])
            name = ["one", "two", "three", "four", "five", "six"][pips - 1]
            if same_line:
                lines[-1] += rng.choice([f" {die}", f", {name}", f", roll {die}"])
            else:
                lines.append(rng.choice([rng.choice(ROLLS).format(die), f"roll {name}"]))
            line_is_open = step.move != BUST
        elif step.move == HOLD:
            words = rng.choice(HOLDS).format(step.before.turn_total)
            lines.append(f"{lines.pop()}, {words}" if same_line else words)
            line_is_open = False
    return lines


@pytest.mark.parametrize("seed", range(10))
def test_a_game_written_in_any_style_reads_back(seed):
    match = play_out(Match.new(GAME, {"goal": "60"}, seed=seed))
    text = "\n".join(["Game: pig", "Goal: 60", *in_any_style(match, Random(seed))])
    assert moves_of(Match.from_record(GAME, parse_record(text))) == moves_of(match)


@pytest.mark.parametrize("text", ["roll", "R", "Roll again!", "again", "throw", "re-roll", "🎲"])
def test_a_roll_can_be_asked_for_in_many_ways(text):
    assert played("6").check(text) is ROLL


@pytest.mark.parametrize("style", HOLDS)
def test_a_hold_can_be_asked_for_in_many_ways(style):
    assert played("66").check(style.format(12)) is HOLD


def test_a_hold_of_the_wrong_number_is_refused_with_the_true_one():
    with pytest.raises(IllegalMove, match="The turn total is 12, not 11"):
        played("66").check("hold 11")


@pytest.mark.parametrize("text", ["y", "No"])
def test_yes_and_no_are_not_guessed_at(text):
    with pytest.raises(UnreadableMove, match="could mean either move"):
        played("6").check(text)


def test_a_player_cannot_choose_the_face():
    with pytest.raises(UnreadableMove, match="not a move"):
        played().check("roll 6")


def test_a_record_has_one_line_for_a_roll_and_its_face():
    match = played("46h1")
    match.play(ROLL)
    lines = [line.text for line in match.record().events]
    assert lines == ["roll 4", "roll 6", "hold", "roll 1", "roll"]


@pytest.mark.parametrize("line", ["⚃ ⚄", "⚃⚄", "roll ⚃⚄"])
def test_pictures_of_dice_need_no_verb_and_no_spaces(line):
    assert read(line).state.rolls == (4, 5)


@pytest.mark.parametrize("events", [["roll 6", "roll 6", "hold"], ["roll 6 6, bank"]])
def test_a_hold_after_the_winning_roll_is_accepted(events):
    assert read(*events).scores == (12, 0)


@pytest.mark.parametrize(
    ("events", "message"),
    [
        (["hold"], "Line 3: There is nothing to hold"),
        (["roll 7"], "Line 3: A die shows"),
        (["roll 12"], "Line 3: A die shows a number from 1 to 6, not '12'"),
        (["4"], "Line 3: Write a roll as 'roll 4'"),
        (["roll", "roll 4"], "Line 4: The roll before this line has no number"),
        (["roll 4 roll"], "Line 3: A die shows"),
        (["roll 4 1 3"], "Line 3: A 1 ends the turn"),
        (["roll 4 3 hold 8"], "Line 3: The turn total is 7, not 8"),
        (["roll 6", "roll 6", "roll 2"], "Line 5: The game is already over"),
        (["roll 6", "roll 6", "roll"], "Line 5: The game is already over"),
        (["roll 6 6 2 hold"], "Line 3: The game is already over"),
        (["pass"], "Line 3: 'pass' is not a move"),
    ],
)
def test_a_bad_event_is_refused_with_its_line_and_the_reason(events, message):
    with pytest.raises(BadFile, match=message):
        read(*events)
