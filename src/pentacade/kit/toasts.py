"""Short notices that show over any screen, and then go."""

from collections import deque

from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CREAM, INK, LANTERN, POP_TIME, TOP_BAR, Rect

LEAST_SECONDS = 2.5
LETTERS_A_SECOND = 18  # A slow reader's pace.
WIDEST = 820
LONGEST_QUEUE = 4


class Toasts:
    """Shows one notice at a time. Any thread may add one."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=LONGEST_QUEUE)
        self.showing = ""
        self._age = self._life = 0.0

    def add(self, text: str) -> None:
        if text != self.showing and text not in self.waiting:
            self.waiting.append(text)

    @property
    def _opacity(self) -> float:
        return max(0.0, min(1.0, self._age / POP_TIME, (self._life - self._age) / POP_TIME))

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether it looks any different."""
        before = self._opacity
        self._age += seconds
        if self._age >= self._life:
            self.showing = self.waiting.popleft() if self.waiting else ""
            self._age = 0.0
            self._life = LEAST_SECONDS + len(self.showing) / LETTERS_A_SECOND if self.showing else 0
        return self._opacity != before

    def draw(self, canvas: Canvas) -> None:
        if not self.showing:
            return
        width = min(WIDEST, canvas.text_width(self.showing, 20, BOLD) + 4)
        height = min(140, canvas.paragraph_height(self.showing, width, 20, BOLD))
        words = Rect((canvas.design.width - width) / 2, TOP_BAR + 28, width, height)
        with canvas.faded(self._opacity):
            canvas.shadow(plate := words.inflate(48, 30), 18)
            canvas.box(plate, INK, 18, outline=LANTERN, thickness=3)
            canvas.paragraph(self.showing, words, 20, CREAM, BOLD, align="centre")
