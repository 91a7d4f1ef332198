"""Opens a table without the arcade."""

from contextlib import contextmanager

from pentacade.core.people import Person
from pentacade.kit.host import Start
from pentacade.kit.table.pacing import DOUBLE_PRESS
from tests.kit.driver import Driver


class PeopleOnly:
    """Stands in for the store, and keeps nothing but people's choices."""

    def games(self, *_, **__):
        return []

    def __init__(self):
        self.people = {}

    def person(self, name):
        return self.people.get(name, Person(name))

    def keep_person(self, person):
        self.people[person.name] = person


class BareHost:
    """Notes what a table asks of the arcade."""

    profile = "Mia"

    def __init__(self, app, game, saves=None):
        self.app, self.game, self.saves = app, game, saves or PeopleOnly()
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
    with TableDriver() as driver:
        driver.app.preferences.owl = owl
        driver.host = BareHost(driver.app, match.game, saves)
        scene = open_scene(driver.host, Start(match.record(), save, watching))
        driver.table = scene.table if watching else scene
        if puzzle:
            scene.pose(puzzle)
        driver.app.push(scene)
        driver.advance()
        yield driver
