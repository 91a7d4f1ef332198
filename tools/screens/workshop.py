"""The workshop's screens."""

from pentacade.games.ninja.scene.editor import Desk, Editor, Templates
from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.workshop.bench import Tool
from pentacade.games.ninja.workshop.brushes import BRUSHES
from pentacade.games.ninja.workshop.cells import Cell
from pentacade.games.ninja.workshop.templates import template
from tests.games.ninja.scene.builder import drag, host_of
from tests.pages.driver import ArcadeDriver
from tools.screens.screen import Screen, Step
from tools.screens.steps import click, prefer, press

# A stage with a gap that no jump crosses.
GAP = """format = 2
name = "Mia's Moon Run"
grid = '''
.......$..!.............................V...............................................
......$..====...........................................................................
..................................................$$....................................
...$$..........................$$......................................................#
..====........................$...........^^...........................................#
........................................############...................................#
.S......C.........................G...*.############....C..............................#
################............##################################.........................#
################............##################################...............B.........#
################~~~~~~~~~~~~############################################################
################~~~~~~~~~~~~############################################################
################~~~~~~~~~~~~############################################################
################~~~~~~~~~~~~############################################################
'''
"""


def _open(text: str) -> Step:
    def step(driver: ArcadeDriver) -> None:
        driver.app.push(Editor(host_of(driver), text, Desk(save=len, share=len)))
        driver.advance()

    return step


def _use(tool: Tool, *cells: Cell, brush: str = "wall") -> Step:
    def step(driver: ArcadeDriver) -> None:
        bench = driver.scene.bench
        bench.tool, bench.brush = tool, next(each for each in BRUSHES if each.name == brush)
        drag(driver, driver.scene, *cells)

    return step


def _templates(driver: ArcadeDriver) -> None:
    driver.app.push(Templates(host_of(driver), len))


def _more_pieces(driver: ArcadeDriver) -> None:
    driver.click("More pieces" if driver.app.layout.compact else "Foes")


def _load(driver: ArcadeDriver) -> None:
    while not driver.scene.view.prepare(driver.platform.screen):
        pass


ROOFS = _open(template("rooftops"))

SCREENS = (
    Screen("workshop-templates", "Flat Ground", _templates),
    Screen("workshop", "Pick a piece", ROOFS),
    Screen("workshop-larger-text", "Saved", prefer(larger_text=True), ROOFS),
    Screen("workshop-tower", "Little Tower", _open(template("tower"))),
    Screen("workshop-copy", "Saved", lambda driver: _open(built_in(2).source)(driver)),
    Screen("workshop-pieces", "Foes", ROOFS, _more_pieces),
    Screen("workshop-chosen", "Delete", ROOFS, _use(Tool.SELECT, (6, 13), (11, 16))),
    Screen("workshop-problem", "needs a floor", ROOFS, _use(Tool.ERASE, (2, 17), (4, 17))),
    Screen(
        "workshop-raft", "Drift right", ROOFS, _use(Tool.DRAW, (6, 13), brush="raft"), press("O")
    ),
    Screen("workshop-stage", "Scenery", ROOFS, click("Stage settings")),
    Screen("workshop-size", "squares long", ROOFS, click("Size")),
    Screen("workshop-stuck", "Too far to jump!", _open(GAP), press("C")),
    Screen("workshop-test-run", "Test run", ROOFS, press("P"), _load),
)
