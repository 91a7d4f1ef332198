import pickle

import pytest

from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Size, feedback
from pentacade.games.mastermind.text import caption
from tests.games.mastermind.boards import rows, typed

GUESSES = "guess goby/guess grob/guess ybro ?"


def test_what_is_sent_to_a_guesser_is_the_same_for_every_secret_that_fits_the_rows():
    def sent(secret):
        match = typed(f"secret {secret}/{GUESSES}")
        views = (match.rules.view(step.after, 0) for step in match.steps)
        return [vars(pickle.loads(pickle.dumps(view))) for view in views]

    secrets = View(Size(), rows("goby12 grob03")).possible
    assert len(secrets) == 17
    assert all(sent(secret) == sent("royg") for secret in secrets)


def test_a_view_holds_the_guessers_own_rows_and_waiting_guess():
    match = typed("secret royg/secret bvgy/guess bvyg/guess goby/guess vbgy ?")
    assert match.view(0) == View(Size(), rows("bvyg22"), "vbgy")
    assert match.view(1) == View(Size(), rows("goby12"))


def test_a_view_tells_a_bot_the_size_and_the_codes_that_fit_in_order():
    view = typed("Pegs: 3/Colours: 4/Repeats: yes/guess rro 1 1").view(0)
    assert (view.pegs, view.colours, view.repeats) == (3, "royg", True)
    assert view.feedback("rog", "roy") == (2, 0)
    assert view.possible == tuple(c for c in view.size.codes if feedback(c, "rro") == (1, 1))


@pytest.mark.parametrize("mode", ["solo", "duel"])
def test_a_watcher_is_not_told_the_secret(mode):
    match = typed(f"Mode: {mode}/secret royg")
    assert caption(match.steps[0], match.players) == "A secret is hidden."
