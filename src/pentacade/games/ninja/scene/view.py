"""The moving picture of a world: it is told of each step, and draws between them."""

import time
from collections.abc import Callable, Iterator, Mapping
from math import inf

from pentacade.games.ninja.run import Playback
from pentacade.games.ninja.scene import (
    bosses,
    breakables,
    cast,
    decor,
    effects,
    fixtures,
    foes,
    hero,
    scenery,
    signs,
    terrain,
    waters,
)
from pentacade.games.ninja.scene.camera import PLAIN, ZOOM, Camera, Lettering, Moment
from pentacade.games.ninja.scene.ground import ground_of, opening
from pentacade.games.ninja.scene.nearby import Nearby, nearby
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.stage import VEIL, Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.platform.drawing import Picture, Screen
from pentacade.kit.preferences import Preferences

UNVEILED, UNVEILING = 0.2, 4  # A false wall's opacity with the hero in it, and its change a second
PREPARING_TIME = 0.03  # seconds of each frame that may go on getting pictures ready


def _pictures(stage: Stage) -> Iterator[Art]:
    for part in (scenery, terrain, decor, waters):
        yield from part.pictures(stage.look)
    for shared in (fixtures, breakables, cast, hero, effects):
        yield from shared.pictures()
    yield from foes.pictures(stage)
    yield from bosses.pictures(stage)


class View:
    """Draws one world, with the ghost of another if there is one."""

    def __init__(self, world: World, preferences: Preferences) -> None:
        self._preferences = preferences
        self._seconds = 0.0
        self.ghost: Playback | None = None
        self.ghost_label = "Best"
        self.show(world)
        self._pictures: list[Art] = []
        self._unlisted = _pictures(world.stage)
        self._scale, self._prepared, self._touched = 1.0, 0, 0

    def show(self, world: World) -> None:
        """Turn to a world of the same stage, with nothing left over from the last."""
        self.world = world
        self._effects = effects.Effects()
        self._before = self._ghost_before = Moment.of(world)
        self._stopped_for, self._landed_for, self._veils = 0.0, inf, 1.0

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
        if self.readiness == 1:  # Touch each in turn, or the boss's are dropped on the way to it.
            self._touched = (self._touched + 1) % len(self._pictures)
            screen.prepare(Picture(self._pictures[self._touched], self._scale))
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
        present, calm = world.foes, self._preferences.reduced_motion
        events = advance()
        if not calm:
            self._effects.trail(world)
        for event in events:
            self._effects.show(event, world, calm)
            if event.kind == Kind.RESPAWN:
                self._before = Moment.of(world)
            elif event.kind == Kind.LAND:
                self._landed_for = 0.0
            elif event.kind == Kind.ENEMY_DOWN and not calm:
                self._effects.fell(foes.kind_at(present, event), event, world.hero.x)
        if self.ghost:
            self._ghost_before = Moment.of(self.ghost.world)
            if any(event.kind == Kind.RESPAWN for event in self.ghost.step()):
                self._ghost_before = Moment.of(self.ghost.world)
        return events

    def update(self, seconds: float) -> None:
        """Let time pass for all that is only decoration."""
        self._seconds += seconds
        stopped = self.world.hero.down or self.world.outcome
        self._stopped_for = self._stopped_for + seconds if stopped else 0.0
        self._landed_for += seconds
        change = UNVEILING * seconds * (-1 if self._in_a_veil() else 1)
        self._veils = min(max(self._veils + change, UNVEILED), 1.0)
        self._effects.update(seconds)

    def _in_a_veil(self) -> bool:
        x, y = self.world.hero.x, self.world.hero.y - TILE // 2
        columns = ((x + side * TILE // 2) // TILE for side in (-1, 1))
        return any(self.world.stage.tile(column, y // TILE) == VEIL for column in columns)

    def draw(
        self,
        canvas: Canvas,
        blend: float,
        keys: Mapping[str, str] | None = None,
        lettering: Lettering = PLAIN,
    ) -> None:
        """Draw the world a share of the way through its latest step. Signs need the keys' names."""
        world, camera = self.world, self._camera(blend, lettering, canvas.scale)
        look, near = world.stage.look, nearby(world.stage, camera)
        self._draw_setting(canvas, near, camera)
        if keys:
            signs.draw_words(canvas, world, camera, keys)
        self._draw_figures(canvas, camera)
        waters.draw_pools(canvas, look, near.pools, camera)
        breakables.draw_floes(canvas, world, camera)
        fixtures.draw_moving(canvas, world, near, camera)
        scenery.draw_weather(canvas, look, camera)
        bosses.draw_front(canvas, world, camera)
        cast.draw_shurikens(canvas, world, camera)
        self._effects.draw(canvas, camera)

    def _draw_setting(self, canvas: Canvas, near: Nearby, camera: Camera) -> None:
        world, stage = self.world, self.world.stage
        ground = ground_of(stage, canvas.scale)
        with canvas.clipped(opening(stage, camera)):
            scenery.draw_backdrop(canvas, stage, camera)
        decor.draw_lair(canvas, stage, camera)
        decor.draw(canvas, stage.look, near.ornaments, camera)
        ground.draw(canvas, camera)
        scenery.draw_outside(canvas, stage, camera)
        waters.draw_flows(canvas, near.flows, camera)
        breakables.draw_tiles(canvas, world, near, camera)
        for geyser in near.geysers:
            if camera.sees(geyser.x):
                waters.draw_geyser(canvas, geyser, world.time, camera)
        fixtures.draw_behind(canvas, world, near, camera)
        ground.draw_veils(canvas, camera, self._veils)
        breakables.draw_icicles(canvas, world, near, camera)

    def _draw_figures(self, canvas: Canvas, camera: Camera) -> None:
        bosses.draw_behind(canvas, self.world, camera)
        cast.draw_ninjas(canvas, self.world, camera)
        foes.draw(canvas, self.world, camera, self._before)
        if self.ghost and self.world.steps and not self.ghost.finished:
            ghost = self.ghost.world.hero
            hero.draw_ghost(canvas, ghost, camera, self._ghost_before, self.ghost_label)
        hero.draw(canvas, self.world, camera, self._before, self._stopped_for, self._landed_for)

    def _camera(self, blend: float, lettering: Lettering, scale: float) -> Camera:
        """It moves by whole pixels, or what stands on the ground would slip against it."""
        world, before = self.world, self._before
        lag = 1 - blend if world.time != before.time else 0.0  # Nothing moves in a hit's stop.
        left, top = (
            round((now + (then - now) * lag) * ZOOM * scale) / scale
            for then, now in ((before.camera, world.camera), (before.camera_y, world.camera_y))
        )
        calm = self._preferences.reduced_motion
        return Camera(left, self._effects.drop, lag, self._seconds, calm, lettering, top)
