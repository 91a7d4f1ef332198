"""Draw the boss, what it attacks with, and the signals that come first."""

from collections.abc import Iterator

from pentacade.games.ninja.physics1.figures import StandingBoss
from pentacade.games.ninja.scene.bosses import figure, hazards, marks, poses, standing, words
from pentacade.games.ninja.scene.bosses.figure import portrait, prop
from pentacade.games.ninja.scene.camera import Camera
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art

__all__ = ["draw_behind", "draw_front", "pictures", "portrait"]


def pictures(stage: Stage) -> Iterator[Art]:
    """Yield every picture that the stage's boss may need. Posing each takes a moment."""
    kind = stage.lair.kind
    yield from (
        figure.posed(kind, pose) for name in poses.used_by(kind) for pose in poses.of(kind, name)
    )
    yield from map(prop, (*figure.PROPS, *marks.PROPS, *hazards.PROPS[kind]))


def draw_behind(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw what goes behind the hero: the boss, and the marks."""
    if isinstance(world.boss, StandingBoss):
        standing.draw_boss(canvas, world, world.boss, camera)
    else:
        figure.draw(canvas, world, camera)
        marks.draw(canvas, world, camera)


def draw_front(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw what goes in front of the hero: the hazards, and the words."""
    if isinstance(world.boss, StandingBoss):
        standing.draw_attacks(canvas, world.boss, camera)
    elif world.boss.awake:
        hazards.draw(canvas, world, camera)
        words.draw(canvas, world, camera)
