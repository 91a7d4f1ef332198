"""The page that asks what a new stage should start from."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pentacade.games.ninja.scene.editor.pictures import draw_thumbnail
from pentacade.games.ninja.stagefile.pieces import NAME
from pentacade.games.ninja.stagefile.plan import Plan
from pentacade.games.ninja.stagefile.reader import read_plan
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from pentacade.games.ninja.workshop.templates import NAMES, template
from pentacade.games.ninja.workshop.writer import write_plan
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import Layout
from pentacade.kit.modal import Modal
from pentacade.kit.theme import BOLD, CREAM, Rect
from pentacade.kit.widgets import Button, Callback, Paged


class Card(Button):
    """A picture of a stage's start, over its name."""

    def __init__(self, plan: Plan, label: str, on_press: Callback) -> None:
        super().__init__(Rect(), label, on_press)
        self._plan = plan

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        size, inside = canvas.layout.smallest_text, face.inflate(-12, -12)
        words = size * 2.7
        draw_thumbnail(
            canvas, Rect(inside.topleft, (inside.width, inside.height - words)), self._plan
        )
        area = inside.left, inside.bottom - words + 3, inside.width, words
        canvas.paragraph(self.label, area, size, CREAM, BOLD, align="centre", valign="middle")


class Templates(Modal):
    """Offers the small templates, and a copy of each built-in stage. It hands over a text."""

    def __init__(self, host: Host, on_pick: Callable[[str], object]) -> None:
        super().__init__(host.app, "What shall it start from?", (1180, 500), host.game.accent)
        self._on_pick, self._cards = on_pick, Paged(self)
        small = [read_plan(template(name)) for name in NAMES]
        copies = [read_plan(built_in(number).source) for number in STAGE_NUMBERS]
        cards = [Card(plan, plan.name, partial(self._pick, plan)) for plan in small]
        for plan in copies:
            own = replace(plan, name=f"My {plan.name}"[: NAME.longest].strip())
            cards.append(Card(plan, f"Copy of {plan.name}", partial(self._pick, own)))
        self._cards.fill(cards)
        self.focus = cards[0]

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        if layout.compact:
            self._cards.arrange(
                self.body, 150 if layout.upright else 128, 2 if layout.upright else 4
            )
        else:
            self._cards.arrange(self.body, 186, 5, 14)

    def _pick(self, plan: Plan) -> None:
        self.close()
        self._on_pick(write_plan(replace(plan, preface="", comments=())))  # Edits would belie them.
