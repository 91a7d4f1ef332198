from random import Random

from pentacade.core.match import Match
from pentacade.core.rules import Chance
from pentacade.games.yahtzee.game import GAME
from pentacade.games.yahtzee.moves import Score
from pentacade.games.yahtzee.tray import PLACES, Tray, tray_after
from tests.conformance import reloaded
from tests.games.yahtzee.playing import played


def test_a_reopened_game_lays_the_dice_where_they_lay_whichever_were_held():
    rng, match, tray = Random(1), Match.new(GAME, seed=1), Tray()
    while not match.finished:
        if isinstance(match.pending, Chance):
            tray = tray.after(match.draw())
            again = reloaded(match)
            assert tray_after(again.steps).dice == tray.dice
            assert tray_after(again.steps).kept == tray.kept
            assert again.record() == match.record()
        elif match.state.rolls_left:
            tray = tray.holding(rng.sample(PLACES, rng.randrange(5)))
            tray = tray.after(match.play(tray.move))
        else:
            tray = tray.after(match.play(Score(match.state.card.free[0])))


def test_of_two_like_dice_the_one_that_stayed_is_the_one_held():
    tray = tray_after(played("roll 35312", "keep 3", "roll 46366").steps)
    assert tray == Tray((4, 6, 3, 6, 6), frozenset({2}))


def test_a_record_with_sorted_rolls_still_leaves_kept_dice_in_place():
    tray = tray_after(played("roll 12346", "keep 4", "roll 45566").steps)
    assert tray == Tray((5, 5, 6, 4, 6), frozenset({3}))
