"""The visible twin of every event: sparks, dust, spray, a word, a shake."""

import random
from cmath import rect
from collections import defaultdict
from dataclasses import dataclass
from math import pi, sin
from typing import NamedTuple

from pentacade.games.ninja.scene import foes, poses
from pentacade.games.ninja.scene.artwork import faded, ninja, piece
from pentacade.games.ninja.scene.camera import ZOOM, Camera
from pentacade.games.ninja.scene.foe_poses import FRAMES
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH
from pentacade.games.ninja.world.stage import SLICK
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import FoeKind
from pentacade.games.ninja.world.units import TILE
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import HEIGHT, INK, LANTERN

FADE_OUT = 0.2  # seconds
SHADES, SHADE_TIME = (0.3, 0.65, 1), 0.08  # A particle fades by these steps, each so many seconds.
SHAKE_DECAY = 30  # design units a second
WORD_TIME, WORD_RISE = 1.3, 24  # seconds, design units a second
MOST_PARTICLES = 120


class Burst(NamedTuple):
    """Some of one piece, thrown out from an event."""

    name: str
    pieces: int = 1
    speed: float = 0  # design units a second
    life: float = 0.35  # seconds
    gravity: float = 0  # design units a second, each second
    spread: float = 2  # half turns, centred on straight up
    height: float = 0  # design units above the event


DUST = Burst("puff", 3, 70, 0.3, spread=1.1, height=4)
FLASH = Burst("flash", life=0.14)
SPARKLE = Burst("spark", 10, 190, 0.6, 120, height=36)

BURSTS: dict[Kind, tuple[Burst, ...]] = {
    Kind.JUMP: (DUST,),
    Kind.WALL_JUMP: (Burst("puff", 5, 110, 0.35, height=10), Burst("spark", life=0.16, height=12)),
    Kind.COIN: (Burst("coin-1", 1, 330, 0.3, 900, 0, 16), Burst("spark", 3, 120, 0.3, height=16)),
    Kind.SCROLL: (SPARKLE._replace(pieces=24, speed=300), Burst("scroll", 1, 90, 1, 0, 0, 40)),
    Kind.REFUSED: (DUST._replace(pieces=1),),
    Kind.BREAK: (Burst("rubble", 4, 260, 0.6, 1000, 1.4), Burst("puff", 2, 60, 0.4)),
    Kind.SHAKE: (Burst("shard", 3, 50, 0.4, 700, height=36),),
    Kind.SHATTER: (Burst("shard", 8, 240, 0.5, 800, 1),),
    Kind.BLOCK: (
        FLASH,
        Burst("hero-shuriken", 1, 300, 0.45, 1200, 0),
        Burst("spark", 4, 200, 0.25),
    ),
    Kind.FIZZLE: (Burst("puff", 1, 10, 0.25),),
    Kind.FOE_ATTACK: (DUST._replace(pieces=5, speed=120),),
    Kind.FOE_DAZED: (Burst("dizzy", 5, 220, 0.4, 500, 1, 50), DUST),
    Kind.LAND: (DUST._replace(pieces=4, speed=95),),
    Kind.ROLL: (DUST,),
    Kind.SPRING: (DUST, Burst("spark", 5, 330, spread=0.3, height=20)),
    Kind.CRACK: (Burst("shard", 3, 80, 0.5, 700),),
    Kind.PICKUP: (SPARKLE._replace(height=16),),
    Kind.CHECKPOINT: (SPARKLE._replace(pieces=14, height=60),),
    Kind.HIT: (Burst("spark", 3, 130, 0.22),),
    Kind.HURT: (FLASH, Burst("ouch", 8, 260, 0.4, 300)),
    Kind.SPLASH: (Burst("drop", 18, 400, 0.75, 1100, 0.4),),
    Kind.HEART_LOST: (Burst("heart-0", 1, 80, 0.9, spread=0, height=80),),
    Kind.RESPAWN: (Burst("puff", 10, 130, 0.4, height=32),),
    Kind.ENEMY_DOWN: (FLASH._replace(height=36), Burst("puff", 7, 150, 0.4, height=36)),
    Kind.BOSS_SLAM: (Burst("puff", 12, 300, 0.45, spread=1.05, height=8),),
    Kind.BOSS_DASH: (DUST._replace(pieces=6, speed=160),),
    Kind.BOSS_OPEN: (SPARKLE._replace(height=120),),
    Kind.BOSS_PHASE: (
        Burst("ouch", 18, 480, 0.6, height=90),
        Burst("puff", 10, 260, 0.5, height=60),
    ),
    Kind.BOSS_HIT: (FLASH, Burst("spark", 6, 260, 0.35, 300)),
    Kind.BOSS_DOWN: (
        Burst("puff", 16, 220, 0.8, height=80),
        Burst("spark", 40, 520, 1.4, 320, 2, 90),
    ),
}
SHAKES = {
    Kind.BREAK: 5,
    Kind.FOE_DAZED: 4,
    Kind.HURT: 6,
    Kind.BOSS_SLAM: 9,
    Kind.BOSS_PHASE: 10,
    Kind.BOSS_HIT: 2,
    Kind.BOSS_DOWN: 14,
}  # design units
WORDS = {
    Kind.CHECKPOINT: "Checkpoint!",
    Kind.PICKUP: "Health!",
    Kind.SCROLL: "A scroll!",
    Kind.REFUSED: "From firm ground only",
}
TRAIL_EVERY = 5  # steps between the puffs behind whatever scrapes along
SCRAPE = Burst("puff", 1, 30, 0.3, height=4)
FEATHERS = Burst("feather", 6, 150, 0.8, 160, height=14)


