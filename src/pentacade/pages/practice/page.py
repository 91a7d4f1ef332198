"""Practice: a player's own mistakes come back as puzzles, until they get them right."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pentacade import catalog
from pentacade.career import habits
from pentacade.career.habits import Pattern, Trend
from pentacade.core.errors import PentacadeError
from pentacade.core.record import Record
from pentacade.core.words import plural
from pentacade.kit.canvas import OWL_POINTING, OWL_SMILING, Canvas
from pentacade.kit.layout import Layout, across, down
from pentacade.kit.scene import Scene
from pentacade.kit.table.puzzle import Puzzle as Posed
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import BOLD, CORAL, HEADING, INK, LANTERN, LILAC, MINT, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, Button, Paged, TopBar
from pentacade.pages.navigator import Navigator
from pentacade.pages.practice.rows import TREND_WORDS, HabitRow
from pentacade.pages.practice.survey import Survey

ROUND = 5  # puzzles
OWL_WIDTH, OWL_HEIGHT = 170, 160  # At a scale of 1.


class Task(NamedTuple):
    """A position to be posed, and what hears whether the first answer was right."""

    position: Record
    note: Callable[[bool], object]


class Places(NamedTuple):
    """Where the page's parts lie."""

    bubble: Rect
    owl: Rect
    tally: Rect
    """The counts of puzzles, or the habits if there are any."""
    buttons: Rect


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


def _places_with_habits(layout: Layout) -> Places:
    if not layout.compact:
        bubble, rows = Rect(24, 104, 500, 250), Rect(556, 104, 700, 492)
        return Places(bubble, Rect(150, 390, 300, 300), rows, Rect(556, 616, 700, 76))
    row = layout.actions
    room = Rect(layout.page.topleft, (row.width, row.top - 8 - layout.page.top))
    if layout.upright:
        above, rows = down(room, (160, room.height - 170), 10)
        owl, bubble = across(above, (1, 4), 10)
        return Places(bubble, owl, rows, row)
    side, rows = across(room, (4, 5))
    bubble, owl = down((*side.topleft, side.width, row.bottom - side.top), (4, 3), 24)
    return Places(bubble, owl, rows, Rect(rows.left, row.top, rows.width, row.height))


