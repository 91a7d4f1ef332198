"""Practice: a player's own mistakes come back as puzzles, until they get them right."""

from functools import partial

from pentacade.core.words import plural
from pentacade.kit.canvas import OWL_POINTING, OWL_SMILING, Canvas
from pentacade.kit.scene import Scene
from pentacade.kit.table.puzzle import Puzzle as Posed
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import BOLD, CORAL, HEADING, INK, LANTERN, LILAC, MINT, Rect
from pentacade.kit.widgets import PRIMARY, Button, TopBar
from pentacade.pages.navigator import Navigator
from pentacade.storage.people import Puzzle

ROUND = 5  # puzzles
BUBBLE, TALLY = Rect(470, 130, 700, 210), Rect(470, 370, 700, 170)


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
            Button(
                (620, 580, 400, 80), "", self._begin, style=PRIMARY, icon="play", shortcut="Space"
            )
        )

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

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        canvas.glow((250, 400), 260, MINT, 0.3)
        canvas.ground_shadow((250, 596), 300)
        canvas.art(OWL_POINTING if self.waiting else OWL_SMILING, (250, 600), 2.4)
        heading, words = self._words()
        canvas.bubble(BUBBLE, (BUBBLE.left - 30, BUBBLE.bottom - 40))
        canvas.text(heading, (BUBBLE.left + 32, BUBBLE.top + 48), 36, INK, HEADING, width=636)
        canvas.paragraph(words, (BUBBLE.left + 32, BUBBLE.top + 84, 636, 110), 24, INK)
        canvas.panel(TALLY)
        counts = (
            ("target", CORAL, self.waiting, "waiting"),
            ("star", LANTERN, self.solved, "solved"),
        )
        for place, (icon, colour, count, label) in enumerate(counts):
            x = TALLY.left + TALLY.width * (0.25 + place / 2)
            canvas.icon(icon, (x - 70, TALLY.centery), 64, colour)
            canvas.text(f"{count:,}", (x - 20, TALLY.centery - 16), 56, font=HEADING, width=170)
            canvas.text(label, (x - 20, TALLY.centery + 34), 22, LILAC, BOLD)
