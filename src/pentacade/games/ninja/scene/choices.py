"""The rows that more than one page has: the difficulty with its advice, and the assists."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pentacade.core.words import plural
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.world.difficulty import LEVELS, MOST_HEARTS, Difficulty
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import FULL_SPEED, SLOWEST_SPEED
from pentacade.kit.canvas import Canvas
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, HEADING, LILAC, Area, Rect
from pentacade.kit.widgets import ROW, Chooser, Slider, Toggle, Widget

ADVISERS = {"adaptive": "Adaptive", "classic": "Classic"}
SPEEDS = {speed: f"{speed}%" for speed in range(SLOWEST_SPEED, FULL_SPEED + 1, 10)}
HEARTS = {0: "As usual"} | {hearts: str(hearts) for hearts in range(2, MOST_HEARTS + 1)}
NO_ADVICE = "Finish a run without assists, and the slider will move to what suits you."


def assist_rows(notes: Notes, changed: Callable[[], object]) -> list[Widget]:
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


class DifficultyRows:
    """The slider with both advisers marked on it, the reason, and which adviser it follows."""

    def __init__(
        self, scene: Scene, area: Area, notes: Notes, changed: Callable[[], object]
    ) -> None:
        self._area = x, y, width, _ = Rect(area)
        self._notes, self._changed = notes, changed
        self.slider = scene.add(
            Slider(
                (x, y + 40, width, 84),
                "",
                LEVELS,
                notes.difficulty,
                self._slide,
                marks=self._marks(),
            )
        )
        scene.add(
            Chooser(
                (x, y + 198, width, 52), "The slider follows", ADVISERS, notes.adviser, self._follow
            )
        )

    def _marks(self) -> dict[int, str]:
        """Name the advisers under their advice."""
        levels = {ADVISERS[name]: advice.difficulty for name, advice in self._notes.advice.items()}
        if len(set(levels.values())) == 1:
            return dict.fromkeys(levels.values(), "Both advisers")
        return {level: name for name, level in levels.items()}

    def _slide(self, difficulty: int) -> None:
        self._notes.difficulty = difficulty
        self._changed()

    def _follow(self, adviser: str) -> None:
        self._notes.follow(adviser)
        self.slider.value = self._notes.difficulty
        self._changed()

    def draw(self, canvas: Canvas, heading: str, stage: Stage, reason: str = "") -> None:
        """Draw the words around the rows. The adviser's reason is given unless another is."""
        area, notes = self._area, self._notes
        left = canvas.text(heading, (area.left, area.top + 16), 24, CREAM, HEADING).right + 16
        ninjas = sum(post.level <= notes.difficulty for post in stage.posts)
        facts = (
            f"{plural(Difficulty.at(notes.difficulty).hearts, 'heart')}, {plural(ninjas, 'ninja')}"
        )
        canvas.text(
            facts, (area.right, area.top + 18), 20, LILAC, align="right", width=area.right - left
        )
        advice = notes.advice.get(notes.adviser)
        reason = reason or (advice.reason if advice else NO_ADVICE)
        canvas.paragraph(
            reason, (area.left + 4, area.top + 130, area.width - 8, 62), valign="middle"
        )
