"""What playing and watching share: a world that steps on time, drawn and heard."""

from abc import ABC, abstractmethod

from pentacade.core.words import plural
from pentacade.games.ninja.clock import Clock
from pentacade.games.ninja.scene import hud
from pentacade.games.ninja.scene.framing import Frame, Framing, draw_bars
from pentacade.games.ninja.scene.places import Places, places_for
from pentacade.games.ninja.scene.scenery import draw_surround
from pentacade.games.ninja.scene.sounds import Soundtrack
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.state import World
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import Layout
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CORAL, DUSK, HEADING, INK, LANTERN, PLUM, Rect
from pentacade.kit.widgets import Callback, TopBar

HEROS_BAND = 200  # of the stage's design units above its floor, which a notice keeps clear of
NEWS = {
    Kind.CHECKPOINT: "Checkpoint!",
    Kind.SCROLL: "A scroll is found.",
    Kind.HEART_LOST: "A heart is lost.",
    Kind.BOSS_AWAKE: "The boss is here.",
    Kind.BOSS_DOWN: "Victory!",
    Kind.GAME_OVER: "{ending}.",
}


class Arena(Scene, ABC):
    """A scene with a world in it. A subclass says what a step is, and how fast they come."""

    real_time = True

    def __init__(
        self, host: Host, view: View, subtitle: str, pause: Callback | None = None
    ) -> None:
        super().__init__(host.app)
        self.host, self.view = host, view
        self.bar = TopBar(
            self, host.game.title, subtitle, host.game.accent, on_back=host.leave, on_pause=pause
        )
        self.framing = Framing(Frame(self.app.frames.canvas().visible), self.world)
        self.clock = Clock()
        self._soundtrack = Soundtrack(self.app.speaker, host.game.folder / "sounds", self.world)
        self.music = self._soundtrack.music

    @property
    def world(self) -> World:
        return self.view.world

    @property
    def places(self) -> Places:
        world = self.world
        back, tower = self.bar.back.visible, world.stage.upward
        return places_for(self.app.layout, world.most_hearts, back, tower)

    def arrange(self, layout: Layout) -> None:
        """A screen on its side gives the bar's room to the picture, and keeps one way out."""
        bar = self.bar
        bar.visible = layout.upright or not layout.compact
        bar.back.visible = bar.visible or not bar.pause.visible
        bar.fit(layout)
        canvas = self.app.frames.canvas()
        self.framing = Framing(self._frame(canvas), self.world)
        self.view.suit(self.framing.scale(canvas))
        area, zoom = self.framing.frame.area, self.framing.frame.zoom
        floor = area.top + (self.framing.footing(self.world) - self.framing.top) * zoom
        band = Rect(area.left, floor - HEROS_BAND * zoom, area.width, HEROS_BAND * zoom)
        self.keep_clear = [band, Rect(*(side * self.places.scale for side in self.places.hearts))]

    def _frame(self, canvas: Canvas) -> Frame:
        places = self.places
        area = places.picture or canvas.visible
        return Frame(
            area, places.head - min(0, area.top), max(0, area.bottom - self.controls_top())
        )

    @abstractmethod
    def controls_top(self) -> float:
        """Return the y below which controls would hide the hero's footing."""

    @abstractmethod
    def speed(self) -> int:
        """Say how fast the world runs now, in per cent."""

    @abstractmethod
    def step(self) -> list[Event]:
        """Take the world through one step."""

    def sign_keys(self) -> dict[str, str] | None:
        """Name the keys for signs to mention, or return None to leave signs unread."""
        return None

    def update(self, seconds: float) -> None:
        if not self.view.prepare(self.app.platform.screen):
            return
        for _ in range(self.clock.due(seconds, self.speed())):
            if not self.world.outcome:
                self._hear(self.view.step(self.step))
        self.view.update(seconds)
        self.framing.follow(self.world, seconds)
        self._soundtrack.follow(self.world)
        self.music = self._soundtrack.music

    def _hear(self, events: list[Event]) -> None:
        self._soundtrack.hear(events, self.world)
        for kind in {event.kind for event in events} & NEWS.keys():
            news = NEWS[kind].format(ending=hud.ending(self.world))
            self.app.announce(f"{news} {self.describe()}")
            if kind == Kind.BOSS_DOWN:
                self.particles.confetti()

    def describe(self) -> str:
        world = self.world
        way = f"{world.progress:.0%} of the way"
        if world.boss.awake:
            way = f"{world.stage.lair.name} has {world.boss.health} health"
        found = f" {plural(world.coins, 'coin')} and {plural(len(world.scrolls), 'scroll')}."
        return f"{plural(world.hearts, 'heart')} left, {way}.{found if world.taken else ''}"

    def draw(self, canvas: Canvas) -> None:
        framing, places = self.framing, self.places
        framing.frame = self._frame(canvas)
        self.view.suit(framing.scale(canvas))
        if self.view.readiness < 1 and self.app.scene is self:
            self._draw_loading(canvas)
            return
        if canvas.layout.upright:
            draw_surround(canvas, self.world.stage.look)
            canvas.fill(framing.frame.area.inflate(0, 6), PLUM)
        else:
            draw_bars(canvas, framing.frame.area)
        below_bar = canvas.visible
        below_bar.top = self.bar.rect.bottom if self.bar.visible else below_bar.top
        with canvas.clipped(below_bar), framing.stage(canvas) as stage:
            self.view.draw(stage, self.clock.blend, self.sign_keys(), framing.lettering)
        hud.draw(canvas, self.world, places)
        if places.hint and not self.app.keyed:
            hud.draw_turn_hint(canvas, places.hint)
        self.draw_messages(canvas)

    def draw_widgets(self, canvas: Canvas) -> None:
        drawn = self.bar.draw_as_one(canvas) if self.bar.visible else []
        for widget in self.widgets:
            if widget.visible and widget not in drawn:
                widget.draw(canvas)

    def draw_messages(self, canvas: Canvas) -> None:
        """Announce the ending, if it has come."""
        world, at = self.world, self.places.banner
        if world.outcome == "won":
            time = hud.clock_face(world.seconds, hundredths=True)
            hud.draw_banner(
                canvas, at, hud.ending(world), f"{world.stage.lair.name} is beaten in {time}"
            )
        elif world.outcome:
            hud.draw_banner(
                canvas, at, hud.ending(world), f"{world.progress:.0%} of the way", CORAL
            )

    def _draw_loading(self, canvas: Canvas) -> None:
        canvas.fill(canvas.visible, INK)
        (x, y), room = self.places.banner, canvas.layout.body.width
        size, name = 30 if canvas.layout.compact else 48, self.world.stage.name
        canvas.text(name, (x, y - 18), size, LANTERN, HEADING, align="centre", width=room)
        canvas.bar((x - 160, y + 30, 320, 12), self.view.readiness, track=DUSK)
