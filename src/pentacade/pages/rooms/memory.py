"""What the pages remember of rooms: the last server, the way back to a seat, and a run in hand."""

from contextlib import suppress
from dataclasses import dataclass

from pentacade.core.errors import PentacadeError
from pentacade.core.saves import Saves
from pentacade.rooms import wire
from pentacade.rooms.client import RoomClient
from pentacade.rooms.links import LAST_SERVER, Link

STAYS = "room stays"  # The key under which the store remembers them.
MOST_STAYS = 8


@dataclass(frozen=True)
class Stay:
    """A room that this device has been in. With no name, it watched."""

    link: Link
    name: str | None
    title: str


@dataclass(frozen=True)
class Stays:
    """The latest comes first."""

    rooms: tuple[Stay, ...]


def stays(saves: Saves) -> tuple[Stay, ...]:
    """List the rooms that this device can go back to."""
    with suppress(PentacadeError):
        return wire.read(saves.recall(STAYS) or "", Stays).rooms
    return ()


def note_stay(saves: Saves, client: RoomClient, title: str) -> None:
    """Remember a room, and its server for the next code that is typed."""
    rooms = Stay(client.link, name_in(client), title), *_others(saves, client)
    saves.remember(STAYS, wire.write(Stays(rooms[:MOST_STAYS])))
    saves.remember(LAST_SERVER, client.link.server)


def forget_stay(saves: Saves, client: RoomClient) -> None:
    """Stop offering a room that has gone, or a seat that has been lost."""
    saves.remember(STAYS, wire.write(Stays(_others(saves, client))))


def name_in(client: RoomClient) -> str | None:
    """Return the name that a seat was taken under, or None for a watcher."""
    return client.player.name if client.player else None


def _others(saves: Saves, client: RoomClient) -> tuple[Stay, ...]:
    own = client.link, name_in(client)
    return tuple(stay for stay in stays(saves) if (stay.link, stay.name) != own)


def run_key(link: Link, round_number: int, member: int) -> str:
    """Name the place that holds the id of someone's run, so that a reload goes on with it."""
    return f"room run {link} {round_number} {member}"
