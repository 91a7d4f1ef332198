"""Building with keys or a gamepad. They work on the stage, until Tab moves to a button."""

from collections.abc import Callable
from functools import partial

from pentacade.games.ninja.scene.editor import keys
from pentacade.games.ninja.scene.editor.commands import Commands
from pentacade.games.ninja.workshop.bench import Bench
from pentacade.games.ninja.workshop.brushes import BRUSHES, Brush
from pentacade.kit.actions import BACK, DIRECTIONS, UNDO, Action
from pentacade.kit.controls import Press
from pentacade.kit.scene import Scene
from pentacade.kit.widgets import Callback


class Keyboard:
    """Space is to the cursor what the button is to the mouse: held, it drags."""

    def __init__(
        self, scene: Scene, bench: Bench, commands: Commands, pick: Callable[[Brush], object]
    ) -> None:
        self._scene, self._bench, self._commands, self._pick = scene, bench, commands, pick
        self._controls, self._holding = scene.app.controls, False
        self._redo = partial(commands.step_through, bench.redo)
        self._orders: dict[Action, Callback] = {
            keys.DELETE: partial(commands.do, bench.delete),
            keys.COPY: commands.copy,
            keys.CUT: partial(commands.do, bench.cut),
            keys.REDO: self._redo,
            keys.OPTIONS: commands.set_piece,
            keys.EARLIER: partial(self._next_brush, -1),
            keys.LATER: partial(self._next_brush, 1),
            keys.TO_START: lambda: commands.go_to(bench.find("start")),
            keys.TO_BOSS: lambda: commands.go_to(bench.find("boss")),
            keys.CLOSER: partial(commands.zoom, 1),
            keys.FURTHER: partial(commands.zoom, -1),
        }

    def steer(self, press: Press) -> bool:
        """Move the cursor, if that is what a press asks for, and take the keys from any button."""
        self.update()
        for action, (across, down) in DIRECTIONS.items():
            if self._controls.means(press, action):
                stride = keys.STRIDE if press.shift else 1
                self._scene.focus = None
                self._commands.step(across * stride, down * stride)
                return True
        return False

    def obey(self, press: Press) -> bool:
        """Answer any other press that is no button's shortcut, and say whether this was one."""
        means, bench = partial(self._controls.means, press), self._bench
        if means(keys.USE) and self._scene.focus is None:
            self._commands.release()
            self._holding = bench.press(bench.cursor, boxed=press.shift)
        elif means(BACK) and (bench.gesture or bench.chosen):
            bench.cancel()
        elif means(UNDO) and press.shift:
            self._redo()
        elif order := next(
            (order for action, order in self._orders.items() if means(action)), None
        ):
            if not press.repeat:
                order()
        else:
            return False
        return True

    def update(self) -> None:
        """End a gesture once its key has come up."""
        if self._holding and not self._controls.held(keys.USE):
            self._holding = False
            self._commands.release()
            self._scene.redraw()

    def _next_brush(self, step: int) -> None:
        self._pick(BRUSHES[(BRUSHES.index(self._bench.brush) + step) % len(BRUSHES)])
