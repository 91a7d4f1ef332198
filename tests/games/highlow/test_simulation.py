import numpy as np
import pytest

from pentacade.core.match import Match
from pentacade.core.progress import unwatched
from pentacade.core.trials import trials_for
from pentacade.games.highlow.cards import ALL_CARDS
from pentacade.games.highlow.game import GAME
from tests.conformance import play_out

HEAVIEST_DECK = " ".join(f"{card}=1000" for card in ALL_CARDS)


def batch(name, games, deck="classic"):
    trials = trials_for(GAME, GAME.settle({"deck": deck}))
    return trials.batch([name], np.arange(games, dtype=np.uint64))[:, 0]


@pytest.mark.parametrize("name", ["expert", "optimal", "midpoint"])
@pytest.mark.parametrize(
    "deck", ["classic", "AS=9 2C 5D=4 9H KH=30", HEAVIEST_DECK], ids=["classic", "odd", "heaviest"]
)
def test_the_fast_path_plays_the_same_games_as_the_rules(name, deck):
    matches = [play_out(Match.new(GAME, {"deck": deck}, seed=seed), name) for seed in range(12)]
    assert list(batch(name, 12, deck)) == [match.scores[0] for match in matches]


@pytest.mark.parametrize(
    ("name", "mean"), [("expert", 20.175), ("midpoint", 19.641), ("random", 13)]
)
def test_each_computer_plays_at_its_reference_strength(name, mean):
    assert batch(name, 40_000).mean() == pytest.approx(mean, abs=0.035)


def test_solve_gives_a_seeded_estimate_and_says_so():
    def solve(seed):
        return GAME.solve(GAME.settle({"deck": "2C 3C 4C"}), seed, False, unwatched)

    answer = solve(1)
    # The lowest and the highest card cannot miss, and the middle one is a toss-up.
    assert answer.fields["low"] < 5 / 6 < answer.fields["high"]
    assert not answer.fields["exact"]
    assert "estimate" in " ".join(answer.lines)
    assert answer == solve(1)
    assert answer.fields["value"] != solve(-2).fields["value"]


def test_the_example_bot_plays_a_sensible_game():
    bot = {}
    exec(trials_for(GAME, GAME.settle({})).example_bot, bot)
    match = Match.new(GAME, seed=1)
    while not match.finished:
        match.draw()
        match.play(bot["choose"](match.view(0), match.pending.moves, match.rng()))
        match.draw()
    assert match.scores[0] > 15


def test_a_position_is_spelled_as_advise_takes_it():
    options = GAME.settle({})
    spell = trials_for(GAME, options).spell
    assert spell(GAME.coaching.view_of(options, {"card": "8c", "seen": ""})) == "--card 8C"
    view = GAME.coaching.view_of(options, {"card": "8c", "seen": "as 10h"})
    assert spell(view) == "--card 8C --seen AS,10H"
