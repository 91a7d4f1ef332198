"""The people of the house: finding, renaming, merging and deleting them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from sqlite3 import Connection

from pentacade.core.errors import BadOption
from pentacade.core.people import CURRENT, Person, free_look
from pentacade.core.players import GUEST, Player, tidy_name
from pentacade.core.words import printable, quoted
from pentacade.storage import values
from pentacade.storage.database import Database, Write
from pentacade.storage.profiles import add_person, find_person, latest_looks, read_person, spelling


class Roster:
    """Takes names in any letter case. A change that cannot be made at once raises its cause."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unwritten: dict[str, Person] = {}
        self.on_change: Callable[[str, str | None], None] = lambda old, new: None
        """Is told a name that has gone, and the one that has taken its place."""

    def everyone(self) -> list[Person]:
        """List all who have played or been added, in the order they first came."""
        people = self._database.read_as(
            lambda row: replace(read_person(row), name=values.text(row["name"], "name")),
            "SELECT * FROM profiles ORDER BY rowid",
        )
        return [self._unwritten.get(person.name.casefold(), person) for person in people]

    @property
    def current(self) -> str | None:
        """The person at the controls. It follows a change to them, and is None if nobody is."""
        rows = self._database.read("SELECT value FROM memory WHERE key = ?", CURRENT)
        return str(rows[0]["value"]) if rows else None

    def find(self, name: str) -> Person | None:
        stored = self._database.look(lambda db: find_person(db, printable(name)))
        return self._unwritten.get(name.casefold(), stored)

    def people(self, names: Sequence[str]) -> list[Person]:
        """Look people up. Those who are not stored yet have the looks that they will be given."""
        found = [self.find(name) for name in names]
        taken = (self._database.look(latest_looks) or []) if None in found else []
        people = []
        for name, person in zip(names, found, strict=True):
            people.append(person or Person(name, *free_look(taken)))
            if person is None:
                taken.append((people[-1].face, people[-1].colour))
        return people

    def dressed(self, players: Sequence[Player]) -> tuple[Player, ...]:
        names = [player.name for player in players if player.has_profile and player.face is None]
        looks = {
            name: (p.face, p.colour) for name, p in zip(names, self.people(names), strict=True)
        }
        looks |= {p.name: (p.face, p.colour or 0) for p in players if p.face is not None}
        for player in players:
            if player.name not in looks:
                looks[player.name] = free_look(looks.values())
        return tuple(replace(p, face=looks[p.name][0], colour=looks[p.name][1]) for p in players)

    def keep(self, person: Person) -> None:
        """Add someone, or store their look and settings. It waits its turn, as a move does."""
        person = replace(person, name=tidy_name(person.name))
        if not (person.name and Player(person.name).has_profile):
            return
        key = person.name.casefold()
        self._unwritten[key] = person
        write = Write(
            lambda db: add_person(db, replace(person, name=spelling(db, person.name))),
            then=lambda _: self._unwritten.pop(key),
        )
        self._database.write(write, ("person", key))

    def rename(self, old: str, new: str) -> str:
        """Change a name everywhere. Return the new one, tidied."""
        from pentacade.storage import recasting

        new = tidy_name(new)
        if not new:
            raise BadOption("Type a name.")
        if not Player(new).has_profile:
            raise BadOption(f"{GUEST} stands for someone who was deleted. Pick another name.")

        def work(db: Connection) -> None:
            person, other = _known(db, old), find_person(db, new)
            if other and other.name != person.name:
                raise BadOption(
                    f"There is already someone called {other.name}. "
                    "Pick another name, or merge the two if they are one person."
                )
            if new != person.name:
                recasting.rename(db, person.name, new)

        self._change(work, old, new)
        return new

    def merge(self, gone: str, kept: str) -> None:
        """Give all that is one person's to another, who keeps their name and look."""
        from pentacade.storage import recasting

        def work(db: Connection) -> None:
            first, second = _known(db, gone), _known(db, kept)
            if first.name == second.name:
                raise BadOption(f"Pick someone other than {first.name} to merge with.")
            recasting.merge(db, first, second)

        self._change(work, gone, self.people([kept])[0].name)

    def delete(self, name: str) -> None:
        """Remove a person, and the games that they shared with no other."""
        from pentacade.storage import recasting

        self._change(lambda db: recasting.delete(db, _known(db, name).name), name, None)

    def _change(self, work: Callable[[Connection], None], old: str, new: str | None) -> None:
        self._database.insist(work, writing=True)
        self._database.compact()  # Or a salvage could bring the old name back.
        self.on_change(old, new)


def _known(db: Connection, name: str) -> Person:
    person = find_person(db, printable(name))
    if person is None:
        raise BadOption(f"There is no player {quoted(name)}.")
    return person
