"""A challenge is fair only once: after that, its luck is known."""

from pentacade.core.errors import BadFile
from pentacade.core.match import AnyMatch, Match
from pentacade.core.rules import Decision
from pentacade.core.saves import SavedGame, Saves


def seats_that_know(match: AnyMatch, saves: Saves) -> set[int]:
    """Find the people who have played on this match's luck before, to the end or not."""
    ruleset = match.game.ruleset(match.options)
    names = {
        player.name.casefold()
        for saved in saves.games(match.game.id, seed=match.seed)
        if saved.ruleset == ruleset and _was_played(match, saves, saved)
        for player in saved.players
        if player.is_person
    }
    seated = enumerate(match.players)
    return {seat for seat, player in seated if player.is_person and player.name.casefold() in names}


def _was_played(match: AnyMatch, saves: Saves, saved: SavedGame) -> bool:
    """Before a person's first decision, a game shows only what a new one would."""
    try:
        earlier = Match.from_record(match.game, saves.record(saved.id))
    except BadFile:
        return True
    return any(
        isinstance(step.pending, Decision) and earlier.players[step.seat].is_person
        for step in earlier.steps
    )
