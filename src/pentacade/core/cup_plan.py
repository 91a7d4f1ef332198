"""What is stored of a cup. Its results are not: they follow from the games played on its seeds."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from pentacade.core.options import Options

FEWEST_PEOPLE, MOST_PEOPLE = 2, 6
MOST_EVENTS = 7


@dataclass(frozen=True)
class EventPlan:
    """One game of a cup."""

    game: str
    options: Options
    seeds: tuple[int, ...]
    """The luck of each person, in the cup's order. At a shared table they are all the same."""
    stopped: tuple[int | None, ...]
    """For each person who gave their turn up, the hundredths of the way that they had come."""

    def only(self, places: Collection[int]) -> Self:
        seeds = tuple(self.seeds[place] for place in places)
        return replace(self, seeds=seeds, stopped=tuple(self.stopped[place] for place in places))


@dataclass(frozen=True)
class CupPlan:
    """Who plays a cup, and at what."""

    key: str
    """Names this cup, on any computer."""
    started: datetime
    people: tuple[str, ...]
    events: tuple[EventPlan, ...]

    def stopping(self, number: int, name: str, progress: int) -> Self:
        """Return the plan with a person's turn at an event given up."""
        stopped, events = [*self.events[number].stopped], [*self.events]
        stopped[self.people.index(name)] = progress
        events[number] = replace(events[number], stopped=tuple(stopped))
        return replace(self, events=tuple(events))

    def recast(self, names: Mapping[str, str | None]) -> Self:
        """Rename people, found by their names in `casefold`. One who becomes None leaves.

        So does one who takes the name of another in the cup.
        """
        staying = {name.casefold() for name in self.people} - names.keys()
        kept: dict[int, str] = {}
        for place, old in enumerate(self.people):
            new = names.get(old.casefold(), old)
            if new is not None and (new == old or new.casefold() not in staying):
                kept[place] = new
                staying.add(new.casefold())
        events = (event.only(kept) for event in self.events)
        return replace(self, people=tuple(kept.values()), events=tuple(events))
