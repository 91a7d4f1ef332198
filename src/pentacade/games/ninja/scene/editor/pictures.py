"""A plan at rest: its scenery, its grid and its pieces, large or as a thumbnail."""

from collections import defaultdict
from functools import partial
from math import floor

from pentacade.games.ninja.scene import bosses, scenery, terrain, waters
from pentacade.games.ninja.scene.artwork import piece as prop
from pentacade.games.ninja.scene.camera import CELL
from pentacade.games.ninja.scene.editor import marks
from pentacade.games.ninja.scene.editor.ground import Ground
from pentacade.games.ninja.scene.editor.lens import Lens
from pentacade.games.ninja.scene.portraits import portrait, tile_portrait
from pentacade.games.ninja.stagefile.building import boss_of
from pentacade.games.ninja.stagefile.plan import Piece, Plan
from pentacade.games.ninja.workshop.bodies import body
from pentacade.games.ninja.workshop.brushes import BRUSHES, Brush
from pentacade.games.ninja.workshop.cells import Block, cell_of, line
from pentacade.games.ninja.world.difficulty import EASIEST, HARDEST
from pentacade.kit.canvas import Canvas
from pentacade.kit.frames import Frames
from pentacade.kit.pictures import Art
from pentacade.kit.theme import CREAM, INK, SHADOW, Rect

SHADE, GRID, BEYOND = f"{INK}40", "#CFC6F230", SHADOW
FINEST_GRID = 12  # the least zoom that has one
BADGED = 20  # and that has room for numbers
REACH = 16  # cells outside the view from which a piece's picture may show
ABSENT = 0.55  # the opacity of a foe that does not appear at the difficulty being tested
REACHING = ("raft", "gust", "geyser")
# A figure's picture has room for all its poses, and so would be small on a button.
FIGURE_HEIGHTS = {"start": 90, "ninja": 100, "guard": 96, "boar": 70, "crow": 60}
FIGURE_WIDTH = 96
THUMBNAIL_ZOOMS = (4, 6, 8, 12, 16)
THUMBNAIL_ROWS = 12  # at least


def picture_of(piece: Piece, look: str) -> Art:
    """Return a piece's picture, with its feet at the origin."""
    if piece.kind == "boss":
        return bosses.portrait(boss_of(piece, look))
    return portrait(piece.kind, look)


def prepare(frames: Frames, look: str, cell: int) -> None:
    """Have all that may be drawn next rendered in spare time, at one zoom."""
    pieces = (picture_of(brush.piece((0, 0)), look) for brush in BRUSHES if not brush.tile)
    for art in (*terrain.pictures(look), *waters.pictures(look), prop("raft"), *pieces):
        frames.prepare(art, cell / CELL)


def draw_brush(canvas: Canvas, area: Rect, brush: Brush, look: str) -> None:
    """Draw what a brush makes, as large as fits."""
    if brush.tile:
        canvas.art_in(tile_portrait(brush.tile, look), area.inflate(10, 0))
    elif height := FIGURE_HEIGHTS.get(brush.name):
        zoom = min(area.height / height, area.width / FIGURE_WIDTH)
        canvas.art(
            portrait(brush.name, look), (area.centerx, area.centery + height * zoom / 2), zoom
        )
    else:
        canvas.art_in(picture_of(brush.piece((0, 0)), look), area)


def draw_piece(canvas: Canvas, lens: Lens, piece: Piece, look: str, alpha: float = 1) -> None:
    """Draw one piece where it stands."""
    zoom = lens.cell / CELL
    if piece.kind == "raft":
        for column in body(piece).columns:
            canvas.art(prop("raft"), lens.point_at((column, piece.row + 1)), zoom, alpha=alpha)
        return
    flip = piece.kind == "boss" or (piece.kind == "gust" and piece.text("direction") == "left")
    canvas.art(picture_of(piece, look), lens.feet(cell_of(piece)), zoom, flip=flip, alpha=alpha)


