"""The finished games that a person has shared with others."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from pentacade.storage import values
from pentacade.storage.seats import REMOTE
from pentacade.storage.values import Row

MEETINGS = f"""
SELECT id, games.game, ruleset, coalesce(profiles.name, theirs.name) AS rival,
    ours.won AS our_won, ours.score AS our_score, theirs.won, theirs.score,
    EXISTS (SELECT 1 FROM helped WHERE game_id = id AND seat = ours.seat) AS our_helped,
    EXISTS (SELECT 1 FROM helped WHERE game_id = id AND seat = theirs.seat) AS helped
FROM seats AS ours
    CROSS JOIN seats AS theirs ON theirs.game_id = ours.game_id AND theirs.seat != ours.seat
    LEFT JOIN profiles ON profiles.name = theirs.name
    CROSS JOIN games ON id = ours.game_id
WHERE ours.name = ? AND ours.finished AND ours.strategy IS NULL
    AND (theirs.strategy = '{REMOTE}' OR theirs.strategy IS NULL AND profiles.name IS NOT NULL)
"""


class Showing(NamedTuple):
    """How one of two people did."""

    won: bool
    score: float
    helped: bool


@dataclass(frozen=True)
class Meeting:
    """One game, and one of the other people in it."""

    game_id: int
    game: str
    ruleset: str
    rival: str
    ours: Showing
    theirs: Showing

    @classmethod
    def read(cls, row: Row) -> Self:
        ours, theirs = (
            Showing(
                row[f"{whose}won"] == 1,
                values.number(row[f"{whose}score"], "score"),
                bool(row[f"{whose}helped"]),
            )
            for whose in ("our_", "")
        )
        game, rival = values.game_id(row["game"]), values.text(row["rival"], "name")
        return cls(row["id"], game, str(row["ruleset"]), rival, ours, theirs)
