"""The moving picture of a world: it is told of each step, and draws between them."""

import time
from collections.abc import Callable, Iterator, Mapping

from pentacade.games.ninja.run import Playback
from pentacade.games.ninja.scene import cast, effects, fixtures, poses, scenery, terrain
from pentacade.games.ninja.scene.camera import PLAIN, ZOOM, Camera, Lettering, Moment
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.state import World
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.platform.drawing import Picture, Screen
from pentacade.kit.preferences import Preferences
from pentacade.kit.theme import WIDTH

GESTURES = {Kind.ENEMY_THROW: poses.BOSS_RELEASE, Kind.BOSS_SLAM: poses.BOSS_SLAM}
GESTURE_TIME = 0.22  # seconds
PREPARING_TIME = 0.03  # seconds of each frame that may go on getting pictures ready


def _pictures(look: str) -> Iterator[Art]:
    yield from scenery.pictures(look)
    yield from terrain.pictures(look)
    yield from fixtures.pictures()
    yield from cast.pictures(look)
    yield from effects.pictures()


class View:
    """Draws one world, with the ghost of another if there is one."""

    def __init__(self, world: World, preferences: Preferences) -> None:
        self._preferences = preferences
        self._seconds = 0.0
        self.ghost: Playback | None = None
        self.show(world)
        self._pictures: list[Art] = []
        self._unlisted = _pictures(world.stage.look)
        self._scale, self._prepared = 1.0, 0

    def show(self, world: World) -> None:
        """Turn to a world of the same stage, with nothing left over from the last."""
        self.world = world
        self._effects = effects.Effects()
        self._before = self._ghost_before = Moment.of(world)
        self._stopped_for = 0.0
        self._gesture, self._gesture_ends = poses.BOSS_RELEASE, 0.0

    def race(self, ghost: Playback | None) -> None:
        """Show a ghost, brought up to the same moment, or none."""
        self.ghost = ghost
        if ghost:
            while ghost.world.steps < self.world.steps and not ghost.finished:
                ghost.step()
            self._ghost_before = Moment.of(ghost.world)

    @property
    def settled(self) -> bool:
        """Whether all that events set off has died away."""
        return self._effects.finished

    @property
    def readiness(self) -> float:
        """The share of its pictures that is ready at the size last drawn."""
        return self._prepared / max(1, len(self._pictures))

    def suit(self, scale: float) -> None:
        """Note the size at which it is drawn. A new one needs all its pictures afresh."""
        if scale != self._scale:
            self._scale, self._prepared = scale, 0

    def prepare(self, screen: Screen) -> bool:
        """Render a few more pictures ahead of need, and say whether all of them are ready."""
        deadline = time.monotonic() + PREPARING_TIME
        while self.readiness < 1 and time.monotonic() < deadline:
            if art := next(self._unlisted, None):
                self._pictures.append(art)
            elif screen.prepare(Picture(self._pictures[self._prepared], self._scale)):
                self._prepared += 1
            else:
                break
        return self.readiness == 1

    def step(self, advance: Callable[[], list[Event]]) -> list[Event]:
        """Take the world through one step, and the ghost with it, and show what happened."""
        world = self.world
        self._before = Moment.of(world)
        events = advance()
        for event in events:
            self._effects.show(event, world.hero.x, self._preferences.reduced_motion)
            if event.kind == Kind.RESPAWN:
                self._before = Moment.of(world)
            elif event.kind in GESTURES and self._by_boss(event):
                self._gesture = GESTURES[event.kind]
                self._gesture_ends = self._seconds + GESTURE_TIME
        if self.ghost:
            self._ghost_before = Moment.of(self.ghost.world)
            if any(event.kind == Kind.RESPAWN for event in self.ghost.step()):
                self._ghost_before = Moment.of(self.ghost.world)
        return events

    def _by_boss(self, event: Event) -> bool:
        return self.world.boss.awake and all(ninja.x != event.x for ninja in self.world.ninjas)

    def update(self, seconds: float) -> None:
        """Let time pass for all that is only decoration."""
        self._seconds += seconds
        stopped = self.world.hero.down or self.world.outcome
        self._stopped_for = self._stopped_for + seconds if stopped else 0.0
        self._effects.update(seconds)

    def draw(
        self,
        canvas: Canvas,
        blend: float,
        keys: Mapping[str, str] | None = None,
        lettering: Lettering = PLAIN,
    ) -> None:
        """Draw the world a share of the way through its latest step. Signs need the keys' names."""
        world, camera = self.world, self._camera(blend, lettering)
        stage = world.stage
        with canvas.clipped((0, 0, WIDTH, terrain.horizon(stage, camera))):
            scenery.draw_backdrop(canvas, stage.look, camera)
        terrain.draw_ground(canvas, stage, camera)
        terrain.draw_ice(canvas, world, camera)
        fixtures.draw_behind(canvas, world, camera)
        if keys:
            fixtures.draw_words(canvas, world, camera, keys)
        self._draw_figures(canvas, camera)
        terrain.draw_water(canvas, stage, camera)
        fixtures.draw_moving(canvas, world, camera)
        scenery.draw_weather(canvas, stage.look, camera)
        cast.draw_missiles(canvas, world, camera)
        self._effects.draw(canvas, camera)

    def _draw_figures(self, canvas: Canvas, camera: Camera) -> None:
        gesture = self._gesture if self._seconds < self._gesture_ends else None
        cast.draw_boss(canvas, self.world, camera, gesture)
        cast.draw_ninjas(canvas, self.world, camera)
        if self.ghost and self.world.steps and not self.ghost.finished:
            cast.draw_ghost(canvas, self.ghost.world.hero, camera, self._ghost_before)
        cast.draw_hero(canvas, self.world, camera, self._before, self._stopped_for)

    def _camera(self, blend: float, lettering: Lettering) -> Camera:
        world, before = self.world, self._before
        lag = 1 - blend if world.time != before.time else 0.0  # Nothing moves in a hit's stop.
        left = world.camera + (before.camera - world.camera) * lag
        calm = self._preferences.reduced_motion
        return Camera(left * ZOOM, self._effects.drop, lag, self._seconds, calm, lettering)
