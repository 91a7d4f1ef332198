"""The rules that every screen keeps on a phone, a tablet or a laptop."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from pentacade.kit import access
from pentacade.kit.app import App
from pentacade.kit.geometry import Rect
from pentacade.kit.layout import COMPACT_TEXT, TARGET
from pentacade.kit.lettering import ELLIPSIS
from pentacade.kit.survey import Words
from pentacade.kit.theme import SMALLEST_TARGET
from pentacade.kit.widgets import Button, TextLine
from pentacade.kit.widgets.rows import Row
from tools.screens.screen import Screen

# In points:
SMALLEST = (360, 640), (640, 360)
LARGER = (390, 844), (844, 390), (768, 1024), (1024, 768), (1366, 650)
LAPTOP, WINDOW = (
    LARGER[-1],
    (1280, 720),
)  # With a mouse: a browser's page, and the desktop's.
SLACK = 1  # Points, for rounding.


def faults_of(screen: Screen, larger: Sequence[tuple[int, int]] = LARGER) -> list[str]:
    """Open a screen on the smallest phone, change to each other device, and list what is wrong."""
    found: dict[str, list[str]] = {}
    with screen.visit(SMALLEST[0], touch=True) as driver:
        app, scene, settings = driver.app, driver.scene, _settings(driver.app)
        for size in (*SMALLEST, *larger, WINDOW):
            driver.turn(size, touch=size not in (LAPTOP, WINDOW), small=size == LAPTOP)
            changed = any(settings.get(name, now) != now for name, now in _settings(app).items())
            if driver.scene is not scene or changed:
                return [f"Changing to {size[0]}x{size[1]} does not keep the screen as it was."]
            for fault in dict.fromkeys(fault for _ in driver.pages() for fault in faults(app)):
                found.setdefault(fault, []).append(f"{size[0]}x{size[1]}")
    return [f"{fault} ({', '.join(sizes)})" for fault, sizes in found.items()]


def faults(app: App) -> Iterator[str]:
    """List what is wrong with the top scene, on a screen with one pixel to the point."""
    controls = access.controls(app)
    for control in controls:
        if not control.name:
            yield f"a {control.role} has no name"
    for name, count in Counter(control.name for control in controls).items():
        if name and count > 1:
            yield f"{count} controls are named {name!r}"
    if app.layout.compact:
        whole = Rect(app.platform.screen.safe_area).inflate(2 * SLACK, 2 * SLACK)
        yield from _target_faults(controls, whole)
        yield from _text_faults(app, whole)
        yield from _label_faults(app)
    else:  # A browser chooses the wide layout when targets of this size come to 44 points.
        small = (c for c in controls if min(c.area[2:]) < SMALLEST_TARGET)
        yield from (f"target {c.name!r} is under {SMALLEST_TARGET} units" for c in small)


def _settings(app: App) -> dict[str, object]:
    return {
        c.name: c.position if c.role == "slider" else (c.value, c.checked)
        for c in access.controls(app)
        if c.role != "button"
    }


def _target_faults(controls: list[access.Control], whole: Rect) -> Iterator[str]:
    for control in controls:
        if min(control.area[2:]) < TARGET:
            yield f"target {control.name!r} is under {TARGET} points"
        if not whole.contains(control.area):
            yield f"target {control.name!r} is off the screen"
    for one, other in combinations(controls, 2):
        if _overlap(Rect(one.area), Rect(other.area)):
            yield f"targets {one.name!r} and {other.name!r} overlap"


def _text_faults(app: App, whole: Rect) -> Iterator[str]:
    canvas = app.frames.canvas()
    fields = [Rect(canvas.to_pixels(w.rect)) for w in app.scene.widgets if isinstance(w, TextLine)]
    lines = app.frames.survey(app.scene.render)
    for line in lines:
        text, typed = line.text.text, line.shown.collidelist(fields) >= 0  # Typing may scroll.
        if line.text.size < COMPACT_TEXT:
            yield f"text {text!r} is under {COMPACT_TEXT} points"
        if not (typed or whole.contains(line.area)):
            yield f"text {text!r} is off the screen"
        elif not typed and (text.endswith(ELLIPSIS) or not _holds(line.shown, line)):
            yield f"text {text!r} is cut short"
    for one, other in combinations(lines, 2):
        outlined = one.text[:3] == other.text[:3] and one.area.collidepoint(other.area.center)
        if not outlined and _overlap(one.shown, other.shown):
            yield f"texts {one.text.text!r} and {other.text.text!r} overlap"


def _label_faults(app: App) -> Iterator[str]:
    """A button or a row holds its own words, and hides none of the page's."""
    canvas, beneath = app.frames.canvas(), app.frames.survey(app.scene.draw)
    for widget in app.scene.widgets:
        if widget.visible and isinstance(widget, Button | Row):
            area, name = Rect(canvas.to_pixels(widget.rect)), widget.spoken_name
            for line in app.frames.survey(widget.draw):
                if not (isinstance(widget, TextLine) or _holds(area, line)):
                    yield f"text {line.text.text!r} spills out of {name!r}"
            for line in beneath:
                if _overlap(area, line.shown):
                    yield f"text {line.text.text!r} lies under {name!r}"


def _holds(area: Rect, line: Words) -> bool:
    return area.inflate(2 * SLACK, 2 * SLACK).contains(line.area)


def _overlap(one: Rect, other: Rect) -> bool:
    if abs(one.y - other.y) > max(one.height, other.height):  # Most are, and clipping is slow.
        return False
    return min(one.clip(other).size) > SLACK
