"""Comparing the people who have played one challenge on this computer."""

from collections.abc import Iterator
from dataclasses import dataclass

from pentacade.career.codes import Challenge
from pentacade.career.stats import show_score
from pentacade.core.saves import SavedGame
from pentacade.core.table_game import TableGame
from pentacade.storage import Store


@dataclass(frozen=True)
class Attempt:
    """One person's finished game of a challenge."""

    player: str
    score: float
    won: bool
    assisted: bool

    @property
    def result(self) -> str:
        note = " (helped)" if self.assisted else "" if self.won else " (lost)"
        return show_score(self.score) + note


def first_attempts(store: Store, challenge: Challenge) -> list[Attempt]:
    """Rank each person's first finished game. In a later one they already knew the luck."""
    firsts: dict[str, Attempt] = {}
    for saved in reversed([*_games(store, challenge, finished=True)]):
        for seat, player in enumerate(saved.players):
            if player.is_person:
                won = seat in saved.winners
                attempt = Attempt(player.name, saved.scores[seat], won, saved.assisted)
                firsts.setdefault(player.name.casefold(), attempt)
    game = challenge.game
    sign = -1 if isinstance(game, TableGame) and not game.scale.lower_is_better else 1
    return sorted(firsts.values(), key=lambda a: (a.assisted, not a.won, sign * a.score))


def unfinished_attempt(store: Store, challenge: Challenge, player: str) -> int | None:
    """Find the stored game in which a person left a challenge midway."""
    return next((saved.id for saved in _games(store, challenge, False, player)), None)


def _games(
    store: Store, challenge: Challenge, finished: bool, player: str | None = None
) -> Iterator[SavedGame]:
    ruleset = challenge.game.ruleset(challenge.options)
    for saved in store.games(challenge.game.id, seed=challenge.seed):
        people = {seated.name.casefold() for seated in saved.players if seated.is_person}
        theirs = player is None or player.casefold() in people
        if theirs and saved.finished == finished and saved.ruleset == ruleset:
            yield saved
