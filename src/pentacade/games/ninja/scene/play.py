"""Playing a run: the controls, the assists, the ghost, and saving as it goes."""

from dataclasses import replace

from pentacade.core.errors import PentacadeError
from pentacade.games.ninja.records import SECONDS, from_record, ruleset, summarise, to_record
from pentacade.games.ninja.run import Playback, Run
from pentacade.games.ninja.scene import hud
from pentacade.games.ninja.scene.arena import Arena
from pentacade.games.ninja.scene.camera import ZOOM
from pentacade.games.ninja.scene.choices import assist_rows
from pentacade.games.ninja.scene.keys import ACTIONS, GOD_MODE, Hands, key_names
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.scene.results import Results
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.units import SECOND
from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.widgets import TopBar

SAVE_EVERY = 3 * SECOND  # steps
WORTH_SAVING = {Kind.CHECKPOINT, Kind.HEART_LOST, Kind.BOSS_DOWN}
ENDING_TIME = 2.4  # seconds; long enough for fingers to stop before the results take keys


class Play(Arena):
    """The world waits for a key at the start and after each pause, so nobody is caught out."""

    actions = ACTIONS

    def __init__(self, host: Host, start: Start) -> None:
        self.run = from_record(start.record)
        super().__init__(host, View(self.run.world, host.app.preferences))
        self._save, self._player = start.save, start.record.players[0]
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
        game, name = host.game, self.run.stage.name
        TopBar(self, game.title, name, game.accent, on_back=host.leave, on_pause=self.pause)

    # Time

    def speed(self) -> int:
        return 0 if self._waiting else self.world.assists.speed

    def step(self) -> list[Event]:
        events = self.run.step(self._hands.buttons())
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
        super().update(seconds)
        if self.world.outcome:
            self._ended_for += seconds
            if self._ended_for >= ENDING_TIME:
                saved_id = self._save.id if self._save else None
                record = to_record(self.run, self._player)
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
        return action in ACTIONS

    def pause(self) -> None:
        self._keep()
        self._hands.let_go()
        self._waiting = True
        self.host.pause(assist_rows(self._notes, self._change_notes))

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
        under_a_banner = self._waiting or self.world.outcome
        return None if under_a_banner else key_names(self.app.controls)

    def draw_messages(self, canvas: Canvas) -> None:
        world = self.world
        if world.stage.checkpoints[0].y * ZOOM < hud.LEGEND_TOP:  # Or it would hide the floor.
            hud.draw_legend(canvas, key_names(self.app.controls))
        if world.outcome:
            super().draw_messages(canvas)
        elif self._waiting and self.app.scene is self:
            if world.steps:
                hud.draw_banner(canvas, "Ready?", "Move to carry on")
            else:
                line = f"Find {world.stage.lair.name} at the far right. Move to start!"
                hud.draw_banner(canvas, world.stage.name, line)


def _best_run(host: Host, run: Run) -> Playback | None:
    """Find the fastest win at this stage and difficulty."""
    table = ruleset(run.stage, run.difficulty)
    for best in host.saves.high_scores(host.game.id, table, SECONDS, limit=1):
        try:
            return Playback(from_record(host.game.complete(host.saves.record(best.saved_id))))
        except PentacadeError as error:  # A run that cannot be read costs its ghost, not the game.
            host.app.toast(f"There is no ghost this time. {error}")
    return None
