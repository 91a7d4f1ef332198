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
    sideways.lobby().turn(844, 390).tap("Ninja Fight")
    if sideways.python("type(app.scene).__name__") == "Storybook":
        sideways.tap("Skip")
    return sideways.tap("Play").until_python("app.scene.view.readiness == 1")


def on(tab, finger, name):
    x, y, width, height = tab.area(name)
    return finger, x + width / 2, y + height / 2


def holding(tab, buttons, *fingers):
    tab.fingers(*fingers)
    tab.until_python(f"{WORLD}.held == {buttons}")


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
    tab.settle().tap("Resume")
    holding(tab, THROW, throw)
    tab.page.keyboard.press("ArrowRight")
    tab.until_python("not app.scene.thumbs.shown")


def test_a_run_outlasts_turning_the_phone_and_a_reload(tab):
    holding(tab, RIGHT, on(tab, 1, "Run right"))
    tab.until_python(f"{WORLD}.steps > 20")
    tab.turn(390, 844).fingers()
    tab.until_python("app.layout.upright and app.scene.view.readiness == 1")
    tab.python("tab._mirror.reflect()")  # By themselves, the twins follow twice a second.
    holding(tab, LEFT, on(tab, 1, "Run left"))
    tab.fingers()
    steps = tab.python(f"{WORLD}.steps")
    tab.reload().tap("Ninja Fight").tap("Continue")
    assert tab.python(f"{WORLD}.steps") >= steps > 20


def test_fingers_climb_a_shaft_and_beat_its_boss(sideways):
    tab, options = sideways, {"stage": stage_value(parse_stage(remote.SHAFT)), "difficulty": "1"}
    tab.fingers()
    tab.turn(844, 390).python(
        f"from pentacade.games.ninja.game import GAME\narcade.set_up(GAME, {options}, 2)"
    )
    tab.tap("Play")
    tab.until_python("app.scene.view.readiness == 1")
    fingers = {move: on(tab, BUTTONS[move], look.name) for move, look in LOOKS.items()}

    def hold(buttons):
        moves = {move for move in LOOKS if buttons & BUTTONS[move]}
        tab.fingers(*(fingers[move] for move in moves))
        tab.until_python(f"app.scene.thumbs.held == set({sorted(moves)})")

    tab.python("tab.tick = lambda seconds: False")
    try:
        assert remote.win(tab.python, hold).startswith("Victory.")
    finally:
        tab.python("del tab.tick")
    tab.tap("Map").area("Play")
