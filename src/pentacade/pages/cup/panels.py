"""What stands round the table: the event to come, and the results of the last."""

from collections.abc import Mapping

from pentacade.career.cup import words
from pentacade.career.cup.standings import Cup, Event, Turn
from pentacade.career.cup.terms import terms_of
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.layout import across
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LANTERN, LILAC, MINT, Rect
from pentacade.pages.cup.dressing import MEDALS, TROPHY, draw_emblem
from pentacade.pages.parts.rosette import ribbon_art
from pentacade.pages.parts.stall import draw_stall

STALL_SIZE = (260, 366)
LEAST_STALL = 120  # In a lower space, an emblem stands for it.


def draw_stage(canvas: Canvas, cup: Cup, area: Rect) -> None:
    """Show the stall of the next event under a label, or at the end the trophy."""
    turn, size = cup.next_turn, 15 if canvas.layout.compact else 22
    when = "Now" if turn and turn.under_way else "Next"
    if area.height < LEAST_STALL:
        if turn and area.height > size * 1.8:
            game, spot = turn.event.game, Rect(area.topleft, (area.width, area.height - size * 2))
            canvas.pill(
                f"{when}: {game.title}", (area.centerx, area.bottom - size * 0.9), size=size
            )
            if spot.height > size * 2:
                draw_emblem(canvas, game, spot)
        return
    below = Rect(area.left, area.top + size * 2, area.width, area.height - size * 2)
    canvas.glow(
        below.center, min(below.size) * 0.6, turn.event.game.accent if turn else LANTERN, 0.4
    )
    if turn:
        scale = min(below.width / STALL_SIZE[0], below.height / STALL_SIZE[1])
        foot = below.centerx, below.centery + STALL_SIZE[1] / 2 * scale - 4
        canvas.ground_shadow(foot, 280 * scale)
        draw_stall(canvas, turn.event.game, foot, scale, named=scale > 0.38)
    else:
        canvas.art_in(TROPHY, below.inflate(-below.width * 0.2, -below.height * 0.1))
    label = f"{when}: event {turn.number + 1} of {len(cup.events)}" if turn else "The cup is won!"
    canvas.pill(label, (area.centerx, area.top + size * 0.9), size=size)


def draw_next(canvas: Canvas, turn: Turn, look: Look, area: Rect) -> None:
    """Say whose turn it is, and what wins."""
    compact, game = canvas.layout.compact, turn.event.game
    canvas.panel(area, 18)
    radius, (large, small) = area.height / 2 - 8, (18, 14) if compact else (22, 18)
    centre = area.left + radius + 12, area.centery + 1
    if turn.event.at_once and turn.players[1:]:
        canvas.icon("people", centre, radius * 1.6)
    else:
        canvas.face(look, centre, radius)
    left, right = area.left + 2 * radius + 22, area.right - 10
    if canvas.layout.upright:
        right -= 2 * radius
        draw_emblem(canvas, game, (right, area.top + 8, 2 * radius, 2 * radius))
    at, room = (left, area.centery - large * 0.5), right - left
    canvas.text(words.who_is_next(turn), at, large, CREAM, HEADING, width=room)
    canvas.text(terms_of(game).aim, (left, area.centery + small * 0.85), small, LILAC, width=room)


def latest_news(cup: Cup) -> str:
    """Give the last results, or before there are any, the terms of the first event."""
    first = cup.events[0]
    return words.results(cup.latest) if cup.latest else f"{first.game.title}: {first.fairness}"


def draw_latest(canvas: Canvas, cup: Cup, looks: Mapping[str, Look], area: Rect) -> None:
    """Show the results of the last event, or of the one under way."""
    canvas.panel(area, 16 if canvas.layout.compact else 22)
    if canvas.layout.compact:
        canvas.paragraph(latest_news(cup), area.inflate(-20, -6), 15, LILAC, valign="middle")
        return
    event = cup.latest or cup.events[0]
    ending = "how it goes" if not cup.latest else "results" if event.finished else "so far"
    at = area.left + 22, area.top + 27
    title = canvas.text(f"{event.game.title}: {ending}", at, 24, CREAM, HEADING)
    note, room = words.scoring(len(cup.people)), area.right - title.right - 44
    if canvas.text_width(longer := f"{note} {words.outlook(cup)}".strip(), 18) <= room:
        note = longer
    canvas.text(note, (area.right - 22, at[1]), 18, LILAC, align="right", width=room)
    body = Rect(area.left + 16, area.top + 48, area.width - 32, area.height - 56)
    if not cup.latest:
        draw_emblem(canvas, event.game, (body.left, body.top, 90, body.height - 10))
        aim = terms_of(event.game).aim
        said = body.left + 106, body.top, body.width - 116, body.height - 10
        canvas.paragraph(f"{aim}. {event.fairness}", said, 22, valign="middle")
        return
    places = event.places
    cells = across(body, max(3, len(cup.people)), 4)
    for name, cell in zip(sorted(places, key=places.__getitem__), cells, strict=False):
        _draw_result(canvas, event, name, looks[name], cell)


def _draw_result(canvas: Canvas, event: Event, name: str, look: Look, cell: Rect) -> None:
    place, roomy = event.places[name], cell.width > 190
    scale = 0.9 if roomy else 0.56
    at = cell.left + 40 * scale, cell.top + 38 * scale + (0 if roomy else 16)
    canvas.art(ribbon_art(MEDALS[place - 1] if place <= len(MEDALS) else "#8F84C9"), at, scale)
    canvas.text(str(place), at, 30 * scale + 2, INK, HEADING, align="centre")
    left = cell.left + 80 * scale + (8 if roomy else 2)
    room, y = cell.right - left, cell.top + 20
    said = words.result(event, name)
    font = HEADING if roomy else BOLD
    if canvas.text_width(said, 18, font) > room:
        said = said.replace(" seconds", " s").replace(" of the way", " done")
    canvas.text(
        said,
        (left, y),
        22 if roomy else 18,
        event.game.accent,
        font,
        width=room,
    )
    if roomy:
        canvas.face(look, (left + 15, y + 34), 15)
    indent = 36 if roomy else 0
    canvas.name(name, (left + indent, y + (34 if roomy else 26)), 18, CREAM, room - indent)
    if event.results[name].helped:
        canvas.text("with help", (left, y + (64 if roomy else 52)), 18, MINT, width=room)
