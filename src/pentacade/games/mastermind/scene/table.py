"""The table: one or two boards, the vault, the owl and the controls."""

from pentacade.core.coach import Advice
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance
from pentacade.games.mastermind import clues, text
from pentacade.games.mastermind.board import Board, View
from pentacade.games.mastermind.rules import (
    CORRECT,
    FEEDBACK,
    GUESS,
    REVEAL,
    SECRET,
    Mode,
    Move,
    State,
)
from pentacade.games.mastermind.scene.clerk import Clerk
from pentacade.games.mastermind.scene.desk import Desk
from pentacade.games.mastermind.scene.entry import Task
from pentacade.games.mastermind.scene.panel import Panel
from pentacade.games.mastermind.scene.pegs import ART, MASK, draw_code
from pentacade.games.mastermind.scene.speech import draw_speech, speech
from pentacade.games.mastermind.scene.vault import Vault
from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.motion import LINEAR, Tween
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import LANTERN, Rect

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


class MastermindScene(TableScene[State, View, Move]):
    """All four modes. The screen always shows the match as it stands; tweens only ease it in."""

    actions = (SCROLL_UP, SCROLL_DOWN)

    def __init__(self, host: Host, start: Start) -> None:
        super().__init__(host, start)
        self.mode, self.size = Mode(self.match.options["mode"]), self.match.view(0).size
        self.clerk = Clerk(self)
        self.codes_left = self.decor.counter(len(self.size.codes))
        boards = self.match.state.boards
        wide = len(boards) == 1
        self.vault = Vault(BESIDE_WIDE_PANEL if wide else 0)
        self.panels = [
            Panel(self, board.guesser, WIDE_PANEL if wide else DUEL_PANELS[board.guesser], wide)
            for board in boards
        ]
        self.desk = Desk(self)

    @property
    def task(self) -> Task:
        return Task.WAIT if self.watching else self.clerk.entry.task(self.match)[0]

    @property
    def board(self) -> Board:
        """The board that the task is about."""
        return self.match.state.board if self.watching else self.clerk.entry.task(self.match)[1]

    @property
    def panel(self) -> Panel:
        return self._panel_of(self.board)

    @property
    def can_amend(self) -> bool:
        """Whether a secret on paper may now be revealed, or its feedback corrected."""
        board = self.match.state.spoken_board
        return self.awaits_person and not self.puzzle and bool(board and board.rows)

    @property
    def hinted_code(self) -> str:
        advice = self.owl.advice if self.owl.hinted else None
        return advice.best.removeprefix(f"{GUESS} ") if advice else ""

    # Input

    def on_text(self, text: str) -> None:
        for typed in text.lower():
            self.clerk.type(typed)

    def on_scroll(self, steps: int) -> None:
        for panel in self.panels:
            panel.scroll(steps)

    def on_action(self, action: Action) -> bool:
        if action in self.actions:
            self.on_scroll(-1 if action == SCROLL_UP else 1)
        return action in self.actions

    def refuse(self, reason: str) -> None:
        self.clerk.refusal = reason

    def on_hint(self, advice: Advice[Move]) -> None:
        pegs = self.clerk.entry.pegs if self.task is Task.GUESS else ""
        # The hint shows in the empty holes, so only pegs that agree with it can stay.
        self.clerk.start(pegs if advice.best.startswith(f"{GUESS} {pegs}") else "")
        self.panel.follow()
        self.refresh()

    # Following the match

    def waits_for(self, chance: Chance[Move]) -> bool:
        keeper = self.match.players[chance.seat]
        return chance.secret and self.mode is not Mode.SOLO and keeper.is_person

    def show_state(self) -> None:
        self.vault.set(opened=self.match.finished)
        for panel in self.panels:
            panel.follow()
        self.clerk.start()
        self.desk.start_again()
        self._count_codes(at_once=True)

    def animate(self, step: Step[State, Move]) -> None:
        verb, board = step.move.partition(" ")[0], step.after.changed_from(step.before)
        panel, by_person = self._panel_of(board), self.match.players[step.seat].is_person
        # Pegs that this step did not use are a rival's head start on the next guess.
        used = verb in (SECRET, REVEAL) or (verb == GUESS and by_person)
        self.clerk.start("" if used else self.clerk.entry.pegs)
        if by_person:
            self.desk.start_again()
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
        self.desk.refresh()
        for panel in self.panels:
            panel.refresh()
        self._count_codes()

    def _count_codes(self, at_once: bool = False) -> None:
        self.codes_left.set(clues.remaining(self.size, self.board.rows), at_once)

    def _panel_of(self, board: Board) -> Panel:
        return next(panel for panel in self.panels if panel.seat == board.guesser)

    def subtitle(self) -> str:
        return SUBTITLES[self.mode]

    def caption(self, step: Step[State, Move]) -> str:
        return text.caption(step, self.match.players)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        task, board, shift = self.task, self.board, self.vault.shift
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
        pegs = self.clerk.entry.pegs
        draw_code(canvas, MASK * len(pegs) if masked else pegs, self.size.pegs, area.center, 1)
