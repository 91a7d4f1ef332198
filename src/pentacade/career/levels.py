"""Which computer level suits a person, judged by their decisions and never by their luck."""

from dataclasses import dataclass
from math import sqrt

from pentacade.core.game import Game
from pentacade.core.table_game import TableGame
from pentacade.core.words import plural
from pentacade.storage import Store

GAMES_JUDGED = 5


@dataclass(frozen=True)
class Recommendation:
    """A level, with a line that says why."""

    level: str
    reason: str


def recommend(store: Store, game: Game, player: str) -> Recommendation | None:
    """Pick the level that gives away about as much on each decision as this person does."""
    if not isinstance(game, TableGame) or not game.computers.level_losses:
        return None
    grades = store.people.grades(player, game.id, GAMES_JUDGED)
    if not grades:
        return None
    decisions = sum(grade.decisions for grade in grades)
    loss = sum(grade.loss for grade in grades) / decisions
    # Square roots, because the strong levels lie much closer together than the weak ones.
    gaps = [abs(sqrt(loss) - sqrt(level_loss)) for level_loss in game.computers.level_losses]
    levels = zip(game.computers.levels, gaps, strict=True)
    nearest = [level for level, gap in levels if gap == min(gaps)]
    # Decisions cannot tell some levels apart. Nobody is sent down from one of those.
    recent_games = store.games(game.id, player=player, limit=GAMES_JUDGED) if nearest[1:] else ()
    met = {rival.strategy for saved in recent_games for rival in saved.players}
    level = next((level for level in reversed(nearest) if level in met), nearest[0])
    correct = sum(grade.correct for grade in grades)
    recent = "unaided game" if len(grades) == 1 else f"{len(grades)} unaided games"
    return Recommendation(
        level,
        f"You got {correct} of {plural(decisions, 'decision')} right in your last {recent}. "
        f"{level.capitalize()} is your closest match.",
    )
