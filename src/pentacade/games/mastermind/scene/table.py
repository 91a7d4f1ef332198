"""The table: one or two boards, the vault, the owl and the controls."""

from pentacade.core.coach import Advice
from pentacade.core.playthrough import Step
from pentacade.games.mastermind import clues, text
from pentacade.games.mastermind.board import Board, View
from pentacade.games.mastermind.moves import Correction, Guess, Move, Reply, Reveal, Secret
from pentacade.games.mastermind.rules import Mode, State
from pentacade.games.mastermind.scene.editor import Edit, Editor
from pentacade.games.mastermind.scene.entry import Entry, Task
from pentacade.games.mastermind.scene.keypad import Keypad
from pentacade.games.mastermind.scene.layout import landscape
from pentacade.games.mastermind.scene.panel import Panel
from pentacade.games.mastermind.scene.pegs import ART, MASK, draw_code
from pentacade.games.mastermind.scene.situation import Situation
from pentacade.games.mastermind.scene.speech import draw_speech, speech
from pentacade.games.mastermind.scene.vault import Vault
from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.motion import LINEAR, Tween
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import LANTERN, POP_TIME, Rect

SCROLL_UP = Action("mastermind.scroll-up", "Earlier rows", ("PgUp",), ("LT",))
SCROLL_DOWN = Action("mastermind.scroll-down", "Later rows", ("PgDn",), ("RT",))

SUBTITLES = {
    Mode.SOLO: "Solo · ten guesses",
    Mode.NOTEPAD: "Notepad · a secret on paper",
    Mode.REVERSE: "Reverse · the computer guesses",
    Mode.DUEL: "Duel · first to crack the code",
}
PEGS_TIME, PINS_TIME = 0.45, 0.35  # seconds
READING_TIME = 8.0  # Seconds before the results, when there are wrong rows to look at.


