"""Every command of the editor, whether a button or a key gives it. Each edit is saved at once."""

from functools import partial

from pentacade.core.errors import PentacadeError
from pentacade.games.ninja.run import Run
from pentacade.games.ninja.scene.editor.bubble import Bubble
from pentacade.games.ninja.scene.editor.desk import Desk
from pentacade.games.ninja.scene.editor.guides import Guides
from pentacade.games.ninja.scene.editor.judge import Judge
from pentacade.games.ninja.scene.editor.lens import Lens
from pentacade.games.ninja.scene.editor.pace import Pace
from pentacade.games.ninja.scene.editor.settings import offered, piece_form, stage_form
from pentacade.games.ninja.scene.editor.sizing import Sizing
from pentacade.games.ninja.stagefile.pieces import TILES
from pentacade.games.ninja.stagefile.plan import Piece
from pentacade.games.ninja.workshop.bench import Bench
from pentacade.games.ninja.workshop.bodies import footing, piece_at
from pentacade.games.ninja.workshop.cells import Block, Cell
from pentacade.games.ninja.workshop.draft import Refused
from pentacade.kit.host import Host
from pentacade.kit.widgets import Callback

# The share of the view under a cell that is shown, wide and compact. The owl needs the rest.
UNDERFOOT = {False: 0.27, True: 0.14}
RETRY_EVERY = 2.0  # seconds, while saving fails
LARGE = 20_000  # cells. On a stage of more, an edit is drawn a frame before it is saved.
SECTIONS_A_FRAME = 6  # that are written after a large edit


