"""A room's cup, as the rules and the pages of any other cup know it."""

from datetime import datetime

from pentacade.career.cup.standings import Cup
from pentacade.core.cup_plan import CupPlan
from pentacade.rooms.client import RoomClient
from pentacade.rooms.messages import CupState, Setup
from pentacade.storage import Store


def cup_of(setup: Setup, state: CupState) -> Cup:
    """Work the standings out from the results that the server has."""
    people = tuple(player.name for player in state.players)
    plan = CupPlan(state.key, datetime.now().astimezone(), people, state.events, setup.gentle)
    return Cup(None, plan)


def cup_at(client: RoomClient) -> Cup | None:
    """Return the cup of a device's room, if one has begun."""
    return cup_of(client.setup, client.cup) if client.setup and client.cup else None


def keep_if_finished(store: Store, client: RoomClient, cup: Cup) -> None:
    """Put a finished cup among those of a device that played in it, where it earns its ribbon."""
    played = client.me is not None and client.me.player.name in cup.people
    if played and cup.finished and all(plan.key != cup.plan.key for plan in store.cups()):
        store.keep_cup(cup.plan)
