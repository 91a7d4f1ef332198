import asyncio
import os

import pytest

from pentacade.core.errors import PentacadeError
from pentacade.rooms import limits
from pentacade.rooms.server import workers
from pentacade.rooms.server.workers import RoomThinker, Workers
from tests.rooms.slow_work import own_id, ponder
from tests.rooms.steady import PATIENCE


def with_workers(test):
    async def run():
        pool = Workers()
        try:
            return await asyncio.wait_for(test(pool), PATIENCE)
        finally:
            pool.close()

    return asyncio.run(run())


def test_a_room_that_thinks_long_and_often_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE", 0.01)

    async def test(pool):
        answered, answers = asyncio.Event(), []
        slow, quick = RoomThinker(pool, answered.set), RoomThinker(pool, answered.set)
        for _ in range(2 * workers.MOST):
            slow.ask(ponder, then=answers.append)
        quick.ask(own_id, then=answers.append)
        await answered.wait()
        assert quick.poll()
        assert not slow.poll()
        slow.close()
        return answers

    assert with_workers(test)[0] != os.getpid()


def test_quick_work_shares_one_process_which_ends_when_it_is_not_needed(monkeypatch):
    monkeypatch.setattr(workers, "REST", -1)

    async def test(pool):
        first = set(await asyncio.gather(*(pool.call(own_id) for _ in range(20))))
        pool.rest()
        return first, await pool.call(own_id)

    first, later = with_workers(test)
    assert len(first) == 1
    assert later not in first


def test_work_that_takes_too_long_is_stopped(monkeypatch):
    async def test(pool):
        with monkeypatch.context() as hurry:
            hurry.setattr(limits, "THINKING_TIME", 0.1)
            with pytest.raises(PentacadeError, match="more time"):
                await pool.call(ponder)
        return await pool.call(own_id)

    assert with_workers(test)
