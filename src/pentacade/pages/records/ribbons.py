"""A person's ribbons, and how to earn the rest."""

from collections.abc import Iterator
from functools import cached_property
from time import perf_counter

from pentacade.career.ribbons import FAIR, FAIR_TERMS, Quest, Search, book_of
from pentacade.core.game import Game
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import grid
from pentacade.kit.theme import BOLD, CORAL, CREAM, HEADING, INK, LANTERN, LILAC, SLATE, Rect
from pentacade.kit.widgets import Widget
from pentacade.pages.parts.rosette import draw_rosette
from pentacade.pages.records.tab import Tab

SLOTS = 6  # The most that one game may have.
GAMES_AT_A_TIME, SLICE = 50, 0.03  # The slice is in seconds.


def _standing(quest: Quest) -> str:
    if quest.earned:
        return f"{quest.earned.day.day} {quest.earned.day:%b %Y}"
    return f"{len(quest.found)} of {quest.ribbon.needs}" if quest.ribbon.needs > 1 else ""


def _count(quests: list[Quest]) -> str:
    return f"{sum(bool(quest.earned) for quest in quests)} of {len(quests)}"


class RibbonsTab(Tab):
    """Shows those of the whole fair, or of one game."""

    title, icon = "Ribbons", "star"
    _group: Game | None = None

    @cached_property
    def _search(self) -> Search:
        search = Search(self.store, self.name)
        search.go_on(GAMES_AT_A_TIME)
        return search

    @property
    def quests(self) -> list[Quest]:
        return self._search.quests

    def work(self) -> bool:
        """Read on through a long history, without holding the page up."""
        if self._search.finished:
            return False
        until = perf_counter() + SLICE
        while not self._search.finished and perf_counter() < until:
            self._search.go_on(GAMES_AT_A_TIME)
        return self._search.finished

    @property
    def _total(self) -> str:
        return f"{_count(self.quests)} in all" if self._search.finished else "Counting..."

    def _of(self, group: Game | None) -> list[Quest]:
        return [quest for quest in self.quests if quest.game is group]

    def fill(self) -> Iterator[Widget]:
        titles = {quest.game: quest.game.title if quest.game else FAIR for quest in self.quests}
        counts = {group: _count(self._of(group)) for group in titles}
        return self.picker(titles, self._group, self._choose_group, counts)

    def _choose_group(self, group: Game | None) -> None:
        self._group = group
        self.choose(group)

    @property
    def _terms(self) -> str:
        return f"Without help. {book_of(self._group.id).terms}" if self._group else FAIR_TERMS

    def describe(self) -> str:
        lines = (
            f"{quest.ribbon.title}, {'earned' if quest.earned else 'not earned yet'}"
            + f", {_standing(quest)}" * bool(_standing(quest))
            + f": {quest.ribbon.how}"
            for quest in self._of(self._group)
        )
        return " ".join([f"{self._total}.", *lines, self._terms])

    def draw(self, canvas: Canvas) -> None:
        small, upright = canvas.layout.smallest_text, canvas.layout.upright
        room = self.area.inflate(-2 * self.padding, -2 * self.padding)
        foot = Rect(room.left + 4, room.bottom - small * 2.3, room.width - 8, small * 2.6)
        room.height -= small * 2.5
        canvas.panel(self.area)
        pill = canvas.pill(self._total, foot.midright, size=small, align="right")
        foot.width = pill.left - foot.left - 6
        canvas.paragraph(self._terms, foot, small, LILAC, valign="middle")
        quests, columns = self._of(self._group), 1 if upright else 2
        rows = max(len(quests), SLOTS - 1) if upright else SLOTS // 2
        for quest, cell in zip(quests, grid(room, columns, rows, self.padding / 2), strict=False):
            _draw_quest(canvas, cell, quest)


def _draw_quest(canvas: Canvas, area: Rect, quest: Quest) -> None:
    small, earned, ribbon = canvas.layout.smallest_text, bool(quest.earned), quest.ribbon
    scale = min(0.56 if canvas.layout.compact else 1.1, (area.height - 4) / 108)
    if earned:
        canvas.box(area, CREAM, 14)
    else:
        canvas.well(area)
    centre = area.left + 46 * scale, area.centery - 13 * scale
    accent = quest.game.accent if quest.game else CORAL
    draw_rosette(canvas, centre, scale, ribbon.icon, accent if earned else None)
    left, size = area.left + 92 * scale + 2, small + 2 * (not canvas.layout.compact)
    width, above = area.right - left - 8, size * 1.36
    height = min(area.height - above, canvas.paragraph_height(ribbon.how, width, size))
    y = area.centery - height / 2
    at, colour = (area.right - 10, y), SLATE if earned else LANTERN
    standing = canvas.text(_standing(quest), at, small, colour, BOLD, align="right")
    room = standing.left - left - 4
    canvas.text(ribbon.title, (left, y), size * 1.2, INK if earned else CREAM, HEADING, width=room)
    canvas.paragraph(
        ribbon.how, (left, y + above / 2, width, height), size, INK if earned else LILAC
    )
