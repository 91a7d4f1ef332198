"""Draw everything alive, and everything thrown."""

from collections.abc import Iterator
from math import ceil, sin

from pentacade.games.ninja.physics1.figures import StandingBoss
from pentacade.games.ninja.scene import artwork, poses
from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.camera import ZOOM, Camera, Moment
from pentacade.games.ninja.scene.poses import Pose
from pentacade.games.ninja.world.figures import Hero, Ninja, Shuriken
from pentacade.games.ninja.world.movement import ROLL_STEPS
from pentacade.games.ninja.world.stage import ICE, LEDGE, SOLID, Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import ROWS, TILE, UNIT
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import Point

PROPS = (
    *("hero-shuriken", "enemy-shuriken", "shadow", "alarm", "target"),
    *("shield", "halo", "shock-wave", "icicle"),
)
STRIDE = 7 * UNIT  # run for each frame, so that the feet keep pace with the ground
FOLLOW_THROUGH = 12  # steps for which an enemy's arm stays out
TUMBLE_TIME = 0.1  # seconds for each frame of a defeat
SPIN = 15  # degrees a step; a shuriken looks the same every 90
SHADOW_REACH = 7 * TILE
CALLS = {"wave": "Jump the wave!", "icicles": "Mind the ice!"}
FLOORS = (SOLID, LEDGE, ICE)
SINKING = 400 * UNIT  # after a second, of a hero whom the world no longer moves
GHOST_ALPHA = 0.42


def pictures(look: str) -> Iterator[Art]:
    """Yield every picture that the figures may need. Posing each takes a moment."""
    yield from (artwork.ninja("hero", pose) for pose in poses.HERO)
    yield from (artwork.ninja("enemy", pose) for pose in poses.ENEMY)
    yield from (artwork.boss(look, pose) for pose in poses.BOSS)
    yield from (piece(name) for name in PROPS)


