"""The strip that names the keys. It goes once they have been tried, and is back at each pause."""

from pentacade.games.ninja.scene.hud import draw_once
from pentacade.games.ninja.scene.keys import key_names
from pentacade.games.ninja.scene.places import COMPACT_SCALE
from pentacade.games.ninja.world.buttons import BUTTONS, Buttons
from pentacade.games.ninja.world.units import SECOND
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Controls
from pentacade.kit.layout import Layout
from pentacade.kit.theme import INK, Area, Rect

WIDE_TOP, HEIGHT = 667, 42
ENTRIES = {
    "Move": ("left", "right"),
    "Jump": ("jump",),
    "Crouch": ("down",),
    "Roll": ("roll",),
    "Throw": ("throw",),
    "Checkpoint": ("checkpoint",),
}
TO_TRY = BUTTONS["jump"] | BUTTONS["roll"] | BUTTONS["throw"]
PATIENCE = 30 * SECOND  # steps after which it goes, tried or not
FADE_TIME = 0.4  # seconds


class Legend:
    """Set `learnt` for a player who already knows the keys."""

    def __init__(self) -> None:
        self.learnt = False
        self._tried: Buttons = 0
        self._steps = 0
        self._opacity = 1.0

    def note(self, buttons: Buttons) -> None:
        """Hear of one step's keys."""
        self._tried |= buttons
        self._steps += 1
        self.learnt |= self._tried & TO_TRY == TO_TRY

    def update(self, seconds: float, waiting: bool) -> None:
        wanted = waiting or not (self.learnt or self._steps > PATIENCE)
        self._opacity = 1.0 if wanted else max(0.0, self._opacity - seconds / FADE_TIME)

    def draw(self, canvas: Canvas, controls: Controls, waiting: bool) -> None:
        """Draw it along the bottom: in one strip, or in three if the screen is upright."""
        if not (opacity := 1.0 if waiting else self._opacity):
            return
        layout, labels, keys = canvas.layout, tuple(ENTRIES), key_names(controls)
        scale = COMPACT_SCALE if layout.compact else 1
        rows = [labels[:2], labels[2:4], labels[4:]] if layout.upright else [labels]
        with canvas.moved(0, 0, scale), canvas.faded(opacity):
            for place, row in enumerate(reversed(rows)):
                y = top(layout) / scale - place * (HEIGHT + 10)
                strip = 0, y, layout.width / scale, HEIGHT
                draw_once(canvas, Rect(strip), _draw_keys, strip, row, *keys.items())


def top(layout: Layout) -> float:
    """Return the y of the lowest strip."""
    return layout.body.bottom - HEIGHT * COMPACT_SCALE if layout.compact else WIDE_TOP


def _draw_keys(canvas: Canvas, area: Area, row: tuple[str, ...], *named: tuple[str, str]) -> None:
    keys, strip = dict(named), Rect(area)
    width = sum(
        canvas.text_width(label) + 34 + sum(canvas.key_width(keys[n]) + 5 for n in ENTRIES[label])
        for label in row
    )
    x = (strip.width - width) / 2 + 14
    canvas.box((x - 20, strip.top, width + 12, strip.height), f"{INK}E0", strip.height / 2)
    for label in row:
        for name in ENTRIES[label]:
            x = canvas.key_cap(keys[name], (x, strip.centery), align="left").right + 5
        x = canvas.text(label, (x + 5, strip.centery)).right + 29
