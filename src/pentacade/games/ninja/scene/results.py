"""The results of a run, and the choice of the next one."""

from pentacade.core.record import Record
from pentacade.games.ninja.records import SECONDS, ruleset
from pentacade.games.ninja.scene import artwork, hud, poses
from pentacade.games.ninja.scene.choices import DifficultyRows
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.stages import STAGE_NUMBERS, stage_of
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CORAL, CREAM, HEADING, LANTERN, LILAC, MINT, SHADOW, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, TopBar

PORTRAIT = Rect(24, 94, 400, 500)
FIGURES = Rect(444, 94, 812, 176)
NEXT = Rect(444, 290, 812, 304)
BUTTON_TOP, BUTTON_HEIGHT, GAP = 620, 72, 20
ASSISTED = "This run was assisted, so it sets no best time and the slider stays where it was."


class Results(Scene):
    """Time, hearts and the best time, over the place where the run ended."""

    def __init__(self, host: Host, view: View, record: Record, saved_id: int | None) -> None:
        super().__init__(host.app)
        self._host, self._view, self._record = host, view, record
        self._world = world = view.world
        self._won = world.outcome == "won"
        self._notes = Notes.recall(host)
        self._code = host.code(record)
        table = ruleset(world.stage, world.difficulty.level)
        self._best = next(iter(host.saves.high_scores(host.game.id, table, SECONDS, limit=1)), None)
        self._new_best = self._best is not None and self._best.saved_id == saved_id
        self._time = self.motion.counter(0)
        self._time.set(world.seconds)
        self._onward = self._next_stage()
        subtitle = f"{world.stage.name}, difficulty {world.difficulty.level}"
        TopBar(self, host.game.title, subtitle, host.game.accent, on_back=host.lobby)
        self._rows = DifficultyRows(self, NEXT.inflate(-48, -48), self._notes, self._keep)
        self._add_buttons()
        if self._new_best:
            self.particles.burst((FIGURES.right - 150, FIGURES.centery), count=28)

    def _next_stage(self) -> str | None:
        number = self._world.stage.number
        return str(number + 1) if self._won and number and number + 1 in STAGE_NUMBERS else None

    def _add_buttons(self) -> None:
        host, onward, here = self._host, self._onward, self._record.options["stage"]
        buttons = [
            ("Stages", "home", host.set_up),
            ("Watch the run", "play", lambda: host.watch(self._record)),
            ("Play again" if self._won else "Try again", "undo", lambda: self._play(here)),
        ]
        if onward:
            buttons.append(("Next stage", "next", lambda: self._play(onward)))
        width = (NEXT.right - PORTRAIT.left + GAP) / len(buttons) - GAP
        for place, (label, icon, press) in enumerate(buttons):
            area = PORTRAIT.left + place * (width + GAP), BUTTON_TOP, width, BUTTON_HEIGHT
            self.focus = button = self.add(Button(area, label, press, icon=icon, size=26))
            if place >= 2:
                button.style = PRIMARY if place == len(buttons) - 1 else SECONDARY

    def _keep(self) -> None:
        self._notes.keep(self._host)

    def _play(self, stage: str) -> None:
        self._notes.stage = stage
        self._keep()
        options = {"stage": stage, "difficulty": str(self._notes.difficulty)}
        self._host.play(options, self._record.players)

    def on_input(self) -> None:
        self.motion.skip()

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas, 1)
        canvas.fill(canvas.visible, f"{SHADOW}B4")
        self._draw_portrait(canvas)
        self._draw_figures(canvas)
        canvas.panel(NEXT)
        stage = stage_of(self._onward) if self._onward else self._world.stage
        self._rows.draw(canvas, "Next difficulty", stage, ASSISTED if self._world.assisted else "")

    def _draw_portrait(self, canvas: Canvas) -> None:
        world, x = self._world, PORTRAIT.centerx
        title, colour = ("Victory!", LANTERN) if self._won else ("Out of hearts", CORAL)
        boss, room = world.stage.lair.name, PORTRAIT.width - 48
        line = f"You beat {boss}" if self._won else f"You got {world.progress:.0%} of the way"
        canvas.panel(PORTRAIT)
        canvas.text(title, (x, 150), 52, colour, HEADING, align="centre", width=room, shadow=True)
        canvas.text(line, (x, 204), 22, align="centre", width=room)
        canvas.glow((x, 380), 190, colour, 0.5)
        canvas.ground_shadow((x, 496), 330)
        if self._won:
            canvas.art(
                artwork.boss(world.stage.look, poses.BOSS_DOWN), (x + 84, 484), 1.25, flip=True
            )
            canvas.art(artwork.ninja("hero", poses.CHEER[1]), (x - 62, 496), 2.5)
        else:
            canvas.art(
                artwork.boss(world.stage.look, poses.BOSS_REAR), (x + 72, 490), 1.3, flip=True
            )
            canvas.art(artwork.ninja("hero", poses.HURT), (x - 84, 496), 1.9)
        if self._code:
            canvas.text("Game code", (x, 532), 18, LILAC, align="centre")
            canvas.text(self._code, (x, 562), 24, CREAM, HEADING, align="centre", width=room)

    def _draw_figures(self, canvas: Canvas) -> None:
        world, best = self._world, self._best
        canvas.panel(FIGURES)
        width = (FIGURES.width - 48 - 2 * 14) / 3
        time, hearts, record = (
            Rect(FIGURES.left + 24 + place * (width + 14), FIGURES.top + 22, width, 134)
            for place in range(3)
        )
        elapsed = hud.clock_face(self._time.value, hundredths=True)
        _draw_figure(canvas, time, "Time", elapsed, f"Par {hud.clock_face(world.stage.par)}")
        _draw_figure(canvas, hearts, "Hearts", "", f"{world.hearts} of {world.most_hearts} left")
        spacing = min(54, (width - 20) // world.most_hearts)
        hud.draw_hearts(canvas, hearts.center, world.health, world.most_hearts, spacing)
        if best is None:
            _draw_figure(canvas, record, "Best time", "–", "None yet")
            return
        holder = "" if self._new_best else best.player
        _draw_figure(
            canvas, record, "Best time", hud.clock_face(best.value, hundredths=True), holder
        )
        if self._new_best:
            canvas.pill("New best!", (record.centerx, record.bottom - 24), MINT)


def _draw_figure(canvas: Canvas, area: Rect, caption: str, value: str, remark: str) -> None:
    x, room = area.centerx, area.width - 24
    canvas.well(area)
    canvas.text(caption, (x, area.top + 22), 20, LILAC, align="centre")
    canvas.text(value, area.center, 44, LANTERN, HEADING, align="centre", width=room)
    canvas.text(remark, (x, area.bottom - 24), 20, align="centre", width=room)
