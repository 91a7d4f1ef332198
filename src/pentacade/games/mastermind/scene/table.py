"""The table: one or two boards, the vault, the owl and the controls."""

from pentacade.core.coach import Advice
from pentacade.core.errors import BadMove
from pentacade.core.match import Step
from pentacade.core.rules import Chance
from pentacade.games.mastermind import clues, text
from pentacade.games.mastermind.board import Board, View
from pentacade.games.mastermind.codes import COLOURS
from pentacade.games.mastermind.rules import (
    CORRECT,
    FEEDBACK,
    GUESS,
    KEEP_ON_PAPER,
    REVEAL,
    SECRET,
    Mode,
    State,
)
from pentacade.games.mastermind.scene.desk import Desk
from pentacade.games.mastermind.scene.entry import Entry, Task
from pentacade.games.mastermind.scene.panel import Panel
from pentacade.games.mastermind.scene.pegs import ART, MASK, draw_code
from pentacade.games.mastermind.scene.speech import draw_speech, speech
from pentacade.games.mastermind.scene.vault import Vault
from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.motion import LINEAR, Tween
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import LANTERN, POP_TIME, Rect
from pentacade.kit.widgets import Button

SCROLL_UP = Action("mastermind.scroll-up", "Earlier rows", ("PgUp",), ("LT",))
SCROLL_DOWN = Action("mastermind.scroll-down", "Later rows", ("PgDn",), ("RT",))

SUBTITLES = {
    Mode.SOLO: "Solo · ten guesses",
    Mode.NOTEPAD: "Notepad · a secret on paper",
    Mode.REVERSE: "Reverse · the computer guesses",
    Mode.DUEL: "Duel · first to crack the code",
}
WIDE_PANEL = Rect(24, 92, 808, 476)
DUEL_PANELS = (Rect(24, 92, 400, 476), Rect(856, 92, 400, 476))
BESIDE_WIDE_PANEL = 412  # How far the vault and the owl move right to make room for it.
PEGS_TIME, PINS_TIME = 0.45, 0.35  # seconds
READING_TIME = 8.0  # Seconds before the results, when there are wrong rows to look at.


