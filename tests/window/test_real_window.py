import os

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
        window.click(*in_small_window(440, 216))  # The first name
        window.xdotool("type", "--delay", 60, "Ada")
        window.click(*in_small_window(1056, 188))  # A lower goal
        window.press(*["Left"] * 8)
        window.click(*in_small_window(1110, 644))  # Play

        def finished():
            window.xdotool("key", "space", "sleep", 0.4)
            return store.games(finished=True)

        (game,) = xvfb.wait_for(finished, "the end of the game")
        assert (game.game, game.ruleset, game.players[0].name) == ("pig", "goal 10", "Ada")
        window.press("Escape", "Escape", "Return")
        assert window.process.wait(xvfb.PATIENCE) == 0
