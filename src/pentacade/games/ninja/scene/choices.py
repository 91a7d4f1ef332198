"""The controls that more than one page has: the difficulty with its advice, and the assists."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pentacade.core.players import Player
from pentacade.core.words import plural
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.world.difficulty import LEVELS, MOST_HEARTS, Difficulty
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import FULL_SPEED, SLOWEST_SPEED
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import Layout
from pentacade.kit.modal import Modal
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, HEADING, LILAC, Point, Rect
from pentacade.kit.widgets import ROW, Button, Chooser, Paged, Slider, Toggle

ADVISERS = {"adaptive": "Adaptive", "classic": "Classic"}
SPEEDS = {speed: f"{speed}%" for speed in range(SLOWEST_SPEED, FULL_SPEED + 1, 10)}
HEARTS = {0: "As usual"} | {hearts: str(hearts) for hearts in range(2, MOST_HEARTS + 1)}
NO_BEST = "Assisted runs earn no best time or medal"
NOTE_HEIGHT, COMPACT_PANEL = 28, 158
NO_ADVICE = "Finish a run without assists, and the slider will move to what suits you."


def assist_rows(notes: Notes, changed: Callable[[], object]) -> list[Chooser[int] | Toggle]:
    """Make a row for each assist, and one for the ghost. They write straight into the notes."""

    def assist(**change: Any) -> None:
        notes.assists = replace(notes.assists, **change)
        changed()

    def haunt(ghost: bool) -> None:
        notes.ghost = ghost
        changed()

    assists = notes.assists
    return [
        Chooser(ROW, "Game speed", SPEEDS, assists.speed, lambda speed: assist(speed=speed)),
        Chooser(ROW, "Hearts", HEARTS, assists.hearts, lambda hearts: assist(hearts=hearts)),
        Toggle(ROW, "God mode", assists.god, lambda god: assist(god=god)),
        Toggle(ROW, "Race the best run's ghost", notes.ghost, haunt),
    ]


def adviser_row(notes: Notes, changed: Callable[[], object]) -> Chooser[str]:
    """Make the row that chooses whose advice the slider takes."""

    def follow(adviser: str) -> None:
        notes.follow(adviser)
        changed()

    return Chooser(ROW, "The slider follows", ADVISERS, notes.adviser, follow)


def adviser_marks(notes: Notes) -> dict[int, str]:
    """Name the advisers under their advice."""
    levels = {ADVISERS[name]: advice.difficulty for name, advice in notes.advice.items()}
    if len(set(levels.values())) == 1:
        return dict.fromkeys(levels.values(), "Both advisers")
    return {level: name for name, level in levels.items()}


def facts(stage: Stage, level: int) -> str:
    """Say what a difficulty means on a stage."""
    ninjas = sum(post.level <= level for post in stage.posts)
    return f"{plural(Difficulty.at(level).hearts, 'heart')}, {plural(ninjas, 'ninja')}"


class PersonButton(Button):
    """Shows who is to play, by their face, and their name if it fits."""

    def __init__(self, host: Host) -> None:
        super().__init__(Rect(), host.profile, host.change_player)
        self.description = f"Player: {host.profile}. Change"
        (self._look,) = host.app.looks([Player(host.profile)])

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        radius = face.height / 2 - 5
        left, size = face.left + 2 * radius + 16, 18 if self.compact else 22
        if name := canvas.short_name(self.label, room := face.right - left - 8):
            canvas.name(name, (left, face.centery), size, CREAM, room)
        canvas.face(self._look, (left - radius - 8, face.centery) if name else face.center, radius)


class Assisting(Modal):
    """The assists, the ghost, and the choice of adviser."""

    def __init__(self, app: App, notes: Notes, changed: Callable[[], object]) -> None:
        super().__init__(app, "Assists", (640, 450))
        self._rows = Paged(self)
        self._rows.fill([*assist_rows(notes, changed), adviser_row(notes, changed)])
        self.focus = self._rows.items[0]

    def body_height(self, layout: Layout, width: float) -> float:
        return self._rows.height_in(width) + NOTE_HEIGHT

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        self._rows.arrange((*self.body.topleft, self.body.width, self.body.height - NOTE_HEIGHT))

    def describe(self) -> str:
        return f"{NO_BEST}."

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        at, size = (self.body.centerx, self.body.bottom - 10), canvas.layout.smallest_text
        canvas.text(NO_BEST, at, size, LILAC, align="centre")


class DifficultyRows:
    """The slider with both advisers marked on it, the reason, and which adviser it follows."""

    def __init__(self, scene: Scene, notes: Notes, changed: Callable[[], object]) -> None:
        self._notes, self._changed = notes, changed
        self._panel = self._inside = self._reason = Rect()
        self.slider = scene.add(
            Slider(ROW, "", LEVELS, notes.difficulty, self._slide, marks=adviser_marks(notes))
        )
        self.slider.description = "Difficulty"
        self._adviser = scene.add(adviser_row(notes, self._follow))

    def arrange(self, layout: Layout, panel: Rect, padding: Point) -> None:
        """Fill a panel. A compact one leaves the choice of adviser to the page of assists."""
        self._panel, self._adviser.visible = panel, not layout.compact
        self._inside = panel.inflate(-20, -8) if layout.compact else panel.inflate(*padding)
        x, y, width, height = self._inside
        if layout.compact:
            self.slider.rect = Rect(x, y + 32, width, self.slider.control_height)
            top = self.slider.rect.bottom + 2
            self._reason = Rect(x + 4, top, width - 8, y + height - top)
        else:
            self.slider.rect = Rect(x, y + 40, width, 84)
            self._reason = Rect(x + 4, y + 130, width - 8, 62)
            self._adviser.rect = Rect(x, y + 198, width, 52)

    def catch_up(self) -> None:
        """Show the notes as they are now."""
        self.slider.value, self._adviser.value = self._notes.difficulty, self._notes.adviser

    def _slide(self, difficulty: int) -> None:
        self._notes.difficulty = difficulty
        self._changed()

    def _follow(self) -> None:
        self.catch_up()
        self._changed()

    @property
    def reason(self) -> str:
        advice = self._notes.advice.get(self._notes.adviser)
        return advice.reason if advice else NO_ADVICE

    def draw(self, canvas: Canvas, heading: str, stage: Stage, reason: str = "") -> None:
        """Draw the panel and its words. The adviser's reason is given unless another is."""
        area, (large, small) = self._inside, (19, 15) if canvas.layout.compact else (24, 20)
        canvas.panel(self._panel)
        at = area.left + 4 * canvas.layout.compact, area.top + 16
        room = area.right - canvas.text(heading, at, large, CREAM, HEADING).right - 16
        at = area.right, area.top + 18
        canvas.text(
            facts(stage, self._notes.difficulty), at, small, LILAC, align="right", width=room
        )
        canvas.paragraph(reason or self.reason, self._reason, small, valign="middle")
