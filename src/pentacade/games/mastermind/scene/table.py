"""The table: one or two boards, the vault, the owl and the controls."""

from pentacade.core.coach import Advice
from pentacade.core.playthrough import Step
from pentacade.games.mastermind import clues, text
from pentacade.games.mastermind.board import Board, View
from pentacade.games.mastermind.moves import Correction, Guess, Move, Reply, Reveal, Secret
from pentacade.games.mastermind.options import has_equal_turns
from pentacade.games.mastermind.rules import SOLO_GUESSES, Mode, State
from pentacade.games.mastermind.scene import scenery, spoken
from pentacade.games.mastermind.scene.editor import Edit, Editor
from pentacade.games.mastermind.scene.entry import Entry, Task
from pentacade.games.mastermind.scene.holes import Holes
from pentacade.games.mastermind.scene.keypad import Keypad
from pentacade.games.mastermind.scene.layout import compact, wide
from pentacade.games.mastermind.scene.panel import Panel
from pentacade.games.mastermind.scene.pegs import MASK, popped
from pentacade.games.mastermind.scene.situation import Situation
from pentacade.games.mastermind.scene.speech import speech
from pentacade.games.mastermind.scene.vault import Vault
from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.layout import Layout
from pentacade.kit.motion import LINEAR, Tween
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import POP_TIME

SCROLL_UP = Action("mastermind.scroll-up", "Earlier rows", ("PgUp",), ("LT",))
SCROLL_DOWN = Action("mastermind.scroll-down", "Later rows", ("PgDn",), ("RT",))

