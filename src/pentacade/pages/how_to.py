"""How to Play: a game's pages, each with its picture."""

from pentacade.core.game import Game
from pentacade.kit.actions import LEFT, RIGHT
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import PICTURE_SIZE
from pentacade.kit.modal import Modal
from pentacade.kit.motion import Tween
from pentacade.kit.theme import FADE_TIME, LANTERN, PLUM, Rect
from pentacade.kit.widgets import PRIMARY, Button
from pentacade.pages import game_scenes
from pentacade.pages.parts.lesson import draw_lesson


class HowTo(Modal):
    """Left and Right turn the pages."""

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, f"How to play {game.title}", (1100, 604), game.accent)
        self.pages, self.number, self._fade = game_scenes.how_to(game), 0, Tween()
        top = self.body.bottom - 64
        self.previous = self.add(
            Button(
                (self.body.left, top, 220, 64), "Previous", lambda: self._turn(-1), shortcut=LEFT
            )
        )
        area = self.body.right - 220, top, 220, 64
        self.next = Button(area, "", lambda: self._turn(1), style=PRIMARY, shortcut=RIGHT)
        self.focus = self.add(self.next)
        self._turn(0)

    def _turn(self, step: int) -> None:
        if self.number + step == len(self.pages):
            self.close()
            return
        self.number += step
        self.previous.enabled = self.number > 0
        self.next.label = "Next" if self.number + 1 < len(self.pages) else "Got it!"
        self.focus = self.focus if self.previous.enabled else self.next
        if step:
            self._fade = self.motion.tween(0, 1, FADE_TIME)

    def on_scroll(self, steps: int) -> None:
        if 0 <= self.number + steps < len(self.pages):
            self._turn(steps)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        page, frame = self.pages[self.number], Rect(self.body.topleft, PICTURE_SIZE)
        words = Rect(frame.right + 32, frame.top, self.body.width - frame.width - 32, frame.height)
        canvas.well(frame, 18)
        with canvas.faded(self._fade.value):
            with canvas.clipped(frame), canvas.moved(*frame.topleft):
                page.picture(canvas)
            draw_lesson(canvas, page, words, 24)
        for number in range(len(self.pages)):
            x = self.body.centerx + 28 * (number - (len(self.pages) - 1) / 2)
            radius, colour = (9, LANTERN) if number == self.number else (6, PLUM)
            canvas.circle((x, self.next.rect.centery), radius, colour)
