"""Save a contact sheet of every screen of a Ninja Fight stage, as the game draws it."""

from collections.abc import Iterator
from math import ceil
from pathlib import Path

import click
import pygame

from pentacade.core.errors import PentacadeError
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in, load_stage
from pentacade.games.ninja.world.difficulty import EASIEST, HARDEST
from pentacade.games.ninja.world.figures import Foe, Ninja
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import start
from pentacade.games.ninja.world.units import ROWS, SECOND, TILE, VIEW_HEIGHT, VIEW_WIDTH
from pentacade.kit.preferences import Preferences
from pentacade.kit.theme import INK
from tests.window.pixels import blank

SIZE = WIDTH, HEIGHT = 640, 360  # pixels to a screen
ACROSS = 3
GAP = 6
MOMENT = 5 * SECOND // 2  # into the run, when most geysers are spouting


def corners(stage: Stage) -> Iterator[tuple[int, int]]:
    """Yield the top left of each screen, from the bottom left. The last overlaps its neighbour."""
    right = max(stage.width * TILE - VIEW_WIDTH, 0)
    for top in (*range((stage.height - ROWS) * TILE, 0, -VIEW_HEIGHT), 0):
        for left in (*range(0, right, VIEW_WIDTH), right):
            yield left, top


def _with_everyone_out(stage: Stage, level: int) -> World:
    world = start(stage, level, seed=0)
    world.time = MOMENT
    world.ninjas = [
        Ninja(post, post.x, post.feet(MOMENT), world.difficulty.throw_interval)
        for post in stage.posts
        if post.level <= level
    ]
    world.foes = [Foe(den, den.kind, den.x, den.y) for den in stage.dens if den.level <= level]
    return world


def contact_sheet(stage: Stage, level: int) -> pygame.Surface:
    """Draw the screens in rows, in the order in which they are met."""
    world, screens = _with_everyone_out(stage, level), list(corners(stage))
    rows = ceil(len(screens) / ACROSS)
    sheet = pygame.Surface((ACROSS * (WIDTH + GAP) - GAP, rows * (HEIGHT + GAP) - GAP))
    sheet.fill(INK)
    canvas = blank(SIZE, clear=False)
    for number, corner in enumerate(screens):
        world.camera, world.camera_y = corner
        View(world, Preferences()).draw(canvas, 1)
        row, column = divmod(number, ACROSS)
        sheet.blit(canvas.surface.pixels, (column * (WIDTH + GAP), row * (HEIGHT + GAP)))
    return sheet


@click.command(help=f"{__doc__} STAGE is a built-in stage's number, or a file.")
@click.argument("stage")
@click.argument("picture", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--difficulty", type=click.IntRange(EASIEST, HARDEST), default=5, show_default=True)
def main(stage: str, picture: Path, difficulty: int) -> None:
    """Save one stage's sheet."""
    try:
        numbered = stage in map(str, STAGE_NUMBERS)
        chosen = built_in(int(stage)) if numbered else load_stage(Path(stage))
    except PentacadeError as error:
        raise click.ClickException(str(error)) from None
    picture.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(contact_sheet(chosen, difficulty), picture)
    click.echo(picture)


if __name__ == "__main__":
    main()
