"""What the nearest sign says."""

import re
from collections.abc import Mapping
from math import dist, inf

from pentacade.core.words import capitalised
from pentacade.games.ninja.scene.camera import CELL, Camera
from pentacade.games.ninja.world.buttons import BUTTONS
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Sign
from pentacade.games.ninja.world.units import ROWS, TILE, UNIT
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, INK, LANTERN, MARGIN, WIDTH, Rect

READING_DISTANCE = 200 * UNIT  # to each side, which gives a running hero three seconds
CRAMPED = 8 * TILE, 4 * TILE  # across and down in a tall stage, where words hide the floor above
WORDS_RISE = 236  # design units above a sign, clear of a jumping hero
HERO_ROOM = 100  # above a sign, which words never cover
HIGHEST_WORDS = 64  # below the panels, which leaves room for the wind's label
BUTTON_NAME = re.compile(rf"(^|[.!?] )?\{{({'|'.join(BUTTONS)})\}}")  # It may open a sentence.


def sign_words(world: World, keys: Mapping[str, str]) -> tuple[Sign, str] | None:
    """Read the nearest sign, if it is near enough, with each button's name replaced by its key."""
    hero, tall = world.hero, world.stage.height > ROWS
    across, down = CRAMPED if tall else (READING_DISTANCE, inf)
    signs = world.stage.signs
    near = (s for s in signs if abs(s.x - hero.x) <= across and abs(s.y - hero.y) <= down)
    sign = min(near, key=lambda sign: dist((sign.x, sign.y), (hero.x, hero.y)), default=None)
    if sign is None or world.boss.awake:  # In a fight, the only words are the boss's signals.
        return None

    def key(found: re.Match[str]) -> str:
        opening, name = found[1], keys[found[2]]
        return name if opening is None else opening + capitalised(name)

    return sign, BUTTON_NAME.sub(key, sign.text)


def draw_words(canvas: Canvas, world: World, camera: Camera, keys: Mapping[str, str]) -> None:
    """Show what the nearest sign says, on two lines if a small picture needs them."""
    if not (read := sign_words(world, keys)):
        return
    (sign, words), scale = read, camera.lettering.scale
    x, y = camera.at(sign.x, sign.y)
    width, room = canvas.text_width(words, 22, BOLD) + 36, (WIDTH - 2 * MARGIN) / scale
    area = Rect(0, 0, min(width, room), 42 if width <= room else 68)
    area.center = 0, 0
    half = area.width * scale / 2
    highest = camera.lettering.ceiling + (HIGHEST_WORDS + area.height / 2) * scale
    cramped = highest > y - HERO_ROOM  # Then the words go under the sign's floor.
    y += CELL + area.height * scale / 2 if cramped else -WORDS_RISE * scale
    at = min(max(x, MARGIN + half), WIDTH - MARGIN - half), y
    with camera.writing(canvas, at, below=HIGHEST_WORDS):
        canvas.box(area, f"{INK}E6", 21)
        inside = area.inflate(-20, 0)
        canvas.paragraph(words, inside, 22, LANTERN, BOLD, align="centre", valign="middle")
