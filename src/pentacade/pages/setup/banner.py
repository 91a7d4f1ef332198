"""A seat, drawn as a face on a shelf with a banner hanging under it."""

from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.layout import Layout
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LILAC, PLUM, SHADOW, WHITE, Rect, mix
from pentacade.kit.widgets import Callback, Hotspot

WOOD, DARK_WOOD = "#D9A066", "#A8693F"
SHELF = 9


class Banner(Hotspot):
    """Without a look it is an empty seat. `tag` is a few words under the name."""

    def __init__(self, name: str, on_press: Callback, look: Look | None = None) -> None:
        super().__init__(Rect(), on_press, sound="press", radius=14)
        self.label, self.look, self.tag, self.computer = name, look, "", False
        self.long = False  # Whether its cloth has room for a tag.

    def shelf(self, layout: Layout) -> float:
        """Return how far down the screen its shelf is."""
        small, height = layout.smallest_text, self.rect.height
        cloth = min(small * 5.2, height * 0.56) if self.long else min(small * 4, height * 0.44)
        return self.rect.bottom - cloth - SHELF / 2

    def draw(self, canvas: Canvas) -> None:
        left, top, width, _ = area = self.rect
        small, x = canvas.layout.smallest_text, area.centerx
        shelf = self.shelf(canvas.layout)
        cloth = area.bottom - shelf - SHELF / 2
        radius = min(width * 0.34, (shelf - top) / 2)
        lift = 0 if self.scene.motion.reduced else 3 * max(self.hover, self.glow) - 3 * self.sink
        centre = x, shelf - radius - lift
        if self.look:
            canvas.glow(centre, radius * 1.7, self.look.colour, 0.35)
            canvas.face(self.look, centre, radius)
        else:
            canvas.circle(centre, radius * 0.86, f"{INK}88", outline=LILAC, thickness=2)
            canvas.icon("plus", centre, radius * 1.1, LILAC)
        if self.computer:
            badge = x + radius * 0.95, shelf - small * 0.8
            canvas.circle(badge, small * 0.8, INK)
            canvas.icon("robot", badge, small * 1.25, CREAM)
        canvas.box((left - 4, shelf, width + 8, SHELF), WOOD, 3, lower=DARK_WOOD)
        self._draw_cloth(canvas, Rect(left + 2, area.bottom - cloth, width - 4, cloth))

    def _draw_cloth(self, canvas: Canvas, area: Rect) -> None:
        small, x, hem = canvas.layout.smallest_text, area.centerx, area.bottom - area.height * 0.2
        shape = [area.topleft, area.topright, (area.right, hem), area.midbottom, (area.left, hem)]
        fill = mix(self.look.colour if self.look else PLUM, WHITE, 0.14 + 0.16 * self.hovered)
        canvas.polygon([(px + 1, py + 3) for px, py in shape], f"{SHADOW}55")
        canvas.polygon(shape, fill)
        canvas.box((*area.topleft, area.width, 4), f"{SHADOW}22", 0)
        name = Rect(area.left + 3, area.top + 2, area.width - 6, area.height * 0.82)
        if self.tag:
            name.height = area.height * 0.42
            canvas.pill(self.tag, (x, area.top + area.height * 0.63), INK, CREAM, small)
        colour, words, size = INK if self.look else CREAM, self.label, small + 4
        if self.look:
            room = name.width if canvas.short_name(words, name.width) else area.width - 2
            canvas.name(words, name.center, size, colour, room, HEADING, "centre")
        else:
            canvas.paragraph(words, name, small + 1, colour, BOLD, align="centre", valign="middle")