def hero_pose(hero: Hero, camera: Camera, stopped_for: float = 0) -> Pose:
    """Choose the frame that shows what the hero is doing."""
    match hero.pose:
        case "defeat":
            return poses.DEFEAT[min(int(stopped_for / TUMBLE_TIME), len(poses.DEFEAT) - 1)]
        case "roll":
            return poses.ROLL[(ROLL_STEPS - hero.rolling) // 2 % len(poses.ROLL)]
        case "hurt":
            return poses.HURT
        case "run":
            pose = poses.RUN[hero.x * hero.facing // STRIDE % len(poses.RUN)]
        case "idle":
            pose = poses.IDLE[0 if hero.throwing else camera.beat(10) % len(poses.IDLE)]
        case other:
            pose = {"jump": poses.JUMP, "crouch": poses.CROUCH}.get(other, poses.FALL)
    return poses.throwing(pose) if hero.throwing else pose


def draw_hero(
    canvas: Canvas, world: World, camera: Camera, before: Moment, stopped_for: float
) -> None:
    """Draw the hero, who flickers after a hit, has a bubble after a respawn, and a god's halo."""
    hero = world.hero
    x, y = camera.between(before.x, hero.x), camera.between(before.y, hero.y)
    pose, alpha = hero_pose(hero, camera, stopped_for), 1.0
    if world.outcome == "won":
        pose = poses.CHEER[camera.beat(16) % len(poses.CHEER)]
    elif hero.immune and not hero.down:
        alpha = 0.6 if camera.calm else 0.7 + 0.3 * sin(hero.immune / 3.5)
    floor = _floor(world.stage, x, y)
    if floor is not None:
        y = y if hero.raft else min(y + SINKING * stopped_for**2, floor)
        nearness = 1 - (floor - y) / SHADOW_REACH
        canvas.art(piece("shadow"), camera.at(x, floor + UNIT), alpha=nearness)
    elif hero.down and not hero.raft:
        y += SINKING * stopped_for**2 / 4
    at = camera.at(x, y)
    canvas.art(artwork.ninja("hero", pose), at, flip=hero.facing < 0, alpha=alpha)
    if hero.safe and not hero.down:
        canvas.art(piece("shield"), at, alpha=min(1, hero.safe / 30))
    if world.assists.god:
        canvas.art(piece("halo"), (at[0], at[1] - hero.height * ZOOM - 36))


def draw_ghost(canvas: Canvas, hero: Hero, camera: Camera, before: Moment) -> None:
    """Draw the hero of the best run, faintly and with a label."""
    x, y = camera.at(camera.between(before.x, hero.x), camera.between(before.y, hero.y))
    with canvas.faded(GHOST_ALPHA):
        canvas.art(artwork.ninja("hero", hero_pose(hero, camera)), (x, y), flip=hero.facing < 0)
    with camera.writing(canvas, (x, y - 92)):
        canvas.text("Best", (0, -12), 18, align="centre", shadow=True, alpha=0.8)


def draw_ninjas(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw the small ninjas. An alarm over one's hat is the twin of its wind-up sound."""
    for ninja in world.ninjas:
        y = camera.between(ninja.post.feet(world.time - 1), ninja.y)
        at = camera.at(ninja.x, y)
        canvas.art(piece("shadow"), camera.at(ninja.x, ninja.post.y), alpha=0.6)
        pose = _ninja_pose(ninja, world, camera)
        canvas.art(artwork.ninja("enemy", pose), at, flip=ninja.facing < 0)
        if ninja.winding_up:
            canvas.art(piece("enemy-shuriken"), (at[0] - 30 * ninja.facing, at[1] - 54))
            canvas.art(piece("alarm"), (at[0], at[1] - 110))


def _ninja_pose(ninja: Ninja, world: World, camera: Camera) -> Pose:
    if ninja.winding_up:
        return poses.WIND_UP
    if 0 < world.difficulty.throw_interval - ninja.timer < FOLLOW_THROUGH:
        return poses.RELEASE
    return poses.HOVER[(camera.beat(9) + ninja.x // TILE) % len(poses.HOVER)]


def _standing(world: World) -> StandingBoss:
    boss = world.boss
    if isinstance(boss, StandingBoss):
        return boss
    return StandingBoss(boss.x, boss.y, boss.health, boss.facing)


def draw_boss(canvas: Canvas, world: World, camera: Camera, gesture: Pose | None) -> None:
    """Draw the boss. A gesture is the pose that its last throw or blow left it in."""
    boss = _standing(world)
    if not camera.sees(boss.x):
        return
    x, y = camera.at(boss.x, boss.y)
    canvas.ground_shadow((x, y), 130)
    if boss.warning and not camera.calm:
        x += 2 * sin(boss.warning * 1.3)
    pose = _boss_pose(boss, camera, gesture)
    canvas.art(artwork.boss(world.stage.look, pose), (x, y), flip=boss.facing < 0)
    if pose == poses.BOSS_WIND_UP:
        canvas.art(piece("enemy-shuriken"), (x + 52 * boss.facing, y - 152))
    if boss.warning and boss.health:
        canvas.art(piece("alarm"), (x, y - 212), 1.6)
        with camera.writing(canvas, (x, y - 238), below=32):
            canvas.pill(CALLS[world.stage.lair.attack], (0, -16), size=22)
        if world.stage.lair.attack == "wave":
            for reach in range(100, 400, 80):
                _draw_target(canvas, (x + reach * boss.facing, y), camera)


def _boss_pose(boss: StandingBoss, camera: Camera, gesture: Pose | None) -> Pose:
    """A signal comes before a flinch, so that hitting the boss never hides what it will do."""
    if not boss.health:
        return poses.BOSS_DOWN
    if boss.warning:
        return poses.BOSS_REAR
    if boss.winding_up:
        return poses.BOSS_WIND_UP
    if boss.flinch:
        return poses.BOSS_HURT
    return gesture or poses.BOSS_IDLE[camera.beat(12) % len(poses.BOSS_IDLE)]


def draw_missiles(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw shurikens, waves and icicles."""
    for x, y, vx in _standing(world).waves:
        canvas.art(piece("shock-wave"), camera.at(camera.between(x - vx, x), y), flip=vx < 0)
    for x, y, floor, delay in _standing(world).icicles:
        _draw_target(canvas, camera.at(x, floor), camera)
        shiver = 0 if camera.calm or not delay else UNIT * sin(delay * 1.3)
        canvas.art(piece("icicle"), camera.at(x + shiver, y - 12 * UNIT))
    _draw_shurikens(canvas, piece("enemy-shuriken"), world.shurikens, -world.time * SPIN, camera)
    if own := world.shuriken:
        _draw_shurikens(canvas, piece("hero-shuriken"), [own], world.time * SPIN, camera)


def _draw_shurikens(
    canvas: Canvas, art: Art, shurikens: list[Shuriken], angle: int, camera: Camera
) -> None:
    """They all spin in step, so that any number of them is one picture and one call."""
    x, y = canvas.to_pixel(camera.at(0, 0))
    zoom, lag = ZOOM * canvas.scale, camera.lag
    places = ((x + (s.x - s.vx * lag) * zoom, y + (s.y - s.vy * lag) * zoom) for s in shurikens)
    canvas.stamp(art, places, angle % 90)


def _draw_target(canvas: Canvas, at: Point, camera: Camera) -> None:
    canvas.art(
        piece("target"), at, alpha=1 if camera.calm else 0.8 + 0.2 * sin(12 * camera.seconds)
    )


def _floor(stage: Stage, x: float, y: float) -> int | None:
    """Return the y of the first thing to stand on, at or below a point."""
    rows = range(max(0, ceil(y / TILE)), ROWS)
    return next((row * TILE for row in rows if stage.tile(int(x // TILE), row) in FLOORS), None)
