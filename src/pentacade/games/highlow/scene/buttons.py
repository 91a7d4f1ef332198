"""The two calls, as buttons that wake under the mouse and punch when pressed."""

import math

from pentacade.games.highlow.moves import HIGHER, LOWER, Call
from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import Tween
from pentacade.kit.table.scene import AnyTable
from pentacade.kit.theme import WHITE, Rect, mix
from pentacade.kit.widgets import DANGER, SECONDARY, Button, Callback

SAY_HIGHER = Action("highlow.higher", "Higher", keys=("Up", "H"), buttons=("Up",))
SAY_LOWER = Action("highlow.lower", "Lower", keys=("Down", "L"), buttons=("Down",))
ACTIONS = (SAY_HIGHER, SAY_LOWER)
LOOKS = {HIGHER: (SECONDARY, "up", SAY_HIGHER), LOWER: (DANGER, "down", SAY_LOWER)}

PULSE_TIME = 1.2  # seconds
PUNCH_TIME = 0.3  # seconds
PULSE_GROWTH, PUNCH_REACH = 4, 18  # design units, on each side


class CallButton(Button):
    """Keeps its colours while cards turn, so that it never blinks, but answers only when it may."""

    def __init__(self, table: AnyTable, call: Call, on_press: Callback) -> None:
        style, icon, action = LOOKS[call]
        super().__init__(
            Rect(), call.capitalize(), on_press, style=style, icon=icon, shortcut=action
        )
        self._table = table
        self._punch = Tween()

    def activate(self) -> None:
        if self._table.awaits_person:
            self.scene.focus = self
            self.on_press()

    def punch(self) -> None:
        """Show and sound the call, whoever made it."""
        self.sink = 1.0
        self._punch = self._table.decor.tween(0, 1, PUNCH_TIME)
        self._table.effect("punch")

    def update(self, seconds: float) -> bool:
        if self.hovered and self.enabled and not self.hover:
            self._table.effect("hover")
        return super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        resting, light = self.rect, mix(self.style.fill, WHITE, 0.3)
        awake = max(self.hover, self.glow)
        beat = awake * (1 - math.cos(math.tau * self.scene.app.clock / PULSE_TIME)) / 2
        if awake:
            halo = resting.inflate(22, 22)
            canvas.box(halo, light, self.radius + 10, blur=10, alpha=0.3 * awake + 0.5 * beat)
        if not self._punch.done and not self.scene.motion.reduced:
            reach = round(PUNCH_REACH * self._punch.value)
            ring = resting.inflate(2 * reach, 2 * reach)
            alpha = 1 - self._punch.progress
            canvas.box(ring, None, self.radius + reach, outline=light, thickness=5, alpha=alpha)
        swell = 2 * round(PULSE_GROWTH * beat)
        self.rect = resting.inflate(swell, swell / 2)
        super().draw(canvas)
        self.rect = resting
