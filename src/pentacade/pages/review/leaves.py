"""The leaves of a compact review's card: the story of the game, and then each moment."""

from collections.abc import Callable

from pentacade.core.voices import Saying
from pentacade.core.words import plural
from pentacade.kit.canvas import OWL, OWL_SMILING, Canvas
from pentacade.kit.faces import Look
from pentacade.kit.pictures import Art
from pentacade.kit.table.saying import draw_saying, saying_height
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    DUSK,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    SLATE,
    Point,
    Rect,
    mix,
)
from pentacade.kit.widgets import Chooser, PageTurner
from pentacade.pages.parts.words import fitting
from pentacade.pages.review import lesson
from pentacade.pages.review.account import Account, Moment
from pentacade.pages.review.panels import PART_COLOURS, PLAIN_LABELS, draw_part_bar

PADDING, GAP = 10, 6
OWL_SIZE = (140, 156)
SHORTEST_BAR = 66


class Leaves(PageTurner):
    """The first leaf is the summary."""

    tricky = 0  # How many costly moves follow it, before the good ones.

    @property
    def caption(self) -> str:
        if self.page > self.tricky:
            return "Well spotted!"
        if self.page:
            return f"Tricky move {self.page} of {self.tricky}"
        return (
            f"Next: {plural(self.tricky, 'tricky move')}" if self.tricky else "Next: well spotted"
        )


class Whose(Chooser[int]):
    """Picks the seat to review. When compact it is that player's face, and a tap gives the next."""

    draw_player: Callable[[Canvas, Rect], None]

    def draw(self, canvas: Canvas) -> None:
        if not self.compact:
            super().draw(canvas)
            return
        canvas.well(self.rect, self.radius)
        self.draw_player(canvas, self.rect)
        canvas.icon("right", (self.rect.right - 12, self.rect.top + 21), 20, LILAC)

    def click(self, point: Point) -> None:
        if self.compact:
            self.adjust(1)
        else:
            super().click(point)


def draw_player(canvas: Canvas, area: Rect, account: Account, look: Look) -> None:
    """Draw a face and a score, with two lines of praise under them or beside them."""
    in_line = area.width > 3 * area.height
    top = area.centery - (0 if in_line else 19)
    canvas.face(look, (area.left + 29, top), 23)
    number = account.score.replace("-", "−")
    canvas.text(number, (area.left + 59, top - 7), 28, LANTERN, HEADING, width=area.width - 82)
    canvas.text(account.unit, (area.left + 60, top + 15), 14, LILAC)
    left, y = (area.left + 124, top - 9) if in_line else (area.left + 7, top + 36)
    room = area.right - left - (22 if in_line else 4)
    heading = fitting(canvas, (account.heading, f"{account.praise}!"), room, HEADING)
    canvas.text(heading, (left, y), 16, font=HEADING, width=room)
    room = area.right - left - 4
    canvas.text(account.tally, (left, y + 18), 14, LILAC, width=room)


def draw_summary(canvas: Canvas, area: Rect, account: Account) -> None:
    """Let the owl tell the story, over luck and decisions as bars and the game's notes."""
    room = area.inflate(-2 * PADDING, 0)
    left, pitch = room.left + 4, min(46, 31 + max(0, area.height - 320) / 9)
    below = 46 + pitch * len(account.parts) + 20 * -(-len(account.notes) // 2) + 12
    top = area.bottom - below
    canvas.card(area)
    heading = "" if account.slips else account.clean_sheet
    bubble = Rect(room.left, area.top + PADDING, room.width, top - area.top - PADDING - GAP)
    draw_owl(canvas, bubble, heading, account.story, OWL_SMILING)
    canvas.text("What decided the game", (left, top + 11), 18, INK, HEADING)
    canvas.text(account.course, (left, top + 32), 14, SLATE, width=room.width - 8)
    largest = max(abs(part.gain) for part in account.parts) or 1
    top += 46
    for part, colour, plain in zip(account.parts, PART_COLOURS, PLAIN_LABELS, strict=False):
        row = Rect(room.left, top, room.width, pitch - 4)
        canvas.box(row, mix(CREAM, colour, 0.2), 12)
        label = fitting(canvas, (part.label, plain), 124, BOLD)
        canvas.text(label, (row.left + 10, row.centery), 16, INK, BOLD, width=124)
        length = SHORTEST_BAR + (row.width - 144 - SHORTEST_BAR) * abs(part.gain) / largest
        draw_part_bar(canvas, Rect(row.left + 138, row.centery - 11, length, 22), part, colour)
        top += pitch
    for place, note in enumerate(account.notes):
        at = left + room.width / 2 * (place % 2), top + 9 + 20 * (place // 2)
        words = fitting(canvas, (note, note.partition(" (")[0]), room.width / 2 - 6, BOLD)
        canvas.text(words, at, 14, SLATE, BOLD, width=room.width / 2 - 6)


def draw_moment(canvas: Canvas, area: Rect, account: Account, moment: Moment) -> None:
    """Draw a position, the move that was played and the other one, over the owl's reason."""
    canvas.card(area)
    room = area.inflate(-2 * PADDING, 0)
    top = lesson.draw_stacked(canvas, room, account, moment) + GAP
    below = Rect(room.left, top, room.width, area.bottom - 14 - top)
    draw_owl(canvas, below, "", account.reason(moment.verdict))


def draw_owl(canvas: Canvas, area: Rect, heading: str, words: Saying, pose: Art = OWL) -> None:
    """Let the owl speak on a card. It stands smaller, or steps aside, when it has much to say."""
    above = 24 * bool(heading)
    told = above + saying_height(canvas, words, area.width - 24, 16) + 20
    if (scale := min(1.3, (area.height - told - 10) / OWL_SIZE[1])) > 0.66:
        x, y = area.centerx, area.top + told
        _draw_bubble(canvas, Rect(area.topleft, (area.width, told)), heading, words)
        canvas.polygon([(x - 7, y), (x + 7, y), (x, y + 7)], DUSK, 1)
        canvas.art(pose, (x, (y + 10 + area.bottom + OWL_SIZE[1] * scale) / 2), scale)
        return
    for scale in (0.7, 0.56, 0.4, 0):
        width = OWL_SIZE[0] * scale
        bubble = Rect(area.left + width + 8 * bool(scale), area.top, 0, area.height)
        bubble.width = area.right - bubble.left
        needed = above + saying_height(canvas, words, bubble.width - 24, 14) + 12
        if max(needed, OWL_SIZE[1] * scale) <= area.height and width < area.width * 0.28:
            break
    _draw_bubble(canvas, bubble, heading, words)
    if scale:
        y = area.bottom - 80 * scale
        canvas.polygon([(bubble.left - 7, y), (bubble.left, y - 7), (bubble.left, y + 7)], DUSK, 1)
        canvas.art(pose, (area.left + width / 2, area.bottom), scale)


def _draw_bubble(canvas: Canvas, area: Rect, heading: str, words: Saying) -> None:
    canvas.box(area, DUSK, 14)
    room, above = area.inflate(-24, -12), 24 * bool(heading)
    height = min(room.height - above, saying_height(canvas, words, room.width, 16))
    top = room.centery - (above + height) / 2
    if heading:
        canvas.text(heading, (room.left, top + 10), 18, LANTERN, HEADING, width=room.width)
    draw_saying(
        canvas, words, (room.left, top + above, room.width, height), 16, CREAM, valign="middle"
    )
