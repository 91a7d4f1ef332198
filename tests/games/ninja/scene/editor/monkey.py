"""A maker who presses, drags and types at random, through the platform's own events."""

import random

from pentacade.core.thinking import InlineThinker
from pentacade.kit.platform import events
from tests.games.ninja.workshop.benches import AWKWARD

KEYS = (
    *("Up", "Down", "Left", "Right", "Space", "Enter") * 3,
    *"DDBEMAQWWWOONGZPRCSYVU-=",
    *("Del", "Home", "End", "Tab", "Esc", "F2", "Shift", "Ctrl"),
)
SCREENS = ((1280, 720), False), ((1024, 768), True), ((360, 640), True), ((844, 390), True)


class _Endless(InlineThinker):
    """A search that is always still going, since a real one takes seconds."""

    def poll(self):
        return False


class Monkey:
    """It cannot leave the editor, but may go into any page over it."""

    def __init__(self, builder, seed):
        self.builder, self.random, self._held = builder, random.Random(seed), set()
        self.pages = set()
        builder.editor.bar.back.enabled = False
        builder.platform.thinker = _Endless
        self._deeds = {
            self._stroke: 25,
            self._control: 20,
            self._key: 25,
            self._chord: 5,
            self._pointer: 10,
            self._finger: 5,
            self._other: 2,
            self._come_back: 8,
        }

    def act(self):
        (deed,) = self.random.choices(list(self._deeds), list(self._deeds.values()))
        deed()
        self.builder.advance()
        self.pages.add(self.builder.page)
        if self.random.random() < 0.1:
            self.builder.draw()

    def undo_all(self):
        """Press Undo until it is greyed out, and say how often."""
        builder, presses = self.builder, 0
        builder.send(events.FocusLost(), events.Resumed())
        self._come_back()
        builder.advance()
        while builder.widget("Undo").enabled:
            builder.press("F2")
            presses += 1
        return presses

    def _point(self, area):
        x, y = (start + self.random.uniform(-0.05, 1.05) * length for start, length in area)
        return self.builder.app.frames.canvas().to_pixel((x, y))

    def _on_stage(self):
        x, y, width, height = self.builder.lens.area
        return self._point(((x, width), (y, height)))

    def _stroke(self):
        points = [self._on_stage() for _ in range(self.random.choice((1, 1, 2, 3)))]
        self.builder.send(events.PointerDown(points[0]), *map(events.PointerMoved, points))
        self.builder.send(events.PointerUp(points[-1]))

    def _control(self):
        controls = [widget for widget in self.builder.scene.widgets if widget.usable]
        x, y, width, height = self.random.choice(controls).rect
        point = self._point(((x, width), (y, height)))
        self.builder.send(events.PointerDown(point), events.PointerUp(point))

    def _key(self):
        self.builder.key_down(key := self.random.choice(KEYS), shift=self.random.random() < 0.2)
        self._held.add(key)
        for each in sorted(self._held):
            if self.random.random() < 0.8:
                self.builder.key_up(each)
                self._held.remove(each)

    def _chord(self):
        self.builder.press(self.random.choice("CCXVVZY"), command=True)

    def _pointer(self):
        kind = self.random.choice((events.PointerDown, events.PointerMoved, events.PointerUp))
        self.builder.send(kind(self._on_stage()))

    def _finger(self):
        fingers = range(self.random.randint(1, 3))
        self.builder.send(*(events.Finger(n, self._on_stage()) for n in (*fingers, *fingers)))
        self.builder.send(*(events.Finger(n, None) for n in fingers))

    def _other(self):
        builder, choice = self.builder, self.random.choice
        match self.random.randrange(4):
            case 0:
                builder.turn(*choice(SCREENS))
            case 1:
                builder.send(events.Scrolled(choice((-1, 1))))
            case 2:
                builder.send(events.FocusLost(), events.Resumed())
            case _:
                builder.send(events.Pasted(choice((*AWKWARD, " ", "a\nb"))))

    def _come_back(self):
        while self.builder.scene is not self.builder.editor:
            self.builder.press("Esc")
