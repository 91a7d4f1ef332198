"""All the rooms of one server. Nothing that a room says leaves here before the room is saved."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from pentacade import __version__
from pentacade.core.errors import PentacadeError
from pentacade.core.record import SEED
from pentacade.rooms import limits, messages, wire
from pentacade.rooms.messages import PROTOCOL, Cause, Hello, Phase
from pentacade.rooms.server import setups
from pentacade.rooms.server.cup_room import CUP
from pentacade.rooms.server.floor import ROSTER, SETUP
from pentacade.rooms.server.room import Room
from pentacade.rooms.server.roster import Roster
from pentacade.rooms.server.visitor import Allowance, Refusal, Visitor, key_of
from pentacade.rooms.server.workers import RoomThinker, Workers
from pentacade.storage.rooms import Change, NotSaved, RoomStore

TICK = 0.5  # seconds
SWEEP = 60.0  # seconds between looks for idle rooms
REST = 600.0  # Seconds after its last change, at which an empty room gives its memory back.
TOKEN_LENGTHS = range(20, 101)
SHORT_SETUP = 2_000  # characters. A longer one, as with a stage, is checked in a worker.
NOT_SAVING = "The server cannot save, so the game waits. Tell whoever runs it."

log = logging.getLogger(__name__)


@dataclass
class Lot:
    """A room's place in the hall. While nobody uses it, it is only its stored `parts`."""

    parts: dict[str, str]
    touched: float
    weight: int
    opened_from: str = ""
    room: Room | None = None

    def note(self, changed: dict[str, str | None]) -> None:
        if changed:
            self.touched = time.time()
            self.parts = {name: body for name, body in (self.parts | changed).items() if body}


