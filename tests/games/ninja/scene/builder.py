"""Builds a stage in the real editor, through the pointer, fingers and keys."""

from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.scene.editor import Desk, Editor
from pentacade.games.ninja.workshop.templates import template
from pentacade.kit.platform import events
from pentacade.pages.game_host import GameHost
from tests.pages.driver import ArcadeDriver


def host_of(driver):
    return GameHost(driver.arcade, GAME, depth=len(driver.app.scenes))


def pixel_of(driver, editor, cell):
    return driver.app.frames.canvas().to_pixel(editor.lens.point_at((cell[0] + 0.5, cell[1] + 0.5)))


def drag(driver, editor, *cells):
    """Press in the first cell, slide through the others, and let go."""
    pixels = [pixel_of(driver, editor, cell) for cell in cells]
    driver.send(events.PointerDown(pixels[0]), *map(events.PointerMoved, pixels[1:]))
    driver.send(events.PointerUp(pixels[-1]), events.PointerMoved(None))
    driver.advance()


class Builder(ArcadeDriver):
    """Its desk keeps all that it is given."""

    def __init__(self, text=None, size=(1280, 720), touch=False):
        super().__init__(size, touch=touch)
        self.saved, self.wins, self.shared, self.closed = [], [], [], []
        self.full_disk = None
        desk = Desk(
            save=self._save,
            won=self.wins.append,
            share=self.shared.append,
            close=lambda: self.closed.append(1),
        )
        self.editor = Editor(host_of(self), text or template("flat"), desk)
        self.bench, self.lens = self.editor.bench, self.editor.lens
        self.app.push(self.editor)
        self.advance()

    def _save(self, text):
        if self.full_disk:
            raise self.full_disk
        self.saved.append(text)

    @property
    def plan(self):
        return self.bench.plan

    def pixel(self, cell):
        return pixel_of(self, self.editor, cell)

    def drag(self, *cells):
        drag(self, self.editor, *cells)

    def tile(self, column, row):
        return self.plan.rows[row][column]

    def cells_of(self, kind):
        return sorted((p.column, p.row) for p in self.plan.pieces if p.kind == kind)

    def wait_for_pictures(self):
        while not self.scene.view.prepare(self.platform.screen):
            pass
