"""The wide review's panels: the result, the costly moves, and what decided the game."""

from collections.abc import Sequence

from pentacade.career.stats import with_unit
from pentacade.core.match import AnyMatch
from pentacade.core.voices import Voice
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.pictures import Art
from pentacade.kit.theme import (
    BOLD,
    CORAL,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    MINT,
    PANEL_RADIUS,
    SLATE,
    WHITE,
    Colour,
    Rect,
    mix,
)
from pentacade.kit.widgets import Callback, Hotspot
from pentacade.pages.parts.words import fitting
from pentacade.pages.review.account import Account, Moment, Part
from pentacade.pages.review.graph import draw_mark

RED_ON_CREAM, GREEN_ON_CREAM = "#B5294A", "#1B6B5A"
PART_COLOURS = (LANTERN, CORAL, MINT)
PLAIN_LABELS = ("Luck", "Decisions", "Rival's decisions")  # For names that are too long.
NARROWEST_PART = 170  # Leaves room for the label of a part that came to almost nothing.


class MomentCard(Hotspot):
    """A costly move or a good one. A press opens it. With little room it is only a chip."""

    def __init__(self, moment: Moment, voice: Voice, press: Callback) -> None:
        key = str(moment.rank)
        super().__init__(Rect(), press, shortcut=key, sound="press", radius=PANEL_RADIUS)
        self.moment, self.verdict, self.description = moment, moment.verdict, moment.describe()
        self.is_chip, self._voice = False, voice

    def draw(self, canvas: Canvas) -> None:
        area, verdict = self.rect.move(0, -3 * self.hover), self.verdict
        left, right, top = area.left + 16, area.right - 16, area.top
        if self.is_chip:
            canvas.box(area, mix(CREAM, WHITE, self.hover), PANEL_RADIUS)
            draw_mark(canvas, (left + 5, area.centery), self.moment, 13)
            words, at = f"Well spotted: move {self.moment.number}", (left + 26, area.centery)
            canvas.text(words, at, 18, GREEN_ON_CREAM, BOLD, width=area.width - 50)
            return
        canvas.card(area, mix(CREAM, WHITE, self.hover))
        draw_mark(canvas, (left + 13, top + 25), self.moment, 13)
        sign, ink = ("+", GREEN_ON_CREAM) if verdict.trap else ("−", RED_ON_CREAM)
        figure = sign + self.moment.figure if self._voice == "full" else ""
        cost = canvas.text(figure, (right, top + 25), 20, ink, HEADING, align="right")
        title, room = f"Move {self.moment.number}", cost.left - left - 42
        canvas.text(title, (left + 36, top + 25), 20, INK, HEADING, width=room)
        room = right - left + 6
        canvas.text(verdict.position, (left, top + 55), 18, SLATE, width=room)
        played = fitting(canvas, (f"Played: {verdict.played}", verdict.played), room)
        canvas.text(played, (left, top + 81), 19, INK, width=room)
        canvas.icon("ok", (left + 9, top + 108), 22, GREEN_ON_CREAM)
        ways = ("Well spotted!",) if verdict.trap else (f"Better: {verdict.better}", verdict.better)
        better = fitting(canvas, ways, room - 22, BOLD)
        canvas.text(better, (left + 24, top + 108), 19, GREEN_ON_CREAM, BOLD, width=room - 22)


def draw_spare_room(canvas: Canvas, area: Rect, words: str) -> None:
    """Fill the room of the costly moves that were not made."""
    canvas.panel(area)
    canvas.icon("star", (area.centerx, area.top + 46), 44, MINT)
    at = area.centerx, area.top + 94
    canvas.text(words, at, 22, font=HEADING, align="centre", width=area.width - 24)


def draw_result(
    canvas: Canvas, area: Rect, match: AnyMatch, seat: int, picture: Art | Look
) -> None:
    """Draw how a match ended, with one seat's score if there were too many to list."""
    frame = Rect(area.topleft, (120, area.height))
    canvas.glow(frame.center, 80, match.game.accent)
    if isinstance(picture, Look):
        canvas.face(picture, frame.center, 44)
    else:
        canvas.art_in(picture, frame)
    words = Rect(frame.right + 12, area.top, area.right - frame.right - 12, area.height - 36)
    headline = match.headline if match.finished else "Unfinished"
    taken = canvas.paragraph(headline, words, 34, LANTERN, HEADING, valign="middle")
    match [match.scores[ranked] for ranked in match.ranking]:
        case [_]:
            line = match.game.ruleset(match.options)
        case [first, second]:
            line = f"{first} to {with_unit(match.game, second)}"
        case _:
            line = f"{match.players[seat].name}: {with_unit(match.game, match.scores[seat])}"
    canvas.text(line, (words.left, taken.bottom + 16), 22, font=HEADING, width=words.width)


def draw_notes(canvas: Canvas, area: Rect, notes: Sequence[str]) -> None:
    """Write a few short notes in a row."""
    left = area.left
    for note in notes:
        left = canvas.pill(note, (left, area.centery), INK, CREAM, align="left").right + 8


def draw_part_bar(canvas: Canvas, bar: Rect, part: Part, colour: Colour) -> None:
    """Draw one cause with its size. Harm is striped."""
    if part.gain < 0:
        canvas.stripes(bar, colour, mix(colour, WHITE, 0.45), 10)
    else:
        canvas.box(bar, colour if part.gain else LILAC, 10)
    size = canvas.layout.smallest_text + 1
    canvas.text(part.number, bar.center, size, INK, HEADING, align="centre")


def draw_parts(canvas: Canvas, area: Rect, account: Account) -> None:
    """Draw luck, decisions and any opponents' part, end to end."""
    parts = account.parts
    canvas.panel(area)
    canvas.text("What decided the game", (area.left + 24, area.top + 27), 22, font=HEADING)
    at = area.right - 24, area.top + 28
    canvas.text(account.course, at, 18, LILAC, align="right", width=440)
    spare = area.width - 44 - NARROWEST_PART * len(parts)
    whole = sum(abs(part.gain) for part in parts)
    left = area.left + 24
    for part, colour, plain in zip(parts, PART_COLOURS, PLAIN_LABELS, strict=False):
        width = NARROWEST_PART + spare * (abs(part.gain) / whole if whole else 1 / len(parts))
        bar = Rect(left, area.top + 46, width - 4, 28)
        draw_part_bar(canvas, bar, part, colour)
        at = bar.centerx, bar.bottom + 18
        label = fitting(canvas, (part.label, plain), bar.width, BOLD)
        canvas.text(label, at, 18, font=BOLD, align="centre", width=bar.width)
        left += width
