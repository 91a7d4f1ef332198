"""The place where one game is kept."""

from functools import partial
from sqlite3 import Connection
from uuid import uuid4

from pentacade.core.record import Record
from pentacade.core.summary import Summary
from pentacade.storage.archive import KeptGame
from pentacade.storage.database import Database, Write
from pentacade.storage.values import now
from pentacade.storage.writing import write_game


class Slot:
    """Implements `core.saves.Save`.

    If another copy of the arcade has moved the same game on, this one continues as a new game,
    so that neither loses a move.
    """

    def __init__(self, database: Database, saved_id: int | None) -> None:
        self._database = database
        self.id = saved_id
        self.unwritten: Record | None = None
        """The game as it stands, while that is waiting to be stored."""
        query = "SELECT revision FROM games WHERE id = ?"
        rows = [] if saved_id is None else database.read(query, saved_id)
        self._revision: str | None = rows[0]["revision"] if rows else None

    def write(self, record: Record, summary: Summary) -> None:
        game = KeptGame(None, uuid4().hex, now(), str(record))
        self.unwritten = record

        def work(db: Connection) -> int:
            query = "SELECT id FROM games WHERE id = ? AND revision = ?"
            ours = db.execute(query, (self.id, self._revision)).fetchall()
            saved_id = self.id if ours else None
            return write_game(db, saved_id, record, summary, game.revision, game.played)

        self._database.write(Write(work, partial(self._written, game.revision), game), key=self)

    def _written(self, revision: str, saved_id: int) -> None:
        self.id, self._revision, self.unwritten = saved_id, revision, None
