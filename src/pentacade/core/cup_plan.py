"""What is stored of a cup. On one device, its results follow from the games on its seeds."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from pentacade.core.options import Options

FEWEST_PEOPLE, MOST_PEOPLE = 2, 6
MOST_EVENTS = 7


@dataclass(frozen=True)
class Result:
    """How one person did in an event."""

    score: float = 0
    won: bool = False
    helped: bool = False
    progress: int = 0
    """How far a run came, in hundredths of the way."""
    stopped: bool = False
    """True for a turn that was passed, given up or missed."""


@dataclass(frozen=True)
class EventPlan:
    """One game of a cup."""

    game: str
    options: Options
    seeds: tuple[int, ...]
    """The luck of each person, in the cup's order. At a shared table they are all the same."""
    stopped: tuple[int | None, ...]
    """For each person who gave their turn up, the hundredths of the way that they had come."""
    reported: tuple[Result | None, ...] = ()
    """In a room, each person's result once it is in, since no device holds all the games."""

    def only(self, places: Collection[int]) -> Self:
        return replace(
            self,
            seeds=tuple(self.seeds[place] for place in places),
            stopped=tuple(self.stopped[place] for place in places),
            reported=tuple(self.reported[place] for place in places if self.reported),
        )


@dataclass(frozen=True)
class CupPlan:
    """Who plays a cup, and at what."""

    key: str
    """Names this cup, on any computer."""
    started: datetime
    people: tuple[str, ...]
    events: tuple[EventPlan, ...]
    gentle: bool = False
    """True for a table with a young child, at which help costs no place."""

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
