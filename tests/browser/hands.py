"""Fingers that draw in the workshop, and that play a run."""

from pentacade.games.ninja.scene.thumbs import LOOKS
from pentacade.games.ninja.world.buttons import BUTTONS

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def draw(tab, *cells):
    """Slide one finger through some cells of the stage."""
    tab.python("app.strays.clear()")
    for column, row in cells:
        point = f"app.scene.lens.point_at(({column + 0.5}, {row + 0.5}))"
        pixel = f"app.frames.canvas().to_pixel({point})"
        tab.fingers((1, *tab.python(f"[n / app.platform.screen.density for n in {pixel}]")))
    tab.fingers()


def play(tab, inputs, by_touch=True):
    """Give a run its inputs. Its clock is stopped, so that a slow machine changes nothing."""
    tab.until_python("app.scene.view.readiness == 1")
    tab.python("playing = app.scene; playing.speed = lambda: 0")
    steps = "for _ in range({}): playing.view.step(playing.step)"
    if not by_touch:
        lines = (f"playing.buttons = lambda: {held}\n{steps.format(n)}" for held, n in inputs)
        tab.python("\n".join(lines))
        return
    fingers = {}
    for finger, (move, look) in enumerate(LOOKS.items()):
        x, y, width, height = tab.area(look.name, exact=True)
        fingers[BUTTONS[move]] = finger, x + width / 2, y + height / 2
    for held, count in inputs:
        tab.fingers(*(finger for button, finger in fingers.items() if held & button))
        tab.until_python(f"len(playing.thumbs.held) == {held.bit_count()}")
        tab.python(steps.format(count))
    tab.fingers()
