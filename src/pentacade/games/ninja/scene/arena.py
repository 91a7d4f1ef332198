"""What playing and watching share: a world that steps on time, drawn and heard."""

from abc import ABC, abstractmethod

from pentacade.games.ninja.clock import Clock
from pentacade.games.ninja.scene import hud
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import VIEW_WIDTH
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CORAL, DUSK, HEADING, INK, LANTERN, WIDTH

THEMES = {"rooftops": "theme", "bamboo": "theme-2", "peak": "theme-3"}
BOSS_EARSHOT = 3 * VIEW_WIDTH // 2  # A respawn nearer than this keeps the boss's music.


class Arena(Scene, ABC):
    """A scene with a world in it. A subclass says what a step is, and how fast they come."""

    real_time = True

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host.app)
        self.host, self.view = host, view
        view.suit(self.app.frames.canvas().scale)
        self.clock = Clock()
        self._windy = False
        self._sounds = host.game.folder / "sounds"
        self.music = self._sounds / f"{THEMES[self.world.stage.look]}.tune"
        self._theme = self.music
        names = [*Kind, "gust", "boss", "victory"]
        self.app.speaker.preload([self._theme, *(self._sounds / f"{name}.tune" for name in names)])

    @property
    def world(self) -> World:
        return self.view.world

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
        self._hear_wind()
        self._choose_music()

    def _hear(self, events: list[Event]) -> None:
        for kind in {event.kind for event in events}:
            self.app.speaker.effect(self._sounds / f"{kind}.tune")
            if kind == Kind.GAME_OVER:
                self.app.speaker.stop_music()
            elif kind == Kind.BOSS_DOWN:
                self.app.speaker.music(self._sounds / "victory.tune", loop=False)
                self.particles.confetti()

    def _hear_wind(self) -> None:
        world, before = self.world, self._windy
        self._windy = any(
            gust.blowing(world.time) and -gust.width < gust.x - world.camera < VIEW_WIDTH
            for gust in world.stage.gusts
        )
        if self._windy and not before:
            self.app.speaker.effect(self._sounds / "gust.tune")

    def _choose_music(self) -> None:
        world, before = self.world, self.music
        if world.outcome:
            self.music = None
        elif world.boss.awake:
            self.music = self._sounds / "boss.tune"
        elif before is None or abs(world.boss.x - world.hero.x) > BOSS_EARSHOT:
            self.music = self._theme
        if self.music and self.music != before:
            self.app.speaker.music(self.music)

    def draw(self, canvas: Canvas) -> None:
        self.view.suit(canvas.scale)
        if self.view.readiness < 1 and self.app.scene is self:
            self._draw_loading(canvas)
            return
        self.view.draw(canvas, self.clock.blend, self.sign_keys())
        hud.draw(canvas, self.world)
        self.draw_messages(canvas)

    def draw_messages(self, canvas: Canvas) -> None:
        """Announce the ending, if it has come."""
        world = self.world
        if world.outcome == "won":
            time = hud.clock_face(world.seconds, hundredths=True)
            hud.draw_banner(canvas, "Victory!", f"{world.stage.lair.name} is beaten in {time}")
        elif world.outcome:
            hud.draw_banner(canvas, "Out of hearts", f"{world.progress:.0%} of the way", CORAL)

    def _draw_loading(self, canvas: Canvas) -> None:
        canvas.fill(canvas.visible, INK)
        at = WIDTH / 2, hud.BANNER_MIDDLE - 18
        canvas.text(self.world.stage.name, at, 48, LANTERN, HEADING, align="centre", width=1100)
        canvas.bar((WIDTH / 2 - 160, at[1] + 48, 320, 12), self.view.readiness, track=DUSK)
