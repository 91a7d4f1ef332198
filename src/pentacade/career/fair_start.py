"""Fair terms for an uneven pair, judged by their decisions and never by their luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from pentacade.core.game import Game
from pentacade.core.options import Options, PerSeat
from pentacade.core.players import Player
from pentacade.core.table_game import TableGame
from pentacade.storage import Store

GAMES_JUDGED = 20


@dataclass(frozen=True)
class Suggestion:
    """Options to change, with a line that says why."""

    options: Options
    reason: str


def suggest(
    store: Store, game: Game, options: Options, players: Sequence[Player]
) -> Suggestion | None:
    """Suggest a head start for one of two people, if both have graded games and they differ."""
    option = next((option for option in game.options if isinstance(option, PerSeat)), None)
    people = [player.name for player in players if player.is_person]
    if not (isinstance(game, TableGame) and option and len(people) == len(players) == 2):
        return None
    grades = [store.people.grades(name, game.id, GAMES_JUDGED) for name in people]
    if not all(grades):
        return None
    # By the game, since a rash player spreads the same loss over many more decisions.
    changes = game.evened(options, [fmean(grade.loss for grade in own) for own in grades])
    if not changes:
        return None
    points, name = max(zip(option.listed_in(changes), people, strict=True))
    reason = f"By your past games, a {option.label.lower()} of {points} for {name} is about fair."
    return Suggestion(changes, reason)
