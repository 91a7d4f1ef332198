"""A page that asks before something is done."""

from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across
from pentacade.kit.modal import Modal
from pentacade.kit.theme import LILAC, Rect
from pentacade.kit.widgets import PRIMARY, Button, Callback


class Question(Modal):
    """The focus starts on the answer that changes nothing."""

    def __init__(self, app: App, title: str, words: str, no: str, yes: str, then: Callback) -> None:
        height = app.frames.canvas().paragraph_height(words, 504)
        super().__init__(app, title, (560, 200 + height))
        self._words, self._then = words, then
        self.no = self.focus = self.add(Button(Rect(), no, self.close, icon="back", sound="back"))
        self.yes = self.add(Button(Rect(), yes, self._agree, style=PRIMARY, icon="ok"))

    def _agree(self) -> None:
        self.close()
        self._then()

    def body_height(self, layout: Layout, width: float) -> float:
        words = self.app.frames.canvas().paragraph_height(self._words, width - 12, 17)
        return words + 16 + ACTION_HEIGHT

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        row = self.body.left, self.body.bottom - ACTION_HEIGHT, self.body.width, ACTION_HEIGHT
        self.no.rect, self.yes.rect = across(row, 2, layout.margin)

    def describe(self) -> str:
        return self._words

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area = Rect(self.body.topleft, (self.body.width, self.body.height - ACTION_HEIGHT))
        if canvas.layout.compact:
            canvas.paragraph(self._words, area.inflate(-12, 0), 17, LILAC)
        else:
            canvas.paragraph(self._words, area, 20, LILAC)
