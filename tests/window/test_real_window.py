import os
from contextlib import suppress

import pytest

from tests.window import xvfb


@pytest.fixture
def screen():
    if missing := xvfb.missing_tools():
        reason = f"The real window needs {' and '.join(missing)}"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)
    with xvfb.display() as env:
        yield env


def in_small_window(x, y):
    """Find a point of the design in an 800×600 window."""
    return x * 0.625, 75 + y * 0.625


def test_a_new_player_finishes_a_game_with_real_keys_and_clicks(screen, store):
    with xvfb.pentacade(screen) as window:
        window.xdotool("windowsize", "--sync", window.id, 800, 600)
        window.click(*in_small_window(140, 360))  # The first stall
        window.click(*in_small_window(386, 268))  # The first seat
        window.click(*in_small_window(538, 620))  # A new name
        window.xdotool("type", "--delay", 60, "Ada")
        window.xdotool("key", "Return", "sleep", 0.5)
        window.click(*in_small_window(857, 493))  # Done, with the face that was offered
        window.click(*in_small_window(1056, 188))  # A lower goal
        window.press(*["Left"] * 8)
        window.click(*in_small_window(1110, 644))  # Play

        def finished():
            window.xdotool("key", "space", "sleep", 0.4)
            return store.games(finished=True)

        (game,) = xvfb.wait_for(finished, "the end of the game")
        assert (game.game, game.ruleset, game.players[0].name) == ("pig", "goal 10", "Ada")

        def left():
            """A page ignores presses that come too soon, so keep backing out and saying yes."""
            with suppress(AssertionError):  # It may end between the two.
                window.xdotool("key", "Escape", "sleep", 0.7, "key", "Escape", "sleep", 0.7)
                window.xdotool("key", "Return", "sleep", 0.7)
            return window.process.poll() is not None

        xvfb.wait_for(left, "the arcade to close")
        assert window.process.returncode == 0
