from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from pentacade.career.stats import Dice
from pentacade.core import batch_draws
from pentacade.core.draws import draw, outcome_of, scramble, thinking_rng, ticket
from pentacade.core.rules import Chance

seeds = st.integers(0, 2**64 - 1)
keys = st.lists(st.integers(0, 10_000), max_size=4)


def test_the_mixer_is_splitmix64_and_must_never_change():
    assert scramble(0, ()) == 0xE220A8397B1DCDAF  # SplitMix64's first output from seed 0


@given(seeds, keys, st.integers(1, 2**24 - 1))
def test_many_games_at_once_draw_what_one_game_draws(seed, key, total):
    bits = batch_draws.scramble(np.array([seed], dtype=np.uint64), key)
    assert batch_draws.tickets(bits, total)[0] == ticket(seed, key, total) < total


@given(seeds, keys)
def test_one_key_gives_the_same_first_die_however_many_are_rolled(seed, key):
    assert ticket(seed, key, 6**5) // 6**4 == ticket(seed, key, 6)


def test_each_outcome_holds_as_many_tickets_as_it_weighs():
    chance = Chance(0, (), ["a", "b", "c"], [3, 1, 2])
    assert "".join(outcome_of(chance, number) for number in range(6)) == "aaabcc"


def test_dice_are_fair_across_neighbouring_seeds_and_keys():
    faces = Counter(
        draw(seed, Chance(0, (0, turn, roll), "123456"))
        for seed in range(60)
        for turn in range(20)
        for roll in range(10)
    )
    assert len(faces) == 6
    assert Dice(tuple(faces.values())).chance_of_as_uneven > 0.01


def test_a_bots_generator_repeats_for_one_position_only():
    assert thinking_rng(1, 5).random() == thinking_rng(1, 5).random() != thinking_rng(1, 6).random()
