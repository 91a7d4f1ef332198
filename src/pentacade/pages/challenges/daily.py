"""One game's challenge of the day: its stall, who has played it, and the button that starts it."""

from collections.abc import Sequence
from functools import partial

from pentacade.career.challenges import Attempt, first_attempts, unfinished_attempt
from pentacade.career.codes import Challenge
from pentacade.core.players import Player
from pentacade.kit.canvas import Canvas
from pentacade.kit.scene import Scene
from pentacade.kit.theme import BOLD, CREAM, HEADING, LANTERN, LILAC, Rect
from pentacade.kit.widgets import Button, Hotspot, Style
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.menu import Line, Menu
from pentacade.pages.parts.stall import draw_stall
from pentacade.pages.parts.words import fitting

NOBODY = "Be the first today!"
STALL_HEIGHT = 372  # At a scale of 1.


class DailyCard:
    """Adds its controls to a scene. It shows results, and nothing of the luck behind them."""

    def __init__(self, scene: Scene, navigator: Navigator, challenge: Challenge, key: str) -> None:
        self.app, self.game, store = navigator.app, challenge.game, navigator.store
        self.attempts = first_attempts(store, challenge)
        self._looks = {a: self.app.looks([Player(a.player)])[0] for a in self.attempts}
        profile = navigator.profile.casefold()
        self._own = [attempt for attempt in self.attempts if attempt.player.casefold() == profile]
        label = "Play again" if self._own else "Play"
        if unfinished_attempt(store, challenge, profile) is not None:
            label = "Continue"
        play, style = partial(navigator.play_challenge, challenge), Style(self.game.accent)
        self.button = scene.add(Button(Rect(), label, play, style=style, shortcut=key))
        self.button.description = f"{label}: {self.game.title}"
        self._results = scene.add(Hotspot(Rect(), self._list_results, sound="press"))
        self._results.description = f"Today's results in {self.game.title}"
        self._results.visible = bool(self.attempts)
        self.widgets = self.button, self._results

    def _list_results(self) -> None:
        menu = Menu(self.app, f"Today's {self.game.title}", self.game.accent)
        menu.offer(
            [
                Line(f"{place}. {attempt.player}", menu.close, attempt.result, look=look)
                for place, (attempt, look) in enumerate(self._looks.items(), start=1)
            ]
        )
        self.app.push(menu)

    def place(self, area: Rect) -> None:
        self.area, (left, top, width, height) = area, area
        if self.app.layout.compact:
            self.button.rect = Rect(area.right - 102, area.centery - 23, 94, 48)
            self._results.rect = Rect(left + height * 0.9, top, width - height * 0.9 - 106, height)
        else:
            self.button.rect = Rect(left + 16, area.bottom - 76, width - 32, 60)
            self._results.rect = Rect(left + 10, top + 272, width - 20, 100)

    def describe(self) -> str:
        results = "; ".join(f"{attempt.player}, {attempt.result}" for attempt in self.attempts)
        return f"{self.game.title}: {results or 'nobody has played it yet'}."

    def draw(self, canvas: Canvas) -> None:
        area, room, game = self.area, self._results.rect, self.game
        if not canvas.layout.compact:
            canvas.panel(area)
            canvas.glow((area.centerx, area.top + 120), 120, game.accent, 0.35)
            draw_stall(canvas, game, (area.centerx, area.top + 226), 0.56)
            at = area.centerx, area.top + 250
            canvas.text(game.title, at, 24, game.accent, HEADING, align="centre", width=room.width)
            canvas.well(room)
            self._draw_attempts(canvas, room.inflate(-14, -8), 4)
            return
        x, scale = area.left + area.height * 0.48, (area.height - 8) / STALL_HEIGHT
        canvas.panel(area, 16)
        canvas.glow((x, area.centery), area.height * 0.6, game.accent, 0.4)
        draw_stall(canvas, game, (x, area.bottom - 4), scale, named=False)
        lines = min(2, len(self.attempts)) or 1
        top = area.centery - 9 * lines + 1
        canvas.text(game.title, (room.left, top), 17, game.accent, HEADING, width=room.width)
        self._draw_attempts(canvas, Rect(room.left, top + 9, room.width, 18 * lines), lines)

    def _shown(self, lines: int) -> Sequence[Attempt]:
        """List the best attempts, making room for the reader's own."""
        best = self.attempts[:lines]
        return best if set(self._own) <= set(best) else [*best[:-1], *self._own]

    def _draw_attempts(self, canvas: Canvas, area: Rect, lines: int) -> None:
        size, pitch = canvas.layout.smallest_text, area.height / lines
        if not self.attempts and canvas.layout.compact:
            canvas.text(NOBODY, area.midleft, size, LILAC)
        elif not self.attempts:
            canvas.text(NOBODY, area.center, size, LILAC, align="centre")
        for place, attempt in enumerate(self._shown(lines)):
            y, room = area.top + pitch * (place + 0.5), area.width - pitch - 3
            canvas.face(self._looks[attempt], (area.left + pitch / 2, y), pitch / 2 - 0.5)
            ways = f"{attempt.player}: {attempt.result}", attempt.result, attempt.points
            at, colour = (area.left + pitch + 3, y), CREAM if place else LANTERN
            canvas.text(fitting(canvas, ways, room, BOLD), at, size, colour, BOLD, width=room)
