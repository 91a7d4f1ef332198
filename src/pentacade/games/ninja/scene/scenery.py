"""What lies behind the stage and drifts across it: the sky, three layers, and the weather."""

from math import sin

from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.camera import Camera
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import HEIGHT, INK, WIDTH

LAYERS = {"layer-far": 0.15, "layer-middle": 0.35, "layer-near": 0.6}  # share of the camera's speed
FLAKES = {"rooftops": 12, "bamboo": 14, "peak": 48}  # petals, leaves or snow, in view at once
FALL_SPEED = 26  # design units a second, for the slowest


def pictures(look: str) -> list[Art]:
    """List all that a look's scenery is drawn from."""
    return [piece(name, look) for name in ("sky", *LAYERS, "drift")]


def draw_backdrop(canvas: Canvas, look: str, camera: Camera) -> None:
    """Draw the sky, and each layer twice over so that it wraps. Reduced motion holds them still."""
    canvas.backdrop(piece("sky", look))
    left, top = canvas.to_pixel((0, 0))
    width = max(1, round(WIDTH * canvas.scale))
    for name, share in LAYERS.items():
        layer = piece(name, look)
        passed = 0 if camera.calm else round(camera.left * share * canvas.scale) % width
        canvas.stamp(layer, [(left - passed, top), (left - passed + width, top)], sparse=True)


def draw_weather(canvas: Canvas, look: str, camera: Camera) -> None:
    """Draw what the air carries. Each flake's place follows from its number and the time."""
    if camera.calm:
        return
    places = []
    for number in range(FLAKES[look]):
        nearness = 1 + number % 3 / 2
        fallen = camera.seconds * FALL_SPEED * nearness
        x = number * 487 - fallen - camera.left * nearness / 2 + 18 * sin(camera.seconds + number)
        y = number * number * 61 + fallen
        places.append(canvas.to_pixel((x % (WIDTH + 20) - 10, y % HEIGHT)))
    canvas.stamp(piece("drift", look), places)


def draw_surround(canvas: Canvas, look: str) -> None:
    """Fill an upright screen with the stage's own scenery, dimmed."""

    def paint(layer: Canvas) -> None:
        for name in ("sky", *LAYERS):
            with layer.moved(whole.centerx - WIDTH / 2 * zoom, whole.top, zoom):
                layer.art(piece(name, look), (0, 0))
        layer.fill(whole, f"{INK}B8")

    whole = canvas.visible
    zoom = max(whole.height / HEIGHT, whole.width / WIDTH)
    canvas.layer(("surround", look, *whole), whole, paint)
