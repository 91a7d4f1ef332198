"""Last Die on a screen."""

from functools import partial

from pentacade.kit.canvas import DICE
from pentacade.kit.host import Lesson
from pentacade.kit.table.scene import TableScene
from pentacade.kit.table.watch import playing_or_watching
from pentacade.kit.widgets import Button

from .rules import Choice


class LastDieScene(TableScene):
    def __init__(self, host, start):
        super().__init__(host, start)
        for place, choice in enumerate(Choice):
            area = 420 + 240 * place, 560, 200, 72
            self.add(Button(area, choice.title(), partial(self.submit, choice)))

    def show_state(self):
        self.pips = self.match.state.pips

    def animate(self, step):
        self.pips = step.after.pips

    def draw(self, canvas):
        canvas.backdrop()
        if self.pips:
            canvas.art(DICE[self.pips], (640, 320), 2)
        canvas.text(self.owl.says, (640, 500), align="centre")


open_scene = playing_or_watching(LastDieScene)
HOW_TO = (Lesson("Three throws", "Score the last one.", lambda c: c.art(DICE[6], (280, 200))),)
