"""Cut pictures out of the art files: a piece of a sheet, or a figure in a pose."""

from copy import deepcopy
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from pentacade.games.ninja.scene.outlines import Outline, outlines
from pentacade.games.ninja.scene.poses import Pose
from pentacade.kit.pictures import Art, bounds, elements, svg
from pentacade.kit.theme import CREAM, INK, Colour

ART = Path(__file__).parent.parent / "art"
SVG = "http://www.w3.org/2000/svg"

NINJA_SIZE = 0.63  # design units to one of the drawing's
SOLES = 10  # how far below its origin a drawing's feet are

Box = tuple[float, float, float, float]  # left, top, width and height, around the feet
INKED: tuple[Outline, ...] = ((INK, 2),)
RIMMED: tuple[Outline, ...] = ((CREAM, 3), *INKED)  # It keeps the blue hero clear of the night.


@cache
def piece(name: str, sheet: str = "props") -> Art:
    """Return one symbol of a sheet: the props that all stages share, or one look's own."""
    root = _file(sheet)
    (symbol,) = root.findall(f"symbol[@id='{name}']")
    (shared,) = root.findall("defs")
    box = map(float, symbol.attrib["viewBox"].split())
    return svg(f"<defs>{_inside(shared)}</defs>{_inside(symbol)}", *box)


@cache
def facing(art: Art, direction: int) -> Art:
    """Return a picture as it is, or for -1 mirrored about its origin."""
    left, top, width, height = bounds(art)
    mirrored = f'<g transform="scale(-1 1)">{elements(art)}</g>'
    return art if direction > 0 else svg(mirrored, -left - width, top, width, height)


@cache
def faded(art: Art, opacity: float) -> Art:
    """Return a fainter picture, for `canvas.stamp`, which can neither fade nor mirror."""
    faint = f'<g opacity="{opacity:.2f}">{elements(art)}</g>'
    return art if opacity == 1 else svg(faint, *bounds(art))


@cache
def colour_of(name: str, sheet: str) -> Colour:
    """Return the colour of a symbol that is one plain rectangle."""
    (rectangle,) = _file(sheet).findall(f"symbol[@id='{name}']/rect")
    return rectangle.attrib["fill"]


def ninja(name: str, pose: Pose) -> Art:
    """Return the hero or a small ninja, facing right, with its feet at the origin."""
    edges = RIMMED if name == "hero" else INKED
    return figure(name, pose, NINJA_SIZE, -32, (-70, -108, 140, 136), edges)


@cache
def figure(
    name: str, pose: Pose, size: float, waist: float, box: Box, edges: tuple[Outline, ...] = INKED
) -> Art:
    """Return an art file's figure in a pose, outlined. It leans about the y of its waist."""
    return svg(_posed(name, pose, size, waist, edges), *box)


def _posed(name: str, pose: Pose, size: float, waist: float, edges: tuple[Outline, ...]) -> str:
    root = deepcopy(_file(name))
    for group in root.iter("g"):
        _bend(group, pose)
    transform = (
        f"translate(0 {pose.sink * size:g}) rotate({pose.lean} 0 {waist}) "
        f"scale({size * pose.shrink:g}) translate(0 {-SOLES})"
    )
    behind = outlines(root, [(colour, width / (size * pose.shrink)) for colour, width in edges])
    return f'<g transform="{transform}">{behind}{_inside(root)}</g>'


def _bend(group: ElementTree.Element, pose: Pose) -> None:
    """Set one group of a figure as the pose asks, if it is a part that moves."""
    name = group.get("id", "")
    if name in (joints := pose.joints()):
        joint = group.attrib["transform"].partition(" rotate")[0]
        group.set("transform", f"{joint} rotate({joints[name]})")
    elif name == "head":
        neck = group.get("transform")  # One without is drawn in place, over a neck at -64.
        turn = f"{neck} rotate({pose.nod})" if neck else f"rotate({pose.nod} 0 -64)"
        group.set("transform", f"translate(0 {pose.duck}) {turn}")
    elif name == "scarf-tail":
        group.set("transform", f"rotate({pose.scarf} -6 -57)")
    elif name in ("eyes", "eyes-shut"):
        group.set("display", "inline" if pose.wincing == (name == "eyes-shut") else "none")
    elif name in pose.showing:
        group.set("display", "inline")


@cache
def _file(name: str) -> ElementTree.Element:
    """Read an art file without its namespace, so that its parts can be written out plainly."""
    text = (ART / f"{name}.svg").read_text(encoding="utf-8")
    return ElementTree.fromstring(text.replace(f' xmlns="{SVG}"', ""))


def _inside(element: ElementTree.Element) -> str:
    return "".join(ElementTree.tostring(child, encoding="unicode") for child in element)
