"""One moment of a game: its position, the move that was played, and the one to compare it with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import across
from pentacade.kit.theme import (
    BOLD,
    CORAL,
    CREAM,
    HEADING,
    INK,
    MINT,
    NIGHT,
    SLATE,
    Colour,
    Rect,
    mix,
)
from pentacade.pages import game_scenes
from pentacade.pages.parts.words import fitting
from pentacade.pages.review.account import Account, Moment
from pentacade.pages.review.graph import draw_mark
from pentacade.pages.review.panels import GREEN_ON_CREAM, RED_ON_CREAM

GAP, TITLE_HEIGHT = 6, 40
ENLARGED = 1.6  # A wide layout draws a game's sketches this much larger than a phone does.


class Option(NamedTuple):
    """One of the two moves."""

    label: str
    words: str
    move: object
    is_good: bool

    @property
    def ink(self) -> Colour:
        return GREEN_ON_CREAM if self.is_good else RED_ON_CREAM

    @property
    def tint(self) -> Colour:
        return mix(CREAM, MINT if self.is_good else CORAL, 0.2)


def _options(account: Account, moment: Moment) -> tuple[Option, Option]:
    verdict, trap = moment.verdict, moment.verdict.trap
    step, parse = account.match.steps[verdict.step], account.match.rules.parse
    label = "You played" if account.is_own else "Played"
    played = Option(label, verdict.played, step.move, moment.is_good)
    if trap:
        return played, Option("Tempting", trap.words, parse(step.before, trap.move), False)
    return played, Option("Better", verdict.better, parse(step.before, verdict.best), True)


def _view(account: Account, moment: Moment) -> Any:
    step = account.match.steps[moment.verdict.step]
    return account.match.rules.view(step.before, step.seat)


def _draw_title(canvas: Canvas, row: Rect, account: Account, moment: Moment, size: float) -> None:
    verdict, y = moment.verdict, row.centery
    draw_mark(canvas, (row.left + size * 0.75, y), moment, size * 0.63)
    played = _options(account, moment)[0]
    words = f"{'Saved' if moment.is_good else 'Cost'} {moment.amount}"
    if account.voice == "simple":
        words = "Well spotted" if moment.is_good else "Tricky"
    pill = canvas.pill(words, row.midright, played.tint, played.ink, size * 0.74, "right")
    left, number = row.left + size * 1.9, f"Move {moment.number}"
    briefly = account.match.game.coaching.briefly(_view(account, moment))
    ways = f"{number} · {verdict.position}", f"{number} · {briefly}", number
    title = fitting(canvas, ways, (pill.left - left - 6) * 0.9, HEADING)
    canvas.text(title, (left, y), size, INK, HEADING, width=pill.left - left - 6)


def _draw_band(canvas: Canvas, band: Rect, accent: Colour) -> None:
    canvas.box(band, mix(accent, NIGHT, 0.6), 14, lower=mix(accent, NIGHT, 0.78))


def _draw_option(canvas: Canvas, row: Rect, option: Option, unit: float = 1) -> None:
    centre, left = (row.left + 20 * unit, row.centery), row.left + 39 * unit
    canvas.circle(centre, 12 * unit, option.ink)
    canvas.icon("ok" if option.is_good else "cross", centre, 18 * unit)
    canvas.text(option.label, (left, row.centery - 9 * unit), 16 * unit, option.ink, HEADING)
    at, width = (left, row.centery + 10 * unit), row.width - 44 * unit
    canvas.text(option.words, at, 14 * unit, INK, BOLD, width=width)


def draw_stacked(canvas: Canvas, area: Rect, account: Account, moment: Moment) -> float:
    """Fill the top of a phone's card, and return how far down that came."""
    sketch, view = game_scenes.sketcher(account.match.game), _view(account, moment)
    _draw_title(
        canvas, Rect(area.left, area.top + 2, area.width, TITLE_HEIGHT), account, moment, 19
    )
    spare, top = max(0, area.height - 320), area.top + TITLE_HEIGHT
    band = Rect(area.left, top, area.width, 46 if canvas.layout.low else min(96, 56 + spare / 4))
    _draw_band(canvas, band, account.match.game.accent)
    _draw_position(canvas, band.inflate(-16, -8), account, moment)
    row = band
    for option in _options(account, moment):
        row = Rect(area.left, row.bottom + GAP, area.width, min(64, 44 + spare / 7))
        canvas.box(row, option.tint, 14)
        _draw_option(canvas, row, option)
        taken = max(100, canvas.text_width(option.words, 14, BOLD)) + 46
        if sketch and (width := min(row.width / 2, row.width - taken - 8)) > 60:
            picture = Rect(row.right - 8 - width, row.top + 5, width, row.height - 10)
            sketch(canvas, picture, view, option.move)
    return row.bottom


def _draw_position(canvas: Canvas, area: Rect, account: Account, moment: Moment) -> None:
    if sketch := game_scenes.sketcher(account.match.game):
        sketch(canvas, area, _view(account, moment), None)
    else:
        words = moment.verdict.position
        canvas.text(words, area.center, 18, CREAM, HEADING, align="centre", width=area.width)


@contextmanager
def _enlarged(canvas: Canvas, area: Rect) -> Iterator[tuple[Canvas, Rect]]:
    """Give a canvas for an area, in larger units, with the room that there is on it."""
    width, height = area.width / ENLARGED + 2 * GAP, area.height / ENLARGED + 2 * GAP
    layout = replace(canvas.layout, width=width, height=height, compact=True)
    margin = 2 * GAP * ENLARGED
    with canvas.inset(area.inflate(margin, margin), layout=layout) as larger:
        yield larger, Rect(0, 0, width, height).inflate(-2 * GAP, -2 * GAP)


def draw_side_by_side(canvas: Canvas, area: Rect, account: Account, moment: Moment) -> None:
    """Fill a wide card, but for a row of buttons at its foot."""
    sketch, room = game_scenes.sketcher(account.match.game), area.inflate(-40, 0)
    canvas.card(area)
    _draw_title(canvas, Rect(room.left, room.top + 8, room.width, 52), account, moment, 27)
    band = Rect(room.left, room.top + 64, room.width, 136)
    _draw_band(canvas, band, account.match.game.accent)
    with _enlarged(canvas, band.inflate(-80, -16)) as (larger, inner):
        _draw_position(larger, inner, account, moment)
    halves = across((room.left, band.bottom + 12, room.width, 152), 2, 12)
    for option, half in zip(_options(account, moment), halves, strict=True):
        canvas.box(half, option.tint, 18)
        _draw_option(canvas, Rect(half.left + 4, half.top + 8, half.width - 8, 66), option, 1.5)
        if sketch:
            picture = Rect(half.left + 16, half.top + 80, half.width - 32, 60)
            with _enlarged(canvas, picture) as (larger, inner):
                sketch(larger, inner, _view(account, moment), option.move)
    if habit := moment.verdict.habit:
        between = Rect(room.centerx - 132, half.bottom + 12, 234, 58)
        canvas.paragraph(habit.name, between, 18, SLATE, BOLD, align="centre", valign="middle")
