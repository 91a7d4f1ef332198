"""A challenge is fair only once: after that, its luck is known."""

from collections.abc import Iterator
from contextlib import suppress

from pentacade.core.errors import BadFile
from pentacade.core.match import AnyMatch, Match
from pentacade.core.rules import Decision
from pentacade.core.saves import SavedGame, Saves

ANYONE = ""  # Stands for whoever watched computers play.


def is_a_challenge(match: AnyMatch, saves: Saves) -> bool:
    """Say whether a match is one already, or has taken the seed of one that was played here."""
    if match.challenge:
        return True
    for saved in saves.games(match.game.id, seed=match.seed):
        with suppress(BadFile):
            if saves.record(saved.id).challenge:
                return True
    return False


def who_has_seen(match: AnyMatch, saves: Saves, own_id: int | None = None) -> set[str]:
    """Name, in `casefold`, those who have met a match's luck in another game, or watched it.

    The options make no difference, since a seed rolls the same dice whatever the goal.
    """
    names = [*saves.witnesses(match.game.id, match.seed)]
    for saved in saves.games(match.game.id, seed=match.seed):
        if saved.id != own_id:
            names += _players_who_saw(match, saves, saved)
    return {name.casefold() for name in names}


def _players_who_saw(match: AnyMatch, saves: Saves, saved: SavedGame) -> Iterator[str]:
    """Before a person's first decision, a game shows only what a new one would."""
    people = [player.name for player in saved.players if player.is_local]
    if saved.finished or _has_begun(match, saves, saved, anyone=not people):
        yield from people or [ANYONE]


def _has_begun(match: AnyMatch, saves: Saves, saved: SavedGame, anyone: bool) -> bool:
    try:
        earlier = Match.from_record(match.game, saves.record(saved.id))
    except BadFile:
        return True
    deciders = (step.seat for step in earlier.steps if isinstance(step.pending, Decision))
    return any(anyone or earlier.players[seat].is_person for seat in deciders)
