"""One screen: its widgets, their focus, and what is moving on it."""

from collections.abc import Sequence
from pathlib import Path

from pentacade.kit.actions import BACK, COMMON, CONFIRM, DIRECTIONS, NEXT, Action
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Press
from pentacade.kit.focus import nearest
from pentacade.kit.layout import Layout
from pentacade.kit.motion import Timeline
from pentacade.kit.particles import Particles
from pentacade.kit.theme import HEADING, Area, Point, Rect
from pentacade.kit.toasts import CONTROL, HEADLINE, MINOR, Obstacle
from pentacade.kit.widgets.base import AnyWidget, Widget


class Scene:
    """Override `draw` and whichever `on_` methods are needed. Only the top scene is updated."""

    modal = False  # Whether the scene below shows through.
    real_time = False  # Whether it is drawn every frame, and takes no typing.
    pinches = False  # Whether two fingers are its own, so that a browser must not zoom the page.
    actions: tuple[Action, ...] = ()  # Its own, which come before any shortcut.
    music: Path | None = None  # Started whenever it comes to the top; None leaves what is playing.
    ambient: Area | None = None  # Where something sways by `app.clock`, redrawn as time allows.
    keep_clear: Sequence[Area] = ()  # Pictures that matter, which a notice should not cover.
    link = ""  # What a browser's address should be while it is open, so that a reload leads back.

    def __init__(self, app: App) -> None:
        self.app = app
        self.motion = Timeline(app.preferences)
        self.particles = Particles(app.preferences)
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self.hovered: Widget | None = None
        self.pressed: Widget | None = None

    def add(self, widget: AnyWidget) -> AnyWidget:
        """Add a widget. Their order is that of drawing, and of Tab."""
        widget.scene = self
        self.widgets.append(widget)
        return widget

    def remove(self, *widgets: Widget) -> None:
        self.widgets = [widget for widget in self.widgets if widget not in widgets]
        if self.focus in widgets:
            self.focus = None

    def redraw(self) -> None:
        """Ask for a new frame. Input, tweens and particles do so by themselves."""
        self.app.redraw()

    # What a scene may override

    def arrange(self, layout: Layout) -> None:
        """Put everything in its place: on opening, and whenever the screen changes shape."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def describe(self) -> str:
        """Say in a few sentences what is drawn, for someone who cannot see it."""
        return ""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies over the widgets."""

    def update(self, seconds: float) -> None:
        """Let time pass. This is called at least 30 times a second, drawn or not."""

    def on_show(self) -> None:
        """Come to the top: for the first time, or because the scene above has closed."""

    def on_close(self) -> None:
        """Leave the stack for good, perhaps because the window is closing."""

    def on_interrupt(self) -> None:
        """The window lost the keyboard, or a gamepad was unplugged: pause if there is a clock."""

    def on_input(self) -> None:
        """A key, button or click is about to be handled: the moment to skip an animation."""

    def on_action(self, action: Action) -> bool:
        """Answer one of `actions`, or a common one that no widget has as its shortcut."""
        return False

    def on_text(self, text: str) -> None:
        """Take typed text that no field or shortcut wanted."""

    def on_paste(self, text: str) -> None:
        """Take pasted text that no field wanted."""

    def on_click(self, point: Point) -> None:
        """Answer a click that hit no widget."""

    def on_finger(self, finger: int, point: Point | None) -> None:
        """Follow one of several fingers as it lands and slides. It has no point once it lifts."""

    def on_scroll(self, steps: int) -> None:
        """Answer the mouse wheel. A step is 1 downwards, and -1 upwards."""

    def on_drop(self, path: Path) -> None:
        """Take a file that was dropped on the window."""
        self.app.open_file(path)

    # What the app calls

    def fit(self, layout: Layout) -> None:
        self.particles.width = layout.width
        for widget in self.widgets:
            widget.fit(layout)
        self.arrange(layout)

    def obstacles(self) -> list[Obstacle]:
        """List what a notice should keep clear of: above all, headings and the page's controls."""
        frames = self.app.frames
        in_design = frames.canvas().in_design
        words = [
            Obstacle(in_design(line.shown), HEADLINE if line.text.font is HEADING else MINOR)
            for line in frames.survey(self.render)
        ]
        shown = [widget for widget in self.widgets if widget.visible and widget.role]
        controls = [Obstacle(w.rect, CONTROL if w.enabled else MINOR) for w in shown]
        return [*controls, *(Obstacle(Rect(area), HEADLINE) for area in self.keep_clear), *words]

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether a new frame is needed."""
        moved = [self.motion.update(seconds), self.particles.update(seconds)]
        self.update(seconds)
        moved += [widget.update(seconds) for widget in self.widgets]
        return self.real_time or any(moved)

    def render(self, canvas: Canvas) -> None:
        self.draw(canvas)
        self.draw_widgets(canvas)
        if self.focus and self.focus.usable and self.app.scene is self and self.app.shows_focus:
            self.focus.draw_focus(canvas)
        self.draw_over(canvas)
        self.particles.draw(canvas)

    def draw_widgets(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            if widget.visible:
                widget.draw(canvas)

    def press(self, press: Press) -> bool:
        """Handle a key or button. Say whether it was used up, so that it types nothing."""
        means = self.app.controls.means
        if self.focus and self.is_typing(press):
            self.focus.take_press(press)
            return False
        for action in self.actions:
            if means(press, action) and (press.repeat or self.on_action(action)):
                return True
        if self._shortcut(press):
            return True
        return any(self._common(action, press) for action in COMMON if means(press, action))

    def is_typing(self, press: Press) -> bool:
        """Say whether a press belongs to the text field that has the focus."""
        return self.focus is not None and self.focus.usable and self.focus.wants(press)

    def type(self, text: str) -> None:
        if not (self.focus and self.focus.usable and self.focus.take_text(text)):
            self.on_text(text)

    def point_at(self, point: Point | None) -> bool:
        """Follow the mouse, and say whether that changed anything."""
        before = self.hovered
        under = (w for w in reversed(self.widgets) if point and w.rect.collidepoint(point))
        self.hovered = next((widget for widget in under if widget.usable), None)
        if point and self.pressed and self.pressed.usable:
            self.pressed.drag(point)
        return self.hovered is not before or self.pressed is not None

    @property
    def dragging(self) -> bool:
        return self.pressed is not None

    def let_go(self) -> None:
        self.hovered = self.pressed = None

    def mouse_down(self, point: Point) -> None:
        self.pressed = None
        self.point_at(point)
        self.pressed = self.hovered
        if self.pressed is None:
            self.on_click(point)
            return
        if self.pressed.focusable and self.pressed.click_focuses:
            self.focus = self.pressed
        self.pressed.drag(point)

    def mouse_up(self, point: Point) -> None:
        pressed, self.pressed = self.pressed, None
        self.point_at(point)
        if pressed and pressed is self.hovered:
            pressed.click(point)

    # The focus

    @property
    def stops(self) -> list[Widget]:
        """The widgets that can take the focus now."""
        return [widget for widget in self.widgets if widget.usable and widget.focusable]

    def cycle_focus(self, step: int) -> None:
        ring = self.widgets[::step]
        start = ring.index(self.focus) + 1 if self.focus in ring else 0
        stops = self.stops
        self._focus_on(next((w for w in ring[start:] + ring[:start] if w in stops), None))

    def _focus_on(self, widget: Widget | None) -> None:
        if widget and widget is not self.focus:
            self.focus = widget
            self.app.play("focus")

    def _focus_first(self) -> None:
        """Start from the page itself, and from the top bar only if there is nothing else."""
        self._focus_on(min(self.stops, key=lambda widget: not widget.click_focuses, default=None))

    def _shortcut(self, press: Press) -> bool:
        answering = [w for w in self.widgets if w.visible and w.answers(press)]
        widget = next((widget for widget in answering if widget.enabled), None)
        if widget and not press.repeat:
            widget.activate()
        # A key cap that is greyed out must not press whatever has the focus instead.
        return widget is not None or (bool(answering) and press.name == "Space")

    def _common(self, action: Action, press: Press) -> bool:
        if action not in self.actions and self.on_action(action):
            return True
        focus = self.focus if self.focus and self.focus.usable else None
        if action == NEXT:
            self.cycle_focus(-1 if press.shift else 1)
        elif action == CONFIRM and focus:
            focus.activate()
        elif self.real_time or action == BACK:
            return False
        elif action == CONFIRM and self.focus is None:
            self._focus_first()
        elif action in DIRECTIONS:
            self._steer(DIRECTIONS[action])
        else:
            return False
        return True

    def _steer(self, direction: tuple[int, int]) -> None:
        focus = self.focus
        if focus is None:
            self._focus_first()
        elif not (direction[0] and focus.usable and focus.adjust(direction[0])):
            self._focus_on(nearest(focus.rect, direction, self.stops))
            if not (self.focus and self.focus.usable):
                self._focus_first()
