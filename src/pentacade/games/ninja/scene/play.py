"""Playing a run: the controls, the assists, the ghost, and saving as it goes."""

from dataclasses import replace
from functools import partial
from math import inf

from pentacade.core.errors import PentacadeError
from pentacade.core.record import Record
from pentacade.games.ninja.records import SECONDS, from_record, ruleset, summarise, to_record
from pentacade.games.ninja.run import Playback, Run
from pentacade.games.ninja.scene import hud
from pentacade.games.ninja.scene.arena import Arena
from pentacade.games.ninja.scene.camera import ZOOM
from pentacade.games.ninja.scene.choices import assist_rows
from pentacade.games.ninja.scene.keys import ACTIONS, GOD_MODE, MOVES, Hands, key_names
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.scene.results import Results
from pentacade.games.ninja.scene.thumbs import NAMES, Thumbs
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.units import SECOND
from pentacade.kit.actions import BACK, Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.layout import Layout
from pentacade.kit.theme import LANTERN, Point, Rect
from pentacade.kit.widgets import ROW, Button

SAVE_EVERY = 3 * SECOND  # steps
WORTH_SAVING = {Kind.CHECKPOINT, Kind.HEART_LOST, Kind.BOSS_DOWN}
ENDING_TIME = 2.4  # seconds; long enough for fingers to stop before the results take keys


