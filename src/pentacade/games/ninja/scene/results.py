"""The results of a run, and the choice of the next one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pentacade.core.record import Record
from pentacade.games.ninja.journey import Journey
from pentacade.games.ninja.records import SECONDS, from_record, ruleset, summarise, to_record
from pentacade.games.ninja.run import can_go_on
from pentacade.games.ninja.scene import hud
from pentacade.games.ninja.scene.campaign.spoils import Spoils
from pentacade.games.ninja.scene.campaign.story import ENDING
from pentacade.games.ninja.scene.campaign.storybook import news_of, tell_news
from pentacade.games.ninja.scene.choices import DifficultyRows
from pentacade.games.ninja.scene.framing import Frame, Framing, draw_bars
from pentacade.games.ninja.scene.gallery import open_my_stages
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.scene.own_file import OwnFile
from pentacade.games.ninja.scene.result_panels import draw_figures, draw_portrait, parts_for
from pentacade.games.ninja.scene.rivals import rival_of, start_trial, trial_of
from pentacade.games.ninja.scene.scenery import draw_surround
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.world.figures import BOSS_HEALTH
from pentacade.games.ninja.world.state import World
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import Layout
from pentacade.kit.motion import OVERSHOOT
from pentacade.kit.scene import Scene
from pentacade.kit.theme import SHADOW, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, TopBar

ASSISTED = "This run was assisted, so it earns no best time or medal, and the slider stays."
GO_ON = "Go on"
Way = tuple[str, str, Callable[[], object]]  # a button's label, icon and action


class Results(Scene):
    """The time, the hearts and what was earned, over the place where the run ended."""

    def __init__(self, host: Host, view: View, record: Record, saved_id: int | None) -> None:
        super().__init__(host.app)
        self._host, self._view, self._record = host, view, record
        self._world = world = view.world
        self._won, stage, person = world.outcome == "won", world.stage, record.players[0].name
        self._notes = Notes.recall(host)
        self._code = host.code(record)
        self._own_file = OwnFile(host)
        self._trial, self._rival = trial_of(host, stage, record.seed), rival_of(host, stage)
        table = ruleset(stage, world.difficulty.level, world.physics)
        self._best = next(iter(host.saves.high_scores(host.game.id, table, SECONDS, limit=1)), None)
        self._new_best = self._best is not None and self._best.saved_id == saved_id
        self._journey = Journey.of(host.saves, person)
        self._spoils = None
        if (
            stage.number
            and stage is built_in(stage.number)
            and saved_id is not None
            and record.players[0].has_profile
        ):
            self._spoils = Spoils(world, Journey.of(host.saves, person, without=saved_id))
        self._onward = self._journey.after(stage.number) if self._won and stage.number else None
        self._time = self.motion.counter(0)
        self._time.set(world.seconds)
        self._growth = self.motion.tween(0, 1, 0.4, OVERSHOOT, delay=0.5)
        subtitle = f"{stage.name}, difficulty {world.difficulty.level}"
        TopBar(self, host.game.title, subtitle, host.game.accent, on_back=host.lobby)
        self._rows = DifficultyRows(self, self._notes, self._keep)
        self._buttons = self._add_buttons()
        self.arrange(self.app.layout)
        for news in host.ribbon_news(record, saved_id) if saved_id is not None else ():
            self.app.toast(news)
        if self._new_best:
            figures = self._parts.figures
            self.particles.burst((figures.right - figures.width / 8, figures.centery), count=28)

    def arrange(self, layout: Layout) -> None:
        self._parts = parts_for(layout, len(self._buttons), self._spoils is not None)
        self._rows.arrange(layout, self._parts.next, (-44, -24))
        for button, area in zip(self._buttons, self._parts.buttons, strict=True):
            button.rect, button.size = area, None if layout.compact else 26

    def _add_buttons(self) -> list[Button]:
        host = self._host
        ways: list[Way] = [
            ("Map", "home", host.set_up),
            ("Watch the run", "play", lambda: host.watch(self._record)),
            *self._ways_on(),
        ]
        if _worth_going_on(self._world):
            ways.insert(-1, (GO_ON, "lantern", self._go_on_from_checkpoint))
        added = [self.add(Button(Rect(), label, press, icon=icon)) for label, icon, press in ways]
        for button in added:
            button.detail = "Assisted" if button.label == GO_ON else ""
        added[2].style = SECONDARY
        added[-1].style, self.focus = PRIMARY, added[-1]
        return added

    def _ways_on(self) -> list[Way]:
        host, here = self._host, self._record.options["stage"]
        label = "Play again" if self._won else "Try again"
        again: Way = label, "undo", lambda: self._play(self._own_file.newest(here))
        if self._trial:
            again = "Race again", "clock", partial(start_trial, host, self._trial)
        if not self._world.stage.number:
            return [("Workshop", "pencil", partial(open_my_stages, host)), again]
        if self._won and ENDING in news_of(self._journey, self._notes):
            return [again, ("The ending", "lantern", partial(self._go_on, host.set_up))]
        if self._onward and not self._trial:
            play = partial(self._play, str(self._onward))
            return [again, ("Next stage", "next", partial(self._go_on, play))]
        return [again]

    def _keep(self) -> None:
        self._notes.keep(self._host)

    def _go_on(self, then: Callable[[], object]) -> None:
        tell_news(self._host, self._journey, self._notes, then)

    def _go_on_from_checkpoint(self) -> None:
        """The loss stays in the history, and what follows is a game of its own."""
        run, save = from_record(self._record), self._host.saves.save()
        run.go_on()
        while run.world.hero.down and not run.world.outcome:
            run.step(0)
        record = to_record(run, self._record.players[0])
        save.write(record, summarise(run))
        if save.id is None:
            self._host.try_out(record)
        else:
            self._host.resume(save.id)

    def _play(self, stage: str) -> None:
        self._notes.stage = stage
        self._keep()
        options = {"stage": stage, "difficulty": str(self._notes.difficulty)}
        self._host.play(options, self._record.players)

    def on_input(self) -> None:
        self.motion.skip()

    @property
    def _headline(self) -> tuple[str, str]:
        """Give a title, and a sentence: in a race, its verdict."""
        world, title = self._world, hud.ending(self._world)
        if self._trial:
            return title, replace(self._trial, name=f"{self._trial.name}'s ghost").verdict(world)
        if self._rival:
            return title, self._rival.verdict(world)
        if self._won:
            return title, f"You beat {world.stage.lair.name}"
        return title, f"You got {world.progress:.0%} of the way"

    def describe(self) -> str:
        world, best, (title, line) = self._world, self._best, self._headline
        sentences = [
            f"{title.rstrip('!')}. {line.rstrip('.!')}.",
            f"Time: {hud.clock_face(world.seconds, hundredths=True)}.",
            f"{world.hearts} of {world.most_hearts} hearts left.",
            f"{world.coins} of {len(world.stage.coins)} coins." if world.stage.coins else "",
            self._spoils.describe() if self._spoils else "",
            f"Best time: {hud.clock_face(best.value, True)}, by {best.player}." if best else "",
            f"Game code {self._code}." if self._code else "",
            ASSISTED if world.assisted else self._rows.reason,
        ]
        return " ".join(filter(None, sentences))

    def draw(self, canvas: Canvas) -> None:
        world, parts = self._world, self._parts
        if canvas.layout.upright:
            draw_surround(canvas, world.stage.look)
        else:
            frame = Frame(canvas.visible if canvas.layout.compact else canvas.design)
            draw_bars(canvas, frame.area)
            with Framing(frame, world).stage(canvas) as stage_canvas:
                self._view.draw(stage_canvas, 1)
            canvas.fill(canvas.visible, f"{SHADOW}B4")
        draw_portrait(canvas, parts.portrait, world, self._headline, self._code)
        draw_figures(canvas, parts.figures, world, self._time.value, self._best, self._new_best)
        if self._spoils:
            self._spoils.draw(canvas, parts.medals, self._growth.value)
        stage = built_in(self._onward) if self._onward and not self._trial else world.stage
        self._rows.draw(canvas, "Next difficulty", stage, ASSISTED if world.assisted else "")


def _worth_going_on(world: World) -> bool:
    """With nothing gained, trying again is as good, and counts."""
    return can_go_on(world) and (len(world.reached) > 1 or world.boss.health < BOSS_HEALTH)
