"""How to Play, in pictures made of the game's own pieces."""

from pentacade.games.ninja.scene import bosses, foes, hud, poses
from pentacade.games.ninja.scene.artwork import ninja, piece
from pentacade.games.ninja.scene.camera import CELL
from pentacade.games.ninja.scene.foe_poses import FRAMES
from pentacade.games.ninja.scene.keys import MOVES
from pentacade.games.ninja.scene.thumbs import draw_button
from pentacade.games.ninja.world.things import FoeKind
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Lesson
from pentacade.kit.theme import CORAL, CREAM, LILAC, MINT, SMALLEST_TEXT, Point

FLOOR = 316
SIZE = 1.4  # times as large as in play
THUMB_RADIUS, SHRUNK_TEXT = 62, 26  # A small screen shows the picture at little over half size.
ANSWERS: tuple[tuple[float, float, FoeKind, str, str], ...] = (
    (110, FLOOR, "guard", "idle", "Get behind"),
    (280, FLOOR, "boar", "warn", "Jump"),
    (456, FLOOR - 90, "crow", "dive", "Duck"),
)


def _roof(canvas: Canvas, left: float, tiles: int, look: str = "rooftops") -> None:
    step = CELL * SIZE
    for tile in range(tiles):
        canvas.art(piece("top", look), (left + tile * step, FLOOR), SIZE)
    canvas.art(piece("top-left", look), (left, FLOOR), SIZE)
    canvas.art(piece("top-right", look), (left + (tiles - 1) * step, FLOOR), SIZE)


def _controls(canvas: Canvas, at: Point, thumb_at: Point, *moves: str) -> None:
    """Show the usual keys for some moves or, on a touch screen, their buttons."""
    x, y = thumb_at if canvas.layout.compact else at
    zoom = _caption_size(canvas, SMALLEST_TEXT) / SMALLEST_TEXT
    for move in moves:
        if canvas.layout.for_fingers:
            draw_button(canvas, move, (x, y), THUMB_RADIUS)
            x += 2 * THUMB_RADIUS + 8
        else:
            key = MOVES[move].keys[0]
            with canvas.moved(x, y, zoom):
                canvas.key_cap(key, (0, 0), align="centre" if zoom > 1 else "left")
            x += (canvas.key_width(key) + 6) * zoom


def _caption_size(canvas: Canvas, wide: float) -> float:
    return SHRUNK_TEXT if canvas.layout.compact else wide


def _moving(canvas: Canvas) -> None:
    _roof(canvas, 36, 4)
    _roof(canvas, 380, 3)
    arc = [(190 + 13 * step, FLOOR - 14 - 1.3 * step * (20 - step)) for step in range(21)]
    canvas.line(arc, LILAC, 4, dash=1)
    canvas.art(ninja("hero", poses.RUN[2]), (120, FLOOR), SIZE)
    canvas.art(ninja("hero", poses.JUMP), (320, 180), SIZE)
    _controls(canvas, (96, 172), (70, 70), "left", "right")
    _controls(canvas, (306, 36), (480, 70), "jump")


def _climbing(canvas: Canvas) -> None:
    step = CELL * SIZE
    for x, side in ((124, "side-right"), (392, "side-left")):
        for name in ("fill", side):
            for row in range(7):
                canvas.art(piece(name, "pagoda"), (x, FLOOR - (row + 1) * step + 20), SIZE)
    canvas.line([(196, 250), (270, 186), (330, 168)], LILAC, 4, dash=1)
    canvas.line([(330, 96), (262, 50), (190, 44)], LILAC, 4, dash=1)
    canvas.art(ninja("hero", poses.KICK), (214, 330), SIZE, alpha=0.55)
    canvas.art(ninja("hero", poses.SLIDE[0]), (358, 200), SIZE)
    _controls(canvas, (290, 270), (496, 270), "jump")


def _answering(canvas: Canvas) -> None:
    _roof(canvas, 34, 11, "falls")
    for x, y, kind, doing, answer in ANSWERS:
        canvas.art(foes.figure(kind, FRAMES[kind][doing][0]), (x, y), SIZE, flip=True)
        canvas.text(answer, (x, FLOOR + 58), _caption_size(canvas, 20), CREAM, align="centre")
    canvas.art(piece("alarm"), (256, FLOOR - 140), 1.8)


def _finding(canvas: Canvas) -> None:
    _roof(canvas, 34, 11, "cavern")
    for place in range(5):
        canvas.art(piece("coin-0"), (70 + 44 * place, FLOOR - 150 + 12 * (place - 2) ** 2), SIZE)
    canvas.art(ninja("hero", poses.throwing(poses.IDLE[0])), (170, FLOOR), SIZE)
    canvas.art(piece("hero-shuriken"), (290, FLOOR - 54), SIZE)
    for row in range(1, 4):
        canvas.art(piece("cracked"), (340, FLOOR - row * CELL * SIZE), SIZE)
    canvas.art(piece("scroll"), (462, FLOOR - 60), SIZE)


