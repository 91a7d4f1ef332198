"""A room's cup, as the rules and the pages of any other cup know it."""

from collections.abc import Sequence
from datetime import datetime

from pentacade import catalog
from pentacade.career.cup import words
from pentacade.career.cup.standings import Cup
from pentacade.career.cup.terms import check_run, check_size
from pentacade.core.cup_plan import CupPlan
from pentacade.rooms.client import RoomClient
from pentacade.rooms.messages import CupState, Setup
from pentacade.storage import Store


def cup_setup(games: Sequence[str], gentle: bool, seats: int | None = None) -> Setup:
    """Describe a room for a cup, or raise `BadOption` with what it lacks."""
    check_run(games)
    if seats is not None:
        check_size(seats)
    run = tuple(catalog.find(name).id for name in games)
    return Setup(run[0], seats=seats, cup=run, gentle=gentle)


def title_of(setup: Setup) -> str:
    """Name what a room plays."""
    return "Gentle " * setup.gentle + words.TITLE if setup.cup else catalog.find(setup.game).title


def run_of(setup: Setup) -> str:
    """List a cup's games in their order."""
    return ", ".join(catalog.find(name).title for name in setup.cup)


def cup_of(setup: Setup, state: CupState) -> Cup:
    """Work the standings out from the results that the server has."""
    people = tuple(player.name for player in state.players)
    plan = CupPlan(state.key, datetime.now().astimezone(), people, state.events, setup.gentle)
    return Cup(None, plan)


def cup_at(client: RoomClient) -> Cup | None:
    """Return the cup of a device's room, if one has begun."""
    return cup_of(client.setup, client.cup) if client.setup and client.cup else None


def keep_if_finished(store: Store, client: RoomClient) -> None:
    """Put a finished cup among those of a device that played in it, where it earns its ribbon."""
    cup, me = cup_at(client), client.me
    is_due = cup and cup.finished and me and me.player.name in cup.people
    if cup and is_due and all(plan.key != cup.plan.key for plan in store.cups()):
        store.keep_cup(cup.plan)
