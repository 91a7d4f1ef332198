"""Shows the story, a picture at a time. A chapter opens by itself only once for each person."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pentacade.games.ninja.journey import Journey
from pentacade.games.ninja.scene.campaign.story import END, Page, chapters_of
from pentacade.games.ninja.scene.campaign.tableaux import draw_tableau
from pentacade.games.ninja.scene.notes import Notes
from pentacade.kit.actions import LEFT, RIGHT, Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import Layout, across, down
from pentacade.kit.scene import Scene
from pentacade.kit.theme import HEADING, INK, SLATE, Point, Rect
from pentacade.kit.widgets import PRIMARY, Button, TopBar
from pentacade.kit.widgets.base import Callback


def news_of(journey: Journey, notes: Notes) -> dict[str, tuple[Page, ...]]:
    """Give the chapters that a person has reached, and has not been shown."""
    return {name: pages for name, pages in chapters_of(journey).items() if name not in notes.told}


def tell_news(host: Host, journey: Journey, notes: Notes, then: Callback = tuple) -> None:
    """Show any new chapters, and then go on."""
    if news := news_of(journey, notes):
        _tell(host, news, notes, then)
    else:
        then()


def tell_all(host: Host, journey: Journey, notes: Notes) -> None:
    """Show the story so far, from its start."""
    _tell(host, chapters_of(journey), notes, tuple)


def _tell(host: Host, chapters: dict[str, tuple[Page, ...]], notes: Notes, then: Callback) -> None:
    notes.told = sorted({*notes.told, *chapters})
    notes.keep(host)
    host.app.push(Storybook(host, [page for pages in chapters.values() for page in pages], then))


class Storybook(Scene):
    """Back skips the rest. The arrows, or a press on the picture, turn the page."""

    def __init__(self, host: Host, pages: Sequence[Page], then: Callback) -> None:
        super().__init__(host.app)
        self._host, self._pages, self._then, self._place = host, pages, then, 0
        self._bar = TopBar(self, host.game.title, accent=host.game.accent, on_back=self._close)
        self._skip = self.add(Button(Rect(), "Skip", self._close, sound="back"))
        self._back = self.add(Button(Rect(), "Previous", partial(self._turn, -1), icon="left"))
        self._back.icon_only = True
        self._next = self.add(Button(Rect(), "", partial(self._turn, 1), style=PRIMARY))
        self._show()

    @property
    def _page(self) -> Page:
        return self._pages[self._place]

    @property
    def _tune(self) -> Path:
        return self._host.game.folder / f"sounds/{'ending' if self._page in END else 'map'}.tune"

    def arrange(self, layout: Layout) -> None:
        body, gap = layout.body, layout.margin
        if layout.upright:
            buttons = layout.actions
            self._card = Rect(body.left, buttons.top - gap - 132, body.width, 132)
            minor, self._next.rect = across(buttons, 2)
        else:
            height = 100 if layout.compact else 132
            foot = Rect(body.left, body.bottom - height, body.width, height)
            self._card, buttons = across(foot, (4, 1), gap / 2 + 4)
            self._next.rect, minor = down(buttons, (6, 5), 6 if layout.compact else 12)
            minor.height = max(minor.height, 44)
        self._back.rect, self._skip.rect = across(minor, (2, 3), 6 if layout.compact else 12)
        floor = self._card.top - (56 if layout.upright else gap + 6)
        self._stage = Rect(0, layout.top_bar, layout.width, floor - layout.top_bar)

    def _turn(self, step: int) -> None:
        if self._place + step == len(self._pages):
            self._close()
        elif self._place + step >= 0:
            self._place += step
            self._show()
            self.app.frames.cross_fade()
            self.app.announce(self.describe())
            self.app.speaker.music(self._tune)

    def _show(self) -> None:
        last, count = self._place == len(self._pages) - 1, len(self._pages)
        self._next.label, self._next.icon = ("Go on", "play") if last else ("Next", "next")
        self._back.enabled, self._skip.enabled, self.focus = self._place > 0, not last, self._next
        self._bar.subtitle = (
            f"The story, {self._place + 1} of {count}" if count > 1 else "The story"
        )
        self.music = self._tune
        if self._page is END[1]:
            self.particles.confetti()
        self.redraw()

    def _close(self) -> None:
        self.app.close(self)
        self._then()

    def on_action(self, action: Action) -> bool:
        if action in (LEFT, RIGHT):
            (self._next if action == RIGHT else self._back).activate()
        return action in (LEFT, RIGHT)

    def on_click(self, point: Point) -> None:
        self._next.activate()

    def describe(self) -> str:
        return f"{self._page.title.rstrip('!')}. {self._page.words}"

    def draw(self, canvas: Canvas) -> None:
        page, card = self._page, self._card
        draw_tableau(canvas, canvas.visible, self._stage, page.look, page.paint)
        canvas.card(card)
        large, small, edge = (19, 16, 14) if canvas.layout.compact else (28, 23, 26)
        left, width, y = card.left + edge, card.width - 2 * edge, card.top + large * 1.1
        canvas.text(page.title, (left, y), large, INK, HEADING, width=width)
        top = y + large * 0.7
        canvas.paragraph(page.words, (left, top, width, card.bottom - top - 10), small, SLATE)
