"""Where the picture and the panels around it lie, in each shape of screen."""

from dataclasses import dataclass
from functools import lru_cache

from pentacade.kit.layout import TARGET, Layout
from pentacade.kit.theme import HEIGHT, MARGIN, WIDTH, Point, Rect

ROW_HEIGHT = 56  # This and the next four are in the panels' own units.
HEART_SPACING, MOST_HEART_ROOM = 46, 170
CLOCK_WIDTH, GOAL_WIDTH, GAP = 132, 280, 8
GOAL_HEIGHT, PURSE_WIDTH, NARROWEST_ROUTE = 78, 204, 130
COMPACT_SCALE = 0.8
CHECKPOINT_WIDTH = 132
BELOW_PICTURE = 280  # What an upright screen needs for two panels and the thumbs' buttons.
HINT_HEIGHT = 44


@dataclass(frozen=True, eq=False)
class Places:
    """The panels are drawn at a scale, and placed in their own units. The rest is in design's."""

    scale: float
    hearts: Rect
    clock: Rect
    purse: Rect  # for the coins and the scrolls
    goal: Rect  # for the boss's health
    route: Rect | None  # Taller than it is wide, it leads upwards.
    difficulty: Rect | None
    picture: Rect | None  # None if it fills the screen.
    head: float  # How much of the picture's height the panels cover.
    banner: Point
    checkpoint: Rect | None = None
    hint: Rect | None = None  # Room to suggest turning the device.


@lru_cache(maxsize=16)
def places_for(layout: Layout, hearts: int, back: bool = False, tower: bool = False) -> Places:
    """Lay out a screen for so many hearts. `back` leaves a sideways one's corner for that."""
    if not layout.compact:
        return _wide(hearts, tower)
    width = min(hearts * HEART_SPACING, MOST_HEART_ROOM) + 34
    return _upright(layout, width) if layout.upright else _sideways(layout, width, back)


def _wide(hearts: int, tower: bool) -> Places:
    def panel(left: float, width: float) -> Rect:
        return Rect(left, 86, width, ROW_HEIGHT)

    first = panel(MARGIN, min(hearts * HEART_SPACING, 5 * HEART_SPACING) + 34)
    return Places(
        scale=1,
        hearts=first,
        purse=panel(first.right + 12, PURSE_WIDTH),
        clock=panel(524, CLOCK_WIDTH),
        goal=Rect(956, 86, 300, GOAL_HEIGHT),
        route=Rect(1208, 86, ROW_HEIGHT, 400) if tower else panel(956, 300),
        difficulty=panel(668, 252),
        picture=Rect(0, 0, WIDTH, HEIGHT),
        head=160,
        banner=(WIDTH / 2, 270),
    )


def _sideways(layout: Layout, hearts_width: float, back: bool) -> Places:
    left = (layout.margin + (TARGET + 6) * back) / COMPACT_SCALE
    hearts = Rect(left, 5, hearts_width, ROW_HEIGHT)
    clock = Rect(hearts.right + GAP, hearts.top, CLOCK_WIDTH, ROW_HEIGHT)
    centred = (layout.width / COMPACT_SCALE - GOAL_WIDTH) / 2
    checkpoint = Rect(0, 4, CHECKPOINT_WIDTH, TARGET)
    checkpoint.right = layout.body.right - TARGET - 6
    purse = Rect(clock.right + GAP, hearts.top, PURSE_WIDTH, ROW_HEIGHT)
    room = min(GOAL_WIDTH, checkpoint.left / COMPACT_SCALE - purse.right - 2 * GAP)
    route = Rect(purse.right + GAP, hearts.top, room, ROW_HEIGHT)
    return Places(
        scale=COMPACT_SCALE,
        hearts=hearts,
        clock=clock,
        purse=purse,
        route=route if room >= NARROWEST_ROUTE else None,
        goal=Rect(max(centred, clock.right + GAP), hearts.top, GOAL_WIDTH, GOAL_HEIGHT),
        difficulty=None,
        picture=None,
        head=60,
        banner=(layout.width / 2, 146),
        checkpoint=checkpoint,
    )


def _upright(layout: Layout, hearts_width: float) -> Places:
    body, height = layout.body, layout.width * HEIGHT / WIDTH
    top = body.top + ROW_HEIGHT * COMPACT_SCALE + 6
    spare = layout.height - top - height - BELOW_PICTURE
    hinted = spare >= HINT_HEIGHT
    picture = Rect(0, top, layout.width, height)
    under = picture.bottom + 8
    left, right, row = (length / COMPACT_SCALE for length in (body.left, body.right, body.top))
    route = Rect(left, under / COMPACT_SCALE, GOAL_WIDTH, ROW_HEIGHT)
    beside = min(CHECKPOINT_WIDTH + 16, body.right - route.right * COMPACT_SCALE - 6)
    purse = Rect(left, route.bottom + GAP, PURSE_WIDTH, ROW_HEIGHT)
    hint = Rect(body.left, under + 102 + (spare - HINT_HEIGHT) / 3, body.width, HINT_HEIGHT - 8)
    return Places(
        scale=COMPACT_SCALE,
        hearts=Rect(left, row, hearts_width, ROW_HEIGHT),
        clock=Rect(right - CLOCK_WIDTH, row, CLOCK_WIDTH, ROW_HEIGHT),
        purse=purse,
        goal=Rect(route.topleft, (GOAL_WIDTH, GOAL_HEIGHT)),
        route=route,
        difficulty=None,
        picture=picture,
        head=0,
        banner=(picture.centerx, picture.top + 72),
        checkpoint=Rect(body.right - beside, under, beside, TARGET + 1),
        hint=hint if hinted else None,
    )
