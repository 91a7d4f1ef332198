"""What a step reports, for the scene to turn into sound and particles."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """The kinds of event."""

    JUMP = "jump"
    LAND = "land"
    ROLL = "roll"
    THROW = "throw"
    SPRING = "spring"
    CRACK = "crack"
    PICKUP = "pickup"
    CHECKPOINT = "checkpoint"
    HIT = "hit"  # something thrown or dropped strikes a wall
    HURT = "hurt"
    SPLASH = "splash"
    HEART_LOST = "heart-lost"
    RESPAWN = "respawn"
    GAME_OVER = "game-over"
    WIND_UP = "wind-up"
    ENEMY_THROW = "enemy-throw"
    ENEMY_DOWN = "enemy-down"
    BOSS_AWAKE = "boss-awake"
    BOSS_WARNING = "boss-warning"
    BOSS_SLAM = "boss-slam"
    BOSS_HIT = "boss-hit"
    BOSS_DOWN = "boss-down"


class Event(NamedTuple):
    """Something that happened, and where."""

    kind: Kind
    x: int
    y: int