def draw_reach(canvas: Canvas, lens: Lens, piece: Piece) -> None:
    """Show how far a raft goes, a geyser lifts or the wind blows."""
    column, row = cell_of(piece)
    if piece.kind == "raft":
        end, width = (
            (column + piece.number("travel"), row - piece.number("rise")),
            body(piece).width,
        )
        way = [(x + width / 2, y + 1.3) for x, y in line((column, row), end)]
        marks.draw_dots(canvas, lens, way, CREAM)
        marks.draw_frame(
            canvas, lens.rect(Block(end[0], end[1] + 1, width)).inflate(0, -lens.cell / 3), CREAM, 1
        )
    elif piece.kind == "geyser":
        rows = range(row - piece.number("height") + 1, row - 1)
        marks.draw_dots(canvas, lens, [(column + 0.5, each) for each in rows], CREAM)
    elif piece.kind == "gust":
        height = piece.number("height")
        top, height = (row + 1 - height, height) if height else (0, lens.whole.height)
        zone = Block(column, top, piece.number("width"), height).clip(lens.seen)
        if zone.width and zone.height:
            marks.draw_frame(canvas, lens.rect(zone), "#BFE8FF", 1)


def draw_pieces(canvas: Canvas, lens: Lens, plan: Plan, difficulty: int = HARDEST) -> None:
    """Draw the pieces in view, with a number on each that waits for a higher difficulty."""
    left, top, width, height = lens.seen
    near = Block(left - REACH, top - 2, width + REACH + 4, height + REACH // 2).pieces_of(plan)
    plain: defaultdict[str, list[Piece]] = defaultdict(list)
    for piece in near:
        if piece.settings or piece.kind in ("boss", *REACHING):
            draw_reach(canvas, lens, piece)
            level = int(piece.settings.get("difficulty", EASIEST))
            draw_piece(canvas, lens, piece, plan.look, ABSENT if level > difficulty else 1)
            if level > EASIEST and lens.cell >= BADGED:
                x, y = lens.rect(body(piece)).topright
                canvas.pill(str(level), (x + 10, y), CREAM, size=canvas.layout.smallest_text)
        else:
            plain[piece.kind].append(piece)
    with canvas.moved(*lens.point_at((0, 0)), lens.cell / CELL):  # A field of coins is one call.
        (x, y), size = canvas.to_pixel((0, 0)), CELL * canvas.scale
        for kind, pieces in plain.items():
            feet = [(x + (p.column + 0.5) * size, y + (p.row + 1) * size) for p in pieces]
            canvas.stamp(portrait(kind, plan.look), feet)


def draw_stage(canvas: Canvas, lens: Lens, plan: Plan, ground: Ground, difficulty: int) -> None:
    """Draw the part of a plan that is in view, on a grid."""
    area, whole = lens.area, lens.rect(Block.of(plan)).clip(lens.area)
    if whole != area:
        canvas.fill(area, BEYOND)
    with canvas.clipped(whole):
        paint = partial(scenery.draw_still_backdrop, look=plan.look, area=area, shade=SHADE)
        canvas.layer(("board", plan.look, *area), area, paint, sparse=True)
    ground.draw(canvas, lens, plan)
    if lens.cell >= FINEST_GRID:
        sheet = Rect(0, 0, area.width + lens.cell, area.height + lens.cell)
        corner = lens.point_at((floor(lens.corner[0]), floor(lens.corner[1])))
        with canvas.clipped(whole):
            paint_grid = partial(_paint_grid, sheet, lens.cell)
            canvas.layer(("grid", *sheet, lens.cell), sheet, paint_grid, at=corner, sparse=True)
    draw_pieces(canvas, lens, plan, difficulty)


def _paint_grid(sheet: Rect, cell: int, canvas: Canvas) -> None:
    for x in range(0, round(sheet.width), cell):
        canvas.fill((x, 0, 1, sheet.height), GRID)
    for y in range(0, round(sheet.height), cell):
        canvas.fill((0, y, sheet.width, 1), GRID)


def draw_thumbnail(canvas: Canvas, area: Rect, plan: Plan) -> None:
    """Fill an area with the beginning of a stage, playable or not."""
    inside = Rect((0, 0), area.size)
    cell = max(z for z in THUMBNAIL_ZOOMS if z <= max(4, inside.height / THUMBNAIL_ROWS))
    lens = Lens(inside, Block.of(plan), cell)
    start = next((cell_of(p) for p in plan.pieces if p.kind == "start"), (0, plan.height))
    lens.hold(start, (inside.width / 8, inside.height * 0.66))

    def paint(layer: Canvas) -> None:
        scenery.draw_still_backdrop(layer, plan.look, inside)
        Ground().draw(layer, lens, plan)
        draw_pieces(layer, lens, plan)

    canvas.layer(("thumbnail", plan, area.size), inside, paint, at=area.topleft, radius=10)
