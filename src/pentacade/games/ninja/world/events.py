"""What a step reports, for the scene to turn into sound and particles."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """The kinds of event."""

    JUMP = "jump"
    WALL_JUMP = "wall-jump"
    LAND = "land"
    ROLL = "roll"
    THROW = "throw"
    SPRING = "spring"
    CRACK = "crack"
    PICKUP = "pickup"
    COIN = "coin"
    SCROLL = "scroll"
    CHECKPOINT = "checkpoint"
    REFUSED = "refused"  # the checkpoint key, away from firm ground
    BREAK = "break"  # one tile of a cracked wall
    SHAKE = "shake"  # an icicle comes loose
    SHATTER = "shatter"
    BLOCK = "block"  # a shield or a hide stops the hero's shuriken
    FIZZLE = "fizzle"  # an enemy's shuriken is spent
    HIT = "hit"  # something thrown or dropped strikes a wall
    HURT = "hurt"
    SPLASH = "splash"
    HEART_LOST = "heart-lost"
    RESPAWN = "respawn"
    GAME_OVER = "game-over"
    WIND_UP = "wind-up"
    ENEMY_THROW = "enemy-throw"
    FOE_WARNING = "foe-warning"
    FOE_ATTACK = "foe-attack"
    FOE_DAZED = "foe-dazed"
    ENEMY_DOWN = "enemy-down"
    BOSS_AWAKE = "boss-awake"
    BOSS_WARNING = "boss-warning"
    BOSS_DASH = "boss-dash"
    BOSS_WIND = "boss-wind"
    BOSS_OPEN = "boss-open"
    BOSS_GLOAT = "boss-gloat"  # its attack landed, so there is no opening
    BOSS_PHASE = "boss-phase"
    BOSS_SLAM = "boss-slam"
    BOSS_HIT = "boss-hit"
    BOSS_DOWN = "boss-down"


class Event(NamedTuple):
    """Something that happened, and where."""

    kind: Kind
    x: int
    y: int
