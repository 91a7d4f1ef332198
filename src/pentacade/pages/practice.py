"""Practice: a player's own mistakes come back as puzzles, until they get them right."""

from functools import partial
from typing import NamedTuple

from pentacade.core.words import plural
from pentacade.kit.canvas import OWL_POINTING, OWL_SMILING, Canvas
from pentacade.kit.layout import Layout, across, down
from pentacade.kit.scene import Scene
from pentacade.kit.table.puzzle import Puzzle as Posed
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import BOLD, CORAL, HEADING, INK, LANTERN, LILAC, MINT, Rect
from pentacade.kit.widgets import PRIMARY, Button, TopBar
from pentacade.pages.navigator import Navigator
from pentacade.storage.people import Puzzle

ROUND = 5  # puzzles
OWL_WIDTH, OWL_HEIGHT = 170, 160  # At a scale of 1.


class Places(NamedTuple):
    """Where the page's parts lie."""

    bubble: Rect
    owl: Rect
    tally: Rect
    button: Rect


def _places(layout: Layout) -> Places:
    if not layout.compact:
        bubble, tally = Rect(470, 130, 700, 210), Rect(470, 370, 700, 170)
        return Places(bubble, Rect(30, 200, 440, 400), tally, Rect(620, 580, 400, 80))
    row = layout.actions
    room = Rect(row.left, 80, row.width, row.top - 92)
    if layout.upright:
        bubble, owl, tally = down(room, (150, room.height - 266, 88), 14)
        return Places(bubble, owl, tally, row)
    owl, side = across(room, (2, 3))
    bubble, tally = down(side, (5, 3), 10)
    return Places(bubble, owl.move(0, 30), tally, Rect(side.left, row.top, side.width, row.height))


class PracticePage(Scene):
    """Poses a round of puzzles, each on its own game's table."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator, self.people = navigator, navigator.store.people
        self.round: list[Puzzle] = []
        self.answers: list[bool] = []
        self.waiting = self.solved = 0
        TopBar(self, "Practice", navigator.profile, MINT, on_back=navigator.back)
        self.focus = self.button = self.add(
            Button(Rect(), "", self._begin, style=PRIMARY, icon="play", shortcut="Space")
        )

    def arrange(self, layout: Layout) -> None:
        self._at = _places(layout)
        self.button.rect = self._at.button

    def on_show(self) -> None:
        self.waiting = self.people.count_puzzles(self.navigator.profile, solved=False)
        self.solved = self.people.count_puzzles(self.navigator.profile, solved=True)
        self.button.label = (
            f"Solve {plural(min(ROUND, self.waiting), 'puzzle')}" if self.waiting else "Pick a game"
        )

    def _begin(self) -> None:
        self.round, self.answers = list(self.people.puzzles(self.navigator.profile, ROUND)), []
        if self.round:
            self._pose(0)
        else:
            self.navigator.lobby()

    def _pose(self, number: int) -> None:
        self.app.restack(self.app.scenes[: self.app.scenes.index(self) + 1])
        if number == len(self.round):
            self.app.announce(self.describe())
            if all(self.answers):
                self.particles.confetti()
            return
        puzzle = self.round[number]
        self.navigator.try_out(puzzle.record)
        if isinstance(table := self.app.scene, TableScene):
            title = f"Puzzle {number + 1} of {len(self.round)}: find the best move"
            table.pose(Posed(partial(self._note, puzzle), partial(self._pose, number + 1), title))

    def _note(self, puzzle: Puzzle, right: bool) -> None:
        self.people.answer_puzzle(puzzle.id, right)
        self.answers.append(right)

    def _words(self) -> tuple[str, str]:
        if trouble := self.navigator.store.trouble:
            return "I cannot reach your puzzles", trouble
        if self.answers:
            heading = f"{sum(self.answers)} of {len(self.answers)} right!"
            if all(self.answers):
                return heading, "Those positions tripped you up once, and now you know them."
            return heading, "I will keep the tricky ones, and bring them back for another go."
        if self.waiting:
            return "Fancy a second go?", (
                "These are moments from your own games where a better move was waiting. "
                "Find it at the first try, and the puzzle is solved for good."
            )
        return "No puzzles are waiting", (
            "Play a game of dice, cards or codes to its end. If I spot a costly move, "
            "I will save it here for you to try again."
        )

    def describe(self) -> str:
        heading, words = self._words()
        return f"{heading} {words} {self.waiting:,} waiting, and {self.solved:,} solved."

    def draw(self, canvas: Canvas) -> None:
        at, unit = self._at, 0.66 if canvas.layout.compact else 1
        scale = min(2.4, at.owl.height / OWL_HEIGHT, at.owl.width / OWL_WIDTH)
        canvas.backdrop()
        canvas.glow(at.owl.center, 108 * scale, MINT, 0.3)
        canvas.ground_shadow(at.owl.midbottom, 125 * scale)
        canvas.art(OWL_POINTING if self.waiting else OWL_SMILING, at.owl.midbottom, scale)
        beside = at.bubble.left - 30 * unit, at.bubble.bottom - 40
        below = at.bubble.centerx + 40, at.bubble.bottom + 18
        canvas.bubble(at.bubble, below if canvas.layout.upright else beside)
        (heading, words), room = self._words(), at.bubble.inflate(-64 * unit, -44 * unit)
        first = room.left, room.top + 22 * unit
        canvas.text(heading, first, 36 * unit, INK, HEADING, width=room.width)
        rest = room.left, room.top + 56 * unit, room.width, room.height - 50 * unit
        canvas.paragraph(words, rest, 24 * unit, INK)
        canvas.panel(at.tally)
        counts = (
            ("target", CORAL, self.waiting, "waiting"),
            ("star", LANTERN, self.solved, "solved"),
        )
        for (icon, colour, count, label), cell in zip(counts, across(at.tally, 2), strict=True):
            x, y = cell.centerx - 12 * unit, cell.centery
            canvas.icon(icon, (x - 50 * unit, y), 64 * unit, colour)
            canvas.text(f"{count:,}", (x, y - 16 * unit), 56 * unit, font=HEADING, width=130 * unit)
            canvas.text(label, (x, y + 32 * unit), 22 * unit, LILAC, BOLD)
