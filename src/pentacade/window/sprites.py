"""Pictures as sprites of the size at which they are shown, remembered in memory."""

import io
import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple, Protocol

import pygame

from pentacade.kit.pictures import Art, pixel_bounds, sized
from pentacade.kit.theme import HEIGHT, WIDTH
from pentacade.window.kept_screen import KeptScreen
from pentacade.window.rendering import render, stored

MEMORY_SCREENS = 12  # Pictures in memory may cover the window this many times.
LEAST_MEMORY = 48_000_000  # bytes
LARGE_WINDOW = 1.25  # Times the design's size, above which a slow picture starts as a draft.
LARGE_PICTURE = 100_000  # pixels
LARGEST_DRAFT = 60_000  # Pixels, which take some 20 ms to render.
WORTH_TRIMMING = range(10_000, 500_000)  # pixels: a figure with room to move, but no backdrop
WORTH_A_DRAFT = 0.02  # CPU-seconds
ALLOWANCE = 0.01  # CPU-seconds, times the zoom, in which a new screen's frame may start on sprites.

OPENING_SHARE = 0.01  # Of that, for its first frame, which builds the scene and is still faded out.


class Sprite(NamedTuple):
    """Pixels, and where their top left corner lies from the picture's origin."""

    surface: pygame.Surface
    left: int = 0
    top: int = 0

    @property
    def weight(self) -> int:
        return 4 * self.surface.width * self.surface.height


class Orders(Protocol):
    """Somewhere to have a picture rendered without waiting for it."""

    def order(self, text: str) -> None: ...

    def fetch(self, text: str) -> None: ...

    def collect(self, text: str) -> pygame.Surface | None: ...

    def cancel(self) -> None: ...


class SpriteCache:
    """Keeps sprites up to a budget of bytes, dropping those that were used longest ago.

    A draft stands in for a picture that is on order. Whatever is made from a draft is one too.

    A new screen is made over several frames, as it fades in: each leaves out the sprites that it
    has no time for. Whatever lacks one of those is made again for the next frame.
    """

    def __init__(self, budget: int = LEAST_MEMORY) -> None:
        self.budget = budget
        self.weight = 0
        self.zoom = 1.0  # The window's size against the design's.
        self.live = False  # Whether frames follow the clock. If not, a small window's are whole.
        self.queue: Orders | None = None
        self.kept: KeptScreen | None = None  # Only until the first screen is whole.
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._drafts: set[Hashable] = set()
        self._drafts_met = 0
        self.behind = False  # Whether the latest frame left anything out.
        self._time_left = math.inf
        self._lacking: set[Hashable] = set()
        self._left_out = 0
        self._stalled = False

    def find(self, key: Hashable) -> Sprite | None:
        if (sprite := self._sprites.get(key)) is not None:
            self._sprites.move_to_end(key)
            if self._drafts and key in self._drafts:
                self.note_draft()
        return sprite

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        if sprite := self.find(key):
            return sprite
        met_before, left_out, time_left = self._drafts_met, self._left_out, self._time_left
        started = time.thread_time()
        sprite = self._sprites[key] = make()
        self._time_left = time_left - (time.thread_time() - started)
        if self._drafts_met != met_before:
            self._drafts.add(key)
        if self._left_out != left_out:
            self._lacking.add(key)
        self.weight += sprite.weight
        while self.weight > self.budget and len(self._sprites) > 1:
            self._drop(next(iter(self._sprites)))
        return sprite

    def from_last_launch(self, name: str, make: Callable[[], Sprite]) -> Sprite:
        """Make a sprite, unless the first screen is being drawn and has it from last time."""
        if self.kept is None:
            return make()
        met_before, found = self._drafts_met, self.kept.find(name)
        sprite = Sprite(*found) if found else make()
        if self._drafts_met == met_before:
            self.kept.note(name, sprite)
        return sprite

    def hurry(self) -> None:
        """Note that a new screen is to be drawn."""
        if self.queue and (self.live or self.zoom >= LARGE_WINDOW):
            self._time_left = OPENING_SHARE * self._allowance

    @property
    def _allowance(self) -> float:
        return ALLOWANCE * max(1, self.zoom)

    def note_stall(self) -> None:
        """Note that this frame is late whatever it does, so that it may as well be whole."""
        self._stalled = True

    @contextmanager
    def ahead_of_need(self) -> Iterator[None]:
        """Make sprites without taking the time from those that the next frame is to show."""
        time_left = self._time_left
        yield
        self._time_left = time_left

    def relax(self) -> None:
        """Let frames take the time that they need."""
        self._time_left = math.inf

    def leaves_out(self) -> bool:
        """Say whether this frame has no time left to make a sprite, and does without."""
        late = self._time_left <= 0 and not self._stalled
        self._left_out += late
        return late

    def end_frame(self) -> None:
        self.behind, self._left_out = self._left_out > 0, 0
        self._time_left = self._allowance if self.behind else math.inf
        self._stalled = False
        for key in list(self._lacking):
            self._drop(key)
        if self.kept and not self.behind:
            kept, self.kept = self.kept, None
            if not kept.finish():
                self.forget()
                self.behind = True

    def forget(self) -> None:
        for key in list(self._sprites):
            self._drop(key)

    def note_draft(self) -> None:
        """Mark as drafts all the sprites that are being made at this moment."""
        self._drafts_met += 1

    def drop_drafts(self) -> None:
        for key in list(self._drafts):
            self._drop(key)

    def suit(self, size: tuple[int, int]) -> None:
        """Get ready for a window of this many pixels."""
        self.budget = max(LEAST_MEMORY, MEMORY_SCREENS * 4 * size[0] * size[1])
        self.zoom = min(size[0] / WIDTH, size[1] / HEIGHT)
        self.drop_drafts()
        if self.queue:
            self.queue.cancel()

    def _drop(self, key: Hashable) -> None:
        self.weight -= self._sprites.pop(key).weight
        self._drafts.discard(key)
        self._lacking.discard(key)


