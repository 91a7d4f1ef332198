"""A stage's picture for its card: the hero, leaping at its boss."""

from functools import partial

import pygame

from pentacade.games.ninja.scene.lens import ZOOM
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.world.figures import HAND_HEIGHT, Hero, Shuriken
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.step import start
from pentacade.games.ninja.world.units import UNIT
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import SPRITES, Sprite
from pentacade.kit.preferences import Preferences
from pentacade.kit.shapes import Box, box_sprite
from pentacade.kit.theme import HEIGHT, WHITE, WIDTH, Rect

SHOWN = 520  # design units across
BOSS_PLACE = {"rooftops": 640, "bamboo": 1040, "peak": 1150}  # beside the look's moon or sun
LEAP_ACROSS, LEAP_UP = 136 * UNIT, 46 * UNIT
RADIUS = 14


def draw_poster(canvas: Canvas, stage: Stage, area: Rect) -> None:
    """Draw a stage's picture, which is painted once for each size."""
    pixels = canvas.to_pixels(area)
    paint = partial(_paint, stage, pixels.size, RADIUS * canvas.scale)
    canvas.blit(SPRITES.get(("poster", stage, pixels.size), paint), pixels.topleft)


def _paint(stage: Stage, size: tuple[int, int], radius: float) -> Sprite:
    world, lair, place = start(stage, level=1, seed=0), stage.lair, BOSS_PLACE[stage.look]
    world.camera, world.ninjas = lair.x - round(place / ZOOM), []
    world.hero = hero = Hero(
        lair.x - LEAP_ACROSS, lair.y - LEAP_UP, vy=-1, grounded=False, throwing=1
    )
    world.shuriken = Shuriken(hero.x + LEAP_ACROSS // 2, hero.y - HAND_HEIGHT, 0, 0)
    scale = size[0] / SHOWN
    whole = pygame.Surface((round(WIDTH * scale), round(HEIGHT * scale)))
    View(world, Preferences(reduced_motion=True)).draw(Canvas(whole), 1)
    part = pygame.Rect((0, 0), size)
    part.bottomright = round((place + 120) * scale), round((lair.y * ZOOM + 56) * scale)
    poster = pygame.Surface(size, pygame.SRCALPHA)
    poster.blit(whole, (0, 0), part.clamp(whole.get_rect()))
    corners, left, top = box_sprite(Box(WHITE, radius), *size)
    poster.blit(corners, (left, top), special_flags=pygame.BLEND_RGBA_MIN)
    return Sprite(poster)
