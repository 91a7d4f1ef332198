"""How each pair of people has done against each other, over all the games that they shared."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from pentacade import catalog
from pentacade.career.merit import merit
from pentacade.core.errors import PentacadeError
from pentacade.storage import Store
from pentacade.storage.meetings import Meeting


@dataclass(frozen=True)
class Tally:
    """The games in which a person finished ahead of a rival, behind them, and level."""

    rival: str
    ahead: int
    behind: int
    level: int

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level


def head_to_head(store: Store, player: str, game: str | None = None) -> list[Tally]:
    """List a person's tallies, the most frequent rival first.

    Finishing ahead with help does not count, and nor does a game in which one only kept the secret.
    """
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    contests: dict[tuple[str, str], bool] = {}
    for meeting in store.people.meetings(player):
        kind = meeting.game, meeting.ruleset
        if game in (None, meeting.game) and kind not in contests:
            contests[kind] = _is_a_contest(store, meeting.game_id)
        if contests.get(kind) and (lead := _lead(meeting)) is not None:
            counts[meeting.rival][lead] += 1
    tallies = (Tally(rival, count[1], count[-1], count[0]) for rival, count in counts.items())
    return sorted(tallies, key=lambda tally: (-tally.games, tally.rival))


def _lead(meeting: Meeting) -> int | None:
    game, ours, theirs = catalog.find(meeting.game), meeting.ours, meeting.theirs
    first, second = merit(game, ours.won, ours.score), merit(game, theirs.won, theirs.score)
    lead = (first > second) - (first < second)
    is_void = (ours.helped and lead >= 0) or (theirs.helped and lead <= 0)
    return None if is_void else lead


def _is_a_contest(store: Store, saved_id: int) -> bool:
    """One game answers for all that have its rules."""
    try:
        record = store.record(saved_id)
    except PentacadeError:
        return True
    return all(seat.scored for seat in catalog.game_of(record).seats(record.options))
