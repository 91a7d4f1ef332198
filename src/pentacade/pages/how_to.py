"""How to Play: a game's pages, each with its picture."""

from functools import partial

from pentacade.core.game import Game
from pentacade.kit.actions import LEFT, RIGHT
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import PICTURE_SIZE
from pentacade.kit.layout import ACTION_HEIGHT, TARGET, Layout
from pentacade.kit.modal import Modal
from pentacade.kit.motion import Tween
from pentacade.kit.theme import FADE_TIME, LANTERN, PLUM, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, Callback
from pentacade.pages import game_scenes
from pentacade.pages.guides import open_guide
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.lesson import draw_lesson, draw_picture

TEXT_SIZE, COMPACT_TEXT_SIZE = 24, 17
WORDS_HEIGHT = 236  # Under the picture, when upright.


class HowTo(Modal):
    """Left and Right turn the pages."""

    def __init__(self, navigator: Navigator, game: Game, play: Callback | None = None) -> None:
        super().__init__(navigator.app, "", (1100, 604), game.accent)
        self._game = game

        def show_me() -> None:
            self.close()
            open_guide(navigator, game, play)

        self._guide = self.add(Button(Rect(), "Show me", show_me, style=SECONDARY, icon="sparkle"))
        self._guide.visible = game_scenes.guide(game) is not None
        self.pages, self.number, self._fade = game_scenes.how_to(game), 0, Tween()
        self.previous = self.add(Button(Rect(), "Previous", partial(self._turn, -1), shortcut=LEFT))
        self.next = Button(Rect(), "", partial(self._turn, 1), style=PRIMARY, shortcut=RIGHT)
        self.focus = self.add(self.next)
        self._turn(0)

    def body_height(self, layout: Layout, width: float) -> float:
        if not layout.upright:
            return layout.height
        return width * PICTURE_SIZE[1] / PICTURE_SIZE[0] + WORDS_HEIGHT + ACTION_HEIGHT

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        crowded = layout.upright and self._guide.visible
        self.title = "How to play" if crowded else f"How to play {self._game.title}"
        cross, wide = self.cross.rect, 124 if layout.compact else 170
        self._guide.rect = Rect(cross.left - layout.margin - wide, cross.top, wide, cross.height)
        left, top, width, _ = body = self.body
        height, share = (TARGET + 4, 0.53) if layout.low else (ACTION_HEIGHT, 0.5)
        size = (min(180, width * 0.35), height) if layout.compact else (220, 64)
        self.previous.rect = Rect((left, body.bottom - size[1]), size)
        self.next.rect = self.previous.rect.move(width - size[0], 0)
        room = self.next.rect.top - 10 - top
        if layout.upright:
            place = Rect(left, top, width, room - WORDS_HEIGHT + 10)
            self._words = Rect(left + 8, place.bottom + 4, width - 16, room - place.height)
        else:
            place = (
                Rect(left, top, width * share, room)
                if layout.compact
                else Rect((left, top), PICTURE_SIZE)
            )
            beside = place.right + 1.33 * layout.margin + 4 * layout.compact
            self._words = Rect(beside, top, body.right - beside, place.height)
        self._frame = place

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
            self.app.announce(self.describe())

    def on_scroll(self, steps: int) -> None:
        if 0 <= self.number + steps < len(self.pages):
            self._turn(steps)

    def describe(self) -> str:
        page = self.pages[self.number]
        return f"Page {self.number + 1} of {len(self.pages)}: {page.title}. {page.text}"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        page, compact = self.pages[self.number], canvas.layout.compact
        canvas.well(self._frame, 18)
        with canvas.faded(self._fade.value):
            draw_picture(canvas, page, self._frame)
            draw_lesson(canvas, page, self._words, COMPACT_TEXT_SIZE if compact else TEXT_SIZE)
        pitch = min(28, (self.next.rect.left - self.previous.rect.right - 12) / len(self.pages))
        for number in range(len(self.pages)):
            x = self.body.centerx + pitch * (number - (len(self.pages) - 1) / 2)
            radius, colour = (9, LANTERN) if number == self.number else (6, PLUM)
            canvas.circle((x, self.next.rect.centery), radius * pitch / 28, colour)
