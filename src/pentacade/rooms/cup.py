"""A room's cup, as the rules and the pages of any other cup know it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from pentacade import catalog
from pentacade.career.cup import words
from pentacade.career.cup.standings import Cup
from pentacade.career.cup.terms import check_run, check_size
from pentacade.core.cup_plan import CupPlan
from pentacade.core.players import GUEST, Player, named_apart, tidy_name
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
    """Keep a finished cup for someone who played in it, since it may earn them a ribbon.

    They have their own name in it, and the others are guests: a namesake here has no part in it.
    """
    cup, me, own = cup_at(client), client.me, client.player
    if not (cup and cup.finished and me and own and me.player.name in cup.people):
        return
    key, name = f"{cup.plan.key}-{me.id}", tidy_name(own.name) or me.player.name
    if all(plan.key != key for plan in store.cups()):
        seated = named_apart([Player(name if n == me.player.name else GUEST) for n in cup.people])
        store.keep_cup(replace(cup.plan, key=key, people=tuple(p.name for p in seated)))
