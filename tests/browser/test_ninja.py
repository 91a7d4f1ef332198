import pytest

from pentacade.games.ninja.scene.thumbs import LOOKS
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.stages import stage_value
from pentacade.games.ninja.world.buttons import BUTTONS, JUMP, LEFT, RIGHT, THROW
from tests.games.ninja.scene import remote

WORLD = "app.scenes[1].world"


@pytest.fixture(scope="module")
def sideways(chromium, site):
    with chromium.device(844, 390) as device:
        yield device.open(site)


@pytest.fixture
def tab(sideways):
    sideways.fingers()
    sideways.python("arcade.lobby()")
    sideways.turn(844, 390).page.wait_for_timeout(1100)
    sideways.tap("Ninja Fight").page.wait_for_timeout(300)
    if sideways.python("type(app.scene).__name__") == "Storybook":
        sideways.page.wait_for_timeout(1100)
        sideways.tap("Skip").page.wait_for_timeout(400)
    sideways.tap("Play")
    until(sideways, "app.scene.view.readiness == 1")
    return sideways


def until(tab, condition):
    for _ in range(600):
        if tab.python(condition):
            return
        tab.page.wait_for_timeout(25)
    raise AssertionError(f"Still waiting for {condition}")


def on(tab, finger, name):
    x, y, width, height = tab.area(name)
    return finger, x + width / 2, y + height / 2


def holding(tab, buttons, *fingers):
    tab.fingers(*fingers)
    until(tab, f"{WORLD}.held == {buttons}")


def test_two_thumbs_run_jump_throw_and_slide(tab):
    right, left = on(tab, 1, "Run right"), on(tab, 1, "Run left")
    jump, throw = on(tab, 2, "Jump"), on(tab, 3, "Throw")
    start = tab.python(f"{WORLD}.hero.x")
    holding(tab, RIGHT, right)
    holding(tab, RIGHT | JUMP, right, jump)
    holding(tab, RIGHT | JUMP | THROW, right, jump, throw)
    holding(tab, RIGHT | THROW, right, throw)
    assert tab.python(f"{WORLD}.hero.x") > start
    holding(tab, LEFT | THROW, left, throw)
    holding(tab, 0)
    holding(tab, RIGHT, right)
    tab.fingers(right, on(tab, 2, "Pause"))
    tab.fingers(right)
    tab.area("Go to checkpoint")
    tab.fingers()
    tab.page.wait_for_timeout(400)
    tab.tap("Resume")
    holding(tab, THROW, throw)
    tab.page.keyboard.press("ArrowRight")
    until(tab, "not app.scene.thumbs.shown")


def test_a_run_outlasts_turning_the_phone_and_a_reload(tab):
    holding(tab, RIGHT, on(tab, 1, "Run right"))
    until(tab, f"{WORLD}.steps > 20")
    tab.turn(390, 844).fingers()
    until(tab, "app.layout.upright and app.scene.view.readiness == 1")
    tab.settle().page.wait_for_timeout(600)  # The controls' twins follow twice a second.
    holding(tab, LEFT, on(tab, 1, "Run left"))
    tab.fingers()
    steps = tab.python(f"{WORLD}.steps")
    tab.reload().tap("Ninja Fight").page.wait_for_timeout(300)
    tab.tap("Continue")
    assert tab.python(f"{WORLD}.steps") >= steps > 20


def test_fingers_climb_a_shaft_and_beat_its_boss(sideways):
    tab, options = sideways, {"stage": stage_value(parse_stage(remote.SHAFT)), "difficulty": "1"}
    tab.fingers()
    tab.turn(844, 390).python(
        f"from pentacade.games.ninja.game import GAME\narcade.set_up(GAME, {options}, 2)"
    )
    tab.tap("Play")
    until(tab, "app.scene.view.readiness == 1")
    fingers = {move: on(tab, BUTTONS[move], look.name) for move, look in LOOKS.items()}

    def hold(buttons):
        moves = {move for move in LOOKS if buttons & BUTTONS[move]}
        tab.fingers(*(fingers[move] for move in moves))
        until(tab, f"app.scene.thumbs.held == set({sorted(moves)})")

    tab.python("tab.tick = lambda seconds: False")
    try:
        assert remote.win(tab.python, hold).startswith("Victory.")
    finally:
        tab.python("del tab.tick")
    tab.tap("Map").area("Play")
