"""How each game is played in a cup, so that everyone meets it on equal terms."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass, field
from datetime import datetime
from uuid import uuid4

from pentacade.core.cup_plan import FEWEST_PEOPLE, MOST_EVENTS, MOST_PEOPLE, CupPlan, EventPlan
from pentacade.core.draws import new_seed
from pentacade.core.errors import BadOption
from pentacade.core.game import Game
from pentacade.core.options import Options
from pentacade.core.table_game import TableGame


@dataclass(frozen=True)
class Terms:
    """What wins an event, what makes it fair, and its options."""

    aim: str = "Highest score wins"
    fairness: str = "Everyone plays at one table, and whoever is last in the cup starts."
    at_once: str = "Everyone plays at once, with the same luck."
    """What makes a game for one fair in a room."""
    usual: Options = field(default_factory=dict)
    gentle: Options = field(default_factory=dict)
    """For a table with a young child."""


TERMS = {
    "pig": Terms("First to the goal wins", gentle={"goal": "50"}),
    # With no colour twice, any secret is any other with its colours swapped: none is harder.
    "mastermind": Terms(
        "Fewest guesses wins",
        "Each cracks a secret of their own. No colour comes twice, so all are equally hard.",
        "Everyone cracks the same secret at once. Keep your screen to yourself!",
        gentle={"junior": "yes"},
    ),
    "ninja": Terms(
        "Fastest or furthest wins",
        "Each has one run at the same stage. The leader goes first, so the others can watch.",
        "Everyone has one run at the same stage, all at once.",
        gentle={"difficulty": "1"},
    ),
}


def terms_of(game: Game) -> Terms:
    """Look up a game's terms."""
    return TERMS.get(game.id, Terms())


def is_shared(game: Game, options: Options, people: int) -> bool:
    """Say whether everyone sits at one table, or they take turns at a game for one."""
    return len(game.seats(options)) >= people


def check_size(people: int) -> None:
    """Raise `BadOption` unless so many can play a cup."""
    if not FEWEST_PEOPLE <= people <= MOST_PEOPLE:
        raise BadOption(f"A cup takes {FEWEST_PEOPLE} to {MOST_PEOPLE} people.")


def check_run(games: Sized) -> None:
    """Raise `BadOption` unless a cup can have so many games."""
    if not 1 <= len(games) <= MOST_EVENTS:
        raise BadOption(f"Pick at least one game, and at most {MOST_EVENTS}.")


def plan_cup(people: Sequence[str], games: Sequence[Game], gentle: bool = False) -> CupPlan:
    """Settle all the luck of a cup, or raise `BadOption` with what it lacks."""
    check_size(len(people))
    if len({name.casefold() for name in people}) < len(people):
        raise BadOption("Nobody can enter a cup twice.")
    check_run(games)
    events = tuple(_plan_event(game, len(people), gentle) for game in games)
    return CupPlan(uuid4().hex, datetime.now().astimezone(), tuple(people), events, gentle)


def _plan_event(game: Game, people: int, gentle: bool) -> EventPlan:
    terms = terms_of(game)
    options = game.settle(terms.gentle if gentle else terms.usual)
    # Those who wait their turn are watching, and would learn a table game's luck.
    if isinstance(game, TableGame) and not is_shared(game, options, people):
        seeds = tuple(new_seed() for _ in range(people))
    else:
        seeds = (new_seed(),) * people
    return EventPlan(game.id, options, seeds, stopped=(None,) * people)
