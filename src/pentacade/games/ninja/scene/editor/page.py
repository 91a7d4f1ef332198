"""The stage editor's screen."""

from functools import partial

from pentacade.games.ninja.scene.editor import keys, marks, pictures
from pentacade.games.ninja.scene.editor.board import Board
from pentacade.games.ninja.scene.editor.bubble import Bubble
from pentacade.games.ninja.scene.editor.buttons import draw_kept
from pentacade.games.ninja.scene.editor.commands import Commands
from pentacade.games.ninja.scene.editor.desk import Desk
from pentacade.games.ninja.scene.editor.frame import Tip, draw_edge, draw_page, draw_title
from pentacade.games.ninja.scene.editor.ground import Ground
from pentacade.games.ninja.scene.editor.keyboard import Keyboard
from pentacade.games.ninja.scene.editor.lens import Lens
from pentacade.games.ninja.scene.editor.overview import Overview
from pentacade.games.ninja.scene.editor.palette import Palette
from pentacade.games.ninja.scene.editor.panel import Panel
from pentacade.games.ninja.scene.editor.places import places_for
from pentacade.games.ninja.scene.portraits import portrait
from pentacade.games.ninja.workshop.bench import Bench, Tool
from pentacade.games.ninja.workshop.brushes import Brush
from pentacade.games.ninja.workshop.cells import Block
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Press
from pentacade.kit.host import Host
from pentacade.kit.layout import Layout
from pentacade.kit.scene import Scene
from pentacade.kit.theme import Point, Rect
from pentacade.kit.widgets import TopBar, Widget

FIRST_ZOOM = {False: 24, True: 20}  # in the wide layout, and in a compact one
FEW = 8  # new widgets, as an edit brings up. More come with a new layout, and none of them waits.
WHEEL_SHARE = 0.25  # of the view, for each step