def pictures() -> list[Art]:
    """List all that the effects are drawn from."""
    names = {burst.name for bursts in (*BURSTS.values(), (FEATHERS,)) for burst in bursts}
    return [faded(piece(name), shade) for name in sorted(names) for shade in SHADES]


@dataclass(slots=True)
class _Particle:
    art: Art
    position: complex  # design units from the corner of the stage
    velocity: complex
    gravity: float
    life: float


@dataclass(slots=True)
class _Word:
    texts: tuple[str, ...]
    position: complex
    life: float = WORD_TIME


class Effects:
    """Everything that events have set off. With reduced motion each is a mark that only fades."""

    def __init__(self) -> None:
        self._random = random.Random(0)
        self._particles: list[_Particle] = []
        self._bodies: list[_Particle] = []  # of beaten enemies
        self._word: _Word | None = None
        self._shake = 0.0

    @property
    def drop(self) -> float:
        """How far the shake has moved the view down. Never up: nothing is drawn below a stage."""
        return self._shake * abs(sin(self._shake * 1.7))

    @property
    def finished(self) -> bool:
        return not (self._particles or self._bodies or self._word or self._shake)

    def show(self, event: Event, world: World, calm: bool) -> None:
        """Set off whatever goes with an event."""
        place = complex(event.x * ZOOM, min(event.y * ZOOM, world.camera_y * ZOOM + HEIGHT))
        for burst in BURSTS.get(event.kind, ()):
            self._burst(burst._replace(pieces=1, speed=0, gravity=0) if calm else burst, place)
        if event.kind in WORDS:
            self._say(WORDS[event.kind], place - 126j)
        if not calm:
            self._shake = max(self._shake, SHAKES.get(event.kind, 0))

    def _say(self, text: str, place: complex) -> None:
        """Words that are still showing join the new ones, so that none covers another."""
        earlier = [said for said in self._word.texts if said != text] if self._word else []
        self._word = _Word((*earlier[-1:], text), place)

    def fell(self, kind: FoeKind | None, event: Event, hero_x: int) -> None:
        """Send a beaten foe, or with None a small ninja, flying away from the hero."""
        place, away = complex(event.x, event.y) * ZOOM, 1 if event.x > hero_x else -1
        art = foes.figure(kind, FRAMES[kind]["down"][0]) if kind else ninja("enemy", poses.HURT)
        self._bodies.append(_Particle(art, place, 130 * away - 330j, 1300, 0.6))
        if kind == "crow":
            self._burst(FEATHERS, place)

    def trail(self, world: World) -> None:
        """Raise dust behind a hero who slides or skids, and behind a foe that rushes."""
        hero = world.hero
        if world.time % TRAIL_EVERY or world.freeze:
            return
        if hero.wall or (hero.grounded and hero.floor == SLICK and hero.vx * hero.facing < 0):
            self._burst(SCRAPE, complex(hero.x + hero.wall * HERO_HALF_WIDTH, hero.y) * ZOOM)
        for foe in world.foes:
            if foe.kind != "crow" and foe.state in ("warn", "attack"):
                self._burst(SCRAPE, complex(foe.x - foe.facing * TILE, foe.y) * ZOOM)

    def _burst(self, burst: Burst, place: complex) -> None:
        art, start = piece(burst.name), place - burst.height * 1j
        for number in range(burst.pieces):
            heading = pi * (burst.spread * ((number + 0.5) / burst.pieces - 0.5) - 0.5)
            velocity = rect(burst.speed * self._random.uniform(0.5, 1), heading)
            self._particles.append(_Particle(art, start, velocity, burst.gravity, burst.life))
        del self._particles[:-MOST_PARTICLES]

    def update(self, seconds: float) -> None:
        for particle in (*self._particles, *self._bodies):
            particle.velocity += particle.gravity * seconds * 1j
            particle.position += particle.velocity * seconds
            particle.life -= seconds
        if word := self._word:
            word.life -= seconds
            self._word = word if word.life > 0 else None
        self._particles = [particle for particle in self._particles if particle.life > 0]
        self._bodies = [body for body in self._bodies if body.life > 0]
        self._shake = max(0.0, self._shake - SHAKE_DECAY * seconds)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        x, y = camera.at(0, 0)
        (left, top), scale, alike = canvas.to_pixel((x, y)), canvas.scale, defaultdict(list)
        for particle in self._particles:
            at, life = particle.position * scale, particle.life
            shade = (life >= SHADE_TIME) + (life >= 2 * SHADE_TIME)
            alike[particle.art, shade].append((left + at.real, top + at.imag))
        for (art, shade), places in alike.items():
            canvas.stamp(faded(art, SHADES[shade]), places)
        for body in self._bodies:
            place = x + body.position.real, y + body.position.imag
            canvas.art(body.art, place, flip=body.velocity.real > 0, alpha=body.life / FADE_OUT)
        if word := self._word:
            risen = 0 if camera.calm else (WORD_TIME - word.life) * WORD_RISE
            place = x + word.position.real, y + word.position.imag - risen
            with canvas.faded(word.life / FADE_OUT), camera.writing(canvas, place, below=15):
                canvas.pill("  ".join(word.texts), (0, 0), INK, LANTERN, size=20)
