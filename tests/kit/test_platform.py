import subprocess
import sys

from pentacade.kit.canvas import OWL
from pentacade.kit.platform.drawing import Picture

EVERY_GAME = """
import sys
from pentacade import catalog
from pentacade.core.players import Player
from tests.pages.driver import ArcadeDriver

with ArcadeDriver() as driver:
    driver.app.preferences.owl = "off"
    for game in catalog.GAMES:
        driver.arcade.set_up(game)
        driver.draw()
        driver.arcade.play(game, {}, [Player("Mia")], seed=1)
        assert driver.calls() and len(driver.app.scenes) == 2
print(*{"pygame", "resvg_py", "numpy", "multiprocessing"} & set(sys.modules))
"""


def test_every_game_is_drawn_without_what_a_browser_page_lacks():
    assert subprocess.check_output([sys.executable, "-c", EVERY_GAME], text=True).split() == []


def test_a_layer_is_painted_once_and_moves_with_its_origin(driver, scene):
    painted = []

    def draw(canvas):
        canvas.layer("strip", (100, 50, 20, 10), painted.append, at=(-scene.seconds, 0))

    scene.draw = draw
    places = []
    for scene.seconds in (0, 30):
        (call,) = driver.calls()
        places.append(call.arguments[1])
    assert places == [(100, 50), (70, 50)]
    assert [canvas.to_pixel((100, 50)) for canvas in painted] == [(0, 0)]


def test_an_inset_is_a_whole_screen_that_nothing_leaves(driver):
    canvas = driver.app.frames.canvas()
    with canvas.inset((100, 100, 640, 360)) as inset:
        assert inset.to_pixels(inset.visible) == (100, 100, 640, 360)
        with inset.clipped((-500, 0, 700, 200)):
            assert canvas.surface.calls[-1].arguments == ((100, 100, 100, 100),)


def test_pictures_are_prepared_in_spare_time_at_the_screens_scale(driver):
    driver.resize((2560, 1440))
    prepared = []
    driver.platform.screen.prepare = prepared.append
    driver.app.frames.prepare(OWL, 1.5)
    for _ in range(10):
        driver.app.draw()
    assert prepared == [Picture(OWL, 3)]