SUBTITLES = {
    Mode.NOTEPAD: "Notepad · a secret on paper",
    Mode.REVERSE: "Reverse · the computer guesses",
    Mode.DUEL: "Duel · first to crack the code",
}
ROWS_KEPT_CLEAR = 5  # By notices.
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
        self.vault = Vault()
        seats = [board.guesser for board in self.match.state.boards]
        self.panels = [Panel(seat, self.looks[seat], self.editor.correct) for seat in seats]
        self.holes = Holes(self.size.pegs, self.editor.press_hole)
        self.keypad = Keypad(self.size, self.editor)
        on_panels = [widget for panel in self.panels for widget in panel.widgets]
        for widget in (*on_panels, *self.holes.spots, *self.keypad.widgets):
            self.add(widget)
        self._focused_task = Task.WAIT  # A task takes the focus only when it differs from this.
        self._landings = [Tween()] * self.size.pegs
        self._row_shown = self.editor.entry.row
        self._place(self.app.layout)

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
        editor, on_paper = self.editor, self.match.state.spoken_board
        amendable = bool(on_paper and on_paper.rows and on_paper.keeper in self.here)
        hint = self.owl.advice.best if self.owl.advice and self.owl.revealed else None
        return Situation(
            match=self.match,
            here=self._shown_as_here,
            task=editor.task,
            board=editor.board,
            entry=editor.entry,
            trouble=editor.trouble,
            peg_sizes=[popped(landing.value) for landing in self._landings],
            crossed=editor.crossed,
            crossing=editor.crossing,
            awaits_person=self.awaits_person,
            can_amend=self.awaits_person and not self.puzzle and amendable,
            coached=self.owl.helping or self.watching,
            owl_says=self.owl.saying,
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
        entry, code = self.editor.entry, advice.best.code if isinstance(advice.best, Guess) else ""
        # The hint shows in the empty holes, so only pegs that agree with it can stay.
        agrees = self.editor.task is Task.GUESS and entry.agrees_with(code)
        self.editor.start(entry.pegs if agrees else "")
        self.app.announce(f"The owl would guess {text.spoken(code)}.")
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
            case Edit.NOTE:
                self.effect("erase")
            case Edit.PEG | Edit.HOLE | Edit.SWAP | Edit.NUMBER | Edit.ERASED:
                self.effect("erase" if edit is Edit.ERASED else "peg")
                for hole, (old, new) in enumerate(zip(self._row_shown, entry.row, strict=True)):
                    if old != new:
                        self._landings[hole] = self.decor.tween(0, 1, POP_TIME, LINEAR)
                if task is not Task.CORRECT:
                    panel.follow(self._situation())
                self._follow_entry()
        if edit is not Edit.RESTARTED:
            self.app.announce(spoken.edit(edit, self._situation()))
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
        self._place(self.app.layout)
        self.vault.set(opened=self.match.finished)
        self.editor.start()
        self._landings = [Tween()] * self.size.pegs
        for panel in self.panels:
            panel.follow(self._situation())
        self._focused_task = Task.WAIT
        self._count_codes(at_once=True)

    def animate(self, step: Step[State, Move]) -> None:
        move, board = step.move, step.after.changed_from(step.before)
        panel, made_here = self._panel_of(board), step.seat in self._shown_as_here
        # Pegs that this step did not use are a rival's head start on the next guess.
        used = isinstance(move, Secret | Reveal) or (isinstance(move, Guess) and made_here)
        self.editor.start() if used else self.editor.carry_on()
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
        self._place(self.app.layout)
        panel.follow(self._situation())
        if isinstance(move, Reply) and board.cracked and not self.match.finished:
            self.effect("unlock")
            self.app.announce(text.last_chance(self.name(0), self.name(1)))
        if self.match.finished:
            self.effect("unlock")
            self.vault.open(self.motion)

    def celebrate(self) -> None:
        boards = self.match.state.boards
        self.finale = READING_TIME if any(b.revealed for b in boards) else TableScene.finale
        if any(board.cracked for board in boards):
            vault, entry = self.places.vault, self.places.entry
            self.particles.burst(vault.at if vault else entry.center, count=28)
        super().celebrate()

    def refresh(self) -> None:
        now = self._situation()
        self.keypad.refresh(now)
        if now.task not in (self._focused_task, Task.WAIT):
            self._focus_keypad()
            if now.task is not Task.GUESS or len(self.here) > 1:
                self.app.announce(str(speech(now)))
        self._focused_task, self._row_shown = now.task, now.entry.row
        for panel in self.panels:
            panel.refresh(now)
        self.holes.refresh(now, self._panel_of(now.board).row_in_play(now))
        self._count_codes()

    def _count_codes(self, at_once: bool = False) -> None:
        self.codes_left.set(clues.remaining(self.size, self.editor.board.rows), at_once)

    def _panel_of(self, board: Board) -> Panel:
        return next(panel for panel in self.panels if panel.seat == board.guesser)

    def subtitle(self) -> str:
        if has_equal_turns(self.match.options):
            return "Duel · equal turns"
        if self.mode is not Mode.SOLO:
            return SUBTITLES[self.mode]
        name, played = "Junior" if self.size.junior else "Solo", len(self.match.state.board.rows)
        if self.app.layout.compact:
            return f"{name} · Guess {played + (not self.match.finished)} of {SOLO_GUESSES}"
        return f"{name} · ten guesses"

    def caption(self, step: Step[State, Move]) -> str:
        return text.caption(step, self.match.players)

    def describe(self) -> str:
        now = self._situation()
        return f"{speech(now)} {spoken.table(now)}"

    # Placing and drawing

    def arrange(self, layout: Layout) -> None:
        self._place(layout)
        now = self._situation()
        for panel in self.panels:
            panel.follow(now)
        if now.entry.correcting:
            self._panel_of(now.board).bring_up(now.entry.correcting)
        self.refresh()

    def _place(self, layout: Layout) -> None:
        about = self.size, self.mode, self.match.state.boards
        self.places = places = compact(layout, *about) if layout.compact else wide(*about)
        self.keypad.place(places.keypad)
        self.holes.area = places.entry
        for panel, place in zip(self.panels, places.panels, strict=True):
            panel.place(place)
        self.keep_clear = [row for place in places.panels for row in place.rows[:ROWS_KEPT_CLEAR]]

    def draw(self, canvas: Canvas) -> None:
        now, secret = self._situation(), self._secret_inside()
        scenery.draw_room(canvas, self.places, self.vault, secret)
        for panel in self.panels:
            panel.draw(canvas, now)
        self.holes.draw(canvas, now, secret)
        if not self.guided:
            scenery.draw_owl(canvas, self.places, self.owl.art, now)
        self.keypad.draw(canvas, now.task)

    def _secret_inside(self) -> str:
        if not self.match.finished:
            return ""
        board = max(self.match.state.boards, key=lambda board: board.guesser in self.match.winners)
        return board.answer or MASK * self.size.pegs
