import logging

import pytest

from pentacade.browser.thinker import GAVE_UP, LONG_WORK, MOST_WORKERS, Pool
from pentacade.browser.worker import NO_BOTS
from pentacade.core.errors import BadOption
from tests.browser.fake_page import Workers


def double(number, progress):
    progress("Doubling", 0.5)
    return 2 * number


def refuse(error, progress):
    raise error


@pytest.fixture
def workers():
    return Workers()


@pytest.fixture
def pool(workers):
    pool = Pool(workers)
    pool.warm_up()
    workers.boot(pool)
    return pool


def run(pool, workers):
    for _ in range(5):
        pool.update(0.01)
        workers.work(pool)


def test_answers_come_in_order_and_only_inside_poll(pool, workers):
    thinker, answers = pool.thinker(), []
    thinker.ask(double, 1, then=answers.append)
    thinker.ask(double, 2, then=answers.append).drop()
    thinker.ask(double, 3, then=answers.append)
    run(pool, workers)
    assert not answers
    assert thinker.poll()
    assert answers == [2, 6]


def test_quick_work_shares_one_worker_from_game_to_game(pool, workers):
    for number in range(3):
        (thinker := pool.thinker()).ask(double, number, then=print)
        pool.update(0.01)
        thinker.close()
        run(pool, workers)
    assert workers.running == {0}


def test_long_work_does_not_hold_up_another_thinker(pool, workers):
    for number in range(MOST_WORKERS + 1):
        pool.thinker().ask(double, number, then=print)
        pool.update(LONG_WORK * 2)
        workers.boot(pool)
        pool.update(0)
    pool.update(LONG_WORK * 2)
    assert len(workers.questions) == len(workers.running) == MOST_WORKERS


def test_long_work_that_nobody_wants_is_stopped(pool, workers):
    thinker, answers = pool.thinker(), []
    question = thinker.ask(double, 1, then=answers.append, failed=answers.append)
    pool.update(0)
    question.drop()
    thinker.ask(double, 2, then=answers.append)
    pool.update(LONG_WORK * 2)
    assert 0 not in workers.running
    run(pool, workers)
    thinker.poll()
    assert answers == [4]


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (BadOption("No such level."), "No such level."),
        (ModuleNotFoundError(name="pentacade.botfile"), NO_BOTS),
        (KeyError(1), "Something went wrong while thinking: 1"),
    ],
)
def test_a_fault_is_put_in_words(pool, workers, error, message):
    thinker, faults = pool.thinker(), []
    thinker.ask(refuse, error, then=print, failed=faults.append)
    run(pool, workers)
    thinker.poll()
    assert faults == [message]
    assert not logging.getLogger("pentacade").handlers


def test_nobody_waits_for_a_worker_that_cannot_start_and_the_next_question_tries_again(workers):
    pool, heard = Pool(workers), []
    (thinker := pool.thinker()).ask(double, 1, then=heard.append, failed=heard.append)
    pool.update(0)
    pool.lose(0)
    thinker.ask(double, 2, then=heard.append)
    run(pool, workers)
    thinker.poll()
    assert heard == [GAVE_UP, 4]
