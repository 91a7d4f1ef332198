"""The six great lanterns, each in the colour of its stage."""

from functools import cache

from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, svg
from pentacade.kit.theme import INK, WHITE, Colour, Point, mix

COLOURS = {1: "#FF6B6B", 4: "#FFC857", 2: "#7FDB6C", 5: "#4ECDC4", 3: "#8AB8FF", 6: "#C792FF"}
UNLIT = "#4A3B82"


@cache
def lantern(colour: Colour) -> Art:
    """Return a paper lantern that hangs from the origin."""
    heart = mix(colour, WHITE, 0.12 if colour == UNLIT else 0.85)
    rib, paper = mix(colour, INK, 0.28), f"paper{colour[1:]}"
    return svg(
        f'<defs><radialGradient id="{paper}" cx="0.44" cy="0.46" r="0.62">'
        f'<stop offset="0" stop-color="{heart}"/><stop offset="0.62" stop-color="{colour}"/>'
        f'<stop offset="1" stop-color="{rib}"/></radialGradient></defs>'
        '<g stroke-linecap="round" stroke-linejoin="round">'
        '<circle cy="7" r="6" fill="none" stroke="#E8A232" stroke-width="3.5"/>'
        f'<ellipse cy="54" rx="40" ry="37" fill="url(#{paper})" stroke="{INK}" stroke-width="2"/>'
        f'<g fill="none" stroke="{rib}" stroke-width="2" opacity="0.45">'
        '<ellipse cy="54" rx="27" ry="36"/><ellipse cy="54" rx="11" ry="36"/></g>'
        '<path d="M0 38Q3 51 16 54Q3 57 0 70Q-3 57 -16 54Q-3 51 0 38Z" '
        f'fill="{mix(heart, WHITE, 0.2)}"/>'
        f'<g stroke="{INK}" stroke-width="2"><path d="M0 96L6 118H-6Z" fill="#E0435A"/>'
        '<rect x="-18" y="12" width="36" height="11" rx="4" fill="#E8A232"/>'
        '<rect x="-15" y="86" width="30" height="10" rx="4" fill="#E8A232"/></g></g>',
        *(-44, -2, 88, 124),
    )


def draw_lantern(canvas: Canvas, stage: int, hook: Point, scale: float, lit: bool = True) -> None:
    """Hang up a stage's lantern, with its glow."""
    if lit:
        canvas.glow((hook[0], hook[1] + 54 * scale), 130 * scale, COLOURS[stage], 0.7)
    canvas.art(lantern(COLOURS[stage] if lit else UNLIT), hook, scale)