class PracticePage(Scene):
    """Poses a round of puzzles, of every kind or of one habit, each on its own game's table."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator, self.store, self.name = navigator, navigator.store, navigator.profile
        self.round: list[Task] = []
        self.answers: list[bool] = []
        self.waiting = self.solved = 0
        self.survey = Survey(self.store, navigator.reviewer, self.name, self._surveyed)
        self.chosen: Pattern | None = None
        self.bar = TopBar(self, "Practice", self.name, MINT, on_back=navigator.back)
        self.rows = Paged(self)
        self.focus = self.button = self.add(Button(Rect(), "", self._begin, shortcut="Space"))
        self.drill = self.add(
            Button(Rect(), "Practise it", self._drill, style=PRIMARY, shortcut="H")
        )
        navigator.reviewer.regrade(self.on_show)

    def arrange(self, layout: Layout) -> None:
        self._at = at = (_places_with_habits if self.chosen else _places)(layout)
        halves = across(at.buttons, 2, 8 if layout.compact else 24)
        self.button.rect, self.drill.rect = halves if self.chosen else [at.buttons] * 2
        self.button.style, self.button.icon = (QUIET, None) if self.chosen else (PRIMARY, "play")
        self.drill.visible = self.chosen is not None
        self.rows.arrange(at.tally, 56 if layout.compact else 80, gap=6 if layout.compact else 8)

    def on_show(self) -> None:
        self.waiting = self.store.people.count_puzzles(self.name, solved=False)
        self.solved = self.store.people.count_puzzles(self.name, solved=True)
        self.button.label = (
            f"Solve {plural(min(ROUND, self.waiting), 'puzzle')}" if self.waiting else "Pick a game"
        )
        counts = f"Puzzles: {self.waiting:,} waiting, {self.solved:,} solved"
        self.bar.subtitle = counts if self.chosen else self.name

    def on_close(self) -> None:
        self.survey.stop()

    def update(self, seconds: float) -> None:
        self.survey.advance()

    def _surveyed(self) -> None:
        if found := self.survey.patterns:
            voice = self.store.person(self.name).voice
            self.rows.fill([HabitRow(one, voice, partial(self._choose, one)) for one in found])
            self._choose(found[0])
            self.arrange(self.app.layout)
            self.on_show()
        self.redraw()

    def _choose(self, pattern: Pattern) -> None:
        if self.chosen:
            self.answers = []
        self.chosen = pattern
        for row, found in zip(self.rows.items, self.survey.patterns, strict=True):
            row.checked = found is pattern
        if self.app.scene is self:
            self.app.announce(" ".join(self._words()))

    def _begin(self) -> None:
        people = self.store.people
        puzzles = people.puzzles(self.name, ROUND)
        self._start([Task(one.record, partial(people.answer_puzzle, one.id)) for one in puzzles])

    def _drill(self) -> None:
        assert self.chosen is not None
        tasks = []
        for lapse in habits.to_practise(self.store, self.name, self.chosen, ROUND):
            try:
                match = catalog.match_of(self.store.record(lapse.saved_id))
            except PentacadeError as error:
                self.app.toast(str(error))
                return
            position = match.rewound(lapse.step).record()
            note = partial(habits.note_answer, self.store, self.name, lapse, position)
            tasks.append(Task(position, note))
        self._start(tasks)

    def _start(self, tasks: list[Task]) -> None:
        self.round, self.answers = tasks, []
        if tasks:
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
        task = self.round[number]
        self.navigator.try_out(task.position)
        if isinstance(table := self.app.scene, TableScene):
            title = f"Puzzle {number + 1} of {len(self.round)}: find the best move"
            table.pose(Posed(partial(self._note, task), partial(self._pose, number + 1), title))

    def _note(self, task: Task, right: bool) -> None:
        task.note(right)
        self.answers.append(right)

    def _words(self) -> tuple[str, str]:
        if trouble := self.store.trouble:
            return "I cannot reach your puzzles", trouble
        if self.answers:
            heading = f"{sum(self.answers)} of {len(self.answers)} right!"
            if all(self.answers):
                return heading, "Those positions tripped you up once, and now you know them."
            return heading, "I will keep the tricky ones, and bring them back for another go."
        if chosen := self.chosen:
            first = chosen is self.survey.patterns[0] and chosen.trend is not Trend.GONE
            told = f"{chosen.habit.name}. {chosen.habit.cure} {TREND_WORDS[chosen.trend]}"
            return "Your costliest habit" if first else "One of your habits", told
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
        at, layout = self._at, canvas.layout
        unit = 0.66 if layout.compact else 1
        scale = min(2.4, at.owl.height / OWL_HEIGHT, max(90, at.owl.width) / OWL_WIDTH)
        canvas.backdrop()
        canvas.glow(at.owl.center, 108 * scale, MINT, 0.3)
        canvas.ground_shadow(at.owl.midbottom, 125 * scale)
        canvas.art(OWL_POINTING if self.waiting else OWL_SMILING, at.owl.midbottom, scale)
        beside = at.bubble.left - (8 if self.chosen else 30 * unit), at.bubble.bottom - 40
        below = at.bubble.centerx + 40, at.bubble.bottom + 18
        canvas.bubble(at.bubble, below if at.owl.top >= at.bubble.bottom else beside)
        (heading, words), room = self._words(), at.bubble.inflate(-48 * unit, -36 * unit)
        first = room.left, room.top + 22 * unit
        canvas.text(heading, first, 36 * unit, INK, HEADING, width=room.width)
        rest = room.left, room.top + 56 * unit, room.width, room.height - 50 * unit
        canvas.paragraph(words, rest, 24 * unit, INK)
        if self.chosen is None:
            self._draw_tally(canvas, at.tally, unit)

    def _draw_tally(self, canvas: Canvas, area: Rect, unit: float) -> None:
        canvas.panel(area)
        if not self.survey.finished:
            words, (x, y) = "Looking for your habits", area.center
            canvas.text(words, (x, y - 18 * unit), 26 * unit, LILAC, BOLD, align="centre")
            bar = x - 200 * unit, y + 14 * unit, 400 * unit, 18 * unit
            canvas.bar(bar, self.survey.done / self.survey.total)
            return
        counts = (
            ("target", CORAL, self.waiting, "waiting"),
            ("star", LANTERN, self.solved, "solved"),
        )
        for (icon, colour, count, label), cell in zip(counts, across(area, 2), strict=True):
            x, y = cell.centerx - 12 * unit, cell.centery
            canvas.icon(icon, (x - 50 * unit, y), 64 * unit, colour)
            canvas.text(f"{count:,}", (x, y - 16 * unit), 56 * unit, font=HEADING, width=130 * unit)
            canvas.text(label, (x, y + 32 * unit), 22 * unit, LILAC, BOLD)
