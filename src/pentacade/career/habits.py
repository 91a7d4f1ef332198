"""A person's mistakes, grouped by habit.

They are worked out from the stored games themselves, so nothing more has to be kept in step with a
backup, a rename or a merge.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from pentacade import catalog
from pentacade.core.lessons import Habit
from pentacade.core.progress import Progress
from pentacade.core.record import Record
from pentacade.core.review import judge
from pentacade.core.saves import SavedGame
from pentacade.core.table_game import AnyTableGame
from pentacade.storage import Store

RECENT_GAMES = 10  # Of each kind.
OLDER_GAMES = 10  # Of those in which a puzzle is still waiting.
FEWEST_FOR_A_TREND = 4  # games
CLEAR_CHANGE = 1.5  # The ratio between the earlier games' cost and the later ones'.


class Lapse(NamedTuple):
    """One mistake."""

    saved_id: int
    step: int
    habit: Habit
    loss: float


class Trend(StrEnum):
    """How a habit's cost in the later half of the games compares with the earlier half."""

    UNKNOWN = "Too soon to tell"
    GONE = "Gone"
    FADING = "Fading"
    STEADY = "Steady"
    GROWING = "Growing"


@dataclass(frozen=True)
class Source:
    """A stored game to be studied."""

    game: AnyTableGame
    saved_id: int
    seat: int
    shows_trend: bool
    """True if it is recent, and no help has hidden the habits in it."""


@dataclass(frozen=True)
class Pattern:
    """One habit of one person."""

    game: AnyTableGame
    habit: Habit
    lapses: tuple[Lapse, ...]
    """The costliest first."""
    games: int
    """How many of this kind were studied."""
    costs: tuple[float, ...]
    """What it cost in each game that shows the trend, the oldest first."""

    @property
    def loss(self) -> float:
        return sum(lapse.loss for lapse in self.lapses)

    @property
    def weight(self) -> float:
        """Its cost in the tutor's mistakes, by which different games can be compared."""
        return self.loss / self.game.scale.mistake

    @property
    def trend(self) -> Trend:
        if len(self.costs) < FEWEST_FOR_A_TREND:
            return Trend.UNKNOWN
        half = len(self.costs) // 2
        earlier, later = fmean(self.costs[:-half]), fmean(self.costs[-half:])
        if not later:
            return Trend.GONE
        if earlier >= later * CLEAR_CHANGE:
            return Trend.FADING
        return Trend.GROWING if later >= earlier * CLEAR_CHANGE else Trend.STEADY


def sources(store: Store, name: str) -> list[Source]:
    """List the games that show a person's habits, each kind's oldest first."""
    found: list[Source] = []
    for game in catalog.TABLE_GAMES:
        for saved in reversed(store.games(game.id, finished=True, player=name, limit=RECENT_GAMES)):
            if (seat := _seat_of(saved, name)) is not None:
                found.append(Source(game, saved.id, seat, seat not in saved.helped))
    known = {source.saved_id for source in found}
    places = store.people.puzzle_places(name)
    waiting = {p.game_id: p for p in places if not p.solved and p.game_id not in known}
    games = {game.id: game for game in catalog.TABLE_GAMES}
    older = [
        Source(games[place.game], place.game_id, place.seat, shows_trend=False)
        for place in waiting.values()
        if place.game in games
    ]
    return older[:OLDER_GAMES] + found


def _seat_of(saved: SavedGame, name: str) -> int | None:
    names = [player.name.casefold() if player.is_local else None for player in saved.players]
    return names.index(name.casefold()) if name.casefold() in names else None


def study(record: Record, saved_id: int, seat: int, progress: Progress) -> list[Lapse] | None:
    """List a seat's mistakes, or None if it had no choice that the coach can judge exactly.

    It may build tables, so keep it off the frame loop.
    """
    match = catalog.match_of(record)
    own = [n for n, step in enumerate(match.steps) if step.coached and step.seat == seat]
    if own:
        match.game.coaching.prepare(match.options, progress)
    coach = match.game.coaching.coach(match.options)
    verdicts = (judge(match, coach, number) for number in own)
    choices = [verdict for verdict in verdicts if verdict.exact and not verdict.forced]
    return (
        [Lapse(saved_id, v.step, v.habit, v.loss) for v in choices if v.habit] if choices else None
    )


def patterns(studied: Sequence[tuple[Source, Sequence[Lapse]]]) -> list[Pattern]:
    """Group mistakes by habit: the costliest first, and those that have gone last."""
    grouped: dict[tuple[AnyTableGame, Habit], list[Lapse]] = defaultdict(list)
    for source, lapses in studied:
        for lapse in lapses:
            grouped[source.game, lapse.habit].append(lapse)
    found = []
    for (game, habit), own in grouped.items():
        games = [source for source, _ in studied if source.game is game]
        costs = tuple(
            sum(lapse.loss for lapse in own if lapse.saved_id == source.saved_id)
            for source in games
            if source.shows_trend
        )
        worst_first = tuple(sorted(own, key=lambda lapse: -lapse.loss))
        found.append(Pattern(game, habit, worst_first, len(games), costs))
    return sorted(found, key=lambda pattern: (pattern.trend is Trend.GONE, -pattern.weight))


def to_practise(store: Store, name: str, pattern: Pattern, limit: int) -> list[Lapse]:
    """Pick a habit's positions: the unsolved, then the least missed, then the costliest."""
    tried = {(p.game_id, p.step): (p.solved, p.misses) for p in store.people.puzzle_places(name)}
    return sorted(pattern.lapses, key=lambda at: tried.get((at.saved_id, at.step), (False, 0)))[
        :limit
    ]


def note_answer(store: Store, name: str, lapse: Lapse, position: Record, right: bool) -> None:
    """Keep an answer as that of a puzzle, which the position becomes if it is not one yet."""
    store.people.add_puzzle(name, lapse.saved_id, lapse.step, position)
    store.people.answer_puzzle_at(lapse.saved_id, lapse.step, right)
