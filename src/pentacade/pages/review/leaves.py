"""The leaves of a compact review's card: what decided the game, and then each tricky move."""

from collections.abc import Callable

from pentacade.kit.canvas import OWL, OWL_SMILING, Canvas
from pentacade.kit.faces import Look
from pentacade.kit.pictures import Art
from pentacade.kit.theme import (
    BOLD,
    CORAL,
    CREAM,
    DUSK,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    MINT,
    NIGHT,
    SLATE,
    Point,
    Rect,
    mix,
)
from pentacade.kit.widgets import Chooser, PageTurner
from pentacade.pages import game_scenes
from pentacade.pages.parts.words import fitting
from pentacade.pages.review.account import Account, Slip
from pentacade.pages.review.graph import draw_flag
from pentacade.pages.review.panels import GREEN_ON_CREAM, PART_COLOURS, RED_ON_CREAM, draw_part_bar

PADDING, GAP, TITLE_HEIGHT = 10, 6, 40
OWL_SIZE = (140, 156)
SHORTEST_BAR = 66
PLAIN_LABELS = ("Luck", "Decisions", "Rival's decisions")  # For names that are too long.


class Leaves(PageTurner):
    """The first leaf is the summary."""

    @property
    def caption(self) -> str:
        tricky = self.count - 1
        if self.page:
            return f"Tricky move {self.page} of {tricky}"
        return f"Next: {tricky} tricky move" + "s" * (tricky > 1)


class Whose(Chooser[int]):
    """Picks the seat to review. When compact it is that player's face, and a tap gives the next."""

    draw_player: Callable[[Canvas, Rect], None]

    def draw(self, canvas: Canvas) -> None:
        if not self.compact:
            super().draw(canvas)
            return
        canvas.well(self.rect, self.radius)
        self.draw_player(canvas, self.rect)
        canvas.icon("right", (self.rect.right - 12, self.rect.top + 28), 20, LILAC)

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
    number, _, unit = account.score.replace("-", "−").partition(" ")
    canvas.text(number, (area.left + 59, top - 7), 28, LANTERN, HEADING, width=area.width - 82)
    canvas.text(unit, (area.left + 60, top + 15), 14, LILAC)
    left, y = (area.left + 130, top - 9) if in_line else (area.left + 7, top + 36)
    room = area.right - left - (22 if in_line else 4)
    heading = fitting(canvas, (account.heading, f"{account.praise}!"), room, HEADING)
    canvas.text(heading, (left, y), 16, font=HEADING, width=room)
    canvas.text(account.tally, (left, y + 18), 14, LILAC, width=room)


