"""The statistics of a profile, ready for the window or the command line to show."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import erfc, exp, pi, sqrt

from pentacade import catalog
from pentacade.core.game import Game
from pentacade.core.players import Player
from pentacade.core.saves import HighScore, SavedGame
from pentacade.core.summary import SCORE
from pentacade.core.words import beside, listed
from pentacade.storage import Store

GRADES_CHARTED = 30
ROLLS_TO_JUDGE = 30  # The test of fairness needs about five of each face.
UNUSUAL = 0.01  # Fair dice look this uneven once in a hundred times.


@dataclass(frozen=True)
class Board:
    """A high-score table."""

    game: Game
    ruleset: str
    name: str
    entries: Sequence[HighScore]

    def show(self, value: float) -> str:
        return with_unit(self.game, value, self.name)


@dataclass(frozen=True)
class Dice:
    """How often each of the six faces came up."""

    counts: tuple[int, ...]

    @property
    def rolls(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return self.rolls / len(self.counts)

    @property
    def chance_of_as_uneven(self) -> float:
        """How often fair dice stray this far: the chi-squared test, with 5 degrees of freedom."""
        if not self.rolls:
            return 1.0
        x = sum((count - self.expected) ** 2 for count in self.counts) / self.expected
        return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)

    @property
    def verdict(self) -> str:
        if self.rolls < ROLLS_TO_JUDGE:
            return "Too few rolls to tell yet."
        chance = self.chance_of_as_uneven
        if chance < UNUSUAL:
            return "Unusual: fair dice are this uneven less than once in 100 times."
        return f"These look fair: fair dice are at least this uneven {chance:.0%} of the time."


def boards(store: Store, game: Game, limit: int) -> list[Board]:
    """List a game's high-score tables that have an entry, those of its default rules first."""
    default = game.ruleset(game.settle({}))
    found = [
        Board(game, ruleset, name, store.high_scores(game.id, ruleset, name, limit))
        for ruleset, name in store.boards(game.id)
    ]
    return sorted((b for b in found if b.entries), key=lambda board: board.ruleset != default)


def day_streak(store: Store, player: str, today: date) -> int:
    """Count the days in a row with a finished game."""
    return streak_of(set(store.people.days(player)).__contains__, today)


def streak_of(counts: Callable[[date], bool], today: date) -> int:
    """Count the days in a row that count. Today is not missed until it is over."""
    last = today if counts(today) else today - timedelta(days=1)
    streak = 0
    while counts(last - timedelta(days=streak)):
        streak += 1
    return streak


def show_score(value: float) -> str:
    """Write a score, with a decimal only if it has one."""
    return f"{round(value, 1):g}"


def unit_of(game: Game, score: float, table: str = SCORE) -> str:
    """Say what a score, or an entry of some table, counts."""
    one, many = game.table_units.get(table, game.score_unit)
    return one if score == 1 else many


def with_unit(game: Game, score: float, table: str = SCORE) -> str:
    """Write a score with what it counts, as `4 guesses`."""
    return f"{show_score(score)} {unit_of(game, score, table)}"


def helped_names(players: Sequence[Player], helped: Collection[int]) -> list[str]:
    """Name the people who had help."""
    return [p.name for seat, p in enumerate(players) if seat in helped and p.is_person]


def help_note(players: Sequence[Player], helped: Collection[int]) -> str:
    """Say who had help, to follow other words about a game."""
    names = helped_names(players, helped)
    if len(names) < sum(player.is_person for player in players) and names:
        return f", {listed(names)} assisted"
    return ", assisted" if helped else ""


def scoreline(saved: SavedGame) -> str:
    """Write who played a stored game, and what they scored."""
    game, seats = catalog.find(saved.game), zip(saved.players, saved.scores, strict=True)
    return ", ".join(beside(player.name, with_unit(game, score)) for player, score in seats)


def own_result(saved: SavedGame, name: str) -> str:
    """Say how a stored game went for one person in it."""
    names = [player.name.casefold() for player in saved.players]
    if name.casefold() not in names:
        return scoreline(saved)
    game, seat = catalog.find(saved.game), names.index(name.casefold())
    if not saved.finished:
        words = "Unfinished"
    elif seat in saved.winners:
        words = "Finished" if len(names) == 1 else "Tied" if saved.winners[1:] else "Won"
    else:
        words = "Lost"
    return f"{words}, {with_unit(game, saved.scores[seat])}" + ", helped" * (seat in saved.helped)


def outcome(saved: SavedGame) -> str:
    """Say in a few words how a stored game stands."""
    if not saved.finished:
        words = "unfinished"
    elif saved.winners and len(saved.players) > 1:
        words = f"{listed(saved.players[seat].name for seat in saved.winners)} won"
    else:
        words = "finished" if saved.winners else "lost"
    return words + help_note(saved.players, saved.helped)