class Editor(Scene):
    """Edits a stage's text. It raises `BadFile` for one that cannot be read at all."""

    pinches = True

    def __init__(self, host: Host, text: str, desk: Desk) -> None:
        super().__init__(host.app)
        layout, self._desk = self.app.layout, desk
        self.music = host.game.folder / "sounds" / "map.tune"
        self.bench = bench = Bench(text)
        self._tower = self._is_tower
        area = places_for(layout, self._tower).board
        self.lens = lens = Lens(area, Block.of(bench.plan), FIRST_ZOOM[layout.compact])
        lens.hold(bench.cursor, (area.centerx, area.top + 0.62 * area.height))
        self.bar = TopBar(self, "Workshop", "", host.game.accent, on_back=self._leave)
        self.bubble = Bubble(self, lens)
        self.commands = commands = Commands(host, bench, lens, self.bubble, desk)
        self.judge = commands.judge
        self.bar.instead = partial(draw_title, self.bar, commands)
        self._board = Board(bench, lens, commands.release)
        self._keyboard = Keyboard(self, bench, commands, self._pick)
        self._palette = Palette(self, bench, self._pick)
        self._overview = self.add(Overview(bench, lens, commands.pace, self.judge.alarms))
        self._ground = Ground(commands.pace)
        self._panel = Panel(self, self.bar, bench, commands, self._take_up)
        self._prepared: tuple[str, int] | None = None  # a look and a zoom
        self._shown: set[Widget] = set()  # in the last frame
        self._tip = Tip()
        self._tip.show(keys.HOW_TO_START["touch" if layout.for_fingers else "mouse"], lasting=True)

    @property
    def _is_tower(self) -> bool:
        return self.bench.plan.height > self.bench.plan.width

    def arrange(self, layout: Layout) -> None:
        self._tower = self._is_tower
        places = places_for(layout, self._tower)
        self.lens.refit(places.board, Block.of(self.bench.plan))
        self._overview.rect = places.overview
        self._palette.arrange(places.shelves, places.slots)
        self._panel.arrange(layout, places)
        self._refresh()

    def _refresh(self) -> None:
        self.bubble.place()
        self._panel.refresh(self.lens, self.bubble.rect if self.bubble.note else Rect())

    def update(self, seconds: float) -> None:
        self._keyboard.update()
        news = [part.update(seconds) for part in (self._board, self.commands, self._tip)]
        if self._tower != self._is_tower:
            self.arrange(self.app.layout)
        if not (self._board.busy or self.pressed):
            self.commands.keep_cursor_in_view()
            if self._prepared != (wanted := (self.bench.plan.look, self.lens.cell)):
                self._prepared = wanted
                self.bubble.prepare()
                pictures.prepare(self.app.frames, *wanted)
        self._refresh()
        if any(news) or self.commands.pace.behind:
            self.redraw()

    # Choices

    def _pick(self, brush: Brush) -> None:
        self.commands.release()
        self.bench.cancel()
        self.bench.brush = brush
        if self.bench.tool != Tool.BOX or not brush.spreads:
            self.bench.tool = Tool.DRAW
        self._palette.show(brush)
        self._tip.show(brush.words)
        self.app.announce(f"{brush.label}. {brush.words}")

    def _take_up(self, tool: Tool) -> None:
        self.commands.release()
        if tool not in (Tool.MOVE, Tool.SELECT):
            self.bench.cancel()
        self.bench.tool = tool
        self._tip.show(keys.TOOLS[tool][2])

    def _leave(self) -> None:
        self.app.close(self)
        if self._desk.close:
            self._desk.close()

    def on_close(self) -> None:
        self.judge.stop()
        self.commands.save()

    # Keys, the mouse and fingers

    def press(self, press: Press) -> bool:
        if self._board.hover:  # A key acts where the mouse is, until an arrow takes over.
            self.bench.move_to(self._board.hover)
        if steered := self._keyboard.steer(press):
            self._board.hover = None
            self._tip.hide()
        return steered or self._keyboard.obey(press) or super().press(press)

    def on_click(self, point: Point) -> None:
        if self.lens.area.collidepoint(point):
            self.focus = None
            self._tip.hide()
            self.bubble.activate()
            self._board.down(point, boxed=self.app.controls.held(keys.SHIFT))

    def point_at(self, point: Point | None) -> bool:
        busy = self._board.busy
        changed = super().point_at(None if busy else point)
        return self._board.move(point, covered=bool(self.hovered or self.pressed)) or changed

    def mouse_up(self, point: Point) -> None:
        self._board.up()
        super().mouse_up(point)

    def let_go(self) -> None:
        super().let_go()
        self._board.let_go()
        self.commands.finish()

    def on_interrupt(self) -> None:
        self.commands.finish()

    def on_finger(self, finger: int, point: Point | None) -> None:
        self._board.finger(finger, point)

    def on_scroll(self, steps: int) -> None:
        held, (width, height) = self.app.controls.held, self.lens.span
        if held(keys.CTRL):
            self.commands.zoom(-steps)
        elif held(keys.SHIFT) == self._tower:
            self.lens.slide(steps * width * WHEEL_SHARE, 0)
        else:
            self.lens.slide(0, steps * height * WHEEL_SHARE)
        self._board.follow_view()

    # Drawing

    def describe(self) -> str:
        plan, mending = self.bench.plan, " ".join(p.reason for p in self.judge.problems[:3])
        size = f"{plan.name}, {plan.width} squares long and {plan.height} high."
        return f"{size} {self.commands.whereabouts()} {mending}".strip()

    def render(self, canvas: Canvas) -> None:
        """What an edit brings up, such as the owl, waits its turn in the next frames."""
        self._refresh()
        (pace := self.commands.pace).begin_frame(self.bench.draft.plan)
        new = [widget for widget in self.widgets if widget.visible and widget not in self._shown]
        waiting = [widget for widget in new if len(new) <= FEW and not pace.allows()]
        for widget in waiting:
            widget.visible = False
        self._shown = {widget for widget in self.widgets if widget.visible}
        super().render(canvas)
        for widget in waiting:
            widget.visible = True

    def draw_widgets(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            if widget.visible:
                draw_kept(canvas, widget)

    def draw(self, canvas: Canvas) -> None:
        lens, bench, guides, hover = self.lens, self.bench, self.commands.guides, self._board.hover
        draw_page(canvas)
        with canvas.clipped(lens.area):
            pictures.draw_stage(canvas, lens, bench.plan, self._ground, self.judge.difficulty)
            hero = portrait("start", bench.plan.look)
            marks.draw_trail(canvas, lens, self.judge.trail, self.judge.trail_colour, hero)
            guides.draw_hero(canvas, hover or bench.cursor)
            if hover or self.app.keyed:
                guides.draw_cursor(canvas, hover or bench.cursor)
            guides.draw_chosen(canvas)
            for cell in filter(lens.seen.holds, self.judge.alarms()):
                marks.draw_pin(canvas, lens, cell)
        draw_edge(canvas, lens.area)
        if not (self.bubble.note or bench.chosen):
            self._tip.draw(canvas, lens.area)