class Commands:
    """Joins the bench to the view, the owl and the desk."""

    def __init__(self, host: Host, bench: Bench, lens: Lens, bubble: Bubble, desk: Desk) -> None:
        self._app, self._bench, self._lens, self._desk = host.app, bench, lens, desk
        self.can_share = desk.share is not None
        self.pace = Pace()
        self.guides = Guides(bench, lens, self.pace)
        self.judge = Judge(
            host,
            bench,
            bubble,
            go_to=self.go_to,
            edit=lambda plan: self.do(partial(bench.apply, plan)),
            won=self._note_win,
        )
        self._seen = self._judged = bench.draft.plan
        self._saved = bench.draft.text
        self._stepped_at = 0  # how many frames had been drawn at the last edit, or step after it
        self._safe = desk.safe()
        self._failed_for: float | None = None  # seconds since saving last failed

    # Edits

    @property
    def saved(self) -> bool:
        return not self._bench.draft.is_writing and self._saved == self._bench.draft.text

    @property
    def safe(self) -> bool:
        return self.saved and self._safe

    @property
    def behind(self) -> bool:
        """Whether an edit is still being written, checked and saved."""
        return self._judged is not self._seen or self._bench.draft.is_writing

    def do(self, change: Callback) -> None:
        """Do anything to the bench, and see to all that follows if it was an edit."""
        try:
            change()
        except Refused as refusal:
            self._app.toast(str(refusal))
        if (plan := self._bench.draft.plan) is not self._seen:
            self._seen, self._stepped_at = plan, self._app.frames.drawn
            self.judge.stop()
            if Block.of(plan) != self._lens.whole:
                self._lens.refit(self._lens.area, Block.of(plan))
                self._lens.reveal(self._bench.cursor)
            if not self._bench.draft.is_writing and plan.width * plan.height <= LARGE:
                self._catch_up()

    def _do_wholly(self, change: Callback) -> None:
        """For a page over the editor, under which no later frame would save the edit."""
        self.do(change)
        self._catch_up()

    def _catch_up(self) -> None:
        self._bench.draft.write()
        if self._judged is not self._seen:
            self._judged = self._seen
            self.save()
            self.judge.reconsider()

    def finish(self) -> None:
        """End any gesture, and leave nothing for later frames to save."""
        self.release()
        self._catch_up()

    def release(self) -> None:
        """End a gesture, with a sound if it did anything."""
        before = self._bench.draft.plan
        self.do(self._bench.release)
        if self._bench.draft.plan is not before:
            self._app.play("tick")

    def copy(self) -> None:
        self.do(self._bench.copy)
        if self._bench.copied:
            self._bench.cancel()
            self._app.toast("Copied. Paste it, and then drag it into place.")

    def step_through(self, history: Callback) -> None:
        """Undo or redo, and show where."""
        self.do(history)
        if not self._lens.seen.holds(self._bench.cursor):
            self._lens.look_at(self._bench.cursor)

    def save(self) -> None:
        if self.saved:
            return
        try:
            self._desk.save(text := self._bench.draft.text)
        except PentacadeError as error:
            if self._failed_for is None:
                self._app.toast(f"The stage is not saved. {error}")
            self._failed_for = 0.0
        else:
            self._saved, self._failed_for = text, None

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether there is anything new to draw."""
        if behind := self.behind:
            self._go_on()
        retry = self._failed_for is not None and self._failed_for >= RETRY_EVERY
        if retry:
            self.save()
        elif self._failed_for is not None:
            self._failed_for += seconds
        was_safe, self._safe = self._safe, self._desk.safe()
        return self.judge.update() or behind or retry or self._safe != was_safe

    def _go_on(self) -> None:
        """Take the next step after an edit, once the last has had its frame."""
        self.pace.spare_frame()
        if self._stepped_at == self._app.frames.drawn:
            return
        self._stepped_at = self._app.frames.drawn
        if self._bench.draft.is_writing:
            self._bench.draft.write(SECTIONS_A_FRAME)
        elif not self.saved and self._failed_for is None:
            self.save()
        else:
            self._catch_up()

    def _note_win(self, run: Run) -> None:
        if self._desk.won and self.saved:
            self._desk.won(run)

    # The cursor

    def go_to(self, cell: Cell | None) -> None:
        if cell:
            self._bench.move_to(cell)
            area = self._lens.area
            low = area.centerx, area.bottom - area.height * UNDERFOOT[self._app.layout.compact]
            self._lens.hold((cell[0] + 0.5, cell[1] + 1), low)

    def step(self, across: int, down: int) -> None:
        column, row = self._bench.cursor
        self._bench.move_to((column + across, row + down))
        self._lens.reveal(self._bench.cursor)
        self._app.announce(self.whereabouts())

    def zoom(self, steps: int) -> None:
        self._lens.zoom(steps, self._lens.feet(self._bench.cursor))

    def keep_cursor_in_view(self) -> None:
        """Bring along a cursor that the view has left behind, since "here" is what can be seen."""
        (x, y), (column, row), seen = self._lens.middle, self._bench.cursor, self._lens.seen
        if not seen.holds((column, row)) and not self._bench.gesture:
            column = column if column in seen.columns else int(x)
            self._bench.move_to((column, row if row in seen.rows else int(y)))

    def whereabouts(self) -> str:
        plan, (column, row) = self._bench.plan, self._bench.cursor
        piece = piece_at(plan, (column, row))
        there = piece.kind if piece else TILES[plan.rows[row][column]].name
        return f"Column {column + 1}, row {row + 1}: {there}."

    # Other pages

    def play_here(self) -> None:
        self.finish()
        self.judge.play(footing(self._bench.plan, self._bench.cursor) or self._bench.cursor)

    def play_all(self) -> None:
        self.finish()
        self.judge.play(None)

    def check(self) -> None:
        self.finish()
        self.judge.ask()

    def share(self) -> None:
        self.finish()
        if self._desk.share and not self.judge.show_problem():
            self._desk.share(self._bench.draft.text)

    def set_piece(self) -> None:
        """Open the settings of the chosen piece, or else of the one under the cursor."""
        self.finish()
        bench = self._bench
        piece = bench.chosen or piece_at(bench.plan, bench.cursor)
        if isinstance(piece, Piece) and offered(piece):
            bench.apply(bench.plan, piece)
            self._app.push(piece_form(self._app, bench, piece, self._do_wholly))

    def set_stage(self) -> None:
        self.finish()
        self._app.push(stage_form(self._app, self._bench, self.judge, self.guides, self._do_wholly))

    def resize(self) -> None:
        self.finish()
        self._app.push(Sizing(self._app, self._bench, self.do, self.update))
