import os
from contextlib import suppress

import pytest

from pentacade.games.ninja.world.buttons import BUTTONS
from tests.games.ninja.scene import remote
from tests.window import xvfb

KEYSYMS = "Left", "Right", "Up", "Down", "space", "m", "9"
X_KEYS = dict(zip(BUTTONS.values(), KEYSYMS, strict=True))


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


def test_real_keys_climb_a_shaft_and_beat_its_boss(screen, store, tmp_path):
    (stage := tmp_path / "shaft.toml").write_text(remote.SHAFT)
    options = "--stage", stage, "--difficulty", "1", "--seed", "2", "--player", "Ada"
    with xvfb.paced(screen, "play", "ninja", *options) as window:

        def held():
            keys = window.python("[app.controls.held(move) for move in app.scene.actions]")
            return sum(button for button, down in zip(X_KEYS, keys, strict=False) if down)

        def hold(buttons):
            changed = buttons ^ held()
            for button, key in X_KEYS.items():
                if changed & button:
                    window.xdotool("keydown" if buttons & button else "keyup", key)
            xvfb.wait_for(lambda: held() == buttons, "the keys to arrive")

        window.xdotool("windowsize", "--sync", window.id, 640, 360)
        window.python("app.draw()")
        xvfb.wait_for(lambda: window.python("app.scene.view.readiness == 1"), "the pictures")
        assert remote.win(window.python, hold).startswith("Victory.")
    (game,) = store.games(finished=True)
    assert (game.game, game.players[0].name) == ("ninja", "Ada")
