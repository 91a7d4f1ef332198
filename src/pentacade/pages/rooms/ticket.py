"""A room's ticket: its code in large letters, and its link as a QR code."""

from functools import lru_cache
from itertools import groupby
from urllib.parse import urlsplit

from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, svg
from pentacade.kit.theme import BOLD, DUSK, HEADING, INK, LANTERN, PLUM, SLATE, WHITE, Rect, mix
from pentacade.rooms.links import THIS_COMPUTER, Link

QUIET_ZONE = 3  # Light modules on each side. The cream beyond them is light too.
SPARK = "#F2A154"


@lru_cache(maxsize=4)
def qr_art(text: str) -> Art:
    """Return a QR code, one unit to a module."""
    import segno  # Only a device that can reach a room is sure to have it.

    rows, bars = segno.make_qr(text, error="m").matrix, []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            bars += [f"M{x} {y}h{length}v1h-{length}z"] if dark else []
            x += length
    side = len(rows) + 2 * QUIET_ZONE
    return svg(f'<path d="{"".join(bars)}" fill="{INK}"/>', -QUIET_ZONE, -QUIET_ZONE, side, side)


def plain_address(server: str) -> str:
    """Write a server's address as someone would type it."""
    return server.removeprefix("http://").rstrip("/")


def directions(link: Link) -> str:
    """Say how a friend gets in."""
    if urlsplit(link.server).hostname in THIS_COMPUTER:
        return "For other devices, start the server with --lan."
    return f"Friends open {plain_address(link.server)} and tap Together."


def spelt(code: str) -> str:
    """Part a code's letters, or a screen reader would try to say them as a word."""
    return " ".join(code)


def draw_ticket(canvas: Canvas, link: Link, area: Rect) -> None:
    """Fill an area that is about twice as wide as it is high."""
    small = canvas.layout.smallest_text
    pad = small * 0.7
    canvas.card(area, radius=small * 1.3)
    side = min(area.height - 2 * pad - small * 1.5, area.width * 0.42 - 2 * pad)
    tear = area.right - side - 2 * pad
    canvas.line([(tear, area.top + 20), (tear, area.bottom - 22)], mix(SLATE, WHITE, 0.5), 2, 2)
    with canvas.clipped(area):
        for y in (area.top, area.bottom):
            canvas.circle((tear, y), pad, DUSK)
    square = Rect(tear + pad, area.centery - side / 2 - small * 0.85, side, side)
    canvas.box(square, WHITE, 10)
    canvas.art_in(qr_art(str(link)), square)
    at = square.centerx, square.bottom + small * 0.85
    canvas.text("Or scan me", at, small, SLATE, BOLD, align="centre")
    stub = Rect(area.left + pad, area.top + pad, tear - area.left - 2 * pad, area.height - 2 * pad)
    _draw_code(canvas, link, stub)


def _draw_code(canvas: Canvas, link: Link, area: Rect) -> None:
    small, unit = canvas.layout.smallest_text, area.height / 10
    at, size = (area.centerx, area.top + unit * 0.9), min(30, unit * 1.4)
    title = canvas.text("Room code", at, size, INK, HEADING, align="centre")
    for x in (title.left - size * 0.9, title.right + size * 0.9):
        canvas.icon("sparkle", (x, title.centery), size * 0.8, SPARK)
    plate = Rect(area.left, area.top + unit * 2.1, area.width, unit * 3.5)
    canvas.box(plate, DUSK, small, lower=PLUM)
    pitch = (plate.width - small) / len(link.code)
    for place, letter in enumerate(link.code):
        spot = plate.left + small / 2 + pitch * (place + 0.5), plate.centery
        canvas.text(letter, spot, min(pitch * 1.05, unit * 2.8), LANTERN, HEADING, align="centre")
    words = area.left, plate.bottom + 2, area.width, area.bottom - plate.bottom
    size = small if canvas.layout.compact else 22
    canvas.paragraph(directions(link), words, size, SLATE, align="centre", valign="middle")