class Hall:
    """Saves all the rooms that have changed in one transaction, and then sends their news."""

    def __init__(self, store: RoomStore) -> None:
        self._store, self._workers = store, Workers()
        self._lots = {
            code: Lot(stored.parts, stored.written, _weight(stored.parts.get(SETUP, "")))
            for code, stored in store.read().items()
        }
        self._stirred: dict[str, None] = {}  # codes, in order
        self._changes: list[Change] = []
        self._work = asyncio.Event()
        self._wrong_codes: dict[str, Allowance] = {}
        self._writer = ThreadPoolExecutor(1)
        self._tasks = [asyncio.create_task(job) for job in (self._save_and_send(), self._tick())]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for lot in self._lots.values():
            if lot.room:
                lot.room.thinker.close()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._workers.close()
        self._writer.shutdown()
        self._store.close()

    # Visitors

    async def greet(self, code: str, visitor: Visitor, text: str) -> Room:
        """Let a visitor in on its first message, or raise `Refusal`."""
        hello = _read_hello(text)
        visitor.key, visitor.visit = key_of(hello.token), hello.visit
        guesses = self._wrong_codes.get(visitor.address)
        room = self._room(code)
        belongs = room is not None and visitor.key in room.roster.keys
        if not belongs and guesses and guesses.left < 1:
            raise Refusal(Cause.LIMIT, "Too many wrong codes came from here. Wait a minute.")
        if hello.opens and room is None:
            room = await self._open(code, visitor, hello, hello.opens)
        elif room is None or (hello.opens and not belongs):
            self._wrong_codes.setdefault(visitor.address, Allowance(limits.WRONG_CODES)).take()
            if room:
                raise Refusal(Cause.TAKEN, "That code is in use.")
            raise Refusal(Cause.UNKNOWN, f"There is no room {code}. It may have expired.")
        room.enter(visitor, hello.player)
        self.stir(code)
        return room

    def stir(self, code: str) -> None:
        """Have a room saved, and its news sent."""
        self._stirred[code] = None
        self._work.set()

    def _room(self, code: str) -> Room | None:
        if (lot := self._lots.get(code)) is None:
            return None
        if lot.room is None:
            thinker = RoomThinker(self._workers, partial(self.stir, code))
            try:
                setup = wire.read(lot.parts[SETUP], messages.Setup)
                lot.room = Room(setup, lot.parts, thinker)
            except (PentacadeError, KeyError) as error:
                log.warning("Room %s is damaged: %s", code, error)
                raise Refusal(Cause.UNKNOWN, f"Room {code} is damaged. Open a new one.") from None
        return lot.room

    async def _open(self, code: str, visitor: Visitor, hello: Hello, asked: messages.Setup) -> Room:
        text = wire.write(asked)
        self._check_space(visitor.address, _weight(text))
        try:
            check = partial(setups.checked, asked)
            setup = check() if len(text) < SHORT_SETUP else await self._workers.call(check)
            seed = None if hello.seed is None else int(SEED.read(str(hello.seed)))
        except PentacadeError as error:
            raise Refusal(Cause.INVALID, str(error)) from None
        if seed is not None and not setup.challenge:
            raise Refusal(Cause.INVALID, "Only a challenge room takes a game code.")
        if code in self._lots:  # It was opened meanwhile.
            raise Refusal(Cause.TAKEN, "That code is in use.")
        self._check_space(visitor.address, _weight(text))
        parts = {SETUP: wire.write(setup), ROSTER: wire.write(Roster(seed=seed))}
        self._changes += [(code, name, body) for name, body in parts.items()]
        self._lots[code] = Lot(parts, time.time(), _weight(text), visitor.address)
        room = self._room(code)
        assert room is not None
        return room

    def _check_space(self, address: str, weight: int) -> None:
        used = Counter[str]()
        for lot in self._lots.values():
            used[lot.opened_from] += lot.weight
        if used.total() + weight > limits.ROOMS:
            raise Refusal(Cause.LIMIT, f"This server is full: it holds {limits.ROOMS:,} rooms.")
        if used[address] + weight > limits.ROOMS_AN_ADDRESS:
            most = limits.ROOMS_AN_ADDRESS
            raise Refusal(Cause.LIMIT, f"At most {most} rooms can be open from one address.")

    # Saving, and then sending

    async def _save_and_send(self) -> None:
        while await self._work.wait():
            self._work.clear()
            codes, self._stirred = self._stirred, {}
            changes, self._changes = self._changes, []
            letters: list[tuple[Visitor, str | None]] = []
            for code in codes:
                if (lot := self._lots.get(code)) and lot.room:
                    parts, news = self._news_of(code, lot.room)
                    changes += [(code, name, body) for name, body in parts.items()]
                    letters += news
                    lot.note(parts)
            if changes:
                await self._save(changes, {visitor for visitor, _ in letters})
            for visitor, letter in letters:
                visitor.deliver(letter)

    def _news_of(
        self, code: str, room: Room
    ) -> tuple[dict[str, str | None], list[tuple[Visitor, str | None]]]:
        try:
            return room.news()
        except Exception:  # A bug in one room must not stop the others.
            log.exception("Room %s has failed.", code)
            return {}, []

    async def _save(self, changes: list[Change], waiting: Iterable[Visitor]) -> None:
        failed = False
        while True:
            try:
                saving = self._writer.submit(self._store.write, changes, time.time())
                return await asyncio.wrap_future(saving)
            except NotSaved as error:
                if not failed:
                    log.warning("%s Games wait until they can be.", error)
                    for visitor in waiting:
                        visitor.deliver(wire.write(messages.Notice(NOT_SAVING)))
                failed = True
                await asyncio.sleep(TICK)

    # Time

    async def _tick(self) -> None:
        swept = 0.0
        while True:
            if abs(time.time() - swept) > SWEEP:
                self._sweep(swept := time.time())
            for code, lot in self._lots.items():
                if lot.room and lot.room.contest.tick():
                    self.stir(code)
            await asyncio.sleep(TICK)

    def _sweep(self, now: float) -> None:
        self._workers.rest()
        full = limits.WRONG_CODES.burst
        self._wrong_codes = {a: left for a, left in self._wrong_codes.items() if left.left < full}
        for code, lot in list(self._lots.items()):
            idle = now - lot.touched
            if _has_expired(lot, idle):
                self._expire(code)
            elif lot.room and idle > REST and not (lot.room.visitors or code in self._stirred):
                lot.room.thinker.close()
                lot.room = None

    def _expire(self, code: str) -> None:
        if room := self._lots.pop(code).room:
            room.thinker.close()
            for visitor in room.visitors:
                gone = messages.TurnedAway(Cause.UNKNOWN, "This room was idle, and has expired.")
                visitor.deliver(wire.write(gone))
                visitor.deliver(None)
            room.visitors.clear()
        self._changes.append((code, None, None))
        self._work.set()


def _weight(setup: str) -> int:
    return 1 + len(setup) // limits.SHARE


def _has_expired(lot: Lot, idle: float) -> bool:
    if CUP in lot.parts:
        return idle > limits.CUP_TIME
    return idle > limits.IDLE_TIME or (idle > limits.UNUSED_TIME and not _is_in_play(lot))


def _is_in_play(lot: Lot) -> bool:
    try:
        roster = lot.room.roster if lot.room else wire.read(lot.parts.get(ROSTER, ""), Roster)
    except wire.Unreadable:
        return False
    return roster.phase is Phase.PLAYING


def _read_hello(text: str) -> Hello:
    try:
        fields = wire.parse(text)
        if isinstance(theirs := fields.get("protocol"), int) and theirs != PROTOCOL:
            older = "this device" if theirs < PROTOCOL else "the server"
            raise Refusal(
                Cause.VERSION,
                f"The server (Pentacade {__version__}) speaks protocol {PROTOCOL}, and this device "
                f"{'an older' if theirs < PROTOCOL else 'a newer'} one. Update {older}.",
            )
        hello: Hello = wire.build(fields, Hello)
    except wire.Unreadable as error:
        raise Refusal(Cause.INVALID, str(error)) from None
    if len(hello.token) not in TOKEN_LENGTHS:
        raise Refusal(Cause.INVALID, "A token has 20 to 100 characters.")
    if hello.player and not hello.player.is_person:
        raise Refusal(Cause.INVALID, "Only a person can join. The host adds computers.")
    if hello.player and len(wire.write(hello.player)) > limits.PLAYER:
        raise Refusal(Cause.INVALID, "That name is too long.")
    return hello
