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


def test_a_new_player_wins_a_game_with_real_keys_and_clicks(screen, store):
    with xvfb.pentacade(screen) as window:
        window.click(140, 360)  # The first stall
        window.click(440, 216)  # The first name
        window.xdotool("type", "--delay", 60, "Ada")
        window.click(1056, 188)  # A lower goal
        window.press(*["Left"] * 8)
        window.xdotool("windowsize", "--sync", window.id, 800, 600, "sleep", 0.5)
        window.click(1110 * 0.625, 75 + 644 * 0.625)  # Play

        def finished():
            window.press("space")
            return store.games(finished=True)

        (game,) = xvfb.wait_for(finished, "the end of the game")
        assert (game.game, game.ruleset, game.players[0].name) == ("pig", "goal 10", "Ada")
        window.press("Escape", "Escape", "Return")
        assert window.process.wait(xvfb.PATIENCE) == 0
