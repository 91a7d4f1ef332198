from random import Random

import pytest

from pentacade.botfile.lazy_random import LazyRandom


def at_a_move(seed):
    rng = LazyRandom()
    rng.next_seed = seed
    return rng


@pytest.mark.parametrize("seed", range(8))
def test_it_draws_what_an_ordinary_generator_does(seed):
    def draws(rng):
        return [rng.choice("a"), rng.choice("b"), rng.choice("abc"), rng.choice("d"), rng.gauss()]

    assert draws(at_a_move(seed)) == draws(Random(seed))


def test_choosing_the_only_move_is_no_toss_of_a_coin():
    rng = at_a_move(1)
    assert (rng.choice(["roll"]), rng.drawn) == ("roll", False)
    rng.choice(["roll", "hold"])
    assert rng.drawn