class MastermindScene(TableScene[State, View]):
    """All four modes. The screen always shows the match as it stands; tweens only ease it in."""

    actions = (SCROLL_UP, SCROLL_DOWN)

    def __init__(self, host: Host, start: Start) -> None:
        super().__init__(host, start)
        self.mode, self.size = Mode(self.match.options["mode"]), self.match.view(0).size
        self.entry = Entry(self.size.pegs)
        self.newest_peg = Tween()
        self.codes_left = self.decor.counter(len(self.size.codes))
        self._refusal = ""
        self._task = Task.WAIT
        boards = self.match.state.boards
        wide = len(boards) == 1
        self.vault = Vault(BESIDE_WIDE_PANEL if wide else 0)
        self.panels = [
            Panel(self, board.guesser, WIDE_PANEL if wide else DUEL_PANELS[board.guesser], wide)
            for board in boards
        ]
        area = self.vault.centre[0] - 112, 84, 224, 46
        self.other_way = self.add(Button(area, "", self._go_other_way))
        self.desk = Desk(self)

    @property
    def task(self) -> tuple[Task, Board]:
        return (Task.WAIT, self.match.state.board) if self.watching else self.entry.task(self.match)

    @property
    def can_amend(self) -> bool:
        """Whether a secret on paper may now be revealed, or its feedback corrected."""
        board = self.match.state.spoken_board
        return self.awaits_person and not self.puzzle and bool(board and board.rows)

    @property
    def trouble(self) -> str:
        """Why the last thing entered will not do. A repeated colour is named before Okay."""
        pegs = self.entry.pegs
        if not self._refusal and self.task[0] is Task.GUESS:
            try:
                self.size.check_repeats(pegs)
            except BadMove as refusal:
                return str(refusal)
        return self._refusal

    @property
    def hinted_code(self) -> str:
        advice = self.owl.advice if self.owl.hinted else None
        return advice.best.removeprefix(f"{GUESS} ") if advice else ""

    # Entering a move

    def add_peg(self, letter: str) -> None:
        if len(self.entry.pegs) < self.size.pegs:
            self.entry.pegs += letter
            self.newest_peg = self.decor.tween(0, 1, POP_TIME, LINEAR)
            self._entered("peg")

    def set_number(self, line: int, number: int) -> None:
        exact, misplaced = self.entry.numbers
        self.entry.numbers = (exact, number) if line else (number, misplaced)
        self._entered("peg")

    def erase(self) -> None:
        self.entry.erase(self.task[0])
        if self.focus is self.desk.okay:
            self.focus = self.desk.first(self.task[0])
        self._entered("erase")

    def okay(self) -> None:
        if move := self.entry.move(self.task[0]):
            self.submit(move)

    def start_correcting(self, number: int) -> None:
        self._start_again(correcting=number)
        self._panel(self.task[1]).bring_up(number)

    def _go_other_way(self) -> None:
        task = self.task[0]
        if task is Task.HIDE:
            self.submit(KEEP_ON_PAPER)
        else:
            self._start_again(revealing=task not in (Task.CORRECT, Task.REVEAL))

    def _start_again(self, correcting: int | None = None, revealing: bool = False) -> None:
        self.entry = Entry(self.size.pegs, correcting=correcting, revealing=revealing)
        self._refusal = ""
        self.refresh()

    def _entered(self, sound: str) -> None:
        task, board = self.task
        self._refusal = ""
        self.effect(sound)
        if task is not Task.CORRECT:
            self._panel(board).follow()
        if self.entry.move(task):
            self.focus = self.desk.okay
        self.refresh()

    def on_text(self, text: str) -> None:
        for typed in text.lower():
            task, board = self.task
            if task.takes_pegs and typed in self.size.letters:
                self.add_peg(typed)
            elif task is Task.HIDE and typed == "?":
                self.submit(KEEP_ON_PAPER)
            elif task.takes_pegs and typed.isalpha():
                self._refuse_letter(typed)
            elif task.takes_numbers and typed in map(str, range(self.size.pegs + 1)):
                self.entry.add_digit(int(typed))
                self._entered("peg")
            elif task is Task.CHOOSE_ROW and typed in map(str, range(1, len(board.rows) + 1)):
                self.start_correcting(int(typed))

    def _refuse_letter(self, letter: str) -> None:
        self.app.play("refuse")
        name = COLOURS.get(letter, letter).capitalize()
        self.refuse(f"{name} is not a colour here. Use {' '.join(self.size.letters.upper())}.")

    def on_scroll(self, steps: int) -> None:
        for panel in self.panels:
            panel.scroll(steps)

    def on_action(self, action: Action) -> bool:
        if action in self.actions:
            self.on_scroll(-1 if action == SCROLL_UP else 1)
        return action in self.actions

    def refuse(self, reason: str) -> None:
        self._refusal = reason

    def on_hint(self, advice: Advice) -> None:
        if not advice.best.startswith(f"{GUESS} {self.entry.pegs}"):
            self._start_again()  # The hint needs the holes to show in.
        self._refusal = ""
        self._panel(self.task[1]).follow()

    # Following the match

    def waits_for(self, chance: Chance) -> bool:
        keeper = self.match.players[chance.seat]
        return chance.secret and self.mode is not Mode.SOLO and keeper.is_person

    def show_state(self) -> None:
        self.vault.set(opened=self.match.finished)
        for panel in self.panels:
            panel.follow()
        self._task = Task.WAIT
        self._start_again()
        self._count_codes(at_once=True)

    def animate(self, step: Step[State]) -> None:
        verb, board = step.move.partition(" ")[0], step.after.changed_from(step.before)
        panel, by_person = self._panel(board), self.match.players[step.seat].is_person
        if verb in (SECRET, REVEAL) or (verb == GUESS and by_person):
            self.entry.pegs = ""  # Otherwise they are a rival's head start on the next guess.
        self.entry = Entry(self.size.pegs, self.entry.pegs)
        self._refusal = ""
        if by_person:
            self._task = Task.WAIT  # The next task takes the focus, even if it is the same again.
        if verb == GUESS:
            self.effect("submit")
            self.vault.turn(self.decor)
            panel.pegs_in = Tween() if by_person else self.motion.tween(0, 1, PEGS_TIME, LINEAR)
        elif verb in (FEEDBACK, CORRECT):
            self.effect("conflict" if board.conflict else "feedback")
            if verb == FEEDBACK:
                panel.numbers_in = self.motion.tween(0, 1, PINS_TIME, LINEAR)
        elif verb == SECRET and self.mode is not Mode.SOLO:
            self.effect("submit")
        panel.follow()
        if self.match.finished:
            self.effect("unlock")
            self.vault.open(self.motion)

    def celebrate(self) -> None:
        boards = self.match.state.boards
        self.finale = READING_TIME if any(b.revealed for b in boards) else TableScene.finale
        if any(board.cracked for board in boards):
            self.particles.burst(self.vault.centre, count=28)
        super().celebrate()

    def refresh(self) -> None:
        task, board = self.task
        self.desk.refresh(task, board)
        for panel in self.panels:
            panel.refresh()
        way = self.other_way
        way.visible = task is Task.HIDE or self.can_amend
        if task is Task.HIDE:
            way.label, way.icon, way.shortcut = "Keep on paper", "file", "K"
        elif task in (Task.CORRECT, Task.REVEAL):
            way.label, way.icon, way.shortcut = "Cancel", "cross", "C"
        else:
            way.label, way.icon, way.shortcut = "Show secret", "lock", "S"
        if task is not self._task and task is not Task.WAIT:
            self.focus = self.desk.first(task)
        self._task = task
        self._count_codes()

    def _count_codes(self, at_once: bool = False) -> None:
        self.codes_left.set(clues.remaining(self.size, self.task[1].rows), at_once)

    def _panel(self, board: Board) -> Panel:
        return next(panel for panel in self.panels if panel.seat == board.guesser)

    def subtitle(self) -> str:
        return SUBTITLES[self.mode]

    def caption(self, step: Step[State]) -> str:
        return text.caption(step, self.match.players)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        (task, board), shift = self.task, self.vault.shift
        canvas.backdrop(ART / "wall.svg")
        self.vault.draw(canvas, self._secret_inside())
        for panel in self.panels:
            panel.draw(canvas, task, board)
        if task in (Task.HIDE, Task.REVEAL):
            self._draw_secret_entry(canvas, masked=task is Task.HIDE)
        canvas.art(self.owl.art, (500 + shift, 578), 0.82)
        draw_speech(canvas, speech(self, task, board), 578 + shift, 564)
        self.desk.draw(canvas, task)

    def _secret_inside(self) -> str:
        if not self.match.finished:
            return ""
        board = max(self.match.state.boards, key=lambda board: board.guesser in self.match.winners)
        return board.answer or MASK * self.size.pegs

    def _draw_secret_entry(self, canvas: Canvas, masked: bool) -> None:
        area = Rect(0, 0, 60 * self.size.pegs + 36, 84)
        area.center = self.vault.centre
        canvas.panel(area, outline=LANTERN)
        pegs = MASK * len(self.entry.pegs) if masked else self.entry.pegs
        draw_code(canvas, pegs, self.size.pegs, area.center, 1)