class Play(Arena):
    """The world waits for a move at the start and after each pause, so nobody is caught out."""

    actions = ACTIONS

    def __init__(self, host: Host, start: Start) -> None:
        self.run = from_record(start.record)
        super().__init__(
            host, View(self.run.world, host.app.preferences), self.run.stage.name, self.pause
        )
        self._save, self._player = start.save, start.record.players[0]
        self._on_end = start.on_end
        self._saved_steps = self.world.steps
        self._hands = Hands(self.app.controls)
        self._waiting = True
        self._size = self.app.platform.screen.surface.size
        self._ended_for = 0.0
        self._notes = Notes.recall(host)
        if self.world.steps:
            self._notes.assists = self.world.assists
        self._ghost = _best_run(host, self.run)
        self._obey_notes()
        self.thumbs = Thumbs(self, self._press)
        self._checkpoint = self.add(
            Button(
                Rect(), "Checkpoint", partial(self._press, "checkpoint"), icon="lantern", sound=None
            )
        )
        self._checkpoint.focusable, self._checkpoint.icon_colour = False, LANTERN
        self._fingered = False  # Whether a finger has come since the last key.

    # The screen

    @property
    def _by_touch(self) -> bool:
        return not self.app.keyed and (self.app.layout.compact or self._fingered)

    def arrange(self, layout: Layout) -> None:
        self._waiting = True
        self.thumbs.arrange(layout)
        super().arrange(layout)
        self._show_controls()

    def _show_controls(self) -> None:
        """Show the buttons for thumbs, unless a keyboard or a gamepad is in use."""
        place = self.places.checkpoint
        self.thumbs.show(self._by_touch)
        self._checkpoint.visible = self._by_touch and place is not None
        self._checkpoint.rect = place or Rect()

    def controls_top(self) -> float:
        layout = self.app.layout
        if self._by_touch:
            return self.thumbs.top
        return hud.legend_top(layout) if layout.compact else inf

    # Time

    def speed(self) -> int:
        return 0 if self._waiting else self.world.assists.speed

    def step(self) -> list[Event]:
        events = self.run.step(self._hands.buttons(self.thumbs.held))
        due = self.world.steps - self._saved_steps >= SAVE_EVERY
        if due or any(event.kind in WORTH_SAVING for event in events):
            self._keep()
        if self.world.outcome:
            notes = Notes.recall(self.host)  # God mode by its key lasts for this run only.
            notes.learn_from(self.world)
            notes.keep(self.host)
        return events

    def update(self, seconds: float) -> None:
        if self._size != (size := self.app.platform.screen.surface.size):
            self._size, self._waiting = size, True  # A new size needs its pictures afresh.
        self._fingered &= not self.app.keyed
        if self._by_touch != self.thumbs.shown:
            self._show_controls()
        self.thumbs.wait(seconds)
        super().update(seconds)
        if self.world.outcome and self._ended_for < ENDING_TIME:
            self._ended_for += seconds
            if self._ended_for >= ENDING_TIME:
                self._end(to_record(self.run, self._player))

    def _end(self, record: Record) -> None:
        if self._on_end:
            self._on_end(record)
        else:
            saved_id = self._save.id if self._save else None
            self.app.replace(self, Results(self.host, self.view, record, saved_id))

    def _keep(self) -> None:
        """Save the run, if it has gone on since it was last saved."""
        if self._save and self.world.steps > self._saved_steps:
            self._save.write(to_record(self.run, self._player), summarise(self.run))
        self._saved_steps = self.world.steps

    # The player

    def on_action(self, action: Action) -> bool:
        if action == GOD_MODE:
            assists = self._notes.assists
            self._notes.assists = replace(assists, god=not assists.god)
            self.app.play("toggle")
            self._obey_notes()
        elif action in ACTIONS:
            self._hands.tap(action)
            self._waiting = False
        elif action == BACK and not self.bar.visible:
            self.bar.back.activate()
            return True
        return action in ACTIONS

    def on_finger(self, finger: int, point: Point | None) -> None:
        self._fingered = True
        if self.thumbs.shown:  # The touch that brings the buttons back was aimed at none.
            self.thumbs.touch(finger, point)

    def _press(self, move: str) -> None:
        self.on_action(MOVES[move])

    def let_go(self) -> None:
        super().let_go()
        self.thumbs.let_go()

    def pause(self) -> None:
        self._keep()
        self._hands.let_go()
        self._waiting = True
        back = Button(ROW, MOVES["checkpoint"].label, self._go_to_checkpoint, icon="lantern")
        self.host.pause([*assist_rows(self._notes, self._change_notes), back])

    def _go_to_checkpoint(self) -> None:
        self.app.restack(self.app.scenes[: self.app.scenes.index(self) + 1])
        self._press("checkpoint")

    def on_interrupt(self) -> None:
        if not self.world.outcome:
            self.pause()

    def on_close(self) -> None:
        self._keep()

    def _change_notes(self) -> None:
        self._notes.keep(self.host)
        self._obey_notes()

    def _obey_notes(self) -> None:
        if self.run.inputs and not self.world.steps:
            # An assist that is switched off again before the first step has helped nobody.
            self.run = Run(self.run.stage, self.run.difficulty, self.run.seed)
            self.view.show(self.run.world)
        self.run.assist(self._notes.assists)
        self.view.race(self._ghost if self._notes.ghost else None)

    # Drawing

    def sign_keys(self) -> dict[str, str] | None:
        if self._waiting or self.world.outcome:
            return None  # A banner is there.
        return NAMES if self._by_touch else key_names(self.app.controls)

    def draw_messages(self, canvas: Canvas) -> None:
        world, places = self.world, self.places
        if self._by_touch:
            self.thumbs.draw_tray(canvas)
        elif canvas.layout.compact or world.stage.checkpoints[0].y * ZOOM < hud.LEGEND_TOP:
            hud.draw_legend(canvas, key_names(self.app.controls))  # It hides no floor there.
        if world.outcome:
            super().draw_messages(canvas)
        elif self._waiting and self.app.scene is self:
            hud.draw_banner(canvas, places.banner, *self._invitation())

    def _invitation(self) -> tuple[str, str]:
        stage = self.world.stage
        if self.world.steps:
            return "Ready?", "Move to carry on"
        where = "" if self.app.layout.upright else " at the far right"
        return stage.name, f"Find {stage.lair.name}{where}. Move to start!"

    def describe(self) -> str:
        invitation = self._invitation()[1] if self._waiting and not self.world.outcome else ""
        return f"{super().describe()} {invitation}".strip()


def _best_run(host: Host, run: Run) -> Playback | None:
    """Find the fastest win at this stage and difficulty."""
    table = ruleset(run.stage, run.difficulty)
    for best in host.saves.high_scores(host.game.id, table, SECONDS, limit=1):
        try:
            return Playback(from_record(host.game.complete(host.saves.record(best.saved_id))))
        except PentacadeError as error:  # A run that cannot be read costs its ghost, not the game.
            host.app.toast(f"There is no ghost this time. {error}")
    return None
