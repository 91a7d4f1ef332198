"""Plays an app without a display, through the same events that a real one sends."""

import time
from pathlib import Path

from pentacade.kit.actions import KEYS
from pentacade.kit.app import App
from pentacade.kit.controls import SWIPE_GAP
from pentacade.kit.platform import events
from pentacade.kit.table.helping import CostPrompt
from pentacade.kit.widgets import PageTurner, Widget
from tests.kit.recording import RecordingPlatform

STEP = 1 / 30  # seconds


class Driver:
    """Use it in a `with` block. Its platform is a recording one, unless it is given an app."""

    def __init__(self, app=None, size=(1280, 720), touch=False):
        self.app = app or App(RecordingPlatform(size, touch=touch))
        self.platform = self.app.platform
        self.hasty = False  # Whether it presses on, without waiting to see a new screen.
        self.wary = False  # Whether it stops to read what help costs, or just accepts that.

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.app.shut_down()

    @property
    def scene(self):
        return self.app.scene

    def send(self, *sent):
        for event in sent:
            if not self.hasty:
                self.app.strays.clear()
            self.app.handle(event)

    def advance(self, seconds=STEP, step=STEP):
        for _ in range(max(1, round(seconds / step))):
            if isinstance(self.scene, CostPrompt) and not self.wary:
                self.scene.buttons[0].activate()
            self.app.step(step)

    def until(self, condition, seconds=30.0):
        """Let time pass, and other threads run, until something is true."""
        for _ in range(round(seconds / STEP)):
            if condition():
                return
            self.advance()
            time.sleep(0.001)
        raise AssertionError(f"Still waiting after {seconds} s, on {type(self.scene).__name__}")

    def key_down(self, name, prints=None, shift=False, command=False):
        """Press the key at a US position. `prints` is its letter on another layout."""
        text = prints or {"Space": " "}.get(name, name.lower() if len(name) == 1 else "")
        assert name in KEYS, name
        self.send(events.KeyDown(name, text, shift, command))
        if text and not command:
            self.send(events.Typed(text))

    def key_up(self, name):
        self.send(events.KeyUp(name))

    def press(self, *names, prints=None, shift=False, command=False):
        for name in names:
            self.key_down(name, prints, shift, command)
            self.key_up(name)
            self.advance()

    def type(self, text):
        for letter in text:
            name = "Space" if letter == " " else letter.upper()
            self.press(name if name in KEYS else ";", prints=letter)

    def pad(self, *names):
        for name in names:
            self.send(events.PadButton(0, name, True), events.PadButton(0, name, False))
            self.advance()

    def stick(self, x=0.0, y=0.0):
        self.send(events.PadTilt(0, "across", x), events.PadTilt(0, "down", y))
        self.advance()

    def scroll(self, down=1):
        """Turn the wheel by one notch."""
        self.send(events.Scrolled(down))
        self.advance(SWIPE_GAP + STEP)

    def widget(self, label):
        """Find the visible widget with a label or a spoken name, turning pages if need be."""
        for _ in self.pages():
            shown = [widget for widget in self.scene.widgets if widget.visible]
            if found := [w for w in shown if w.label == label] or [
                w for w in shown if w.spoken_name == label
            ]:
                return found[0]
        raise AssertionError(f"No {label!r} among {[widget.spoken_name for widget in shown]}")

    def pages(self):
        """Stop at the screen as it is, then at every other page of its lists, and turn back."""
        yield
        for turner in [w for w in self.scene.widgets if w.visible and isinstance(w, PageTurner)]:
            for _ in range(turner.count - 1):
                turner.turn(1)
                yield
            turner.turn(1)

    def hover(self, target):
        """Move the mouse to a label, a widget or a point in design units."""
        if isinstance(target, str):
            target = self.widget(target)
        point = target.rect.center if isinstance(target, Widget) else target
        pixel = self.app.frames.canvas().to_pixel(point)
        self.send(events.PointerMoved(pixel))
        return pixel

    def click(self, target):
        pixel = self.hover(target)
        self.send(events.PointerDown(pixel), events.PointerUp(pixel))
        self.advance()

    def drop(self, path):
        self.send(events.FileGiven(Path(path)))
        self.advance()

    def resize(self, size):
        self.platform.screen.resize(size)
        self.advance(0.3)

    def turn(self, size, touch=True, small=False):
        """Change to another screen, with no time passing."""
        self.platform.screen.touch, self.platform.screen.small = touch, small
        self.platform.screen.resize(size)
        self.app.step(0)

    def draw(self):
        self.app.redraw()
        self.app.draw()

    def calls(self):
        """Draw a frame, and return the calls that the platform got for it."""
        self.draw()
        return self.platform.screen.frame.calls

    def pixels(self):
        """Return the screen as the desktop would draw it, as a pygame surface."""
        from tests.window.pixels import painted  # Most tests need no pygame.

        size = self.platform.screen.surface.size
        return painted(
            self.app.paint, size, self.app.preferences.larger_text, False, self.app.layout
        )

    def screenshot(self, path):
        from tests.window.pixels import save

        save(self.pixels(), path)

    def texts(self):
        """Draw the screen, and return every line and paragraph that was written on it."""
        canvas, written = self.app.frames.canvas(), []

        def noting(write):
            def note(text, *args, **kwargs):
                written.append(text)
                return write(text, *args, **kwargs)

            return note

        canvas.text, canvas.paragraph = noting(canvas.text), noting(canvas.paragraph)
        self.scene.render(canvas)
        return [*written, *filter(None, [self.app.toasts.showing])]
