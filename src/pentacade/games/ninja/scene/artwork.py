"""Cut pictures out of the art files: a piece of a sheet, or a figure in a pose."""

from copy import deepcopy
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from pentacade.games.ninja.scene.poses import Pose
from pentacade.kit.pictures import Art, svg
from pentacade.kit.theme import Colour

ART = Path(__file__).parent.parent / "art"
SVG = "http://www.w3.org/2000/svg"

NINJA_SIZE = 0.56  # design units to one of the drawing's
BOSS_SIZE = 0.7
SOLES = 10  # how far below its origin a drawing's feet are

# A pale rim keeps a small figure clear of any sky, the blue hero of the night above all.
RIM = (
    '<filter id="rim" x="-0.1" y="-0.1" width="1.2" height="1.2">'
    '<feGaussianBlur in="SourceAlpha" stdDeviation="0.9"/>'
    '<feColorMatrix values="0 0 0 0 0.86  0 0 0 0 0.91  0 0 0 0 1  0 0 0 3.2 0"/>'
    '<feComposite in="SourceGraphic"/></filter>'
)


@cache
def piece(name: str, sheet: str = "props") -> Art:
    """Return one symbol of a sheet: the props that all stages share, or one look's own."""
    root = _file(sheet)
    (symbol,) = root.findall(f"symbol[@id='{name}']")
    (shared,) = root.findall("defs")
    box = map(float, symbol.attrib["viewBox"].split())
    return svg(f"<defs>{_inside(shared)}</defs>{_inside(symbol)}", *box)


@cache
def colour_of(name: str, sheet: str) -> Colour:
    """Return the colour of a symbol that is one plain rectangle."""
    (rectangle,) = _file(sheet).findall(f"symbol[@id='{name}']/rect")
    return rectangle.attrib["fill"]


@cache
def ninja(name: str, pose: Pose) -> Art:
    """Return the hero or an enemy, facing right, with its feet at the origin."""
    body = _posed(name, pose, NINJA_SIZE, waist=-29)
    return svg(f'{RIM}<g filter="url(#rim)">{body}</g>', -58, -96, 116, 118)


@cache
def boss(look: str, pose: Pose) -> Art:
    """Return a look's boss, facing right, with its feet at the origin."""
    return svg(_posed(f"boss-{look}", pose, BOSS_SIZE, waist=-40), -104, -196, 208, 204)


def _posed(name: str, pose: Pose, size: float, waist: float) -> str:
    root = deepcopy(_file(name))
    for group in root.iter("g"):
        _bend(group, pose)
    transform = (
        f"translate(0 {pose.sink * size:g}) rotate({pose.lean} 0 {waist}) "
        f"scale({size * pose.shrink:g}) translate(0 {-SOLES})"
    )
    return f'<g transform="{transform}">{_inside(root)}</g>'


def _bend(group: ElementTree.Element, pose: Pose) -> None:
    """Set one group of a figure as the pose asks, if it is a part that moves."""
    name = group.get("id", "")
    if name in (joints := pose.joints()):
        joint = group.attrib["transform"].partition(" rotate")[0]
        group.set("transform", f"{joint} rotate({joints[name]})")
    elif name == "head":
        group.set("transform", f"translate(0 {pose.duck}) rotate({pose.nod} 0 -64)")
    elif name == "scarf-tail":
        group.set("transform", f"rotate({pose.scarf} -6 -57)")
    elif name in ("eyes", "eyes-shut"):
        group.set("display", "inline" if pose.wincing == (name == "eyes-shut") else "none")


@cache
def _file(name: str) -> ElementTree.Element:
    """Read an art file without its namespace, so that its parts can be written out plainly."""
    text = (ART / f"{name}.svg").read_text(encoding="utf-8")
    return ElementTree.fromstring(text.replace(f' xmlns="{SVG}"', ""))


def _inside(element: ElementTree.Element) -> str:
    return "".join(ElementTree.tostring(child, encoding="unicode") for child in element)