SPRITES = SpriteCache()


def sprite_of(art: Art, scale: float) -> Sprite:
    """Return a picture drawn at so many pixels to its unit."""
    key = key_of(art, scale)
    return SPRITES.get(key, lambda: _draw(*key))


def order_ahead(art: Art, scale: float) -> bool:
    """Have a large picture made off the frame loop. Say whether it is in memory already."""
    ready = SPRITES.find(key := key_of(art, scale)) is not None
    if SPRITES.queue and not ready:
        SPRITES.queue.fetch(sized(*key))
    return ready


def key_of(art: Art, scale: float) -> tuple[Art, float]:
    """Return what a picture's sprite is kept under."""
    return art, round(scale * 10_000) / 10_000 or 0.001


def transformed(sprite: Sprite, angle: float, stretch: tuple[float, float]) -> Sprite:
    """Stretch a sprite, mirroring it by a negative factor, then turn it clockwise on its origin."""
    surface, (across, down) = sprite.surface, stretch
    middle = pygame.Vector2(sprite.left, sprite.top) + pygame.Vector2(surface.size) / 2
    middle = pygame.Vector2(middle.x * across, middle.y * down).rotate(angle)
    if across < 0 or down < 0:
        surface = pygame.transform.flip(surface, across < 0, down < 0)
    if (abs(across), abs(down)) != (1, 1):
        size = round(surface.width * abs(across)), round(surface.height * abs(down))
        surface = pygame.transform.smoothscale(surface, (max(1, size[0]), max(1, size[1])))
    if angle:
        surface = pygame.transform.rotozoom(surface, -angle, 1)
    corner = middle - pygame.Vector2(surface.size) / 2
    sprite = Sprite(surface, round(corner.x), round(corner.y))
    return trimmed(sprite) if angle else sprite


def trimmed(sprite: Sprite) -> Sprite:
    """Cut off a sprite's empty margins, which cost as much to draw as the rest."""
    used = sprite.surface.get_bounding_rect()
    return Sprite(sprite.surface.subsurface(used).copy(), sprite.left + used.x, sprite.top + used.y)


def in_runs(sprite: Sprite) -> Sprite:
    """Store a sprite so that its empty and its solid stretches need no blending."""
    if not sprite.surface.get_flags() & pygame.RLEACCELOK:
        sprite.surface.set_alpha(255, pygame.RLEACCEL)
    return sprite


def _draw(art: Art, scale: float) -> Sprite:
    text = sized(art, scale)
    return SPRITES.from_last_launch(text, lambda: _from_png(art, scale, text))


def _from_png(art: Art, scale: float, text: str) -> Sprite:
    left, top, across, down = pixel_bounds(art, scale)
    surface = _ready(text) or _draft(art, scale, (across, down)) or decode(render(text))
    sprite = Sprite(surface, left, top)
    return trimmed(sprite) if across * down in WORTH_TRIMMING else sprite


def _ready(text: str) -> pygame.Surface | None:
    with suppress(pygame.error):  # Damaged: it is drawn again.
        if SPRITES.queue and (ordered := SPRITES.queue.collect(text)):
            return ordered
        if png := stored(text):
            return decode(png)
    return None


def _draft(art: Art, scale: float, size: tuple[int, int]) -> pygame.Surface | None:
    """Order a picture that would be slow, and enlarge a small one to stand in for it."""
    queue, zoom = SPRITES.queue, SPRITES.zoom
    if queue is None or size[0] * size[1] < LARGE_PICTURE:
        return None
    if zoom < LARGE_WINDOW:
        SPRITES.note_stall()
        return None
    shrink = max(zoom, (size[0] * size[1] / LARGEST_DRAFT) ** 0.5)
    started = time.thread_time()
    small = render(sized(art, scale / shrink))
    if (time.thread_time() - started) * shrink**2 < WORTH_A_DRAFT:
        return None
    queue.order(sized(art, scale))
    SPRITES.note_draft()
    # Smoothing costs by the pixel, and a draft is too soft for doubled ones to show.
    half = pygame.transform.smoothscale(decode(small), (size[0] // 2 + 1, size[1] // 2 + 1))
    return pygame.transform.scale(half, size)


def decode(png: bytes) -> pygame.Surface:
    """Load a PNG in the channel order that is quickest to blend."""
    loaded = pygame.image.load(io.BytesIO(png), "picture.png")
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
