from random import Random

import pytest

from pentacade.core.errors import IllegalMove, UnreadableMove
from pentacade.core.match import Match
from pentacade.core.record import parse_record
from pentacade.games.yahtzee.game import GAME
from pentacade.games.yahtzee.moves import Keep, Roll, Score
from pentacade.games.yahtzee.scoring import Box
from pentacade.games.yahtzee.text import entry, phrase
from tests.conformance import play_out
from tests.games.yahtzee.playing import played

NAMES = {
    Box.ONES: ["n", "Aces", "1s", "1's", "⚀s"],
    Box.TWOS: ["o", "deuces", "2s", "2\u2019s"],
    Box.THREES: ["p", "3s", "3's"],
    Box.FOURS: ["q", "4s", "⚃s"],
    Box.FIVES: ["r", "5s", "5's"],
    Box.SIXES: ["s", "6's", "six"],
    Box.THREE_OF_A_KIND: ["t", "3 of a kind", "3-kind", "3K", "trips"],
    Box.FOUR_OF_A_KIND: ["u", "4 of a kind", "four of kind", "4oak"],
    Box.FULL_HOUSE: ["v", "FULL_HOUSE", "fullhouse", "FH"],
    Box.SMALL_STRAIGHT: ["w", "sm straight", "Sm. Str.", "low straight"],
    Box.LARGE_STRAIGHT: ["x", "lg straight", "long straight", "high straight"],
    Box.YAHTZEE: ["y", "Yahtzee!", "yatzy", "5 of a kind"],
    Box.CHANCE: ["z"],
}


@pytest.mark.parametrize(
    ("move", "spelling"),
    [
        (Roll((6, 6, 6, 2, 5)), "roll 66625"),
        (Keep((1, 6, 6)), "keep 166"),
        (Keep(), "keep"),
        (Score(Box.THREE_OF_A_KIND), "score three-of-a-kind"),
    ],
)
def test_a_move_has_one_spelling(move, spelling):
    assert str(move) == spelling


def test_a_record_in_pictures_is_read_and_written_back_plainly():
    text = "Game: yahtzee\n\nroll ⚄⚄⚁⚄⚀\nscore fives\n"
    match = Match.from_record(GAME, parse_record(text))
    assert match.scores == (15,)
    assert [line.text for line in match.record().events] == ["roll 55251", "score fives"]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("keep none", Keep()),
        ("keep []", Keep()),
        ("reroll all", Keep()),
        ("keep666", Keep((6, 6, 6))),
        ("hold 6, 1", Keep((1, 6))),
        ("keep 6's", Keep((6, 6, 6))),
        ("keep both aces and a 6", Keep((1, 1, 6))),
        ("keep a pair of sixes", Keep((6, 6))),
        ("Full House", Score(Box.FULL_HOUSE)),
        ("score full house 25", Score(Box.FULL_HOUSE)),
        ("score 6's", Score(Box.SIXES)),
        ("score ⚅", Score(Box.SIXES)),
        ("score sm straight", Score(Box.SMALL_STRAIGHT)),
        ("scratch yahtzee", Score(Box.YAHTZEE)),
        ("score 3 s", Score(Box.THREES)),  # Not 3 points in box S.
    ],
)
def test_a_loose_move_is_the_plain_one(text, move):
    assert played("roll 11666").check(text) == move


def test_a_roll_may_give_only_the_dice_that_were_thrown():
    assert played("roll 11666", "keep 666").check("roll 52") == Roll((6, 6, 6, 5, 2))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("score full house 30", "score 25 in Full house, not 30"),
        ("0 in sixes", "score 18 in Sixes, not 0"),
        ("scratch chance", "score 20 in Chance, not 0"),
        ("keep the 5s", "cannot be kept"),
        ("keep four 6s", "cannot be kept"),
        ("keep all", "leaves none to roll"),
    ],
)
def test_what_is_claimed_must_be_true(text, cause):
    with pytest.raises(IllegalMove, match=cause):
        played("roll 11666").check(text)


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("score straight", "Small straight or Large straight"),
        ("straight 30", "Small straight or Large straight"),
        ("score three", "Threes or Three of a kind"),
        ("score 6", "Sixes, a slot or a score"),
        ("666", "dice to keep, dice to reroll or a score"),
        ("reroll 12", "by their faces or by their places"),
        ("keep 1 6s", "a die or a number of dice"),
        ("hold", "Hold which dice"),
    ],
)
def test_text_that_could_mean_two_things_is_not_guessed_at(text, meanings):
    with pytest.raises(UnreadableMove, match=meanings):
        played("roll 11666").check(text)


def loosely(step, rng):
    """Write a step's move as some person might."""
    move, view = step.move, GAME.rules({"rules": "classic"}, 1).view(step.before, step.seat)
    if isinstance(move, Score):
        name = rng.choice([move.box.word, move.box.label, *NAMES[move.box]])
        forms = ["{0}", "{0} {1}", "{0} ({1} points)", "{0} = {1}", "{1} in {0}", "{0} for {1}"]
        verb = rng.choice(["", "score ", "Score: ", "takes "])
        written = verb + rng.choice(forms).format(name, entry(step).points)
    else:
        signs = rng.choice(["123456", "⚀⚁⚂⚃⚄⚅"])
        dice = move.dice if isinstance(move, Roll) else rng.sample(move.dice, len(move.dice))
        faces = rng.choice(["", " ", ",", ", ", "-", "/"]).join(signs[face - 1] for face in dice)
        verbs = ["roll ", "Rolled: ", ""] if isinstance(move, Roll) else ["keep ", "Kept", "hold "]
        written = rng.choice(verbs) + rng.choice(["{}", "[{}]", "({})"]).format(faces or " none")
    if not isinstance(move, Roll) and rng.random() < 0.2:
        written = phrase(view, move)
    return rng.choice([str, str.upper, str.title])(written)


@pytest.mark.parametrize("seed", range(20))
def test_a_game_written_in_many_styles_reads_back_as_the_same_moves(seed):
    rng, again = Random(seed), played()
    for step in play_out(played(seed=seed)).steps:
        written = loosely(step, rng)
        assert again.play(written).move == step.move, written
