"""A small picture in the arcade's colours, written as SVG. It needs no screen."""

from base64 import b64encode
from pathlib import Path
from typing import Literal, TypeAlias

from pentacade.core.markup import Markup, tag
from pentacade.core.words import printable, shortened

INK, NIGHT, DUSK, PLUM = "#141433", "#1D1A42", "#2A2456", "#4A3B82"
CREAM, LILAC, LANTERN, MINT, CORAL = "#FFF6E5", "#CFC6F2", "#FFC857", "#4ECDC4", "#FF6B6B"

WIDTH, MARGIN = 640, 24
TOP = 56  # What lies above this is the heading.
FONT = "Source Sans Pro"

Anchor: TypeAlias = Literal["start", "middle", "end"]


class Sketch:
    """Shapes from back to front. Its height is whatever they need."""

    def __init__(self) -> None:
        self.bottom: float = TOP
        self._shapes: list[Markup] = []
        self._art: dict[str, Markup] = {}

    def add(self, shape: Markup, bottom: float) -> None:
        self._shapes.append(shape)
        self.bottom = max(self.bottom, bottom)

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, radius: float = 6
    ) -> None:
        size = {"width": width, "height": height, "rx": min(radius, width / 2)}
        self.add(tag("rect", x=x, y=y, fill=fill, **size), y + height)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        fill: str = CREAM,
        *,
        size: int = 15,
        anchor: Anchor = "start",
        room: float = WIDTH,
    ) -> None:
        """Write a line whose middle is at `y`, cut short if it might not fit its room."""
        fitted = _fitted(printable(words), room / size)
        style: dict[str, str | float] = {"fill": fill, "font_size": size, "text_anchor": anchor}
        self.add(tag("text", fitted, x=x, y=y + size / 3, **style), y + size / 2)

    def art(self, file: Path, x: float, y: float, size: int) -> None:
        """Fit one of a game's SVG files in a square around a point. It is stored only once."""
        name = f"{file.stem}-{size}"
        if name not in self._art:
            self._art[name] = tag("image", id=name, width=size, height=size, href=data_url(file))
        self.add(tag("use", href=f"#{name}", x=x - size / 2, y=y - size / 2), y + size / 2)

    def svg(self, label: str) -> Markup:
        height = round(self.bottom + MARGIN)
        return tag(
            "svg",
            tag("title", printable(label)),
            tag("defs", self._art.values()),
            tag("rect", width=WIDTH, height=height, rx=18, fill=NIGHT),
            self._shapes,
            xmlns="http://www.w3.org/2000/svg",
            width=WIDTH,
            height=height,
            viewBox=f"0 0 {WIDTH} {height}",
            font_family=f"{FONT}, system-ui, sans-serif",
            font_weight=600,
            role="img",
        )


def _fitted(words: str, room: float) -> str:
    """Cut words to a width in ems, by guessing at a wide font: the viewer's is not known."""

    def width(text: str) -> float:
        return sum(
            1.0 if c in "MWmw" or not c.isascii() else 0.72 if c.isupper() else 0.55 for c in text
        )

    cuts = (shortened(words, length) for length in range(len(words), len("..."), -1))
    return next((cut for cut in cuts if width(cut) <= room), words[:1] if words[3:] else words)


def data_url(svg: Path | str) -> str:
    """Make an address that holds an SVG file, or its text."""
    content = svg.read_bytes() if isinstance(svg, Path) else svg.encode()
    return f"data:image/svg+xml;base64,{b64encode(content).decode()}"
