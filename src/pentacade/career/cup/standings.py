"""How a cup stands. All of it follows from the plan and the stored games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from pentacade import catalog
from pentacade.career.cup.terms import is_shared, terms_of
from pentacade.career.merit import merit
from pentacade.core.cup_plan import MOST_PEOPLE, CupPlan, EventPlan, Result
from pentacade.core.errors import PentacadeError
from pentacade.core.game import Game
from pentacade.core.saves import SavedGame
from pentacade.core.table_game import TableGame
from pentacade.storage import Store


def points_by_place(people: int) -> tuple[int, ...]:
    """Give a point for playing, one for each person beaten, and one more for winning."""
    return (people + 1, *range(people - 1, 0, -1))


def places(names: Sequence[str], key: Callable[[str], Any]) -> dict[str, int]:
    """Number people from 1, the largest key first. Equals share the better place."""
    keys = {name: key(name) for name in names}
    return {name: 1 + sum(other > own for other in keys.values()) for name, own in keys.items()}


@dataclass(frozen=True)
class Event:
    """A game of the cup, and the results that are in."""

    game: Game
    plan: EventPlan
    people: tuple[str, ...]
    results: Mapping[str, Result]
    begun: Mapping[str, SavedGame]
    """The stored game of each person who has left theirs midway."""
    gentle: bool

    @property
    def finished(self) -> bool:
        return len(self.results) == len(self.people)

    @property
    def shared(self) -> bool:
        return is_shared(self.game, self.plan.options, len(self.people))

    @property
    def at_once(self) -> bool:
        """Whether everyone plays a game for one at the same time, as they do in a room."""
        return bool(self.plan.reported) and not self.shared

    @property
    def fairness(self) -> str:
        terms = terms_of(self.game)
        return terms.at_once if self.at_once else terms.fairness

    @cached_property
    def places(self) -> dict[str, int]:
        """Rank the results so far. Help comes after the rest, unless it is gentle; blanks last."""

        def key(name: str) -> tuple[object, ...]:
            result = self.results[name]
            fair = self.gentle or not result.helped
            return fair, *merit(self.game, result.won, result.score), result.progress

        made = [name for name in self.results if not self.is_blank(name)]
        return dict.fromkeys(self.results, len(self.people)) | places(made, key)

    def is_blank(self, name: str) -> bool:
        """Say whether a turn came to nothing. Several that pass must not share a good place."""
        result = self.results[name]
        return not (result.won or result.progress or (self.shared and not result.stopped))

    @cached_property
    def points(self) -> dict[str, int]:
        """Nothing, until everyone has played."""
        table = points_by_place(len(self.people))
        return {name: table[place - 1] for name, place in self.places.items() if self.finished}


@dataclass(frozen=True)
class Standing:
    """A line of the table."""

    name: str
    total: int
    place: int
    climb: int
    """How many places the last event brought them up."""


@dataclass(frozen=True)
class Turn:
    """The game to play next."""

    number: int
    """Of its event, from 0."""
    event: Event
    players: tuple[str, ...]
    seed: int
    saved_id: int | None

    @property
    def under_way(self) -> bool:
        """Whether its event is known to have begun."""
        return bool(self.event.results or self.saved_id)


class Cup:
    """A cup as it stood when this was made. One that is played in a room needs no store."""

    def __init__(self, store: Store | None, plan: CupPlan) -> None:
        self.plan, self.people = plan, plan.people
        self.events = [_event(store, event, plan) for event in plan.events]
        self.done = [event for event in self.events if event.finished]

    @property
    def finished(self) -> bool:
        return len(self.done) == len(self.events)

    @property
    def standings(self) -> list[Standing]:
        """Rank people by their points, and then by the events that they won."""
        now, before = self._places(self.done), self._places(self.done[:-1] or self.done)
        lines = (
            Standing(name, _total(self.done, name), now[name], before[name] - now[name])
            for name in self.people
        )
        return sorted(lines, key=lambda line: line.place)

    @property
    def leaders(self) -> list[str]:
        """The champions, once it is over."""
        return [line.name for line in self.standings if line.place == 1]

    @property
    def latest(self) -> Event | None:
        """The last event that has any result."""
        return next((event for event in reversed(self.events) if event.results), None)

    def can_win(self, name: str) -> bool:
        """Say whether a person would reach the top by winning all that is left."""
        table, left = points_by_place(len(self.people)), len(self.events) - len(self.done)
        return _total(self.done, name) + left * (table[0] - table[-1]) >= self.standings[0].total

    @property
    def next_turn(self) -> Turn | None:
        """At one table it helps to start, so the last does. In turns it helps to watch first."""
        number = next((n for n, event in enumerate(self.events) if not event.finished), None)
        if number is None:
            return None
        event, rank = self.events[number], self._places(self.done)
        first = event.plan.seeds[0] % len(self.people)  # Draws lots among equals.
        drawn = self.people[first:] + self.people[:first]
        order = sorted(drawn, key=lambda name: -rank[name] if event.shared else rank[name])
        waiting = [name for name in order if name not in event.results]
        players = tuple(order if event.shared else waiting if event.at_once else waiting[:1])
        seed = event.plan.seeds[self.people.index(players[0])]
        begun = event.begun.get(players[0])
        return Turn(number, event, players, seed, begun.id if begun else None)

    def _places(self, events: Sequence[Event]) -> dict[str, int]:
        def key(name: str) -> tuple[int, int]:
            return _total(events, name), sum(event.places[name] == 1 for event in events)

        return places(self.people, key)


def latest_cup(store: Store) -> Cup | None:
    """Return the cup that was begun last on this device, finished or not."""
    plans = [plan for plan in store.cups() if not plan.events[0].reported]
    return Cup(store, plans[-1]) if plans else None


def give_up(store: Store, cup: Cup, turn: Turn) -> CupPlan:
    """End a turn at a game for one where it stands, so that nobody who is stuck holds a cup up."""
    (name,) = turn.players
    begun = turn.event.begun.get(name)
    plan = cup.plan.stopping(turn.number, name, _progress(store, begun) if begun else 0)
    store.keep_cup(plan)
    return plan


def _total(events: Sequence[Event], name: str) -> int:
    return sum(event.points[name] for event in events)


def _event(store: Store | None, plan: EventPlan, cup: CupPlan) -> Event:
    if plan.reported or store is None:
        reports = zip(cup.people, plan.reported, strict=True)
        results, begun = (
            {name: result for name, result in reports if result},
            dict[str, SavedGame](),
        )
    else:
        results, begun = _stored_games(store, plan, cup.people)
    return Event(catalog.find(plan.game), plan, cup.people, results, begun, cup.gentle)


def _stored_games(
    store: Store, plan: EventPlan, people: Sequence[str]
) -> tuple[dict[str, Result], dict[str, SavedGame]]:
    """Find an event's results, and the games that were left midway."""
    results, begun = {}, {}
    for name, seed, stopped in zip(people, plan.seeds, plan.stopped, strict=True):
        saved = _first_try(store.games(plan.game, player=name, seed=seed))
        seat = [p.name.casefold() for p in saved.players].index(name.casefold()) if saved else 0
        helped = saved is not None and seat in saved.helped
        if stopped is not None:
            results[name] = Result(helped=helped, progress=stopped, stopped=True)
        elif saved and saved.finished:
            won = seat in saved.winners
            progress = 0 if won else _progress(store, saved)
            results[name] = Result(saved.scores[seat], won, helped, progress)
        elif saved:
            begun[name] = saved
    return results, begun


@lru_cache(maxsize=MOST_PEOPLE * 2)  # Playing a run through is slow.
def _progress(store: Store, saved: SavedGame) -> int:
    if isinstance(catalog.find(saved.game), TableGame):
        return 0
    try:
        record = store.record(saved.id)
    except PentacadeError:
        return 0
    return round(100 * catalog.game_of(record).replay(record).progress)


def _first_try(latest_first: Sequence[SavedGame]) -> SavedGame | None:
    """Take the game that was finished first, so that playing its code again changes nothing."""
    finished = [saved for saved in latest_first if saved.finished]
    return finished[-1] if finished else next(iter(latest_first), None)