class MastermindScene(TableScene[State, View, Move]):
    """All four modes. The screen always shows the match as it stands; tweens only ease it in."""

    actions = (SCROLL_UP, SCROLL_DOWN)

    def __init__(self, host: Host, start: Start) -> None:
        super().__init__(host, start)
        self.mode, self.size = Mode(self.match.options["mode"]), self.match.view(0).size
        self.editor = Editor(
            self.size, wanted=self._wanted, on_edit=self._edited, on_move=self.submit
        )
        self.codes_left = self.decor.counter(len(self.size.codes))
        boards = self.match.state.boards
        self.layout = landscape(self.size, len(boards))
        self.vault = Vault(self.layout.vault)
        self.panels = [
            Panel(layout, board.guesser, self.editor.correct)
            for layout, board in zip(self.layout.panels, boards, strict=True)
        ]
        self.keypad = Keypad(self.layout.keypad, self.size.letters, self.editor)
        on_panels = [widget for panel in self.panels for widget in panel.widgets]
        for widget in (*on_panels, *self.keypad.widgets):
            self.add(widget)
        self._focused_task = Task.WAIT  # A task takes the focus only when it differs from this.

    @property
    def _shown_as_here(self) -> frozenset[int]:
        """The seats at this screen. A record is shown as its people saw it."""
        people = (seat for seat, player in enumerate(self.match.players) if player.is_person)
        return frozenset(people) if self.watching else self.here

    def _wanted(self, entry: Entry) -> tuple[Task, Board]:
        if self.watching:
            return Task.WAIT, self.match.state.board
        return entry.task(self.match, self.here)

    def _situation(self) -> Situation:
        editor, spoken = self.editor, self.match.state.spoken_board
        hint = self.owl.advice.best if self.owl.advice and self.owl.hinted else None
        return Situation(
            match=self.match,
            here=self._shown_as_here,
            task=editor.task,
            board=editor.board,
            entry=editor.entry,
            trouble=editor.trouble,
            awaits_person=self.awaits_person,
            can_amend=self.awaits_person and not self.puzzle and bool(spoken and spoken.rows),
            coached=self.owl.helping or self.watching,
            owl_says=self.owl.says,
            hinted_code=hint.code if isinstance(hint, Guess) else "",
            codes_shown=self.codes_left.shown,
        )

    # Input

    def on_text(self, text: str) -> None:
        for typed in text.lower():
            self.editor.type(typed)

    def on_scroll(self, steps: int) -> None:
        for panel in self.panels:
            panel.scroll(steps)

    def on_action(self, action: Action) -> bool:
        if action in self.actions:
            self.on_scroll(-1 if action == SCROLL_UP else 1)
        return action in self.actions

    def refuse(self, reason: str) -> None:
        self.editor.refusal = reason

    def on_hint(self, advice: Advice[Move]) -> None:
        pegs = self.editor.entry.pegs if self.editor.task is Task.GUESS else ""
        # The hint shows in the empty holes, so only pegs that agree with it can stay.
        agrees = isinstance(advice.best, Guess) and advice.best.code.startswith(pegs)
        self.editor.start(pegs if agrees else "")
        self._panel_of(self.editor.board).follow(self._situation())
        self.refresh()

    def _edited(self, edit: Edit) -> None:
        task, entry = self.editor.task, self.editor.entry
        panel = self._panel_of(self.editor.board)
        match edit:
            case Edit.NOT_A_COLOUR:
                self.app.play("refuse")
            case Edit.NO_ROOM:
                self._follow_entry()  # A click took the focus, and Enter must mean Okay.
            case Edit.RESTARTED if entry.correcting:
                panel.bring_up(entry.correcting)
            case Edit.PEG | Edit.NUMBER | Edit.ERASED:
                self.effect("erase" if edit is Edit.ERASED else "peg")
                if edit is Edit.PEG:
                    panel.newest_peg = self.decor.tween(0, 1, POP_TIME, LINEAR)
                if task is not Task.CORRECT:
                    panel.follow(self._situation())
                self._follow_entry()
        self.refresh()

    def _follow_entry(self) -> None:
        """Give Okay the focus when the move is complete, and take it back when it is not."""
        if self.focus is self.keypad.okay or self.editor.entry.move(self.editor.task):
            self._focus_keypad()

    def _focus_keypad(self) -> None:
        typing = self.app.controls.device == "keys"
        self.focus = self.keypad.first(self.editor.task, self.editor.entry, typing)

    # Following the match

    def show_state(self) -> None:
        self.vault.set(opened=self.match.finished)
        self.editor.start()
        for panel in self.panels:
            panel.follow(self._situation())
        self._focused_task = Task.WAIT
        self._count_codes(at_once=True)

    def animate(self, step: Step[State, Move]) -> None:
        move, board = step.move, step.after.changed_from(step.before)
        panel, made_here = self._panel_of(board), step.seat in self._shown_as_here
        # Pegs that this step did not use are a rival's head start on the next guess.
        used = isinstance(move, Secret | Reveal) or (isinstance(move, Guess) and made_here)
        self.editor.start("" if used else self.editor.entry.pegs)
        if made_here:
            self._focused_task = Task.WAIT
        match move:
            case Guess():
                self.effect("submit")
                self.vault.turn(self.decor)
                panel.pegs_in = Tween() if made_here else self.motion.tween(0, 1, PEGS_TIME, LINEAR)
            case Reply() | Correction():
                self.effect("conflict" if board.conflict else "feedback")
                if isinstance(move, Reply):
                    panel.numbers_in = self.motion.tween(0, 1, PINS_TIME, LINEAR)
            case Secret() if self.mode is not Mode.SOLO:
                self.effect("submit")
        panel.follow(self._situation())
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
        now = self._situation()
        self.keypad.refresh(now)
        if now.task not in (self._focused_task, Task.WAIT):
            self._focus_keypad()
        self._focused_task = now.task
        for panel in self.panels:
            panel.refresh(now)
        self._count_codes()

    def _count_codes(self, at_once: bool = False) -> None:
        self.codes_left.set(clues.remaining(self.size, self.editor.board.rows), at_once)

    def _panel_of(self, board: Board) -> Panel:
        return next(panel for panel in self.panels if panel.seat == board.guesser)

    def subtitle(self) -> str:
        return SUBTITLES[self.mode]

    def caption(self, step: Step[State, Move]) -> str:
        return text.caption(step, self.match.players)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        now = self._situation()
        canvas.backdrop(ART / "wall.svg")
        self.vault.draw(canvas, self._secret_inside())
        for panel in self.panels:
            panel.draw(canvas, now)
        if now.task in (Task.HIDE, Task.REVEAL):
            self._draw_secret_entry(canvas, masked=now.task is Task.HIDE)
        canvas.art(self.owl.art, self.layout.owl, 0.82)
        draw_speech(canvas, speech(now), *self.layout.bubble)
        self.keypad.draw(canvas, now.task)

    def _secret_inside(self) -> str:
        if not self.match.finished:
            return ""
        board = max(self.match.state.boards, key=lambda board: board.guesser in self.match.winners)
        return board.answer or MASK * self.size.pegs

    def _draw_secret_entry(self, canvas: Canvas, masked: bool) -> None:
        area = Rect(0, 0, 60 * self.size.pegs + 36, 84)
        area.center = self.vault.centre
        canvas.panel(area, outline=LANTERN)
        pegs = self.editor.entry.pegs
        draw_code(canvas, MASK * len(pegs) if masked else pegs, self.size.pegs, area.center, 1)
