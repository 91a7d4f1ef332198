"""What lies behind the stage and drifts across it: the sky, three layers, and the weather."""

from math import sin

from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.lens import Lens
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, in_runs, sprite_of
from pentacade.kit.theme import HEIGHT, WIDTH

LAYERS = {"layer-far": 0.15, "layer-middle": 0.35, "layer-near": 0.6}  # share of the camera's speed
FLAKES = {"rooftops": 12, "bamboo": 14, "peak": 48}  # petals, leaves or snow, in view at once
FALL_SPEED = 26  # design units a second, for the slowest


def pictures(look: str) -> list[Art]:
    """List all that a look's scenery is drawn from."""
    return [piece(name, look) for name in ("sky", *LAYERS, "drift")]


def draw_backdrop(canvas: Canvas, look: str, lens: Lens) -> None:
    """Draw the sky, and each layer twice over so that it wraps. Reduced motion holds them still."""
    canvas.backdrop(piece("sky", look))
    left, top = canvas.to_pixel((0, 0))
    for name, share in LAYERS.items():
        layer = in_runs(sprite_of(piece(name, look), canvas.scale))
        width = layer.surface.width
        passed = 0 if lens.calm else round(lens.left * share * canvas.scale) % width
        canvas.blit(layer, (left - passed, top))
        canvas.blit(layer, (left - passed + width, top))


def draw_weather(canvas: Canvas, look: str, lens: Lens) -> None:
    """Draw what the air carries. Each flake's place follows from its number and the time."""
    if lens.calm:
        return
    flake = sprite_of(piece("drift", look), canvas.scale)
    for number in range(FLAKES[look]):
        nearness = 1 + number % 3 / 2
        fallen = lens.seconds * FALL_SPEED * nearness
        x = number * 487 - fallen - lens.left * nearness / 2 + 18 * sin(lens.seconds + number)
        y = number * number * 61 + fallen
        canvas.blit(flake, canvas.to_pixel((x % (WIDTH + 20) - 10, y % HEIGHT)))
