"""Opens a table without the arcade, and lets it think without another process."""

import pickle
from contextlib import contextmanager
from unittest import mock

from pentacade.core.errors import PentacadeError
from pentacade.core.progress import unwatched
from pentacade.kit.host import Start
from pentacade.kit.table.flow import DOUBLE_PRESS
from pentacade.kit.thinker import Thinker
from pentacade.kit.worker import Reply
from tests.kit.driver import Driver


class InlineThinker(Thinker):
    """Answers at the next poll, in this process."""

    def _submit(self, question):
        function, arguments = pickle.loads(pickle.dumps((question.function, question.arguments)))
        try:
            reply = Reply(function(*arguments, unwatched))
        except PentacadeError as error:
            reply = Reply(fault=str(error))
        self._news.put((question, reply))


def thinking_inline():
    """Use it in a `with` block, to make the tables opened there quick and repeatable."""
    return mock.patch("pentacade.kit.table.scene.Thinker", InlineThinker)


class BareHost:
    """Notes what a table asks of the arcade."""

    profile = "Mia"

    def __init__(self, app, game, saves=None):
        self.app, self.game, self.saves = app, game, saves
        self.left, self.rows, self.finished, self.tried = False, None, None, None

    def leave(self):
        self.left = True

    def pause(self, rows=()):
        self.rows = rows

    def results(self, match, picture=None):
        self.finished = match

    def try_out(self, record):
        self.tried = record


class TableDriver(Driver):
    def settle(self):
        """Let time pass until a person may move, or the results are asked for."""
        self.until(lambda: self.table.awaits_person or self.host.finished, seconds=600)
        self.advance(DOUBLE_PRESS + 0.05)


@contextmanager
def table_of(open_scene, match, *, owl="hints", watching=False, save=None, saves=None, puzzle=None):
    """Open a match. The driver's `table` is the game's scene, and its `host` a `BareHost`."""
    with thinking_inline(), TableDriver() as driver:
        driver.app.preferences.owl = owl
        driver.host = BareHost(driver.app, match.game, saves)
        scene = open_scene(driver.host, Start(match.record(), save, watching))
        driver.table = scene.table if watching else scene
        if puzzle:
            scene.pose(puzzle)
        driver.app.push(scene)
        driver.advance()
        yield driver