def _fighting(canvas: Canvas) -> None:
    _roof(canvas, 34, 11)
    canvas.art(ninja("hero", poses.throwing(poses.IDLE[0])), (120, FLOOR), SIZE)
    canvas.art(piece("hero-shuriken"), (270, FLOOR - 54), SIZE)
    canvas.line([(186, FLOOR - 54), (236, FLOOR - 54)], LILAC, 4, dash=10)
    canvas.art(ninja("enemy", poses.WIND_UP), (430, FLOOR - 20), SIZE, flip=True)
    canvas.art(piece("alarm"), (430, FLOOR - 180), SIZE)
    _controls(canvas, (106, 172), (120, 100), "throw")


def _rolling(canvas: Canvas) -> None:
    _roof(canvas, 34, 11, "bamboo")
    for place, pose in enumerate(poses.ROLL[1::2]):
        canvas.art(ninja("hero", pose), (110 + 100 * place, FLOOR), SIZE, alpha=(place + 1) / 4)
    canvas.art(piece("enemy-shuriken"), (250, FLOOR - 104), SIZE)
    canvas.line([(290, FLOOR - 104), (470, FLOOR - 104)], CORAL, 4, dash=10)
    _controls(canvas, (240, 120), (120, 100), "roll")


def _hearts(canvas: Canvas) -> None:
    hud.draw_hearts(canvas, (280, 66), health=5, slots=3, spacing=72)
    _roof(canvas, 34, 11, "peak")
    for x, name, caption in (
        (110, "checkpoint-lit", "Checkpoint"),
        (240, "rice", "Heals"),
        (350, "heart", "Extra heart"),
        (436, "spikes", "Hurts"),
    ):
        canvas.art(piece(name), (x, FLOOR), SIZE)
        at = x + 24 * (name == "spikes"), FLOOR + 62
        canvas.text(caption, at, _caption_size(canvas, 20), CREAM, align="centre")


def _bosses(canvas: Canvas) -> None:
    _roof(canvas, 34, 11)
    for x, kind, pose in (
        (112, "ember", "roar"),
        (280, "bullfrog", "idle"),
        (448, "frost", "idle"),
    ):
        canvas.art(bosses.portrait(kind, pose), (x, FLOOR), flip=x > 300)
    canvas.art(piece("alarm"), (112, 76), SIZE)


def _adapting(canvas: Canvas) -> None:
    for level in range(1, 11):
        area = 14 + 45 * level, FLOOR - 22 * level, 36, 22 * level
        canvas.box(area, MINT if level <= 5 else "#6656AE", 10)
        canvas.text(
            str(level), (32 + 45 * level, FLOOR + 24), _caption_size(canvas, 22), align="centre"
        )
    canvas.art(ninja("hero", poses.CHEER[0]), (257, FLOOR - 110), SIZE)


HOW_TO = (
    Lesson(
        "Run and jump",
        "Cross the stage and beat the boss at its far end. Run with the arrows. Jump (Up or W) "
        "goes higher the longer you hold it. Crouch (Down or S) also drops through a ledge. "
        "Thumbs, keys and gamepads all work.",
        _moving,
    ),
    Lesson(
        "Walls",
        "In the air, hold towards a wall to slide slowly down it. Press Jump to kick off it. "
        "Between two walls, kick from one to the other to climb.",
        _climbing,
    ),
    Lesson(
        "Throw",
        "Throw (M) sends a shuriken the way you face. It flies a short way, one at a time. "
        "One hit beats a small ninja. A ninja with an alarm over its hat is about to throw at "
        "where you are, so be somewhere else.",
        _fighting,
    ),
    Lesson(
        "Roll",
        "Roll (Space) is a quick, low dash. Shurikens pass over you, and you fit under hammers "
        "and low walls. You need a moment before you can roll again.",
        _rolling,
    ),
    Lesson(
        "Guards, boars and crows",
        "Each shows where it will strike. Roll past a guard or jump him, and hit his back. "
        "Jump a boar's charge, and duck a crow's dive. Then throw while they see stars.",
        _answering,
    ),
    Lesson(
        "Coins and scrolls",
        "Coins show the way, and every stage hides three scrolls. A shuriken or a boar breaks a "
        "cracked wall. A wall with faint green marks may be no wall at all.",
        _finding,
    ),
    Lesson(
        "Hearts and lanterns",
        "A heart takes three hits. Water or a pit takes all of it. When one is empty you go "
        "back to the last lantern that you lit, and with none left the run is over. "
        "A lantern shelters you until you throw. From firm ground, Checkpoint (9) goes to one.",
        _hearts,
    ),
    Lesson(
        "Bosses",
        "A boss shows each attack before it comes, and blocks your throws. Dodge the attack, and "
        "it is open for a few hits. It takes 20, changes its ways twice, and stays hurt if you "
        "lose a heart.",
        _bosses,
    ),
    Lesson(
        "It adapts to you",
        "After each run the difficulty slider moves to what suits you, and says why. Your best "
        "time races you as a ghost. The pause page can slow the game, add hearts or switch "
        "on god mode (T). A run with any of these assists sets no best time.",
        _adapting,
    ),
)
