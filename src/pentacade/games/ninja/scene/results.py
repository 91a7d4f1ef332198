"""The results of a run, and the choice of the next one."""

from functools import partial
from typing import NamedTuple

from pentacade.core.record import Record
from pentacade.games.ninja.records import SECONDS, ruleset
from pentacade.games.ninja.scene import artwork, bosses, hud, poses
from pentacade.games.ninja.scene.choices import COMPACT_PANEL, DifficultyRows
from pentacade.games.ninja.scene.framing import Frame, Framing, draw_bars
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.scene.scenery import draw_surround
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.stages import STAGE_NUMBERS, stage_of
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across, down
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CORAL, CREAM, HEADING, LANTERN, LILAC, MINT, SHADOW, Colour, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, TopBar

ASSISTED = "This run was assisted, so it sets no best time and the slider stays where it was."
SCENE_SIZE = 400, 290  # of the hero and the boss, in the wide layout
COMPACT_FIGURES, COMPACT_ROW = 92, 48


class Parts(NamedTuple):
    """Where the page's panels and buttons lie."""

    portrait: Rect
    figures: Rect
    next: Rect
    buttons: list[Rect]


def _wide(buttons: int) -> Parts:
    row = across((24, 620, 1232, 72), buttons, gap=20)
    return Parts(Rect(24, 94, 400, 500), Rect(444, 94, 812, 176), Rect(444, 290, 812, 304), row)


def _compact(layout: Layout, buttons: int) -> Parts:
    body, gap = layout.body, layout.margin
    if layout.upright:
        heights = COMPACT_FIGURES, COMPACT_PANEL, COMPACT_ROW, ACTION_HEIGHT
        *panels, minor, main = down(body, (body.height - sum(heights) - 4 * gap, *heights))
        portrait, figures, onward = panels
        return Parts(portrait, figures, onward, [*across(minor, 2), *across(main, buttons - 2)])
    top, row = down(body, (body.height - ACTION_HEIGHT - gap, ACTION_HEIGHT))
    portrait, side = across(top, (4, 5))
    figures, onward = down(side, (COMPACT_FIGURES, COMPACT_PANEL))
    return Parts(portrait, figures, onward, across(row, buttons))


