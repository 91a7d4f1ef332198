import os
import subprocess
import sys
from functools import partial
from importlib.util import find_spec

import numpy as np
import pytest

from pentacade.core.progress import unwatched
from pentacade.games.mastermind.codes import Size
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.solver import best, heuristics
from pentacade.games.mastermind.solver.bounds import LowerBounds
from pentacade.games.mastermind.solver.search import Search
from pentacade.games.mastermind.solver.space import space_of
from pentacade.games.mastermind.solver.symmetry import distinct_guesses, first_twins
from tests.games.mastermind.boards import brute_force, rows


@pytest.mark.parametrize(
    ("size", "played"),
    [
        (Size(3, 4), ""),
        (Size(3, 4, True), "rro10"),
        (Size(3, 5), "roy02"),
        (Size(), "goby12 grob21"),
    ],
)
def test_the_search_gives_every_guess_the_total_that_brute_force_does(size, played):
    space, after = space_of(size), brute_force(size)
    secrets, guesses = best.position(size, rows(played))
    totals = Search(LowerBounds(space)).totals(secrets, guesses)
    assert totals.tolist() == [after(guess, space.spell(secrets)) for guess in size.codes]


@pytest.mark.parametrize(("repeats", "total", "worst"), [("no", 1446, 5), ("yes", 5625, 6)])
def test_solving_reaches_the_reference_totals(repeats, total, worst):
    fields = GAME.solve(GAME.settle({"repeats": repeats}), 0, True, unwatched).fields
    assert (fields["total"], fields["worst"], fields["exact"]) == (total, worst, True)


def test_a_game_too_large_to_search_is_solved_by_the_best_rule_of_thumb_and_says_so():
    size = Size(4, 8)
    answer = GAME.solve(GAME.settle({"colours": "8"}), 0, True, unwatched)
    assert not answer.fields["exact"]
    assert "estimate" in answer.lines[-1]
    for rule in (heuristics.largest_group, heuristics.fewest_groups):
        cracked = best.play_all(
            space_of(size), partial(heuristics.best_guess, space_of(size), rule)
        )
        assert answer.fields["total"] < best.total_of({"cracked": np.array(cracked)})


def test_only_five_openings_differ_when_colours_repeat():
    space = space_of(Size(repeats=True))
    assert space.spell(distinct_guesses(space, ())) == ("rrrr", "rrro", "rroo", "rroy", "royg")


def test_twins_split_the_secrets_alike():
    space = space_of(Size(5, 7))
    secrets, played = best.position(space.size, rows("roygb12"))
    sizes = space.group_sizes(secrets, space.everything)
    assert (sizes == sizes[first_twins(space, played)]).all()


def test_the_compiled_search_agrees_with_numpy():
    pytest.importorskip("numba")
    from pentacade.games.mastermind.solver.compiled import CompiledBounds

    space = space_of(Size(repeats=True))
    plain, compiled = LowerBounds(space), CompiledBounds(space)
    for secrets in space.groups(space.number["rroy"], space.everything).values():
        assert compiled.of_secrets(secrets) == plain.of_secrets(secrets)
        found, wanted = (f.of_guesses(secrets, space.everything) for f in (compiled, plain))
        assert (found[0].tolist(), found[1]) == (wanted[0].tolist(), wanted[1])
    assert Search(compiled).total(space.everything) == 5625


@pytest.mark.parametrize("fast", ["", "0", "1"])
def test_numba_is_imported_only_when_it_is_asked_for(fast):
    script = (
        "import sys; from pentacade.games.mastermind.game import GAME;"
        "assert 'numpy' not in sys.modules;"
        "total = GAME.solve(GAME.settle({}), 0, True, lambda *_: None).fields['total'];"
        "print(total, 'numba' in sys.modules)"
    )
    env = {**os.environ, "PENTACADE_FAST": fast}
    printed = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert printed.split() == ["1446", str(fast == "1" and bool(find_spec("numba")))]