def draw_summary(canvas: Canvas, area: Rect, account: Account) -> None:
    """Draw luck and decisions as bars, with the game's notes and the owl's verdict."""
    room = area.inflate(-2 * PADDING, 0)
    left, top, spare = room.left + 4, area.top + 62, max(0, area.height - 320)
    canvas.card(area)
    canvas.text("What decided the game", (left, area.top + 23), 20, INK, HEADING)
    canvas.text(account.course, (left, area.top + 46), 14, SLATE, width=room.width - 8)
    largest, pitch = max(abs(part.gain) for part in account.parts) or 1, min(52, 36 + spare / 6)
    for part, colour, plain in zip(account.parts, PART_COLOURS, PLAIN_LABELS, strict=False):
        row = Rect(room.left, top, room.width, pitch - 4)
        canvas.box(row, mix(CREAM, colour, 0.2), 12)
        label = fitting(canvas, (part.label, plain), 124, BOLD)
        canvas.text(label, (row.left + 10, row.centery), 16, INK, BOLD, width=124)
        length = SHORTEST_BAR + (row.width - 144 - SHORTEST_BAR) * abs(part.gain) / largest
        draw_part_bar(canvas, Rect(row.left + 138, row.centery - 12, length, 24), part, colour)
        top += pitch
    for place, note in enumerate(account.notes):
        at = left + room.width / 2 * (place % 2), top + 12 + 20 * (place // 2)
        canvas.text(note, at, 14, SLATE, BOLD, width=room.width / 2 - 6)
    top += 20 * -(-len(account.notes) // 2) + GAP
    heading = account.heading if account.slips else "Not one costly move!"
    heading = fitting(canvas, (heading, f"{account.praise}!"), room.width * 0.6, HEADING)
    below = Rect(room.left, top, room.width, area.bottom - 14 - top)
    draw_owl(canvas, below, heading, account.words, OWL_SMILING)


def draw_slip(canvas: Canvas, area: Rect, account: Account, slip: Slip) -> None:
    """Draw a position, the move that was played and a better one, as the game sketches them."""
    match, verdict, room = account.match, slip.verdict, area.inflate(-2 * PADDING, 0)
    step, sketch = match.steps[verdict.step], game_scenes.sketcher(match.game)
    view, y = match.rules.view(step.before, step.seat), area.top + TITLE_HEIGHT / 2 + 2
    canvas.card(area)
    draw_flag(canvas, (room.left + 15, y), str(slip.rank), 12)
    pink, at = mix(CREAM, CORAL, 0.22), (room.right, y)
    cost = canvas.pill(f"Cost {slip.cost}", at, pink, RED_ON_CREAM, 14, "right")
    width = cost.left - room.left - 42
    ways = verdict.position, verdict.position.partition(":")[0], f"Move {slip.number}"
    title = fitting(canvas, ways[bool(sketch) :], width, HEADING)
    canvas.text(title, (room.left + 36, y), 19, INK, HEADING, width=width)
    spare, top = max(0, area.height - 320), area.top + TITLE_HEIGHT
    if sketch:
        band = Rect(room.left, top, room.width, min(96, 56 + spare / 4))
        accent = match.game.accent
        canvas.box(band, mix(accent, NIGHT, 0.6), 14, lower=mix(accent, NIGHT, 0.78))
        sketch(canvas, band.inflate(-16, -8), view, None)
        top = band.bottom + GAP
    best, whose = match.rules.parse(step.before, verdict.best), "You p" if account.is_own else "P"
    for label, words, move, icon, ink, tint in (
        (f"{whose}layed", verdict.played, step.move, "cross", RED_ON_CREAM, CORAL),
        ("Better", verdict.better, best, "ok", GREEN_ON_CREAM, MINT),
    ):
        row = Rect(room.left, top, room.width, min(64, 44 + spare / 7))
        canvas.box(row, mix(CREAM, tint, 0.2), 14)
        canvas.circle((row.left + 20, row.centery), 12, ink)
        canvas.icon(icon, (row.left + 20, row.centery), 18)
        taken = max(100, canvas.text_width(words, 14, BOLD)) + 46
        canvas.text(label, (row.left + 39, row.centery - 9), 16, ink, HEADING)
        canvas.text(words, (row.left + 39, row.centery + 10), 14, INK, BOLD, width=row.width - 44)
        if sketch and (width := min(row.width / 2, row.width - taken - 8)) > 60:
            sketch(canvas, Rect(row.right - 8 - width, top + 5, width, row.height - 10), view, move)
        top = row.bottom + GAP
    draw_owl(canvas, Rect(room.left, top, room.width, area.bottom - 14 - top), "", verdict.reason)


def draw_owl(canvas: Canvas, area: Rect, heading: str, words: str, pose: Art = OWL) -> None:
    """Let the owl speak on a card. It stands smaller, or steps aside, when it has much to say."""
    above = 24 * bool(heading)
    told = above + canvas.paragraph_height(words, area.width - 24, 16) + 20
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
        needed = above + canvas.paragraph_height(words, bubble.width - 24, 14) + 12
        if max(needed, OWL_SIZE[1] * scale) <= area.height and width < area.width * 0.28:
            break
    _draw_bubble(canvas, bubble, heading, words)
    if scale:
        y = area.bottom - 80 * scale
        canvas.polygon([(bubble.left - 7, y), (bubble.left, y - 7), (bubble.left, y + 7)], DUSK, 1)
        canvas.art(pose, (area.left + width / 2, area.bottom), scale)


def _draw_bubble(canvas: Canvas, area: Rect, heading: str, words: str) -> None:
    canvas.box(area, DUSK, 14)
    room, above = area.inflate(-24, -12), 24 * bool(heading)
    height = min(room.height - above, canvas.paragraph_height(words, room.width, 16))
    top = room.centery - (above + height) / 2
    if heading:
        canvas.text(heading, (room.left, top + 10), 18, LANTERN, HEADING, width=room.width)
    canvas.paragraph(words, (room.left, top + above, room.width, height), 16, valign="middle")