class Results(Scene):
    """Time, hearts and the best time, over the place where the run ended."""

    def __init__(self, host: Host, view: View, record: Record, saved_id: int | None) -> None:
        super().__init__(host.app)
        self._host, self._view, self._record = host, view, record
        self._world = world = view.world
        self._won = world.outcome == "won"
        self._notes = Notes.recall(host)
        self._code = host.code(record)
        table = ruleset(world.stage, world.difficulty.level, world.physics)
        self._best = next(iter(host.saves.high_scores(host.game.id, table, SECONDS, limit=1)), None)
        self._new_best = self._best is not None and self._best.saved_id == saved_id
        self._time = self.motion.counter(0)
        self._time.set(world.seconds)
        self._onward = self._next_stage()
        subtitle = f"{world.stage.name}, difficulty {world.difficulty.level}"
        TopBar(self, host.game.title, subtitle, host.game.accent, on_back=host.lobby)
        self._rows = DifficultyRows(self, self._notes, self._keep)
        self._buttons = self._add_buttons()
        self.arrange(self.app.layout)
        for news in host.ribbon_news(record, saved_id) if saved_id is not None else ():
            self.app.toast(news)
        if self._new_best:
            figures = self._parts.figures
            self.particles.burst((figures.right - figures.width / 6, figures.centery), count=28)

    def arrange(self, layout: Layout) -> None:
        count = len(self._buttons)
        self._parts = _compact(layout, count) if layout.compact else _wide(count)
        self._rows.arrange(layout, self._parts.next, (-48, -48))
        for button, area in zip(self._buttons, self._parts.buttons, strict=True):
            button.rect, button.size = area, None if layout.compact else 26

    def _next_stage(self) -> str | None:
        number = self._world.stage.number
        return str(number + 1) if self._won and number and number + 1 in STAGE_NUMBERS else None

    def _add_buttons(self) -> list[Button]:
        host, onward, here = self._host, self._onward, self._record.options["stage"]
        buttons = [
            ("Stages", "home", host.set_up),
            ("Watch the run", "play", lambda: host.watch(self._record)),
            ("Play again" if self._won else "Try again", "undo", lambda: self._play(here)),
        ]
        if onward:
            buttons.append(("Next stage", "next", lambda: self._play(onward)))
        added = [
            self.add(Button(Rect(), label, press, icon=icon)) for label, icon, press in buttons
        ]
        added[2].style = SECONDARY
        added[-1].style, self.focus = PRIMARY, added[-1]
        return added

    def _keep(self) -> None:
        self._notes.keep(self._host)

    def _play(self, stage: str) -> None:
        self._notes.stage = stage
        self._keep()
        options = {"stage": stage, "difficulty": str(self._notes.difficulty)}
        self._host.play(options, self._record.players)

    def on_input(self) -> None:
        self.motion.skip()

    @property
    def _headline(self) -> tuple[str, str]:
        if self._won:
            return "Victory!", f"You beat {self._world.stage.lair.name}"
        return "Out of hearts", f"You got {self._world.progress:.0%} of the way"

    def describe(self) -> str:
        world, best, (title, line) = self._world, self._best, self._headline
        sentences = [
            f"{title.rstrip('!')}. {line} in {hud.clock_face(world.seconds, hundredths=True)}.",
            f"{world.hearts} of {world.most_hearts} hearts left.",
            f"Best time: {hud.clock_face(best.value, True)}, by {best.player}." if best else "",
            f"Game code {self._code}." if self._code else "",
            ASSISTED if world.assisted else self._rows.reason,
        ]
        return " ".join(filter(None, sentences))

    def draw(self, canvas: Canvas) -> None:
        if canvas.layout.upright:
            draw_surround(canvas, self._world.stage.look)
        else:
            frame = Frame(canvas.visible if canvas.layout.compact else canvas.design)
            draw_bars(canvas, frame.area)
            with Framing(frame, self._world).stage(canvas) as stage_canvas:
                self._view.draw(stage_canvas, 1)
            canvas.fill(canvas.visible, f"{SHADOW}B4")
        self._draw_portrait(canvas, self._parts.portrait)
        self._draw_figures(canvas, self._parts.figures)
        stage = stage_of(self._onward) if self._onward else self._world.stage
        self._rows.draw(canvas, "Next difficulty", stage, ASSISTED if self._world.assisted else "")

    def _draw_portrait(self, canvas: Canvas, area: Rect) -> None:
        (title, line), colour = self._headline, LANTERN if self._won else CORAL
        canvas.panel(area)
        if not canvas.layout.compact:
            heading, scene, code = area.move(0, 56), Rect((24, 230), SCENE_SIZE), 532.0
            sizes = 52, 22, 18, 24
        elif area.width > 1.6 * area.height:
            scene, words = across(area.inflate(-8, -12), (4, 5), gap=0)
            heading, code = words.move(0, words.height / 2 - 50), words.centery + 26
            sizes = 28, 15, 14, 17
        else:
            heading, code = area.move(0, 28), area.bottom - 40
            scene = Rect(area.left, area.top + 70, area.width, area.height - 116)
            sizes = 32, 16, 14, 18
        place = Rect((0, 0), SCENE_SIZE).fit(scene)
        with canvas.moved(*place.midbottom, place.width / SCENE_SIZE[0]):
            self._draw_fighters(canvas, colour)
        write = partial(canvas.text, align="centre", width=heading.width - 2 * canvas.layout.margin)
        x, (large, medium, small, code_size) = heading.centerx, sizes
        write(title, (x, heading.top), large, colour, HEADING, shadow=True)
        write(line, (x, heading.top + large + 2), medium)
        if self._code:
            write("Game code", (x, code), small, LILAC)
            write(self._code, (x, code + 1.25 * code_size), code_size, CREAM, HEADING)

    def _draw_fighters(self, canvas: Canvas, colour: Colour) -> None:
        """Draw the hero and the boss, standing just above the origin."""
        kind = self._world.stage.lair.kind
        canvas.glow((0, -140), 190, colour, 0.5)
        canvas.ground_shadow((0, -24), 330)
        if self._won:
            canvas.art(bosses.portrait(kind, "down"), (84, -36), 1.25, flip=True)
            canvas.art(artwork.ninja("hero", poses.CHEER[1]), (-62, -24), 2.2)
        else:
            canvas.art(bosses.portrait(kind, "gloat"), (72, -30), 1.3, flip=True)
            canvas.art(artwork.ninja("hero", poses.HURT), (-84, -24), 1.7)

    def _draw_figures(self, canvas: Canvas, area: Rect) -> None:
        world, best, compact = self._world, self._best, canvas.layout.compact
        canvas.panel(area)
        inside = area.inflate(-14, -14) if compact else area.inflate(-48, -42)
        time, hearts, record = across(inside.move(0, 1), 3, gap=5 if compact else 14)
        elapsed = hud.clock_face(self._time.value, hundredths=True)
        _draw_figure(canvas, time, "Time", elapsed, f"Par {hud.clock_face(world.stage.par)}")
        _draw_figure(canvas, hearts, "Hearts", "", f"{world.hearts} of {world.most_hearts} left")
        spacing = min(30 if compact else 54, (hearts.width - 20) // world.most_hearts)
        hud.draw_hearts(canvas, hearts.center, world.health, world.most_hearts, spacing)
        if best is None:
            _draw_figure(canvas, record, "Best time", "–", "None yet")
            return
        holder = "" if self._new_best else best.player
        _draw_figure(canvas, record, "Best time", hud.clock_face(best.value, True), holder)
        if self._new_best:
            at = record.centerx, record.bottom - (13 if compact else 24)
            canvas.pill("New best!", at, MINT, size=canvas.layout.smallest_text)


def _draw_figure(canvas: Canvas, area: Rect, caption: str, value: str, remark: str) -> None:
    large, small, edge = (24, 14, 13) if canvas.layout.compact else (44, 20, 23)
    x, room = area.centerx, area.width - edge
    canvas.well(area)
    canvas.text(caption, (x, area.top + edge), small, LILAC, align="centre")
    canvas.text(value, area.center, large, LANTERN, HEADING, align="centre", width=room)
    canvas.text(remark, (x, area.bottom - edge), small, align="centre", width=room)
