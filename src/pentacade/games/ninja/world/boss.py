"""The boss's state."""

from dataclasses import dataclass

from pentacade.games.ninja.world.figures import BOSS_HEALTH


@dataclass(slots=True)
class Boss:
    """The boss, placed by the middle of its feet."""

    x: int
    y: int
    health: int = BOSS_HEALTH
    facing: int = -1
    awake: bool = False
    flinch: int = 0
    timer: int = 0  # steps until it throws
    arena: tuple[int, int, int] = (0, 0, 0)  # its left, its right and its floor
    wind: int = 0  # subpixels a step
