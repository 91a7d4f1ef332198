"""A stall in the lobby, and its Continue button."""

from collections.abc import Callable

from pentacade.core.listing import Listing
from pentacade.core.saves import SavedGame
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import TARGET, Layout
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, Rect
from pentacade.kit.widgets import PRIMARY, Button, Callback, Hotspot
from pentacade.pages.lobby.layout import Spot
from pentacade.pages.parts.stall import SIGN, STALL_HEIGHT, STALL_WIDTH, draw_stall


class Continue(Button):
    """Stands under its stall. In a compact layout it is the stall's sign, and bears its name."""

    def __init__(self, game: Listing, key: str, on_press: Callback) -> None:
        super().__init__(
            Rect(), "Continue", on_press, style=PRIMARY, icon="play", shortcut=key, size=21
        )
        self._title, self.description = game.title, f"Continue {game.title}"

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        if not self.compact:
            super().draw_face(canvas, face)
            return
        x, y = face.center
        canvas.text(self._title, (x, y - 8), 16, INK, HEADING, align="centre", width=face.width - 6)
        word = canvas.text(self.label, (x + 7, y + 9), 14, INK, BOLD, align="centre")
        canvas.icon("play", (word.left - 9, y + 10), 15, INK)


class Stall(Hotspot):
    """Leads to a game's set-up page. Under it is its tagline, or a Continue button."""

    def __init__(
        self, game: Listing, key: str, set_up: Callback, resume: Callable[[int], object]
    ) -> None:
        super().__init__(Rect(), set_up, sound="press")
        self.game, self.key, self.spot = game, key, Spot((0, 0), 1)
        self.description = f"{game.title}, new game. {game.tagline}"
        self.unfinished: SavedGame | None = None
        self.resume = Continue(
            game, key, lambda: resume(self.unfinished.id) if self.unfinished else None
        )

    def offer(self, unfinished: SavedGame | None) -> None:
        self.unfinished, self.resume.visible = unfinished, unfinished is not None
        self.shortcut = None if unfinished else self.key
        self.stand(self.spot, self.scene.app.layout)

    def stand(self, spot: Spot, layout: Layout) -> None:
        self.spot = (x, ground), scale = spot
        width, height = (STALL_WIDTH - 16) * scale, STALL_HEIGHT * scale
        if layout.compact:
            self.resume.rect = Rect(x - width / 2, ground - TARGET, width, TARGET + 2)
            below = -TARGET if self.unfinished else 0
        else:
            self.resume.rect = Rect(x - 92, ground + 18, 184, 48)
            below = 0 if self.unfinished else 64
        self.rect = Rect(x - width / 2, ground - height, width, height + below)

    @property
    def foot(self) -> tuple[float, float]:
        lift = 0 if self.scene.motion.reduced else 8 * max(self.hover, self.glow) - 4 * self.sink
        return self.spot.at[0], self.spot.at[1] - lift * self.spot.scale

    def draw(self, canvas: Canvas) -> None:
        (x, ground), scale = self.spot
        attention = max(self.hover, self.glow)
        canvas.glow((x, ground - 190 * scale), 210 * scale, self.game.accent, 0.55 * attention)
        draw_stall(canvas, self.game, self.foot, scale, not (self.compact and self.unfinished))
        if self.unfinished:
            with canvas.faded(attention):
                at, size = (x, self.foot[1] - 100 * scale - 8 * self.compact), 18 * scale
                canvas.pill("New game", at, INK, CREAM, max(size, canvas.layout.smallest_text))
        elif not self.compact:
            self._draw_tagline(canvas, x, ground + 38)

    def _draw_tagline(self, canvas: Canvas, x: float, y: float) -> None:
        key_room = 38 if self.key_label else 0
        width = min(canvas.text_width(self.game.tagline), self.rect.width - key_room)
        left = x - (width + key_room) / 2
        if self.key_label:
            canvas.key_cap(self.key_label, (left, y), align="left")
        canvas.text(self.game.tagline, (left + key_room, y), width=width + 1)

    def draw_focus(self, canvas: Canvas) -> None:
        if self.compact:
            super().draw_focus(canvas)
            return
        with canvas.moved(*self.foot, self.spot.scale):
            canvas.focus_ring(SIGN, 14, self.glow)
