"""Reading a person's finished games, oldest first and only as far as they are wanted."""

import json
from collections.abc import Iterator
from functools import partial

from pentacade.core.outing import Outing
from pentacade.core.record import Record, parse_record
from pentacade.storage import values
from pentacade.storage.database import Database
from pentacade.storage.profiles import spelling
from pentacade.storage.seats import REMOTE
from pentacade.storage.values import Row

BATCH = 250  # games
# A game that was begun first may be finished last, and each shows the other's luck.
EARLIER = """twin.game = games.game AND twin.seed = games.seed
    AND (twin.id < games.id OR twin.touched < games.touched)"""
OUTINGS = f"""
SELECT games.id, games.game, ruleset, seed, played, ours.seat, score, ours.touched,
    won AND (SELECT sum(won) FROM seats WHERE game_id = games.id) = 1 AS won,
    EXISTS (SELECT 1 FROM helped WHERE game_id = games.id AND seat = ours.seat) AS helped,
    (SELECT json_group_array(nullif(CAST(strategy AS TEXT), '{REMOTE}')) FROM seats
        WHERE game_id = games.id AND seat != ours.seat) AS rivals,
    (SELECT json_group_object(CAST(marks.name AS TEXT), value + 0) FROM marks
        WHERE game_id = games.id AND player = ours.name) AS marks,
    coalesce(decisions, 0) AS decisions, coalesce(correct, 0) AS correct,
    EXISTS (SELECT 1 FROM games AS twin WHERE {EARLIER}) AS met_here,
    EXISTS (SELECT 1 FROM games AS twin CROSS JOIN seats ON game_id = twin.id
        WHERE {EARLIER} AND name = ours.name AND strategy IS NULL) AS met_before
FROM seats AS ours
    CROSS JOIN games ON games.id = ours.game_id
    LEFT JOIN grades ON (player, grades.game, grades.game_id) = (ours.name, games.game, games.id)
WHERE ours.name = ? AND ours.finished = 1 AND ours.strategy IS NULL AND ours.touched > ? AND {{}}
ORDER BY ours.touched LIMIT {BATCH}
"""


class Outings:
    """Takes names in any letter case. A damaged game is left out, with a notice."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str, game: str | None = None) -> Iterator[Outing]:
        """Go through a person's games, or those of one kind."""
        return self._read(player, "ours.game = ?", game) if game else self._read(player, "1")

    def find(self, player: str, saved_id: int) -> Outing | None:
        return next(self._read(player, "ours.game_id = ?", saved_id), None)

    def _read(self, player: str, condition: str, *given: object) -> Iterator[Outing]:
        name, after = self._database.look(lambda db: spelling(db, player)) or player, -1
        while rows := self._database.read(OUTINGS.format(condition), name, after, *given):
            for row in rows:
                try:
                    yield self._outing(row)
                except ValueError as error:
                    self._database.note_damage(row["id"], error, "It earns no ribbon.")
            after = rows[-1]["touched"]

    def _record(self, saved_id: int) -> Record:
        rows = self._database.read("SELECT record FROM games WHERE id = ?", saved_id)
        return parse_record(str(rows[0]["record"]) if rows else "")

    def _outing(self, row: Row) -> Outing:
        return Outing(
            id=row["id"],
            game=values.game_id(row["game"]),
            ruleset=values.words(row["ruleset"], "rules"),
            seed=values.seed(row["seed"]),
            day=values.moment(row["played"]).date(),
            seat=values.count(row["seat"], "players"),
            score=values.number(row["score"], "score"),
            won=row["won"] == 1,
            helped=bool(row["helped"]),
            rivals=tuple(json.loads(row["rivals"])),
            marks=json.loads(row["marks"]),
            decisions=values.count(row["decisions"], "grade"),
            correct=values.count(row["correct"], "grade"),
            met_before=bool(row["met_before"]),
            met_here=bool(row["met_here"]),
            record=partial(self._record, row["id"]),
        )
