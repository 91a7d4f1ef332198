"""Plays an app without a display, through the same events that a real one sends."""

import pygame

from pentacade.kit.actions import BUTTON_NAMES, KEY_NAMES
from pentacade.kit.app import App
from pentacade.kit.widgets import Widget

SCANCODES = {name: code for code, name in reversed(KEY_NAMES.items())}
BUTTONS = {name: code for code, name in BUTTON_NAMES.items()}
STEP = 1 / 30  # seconds


class Driver:
    """Use it in a `with` block. Nothing is drawn until `draw` or `screenshot` asks."""

    def __init__(self, app=None, size=(1280, 720)):
        self.app = app or App(size=size)
        pygame.event.clear()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.app.shut_down()

    @property
    def scene(self):
        return self.app.scene

    def send(self, kind, **details):
        self.app.handle(pygame.Event(kind, details))

    def advance(self, seconds=STEP, step=STEP):
        for _ in range(max(1, round(seconds / step))):
            self.app.step(step)

    def until(self, condition, seconds=30.0):
        """Let time pass, and other threads run, until something is true."""
        for _ in range(round(seconds / STEP)):
            if condition():
                return
            self.advance()
            pygame.time.wait(1)
        raise AssertionError(f"Still waiting after {seconds} s, on {type(self.scene).__name__}")

    def key_down(self, name, prints=None, mod=0):
        """Press the key at a US position. `prints` is its letter on another layout."""
        text = prints or {"Space": " "}.get(name, name.lower() if len(name) == 1 else "")
        self.send(pygame.KEYDOWN, scancode=SCANCODES[name], key=ord(text or "\0"), mod=mod)
        if text and not mod & pygame.KMOD_CTRL:
            self.send(pygame.TEXTINPUT, text=text)

    def key_up(self, name):
        self.send(pygame.KEYUP, scancode=SCANCODES[name], key=0, mod=0)

    def press(self, *names, prints=None, mod=0):
        for name in names:
            self.key_down(name, prints, mod)
            self.key_up(name)
            self.advance()

    def type(self, text):
        for letter in text:
            name = "Space" if letter == " " else letter.upper()
            self.press(name if name in SCANCODES else ";", prints=letter)

    def pad(self, *names):
        for name in names:
            self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=BUTTONS[name])
            self.send(pygame.CONTROLLERBUTTONUP, instance_id=0, button=BUTTONS[name])
            self.advance()

    def stick(self, x=0.0, y=0.0):
        for axis, tilt in ((pygame.CONTROLLER_AXIS_LEFTX, x), (pygame.CONTROLLER_AXIS_LEFTY, y)):
            self.send(
                pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=int(32767 * tilt)
            )
        self.advance()

    def widget(self, label):
        """Find the visible widget with a label."""
        labelled = [w for w in self.scene.widgets if w.visible and hasattr(w, "label")]
        found = [widget for widget in labelled if widget.label == label]
        assert found, f"No {label!r} among {[widget.label for widget in labelled]}"
        return found[0]

    def hover(self, target):
        """Move the mouse to a label, a widget or a point in design units."""
        if isinstance(target, str):
            target = self.widget(target)
        point = target.rect.center if isinstance(target, Widget) else target
        pixel = self.app.frames.canvas().to_pixel(point)
        self.send(pygame.MOUSEMOTION, pos=pixel)
        return pixel

    def click(self, target):
        pixel = self.hover(target)
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
        self.send(pygame.MOUSEBUTTONUP, pos=pixel, button=pygame.BUTTON_LEFT)
        self.advance()

    def drop(self, path):
        self.send(pygame.DROPFILE, file=str(path))
        self.advance()

    def resize(self, size):
        self.app.display.window.size = size
        self.advance(0.3)

    def draw(self):
        self.app.redraw()
        self.app.draw()
        return self.app.display.surface

    def screenshot(self, path):
        pygame.image.save(self.draw(), path)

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
        self.app.toasts.draw(canvas)
        return written
