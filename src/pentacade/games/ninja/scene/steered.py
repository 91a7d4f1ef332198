"""A world that a player steers: the keys, the thumbs, and waiting for the first move."""

from abc import abstractmethod
from functools import partial
from math import inf

from pentacade.games.ninja.scene import hud, legend
from pentacade.games.ninja.scene.arena import Arena
from pentacade.games.ninja.scene.keys import ACTIONS, MOVES, Hands, key_names
from pentacade.games.ninja.scene.thumbs import NAMES, Thumbs
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.world.buttons import Buttons
from pentacade.kit.actions import BACK, Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import Layout
from pentacade.kit.theme import LANTERN, Point, Rect
from pentacade.kit.widgets import Button, Callback


class Steered(Arena):
    """The world waits for a move at the start and after each pause, so nobody is caught out."""

    actions = ACTIONS

    def __init__(
        self, host: Host, view: View, subtitle: str, pause: Callback | None = None
    ) -> None:
        super().__init__(host, view, subtitle, pause)
        self.waiting = True
        self.legend = legend.Legend()
        self._hands = Hands(self.app.controls)
        self._size = self.app.platform.screen.surface.size
        self.thumbs = Thumbs(self, self.make_move)
        to_checkpoint = partial(self.make_move, "checkpoint")
        self._checkpoint = self.add(
            Button(Rect(), "Checkpoint", to_checkpoint, icon="lantern", sound=None)
        )
        self._checkpoint.focusable, self._checkpoint.icon_colour = False, LANTERN
        self._fingered = False  # Whether a finger has come since the last key.

    @abstractmethod
    def invitation(self) -> tuple[str, str]:
        """Return the headline and the line under it that are shown while the world waits."""

    # The screen

    @property
    def _by_touch(self) -> bool:
        return not self.app.keyed and (self.app.layout.for_fingers or self._fingered)

    def arrange(self, layout: Layout) -> None:
        self.waiting = True
        self.thumbs.arrange(layout)
        super().arrange(layout)
        self._show_controls()

    def _show_controls(self) -> None:
        """Show the buttons for thumbs, unless a keyboard or a gamepad is in use."""
        place = self.places.checkpoint
        self.thumbs.show(self._by_touch)
        self._checkpoint.visible = self._by_touch and place is not None
        self._checkpoint.rect = place or Rect()

    def controls_top(self) -> float:
        layout = self.app.layout
        if self._by_touch:
            return self.thumbs.top
        return legend.top(layout) if layout.compact else inf

    # Time

    def speed(self) -> int:
        return 0 if self.waiting else self.world.assists.speed

    def buttons(self) -> Buttons:
        """Take the buttons for one step."""
        buttons = self._hands.buttons(self.thumbs.held)
        if not self._by_touch:
            self.legend.note(buttons)
        return buttons

    def update(self, seconds: float) -> None:
        if self._size != (size := self.app.platform.screen.surface.size):
            self._size, self.waiting = size, True  # A new size needs its pictures afresh.
        self._fingered &= not self.app.keyed
        if self._by_touch != self.thumbs.shown:
            self._show_controls()
        self.thumbs.wait(seconds)
        self.legend.update(seconds, self.waiting)
        super().update(seconds)

    def hold(self) -> None:
        """Stop the world until the next move."""
        self._hands.let_go()
        self.waiting = True

    # The player

    def on_action(self, action: Action) -> bool:
        if action in MOVES.values():
            self._hands.tap(action)
            self.waiting = False
        elif action == BACK and not self.bar.visible:
            self.bar.back.activate()
            return True
        return action in ACTIONS

    def on_finger(self, finger: int, point: Point | None) -> None:
        self._fingered = True
        if self.thumbs.shown:  # The touch that brings the buttons back was aimed at none.
            self.thumbs.touch(finger, point)

    def make_move(self, move: str) -> None:
        self.on_action(MOVES[move])

    def let_go(self) -> None:
        super().let_go()
        self.thumbs.let_go()

    # Drawing

    def sign_keys(self) -> dict[str, str] | None:
        if self.waiting or self.world.outcome:
            return None  # A banner is there.
        return NAMES if self._by_touch else key_names(self.app.controls)

    def draw_messages(self, canvas: Canvas) -> None:
        if self._by_touch:
            self.thumbs.draw_tray(canvas)
        elif self.waiting or not self.world.outcome:
            self.legend.draw(canvas, self.app.controls, self.waiting)
        if self.world.outcome:
            super().draw_messages(canvas)
        elif self.waiting and self.app.scene is self:
            hud.draw_banner(canvas, self.places.banner, *self.invitation())

    def describe(self) -> str:
        invitation = self.invitation()[1] if self.waiting and not self.world.outcome else ""
        return f"{super().describe()} {invitation}".strip()
