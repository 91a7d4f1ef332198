"""All that is drawn round the boards and the controls: the wall, the vault and the owl."""

from pentacade.games.mastermind.scene.pegs import ART, draw_legend
from pentacade.games.mastermind.scene.places import Places
from pentacade.games.mastermind.scene.situation import Situation
from pentacade.games.mastermind.scene.speech import draw_small_speech, draw_speech, speech
from pentacade.games.mastermind.scene.vault import Vault
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import DUSK, INK, NIGHT, PLUM


def draw_room(canvas: Canvas, places: Places, vault: Vault, secret: str) -> None:
    """Draw the wall, the desk and the vault."""
    if not canvas.layout.compact:
        canvas.backdrop(ART / "wall.svg")
    else:
        canvas.backdrop(ART / "bricks.svg")
        whole, desk = canvas.visible, places.desk.copy()
        desk = desk.union((whole.left if canvas.layout.upright else desk.left, whole.bottom, 0, 0))
        desk = desk.union((whole.right, whole.bottom, 0, 0))
        canvas.box(desk, "#252052", 0, lower=INK)
        canvas.fill((*desk.topleft, desk.width, 4), "#5A4C98")
    if places.vault:
        vault.draw(canvas, places.vault, secret)


def draw_owl(canvas: Canvas, places: Places, art: Art, now: Situation) -> None:
    """Draw the owl and its words, and the legend if those leave room for it."""
    owl, room, legend = places.owl, places.bubble, places.legend
    (x, y), over_owl = owl.at, owl.at[0] > room.left
    if over_owl:
        canvas.box((x - 46, y - 3, 92, 7), "#8A7DC4", 3.5, lower="#5A4C98")
    canvas.art(art, owl.at, owl.scale)
    if not canvas.layout.compact:
        draw_speech(canvas, speech(now), room)
        return
    taken = draw_small_speech(canvas, speech(now), room, over_owl)
    if legend and not legend.inflate(0, 4).colliderect(taken):
        canvas.box(legend, PLUM, 14)
        canvas.box(legend.inflate(0, -2).move(0, 1), DUSK, 14, lower=NIGHT)
        draw_legend(canvas, (legend.centerx - 43, legend.top + 15), (0, 19), now.size.junior)
