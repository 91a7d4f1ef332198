"""Comparing the people who have played one challenge here, and not spoiling it for the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial

from pentacade import catalog
from pentacade.career.codes import Challenge, daily
from pentacade.career.ribbons import book_of
from pentacade.career.stats import streak_of, with_unit
from pentacade.core.errors import PentacadeError
from pentacade.core.game import Game
from pentacade.core.record import Record
from pentacade.core.saves import SavedGame
from pentacade.core.table_game import TableGame
from pentacade.storage import Store


@dataclass(frozen=True)
class Attempt:
    """One person's finished game of a challenge."""

    game: Game
    player: str
    score: float
    won: bool
    assisted: bool

    @property
    def points(self) -> str:
        return with_unit(self.game, self.score)

    @property
    def result(self) -> str:
        note = " (helped)" if self.assisted else "" if self.won else " (lost)"
        return self.points + note


def first_attempts(store: Store, challenge: Challenge) -> list[Attempt]:
    """Rank each person's first finished game. In a later one they already knew the luck."""
    game, firsts = challenge.game, dict[str, Attempt]()
    ruleset = game.ruleset(challenge.options)  # Times under older rules are not comparable.
    for saved in reversed([s for s in _games(store, challenge, True) if s.ruleset == ruleset]):
        for seat, player in enumerate(saved.players):
            if player.has_profile:
                won = seat in saved.winners
                attempt = Attempt(game, player.name, saved.scores[seat], won, seat in saved.helped)
                firsts.setdefault(player.name.casefold(), attempt)
    sign = -1 if isinstance(game, TableGame) and not game.scale.lower_is_better else 1
    return sorted(firsts.values(), key=lambda a: (a.assisted, not a.won, sign * a.score))


def unfinished_attempt(store: Store, challenge: Challenge, player: str) -> int | None:
    """Find the stored game in which a person left a challenge midway."""
    return next((saved.id for saved in _games(store, challenge, False, player)), None)


def played_daily(store: Store, player: str, day: date) -> bool:
    """Say whether a person finished one of a day's challenges, on that day."""
    return any(
        saved.played.date() == day and _was_a_try(store, player, saved, daily(game, day))
        for game in catalog.GAMES
        for saved in _games(store, daily(game, day), True, player)
    )


def daily_streak(store: Store, player: str, today: date) -> int:
    """Count the days in a row on which a person finished a daily challenge."""
    return streak_of(partial(played_daily, store, player), today)


def is_todays(game: str, seed: int | None) -> bool:
    """Say whether a seed is that of a game's daily challenge."""
    return seed == daily(catalog.find(game), date.today()).seed


def yet_to_play(store: Store, game: SavedGame | Record) -> list[str]:
    """Name the people for whom seeing a game would spoil today's challenge."""
    if not _can_spoil(game):
        return []
    known = _finishers_and_witnesses(store, game)
    return [name for name in store.profiles() if name.casefold() not in known]


def gives_away(store: Store, game: SavedGame | Record, name: str) -> bool:
    """Say whether seeing a game would spoil today's challenge for a person. It reads no record."""
    return _can_spoil(game) and name.casefold() not in _finishers_and_witnesses(store, game)


def note_sighting(store: Store, record: Record, name: str) -> None:
    """Remember that a person is being shown a game, unless its luck was their own."""
    is_theirs = any(name.casefold() == player.name.casefold() for player in record.players)
    if record.seed is not None and record.events and _has_luck(record.game):
        stored = store.games(record.game, player=name, seed=record.seed, limit=1)
        if not (is_theirs and stored):
            store.add_witness(record.game, record.seed, name)


def _was_a_try(store: Store, player: str, saved: SavedGame, challenge: Challenge) -> bool:
    """A jump into the first pit keeps no streak. What was earned under older rules stands."""
    if saved.ruleset != challenge.game.ruleset(challenge.options):
        return True
    outing = store.outings.find(player, saved.id)
    return outing is not None and book_of(saved.game).counts(outing)


def _has_luck(game: str) -> bool:
    """Watching a run through a stage gives nothing away: the stage is there for all to try."""
    return isinstance(catalog.find(game), TableGame)


def _can_spoil(game: SavedGame | Record) -> bool:
    return is_todays(game.game, game.seed) and _has_luck(game.game)


def _finishers_and_witnesses(store: Store, game: SavedGame | Record) -> set[str]:
    """Count a game's own players in, since it shows them nothing new."""
    assert game.seed is not None
    games = [game, *store.games(game.game, finished=True, seed=game.seed)]
    names = [player.name for played in games for player in played.players if player.is_local]
    return {name.casefold() for name in (*names, *store.witnesses(game.game, game.seed))}


def _games(
    store: Store, challenge: Challenge, finished: bool, player: str | None = None
) -> Iterator[SavedGame]:
    ruleset = challenge.game.ruleset(challenge.options)
    for saved in store.games(challenge.game.id, seed=challenge.seed):
        people = {seated.name.casefold() for seated in saved.players if seated.is_local}
        theirs = player is None or player.casefold() in people
        wanted = theirs and saved.finished == finished
        if wanted and (saved.ruleset == ruleset or _had_its_options(store, saved, challenge)):
            yield saved


def _had_its_options(store: Store, saved: SavedGame, challenge: Challenge) -> bool:
    """A release may bring new rules, and so a new ruleset, for the same options."""
    try:
        played = store.record(saved.id).options
    except PentacadeError:
        return False
    options = challenge.game.options
    return all(each.value_in(played) == each.value_in(challenge.options) for each in options)
