"""Playing a run: the assists, the ghost, and saving as it goes."""

from dataclasses import replace

from pentacade.core.errors import PentacadeError
from pentacade.core.record import Record
from pentacade.games.ninja.records import SECONDS, from_record, ruleset, summarise, to_record
from pentacade.games.ninja.run import Playback, Run
from pentacade.games.ninja.scene.choices import assist_rows
from pentacade.games.ninja.scene.keys import GOD_MODE, MOVES
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.scene.results import Results
from pentacade.games.ninja.scene.rivals import proving, rival_of, trial_of
from pentacade.games.ninja.scene.steered import Steered
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.units import SECOND
from pentacade.kit.actions import Action
from pentacade.kit.host import Host, Start
from pentacade.kit.widgets import ROW, Button

SAVE_EVERY = 3 * SECOND  # steps
WORTH_SAVING = {Kind.CHECKPOINT, Kind.HEART_LOST, Kind.BOSS_DOWN}
ENDING_TIME = 2.4  # seconds; long enough for fingers to stop before the results take keys


class Play(Steered):
    """A run that counts."""

    def __init__(self, host: Host, start: Start) -> None:
        self.run = from_record(start.record)
        super().__init__(
            host, View(self.run.world, host.app.preferences), self.run.stage.name, self.pause
        )
        self._save, self._player = start.save, start.record.players[0]
        self._on_end = start.on_end
        self._saved_steps = self.world.steps
        self._ended_for = 0.0
        self._notes = Notes.recall(host)
        if self.world.steps:
            self._notes.assists = self.world.assists
        if rival := trial_of(host, self.run.stage, self.run.seed) or rival_of(host, self.run.stage):
            self.view.ghost_label = rival.name
        self._ghost = rival.playback() if rival else _best_run(host, self.run)
        self._proving = proving(start.ghost, self.run.stage)
        self._obey_notes()
        self.legend.learnt = self._notes.knows_keys

    # Time

    def step(self) -> list[Event]:
        events = self.run.step(self.buttons())
        if self.legend.learnt and not self._notes.knows_keys:
            self._remember_keys()
        due = self.world.steps - self._saved_steps >= SAVE_EVERY
        if due or any(event.kind in WORTH_SAVING for event in events):
            self._keep()
        if self.world.outcome:
            notes = Notes.recall(self.host)  # God mode by its key lasts for this run only.
            notes.learn_from(self.world)
            notes.keep(self.host)
        return events

    def _remember_keys(self) -> None:
        self._notes.knows_keys = True
        replace(Notes.recall(self.host), knows_keys=True).keep(self.host)

    def update(self, seconds: float) -> None:
        if rival := next(self._proving, None):
            self._ghost, self.view.ghost_label = rival.playback(), rival.name
            self.view.race(self._ghost if self._notes.ghost else None)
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
        return super().on_action(action)

    def pause(self) -> None:
        self._keep()
        self.hold()
        back = Button(ROW, MOVES["checkpoint"].label, self._go_to_checkpoint, icon="lantern")
        self.host.pause([*assist_rows(self._notes, self._change_notes), back])

    def _go_to_checkpoint(self) -> None:
        self.app.restack(self.app.scenes[: self.app.scenes.index(self) + 1])
        self.make_move("checkpoint")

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

    def invitation(self) -> tuple[str, str]:
        stage = self.world.stage
        if self.world.steps:
            return "Ready?", "Move to carry on"
        end = "top" if stage.upward else "far end"
        where = "" if self.app.layout.upright else f" at the {end}"
        return stage.name, f"Find {stage.lair.name}{where}. Move to start!"


def _best_run(host: Host, run: Run) -> Playback | None:
    """Find the fastest win at this stage and difficulty."""
    table = ruleset(run.stage, run.difficulty, run.physics)
    for best in host.saves.high_scores(host.game.id, table, SECONDS, limit=1):
        try:
            return Playback(from_record(host.game.complete(host.saves.record(best.saved_id))))
        except PentacadeError as error:  # A run that cannot be read costs its ghost, not the game.
            host.app.toast(f"There is no ghost this time. {error}")
    return None
