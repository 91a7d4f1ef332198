"""Asking a strategy about every position, and making sure that its answers can be relied on."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import Any

from pentacade.botfile import Bot, BotFault, Fault
from pentacade.botfile.lazy_random import LazyRandom
from pentacade.botfile.runner import TOSSED, BotRunner
from pentacade.core.draws import draw
from pentacade.core.errors import BadMove
from pentacade.core.record import plain
from pentacade.core.rules import Chance, Decision, Over
from pentacade.core.trials import NotExact, Policy
from pentacade.core.words import quoted
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import Entrant
from pentacade.lab.survey import survey_of

ASKED_AGAIN = 200  # At least this many positions are kept, to be asked about again at the end.


class Unreliable(NotExact):
    """There is no exact figure because of what one strategy did."""


def policy_of(conditions: Conditions, entrant: Entrant, bot_cache: BotCache) -> Policy:
    """Return all that a strategy does, or raise `NotExact`."""
    player = entrant.player
    if isinstance(player, Bot):
        try:
            return _of_a_bot(conditions, entrant, player, bot_cache)
        except BotFault as error:
            raise _failure(entrant.name, error.fault) from None
    if (known := conditions.trials.known_policy(player)) is not None:
        return known
    strategy, rng = conditions.strategy(player), LazyRandom()

    def answer(view: object, decision: Decision[Any], seed: int) -> str:
        rng.next_seed, rng.put_off = seed, 0
        move = strategy(view, decision.moves, rng)
        return TOSSED if rng.drawn else str(move)

    return PolicyBuilder(conditions, entrant.name, answer).policy()


def _of_a_bot(conditions: Conditions, entrant: Entrant, bot: Bot, bot_cache: BotCache) -> Policy:
    lockstep = conditions.trials.lockstep
    survey = entrant.survey or survey_of(conditions, entrant, bot_cache)
    if lockstep and survey and survey.complete:
        return lockstep.policy(survey)
    process = bot_cache.load(bot, 0, conditions.move_seconds, seed=0)

    def answer(view: object, decision: Decision[Any], seed: int) -> str | Fault:
        return process.ask([(view, decision.spellings, seed)], steady=True)[0]

    if survey and survey.gap:  # Asking there again raises the cause.
        view, moves = survey.gap
        PolicyBuilder(conditions, entrant.name, answer).ask(view, Decision(0, moves))
    found = process.run_inside(partial(_in_the_bots_process, conditions, entrant.name))
    if isinstance(found, NotExact):
        raise found
    return found


def _in_the_bots_process(conditions: Conditions, name: str, runner: BotRunner) -> Policy | NotExact:
    def answer(view: object, decision: Decision[Any], seed: int) -> str | Fault:
        [[given]] = runner.ask([(view, decision.spellings, seed)], steady=True)
        return given

    def load_afresh() -> None:
        for fault in filter(None, runner.load(runner.bot, runner.seconds, seed=0)):
            raise _failure(name, fault)

    try:
        return PolicyBuilder(conditions, name, answer).policy(load_afresh)
    except NotExact as refusal:
        return refusal


def _failure(name: str, fault: Fault) -> Unreliable:
    return Unreliable(f"{name} does not give a move in every position. {fault}")


class PolicyBuilder:
    """Asks each question twice in a row, and a sample of them again at the end in another order."""

    def __init__(
        self,
        conditions: Conditions,
        name: str,
        answer: Callable[[Any, Decision[Any], int], str | Fault],
    ) -> None:
        self.conditions, self.name, self.answer = conditions, name, answer
        self.trials = conditions.trials
        self._kept: list[tuple[object, Decision[Any], object]] = []
        self._asked, self._stride = 0, 1
        self._decision: Decision[Any] = Decision(0, ())

    def policy(self, load_afresh: Callable[[], None] = lambda: None) -> Policy:
        policy = self.trials.tabulate(self._first_ask)
        load_afresh()
        for view, decision, move in Random(0).sample(self._kept, len(self._kept)):
            self._confirm(view, decision, move)
        return policy

    def _first_ask(self, view: object, moves: Sequence[Any], rng: Random) -> object:
        if moves != self._decision.moves:  # A decision remembers its moves' spellings.
            self._decision = Decision(0, moves)
        decision = self._decision
        move = self.ask(view, decision)
        self._confirm(view, decision, move)
        self._asked += 1
        if self._asked % self._stride == 0:
            self._kept.append((view, decision, move))
            if len(self._kept) == 2 * ASKED_AGAIN:
                self._kept, self._stride = self._kept[::2], 2 * self._stride
        return move

    def _confirm(self, view: object, decision: Decision[Any], move: object) -> None:
        if (again := self.ask(view, decision)) != move:
            raise self._not_deterministic(
                f"it chose {quoted(str(move))} and later {quoted(str(again))}", view
            )

    def ask(self, view: object, decision: Decision[Any]) -> object:
        """Return the move in one position, or raise `Unreliable`."""
        answer = self.answer(view, decision, self._asked)
        if isinstance(answer, Fault):
            raise _failure(self.name, replace(answer, position=self.conditions.position(view)))
        if answer == TOSSED:
            raise self._not_deterministic("it drew a random number", view)
        return decision.spelled.get(answer) or self._spelled_out(answer, view, decision.moves)

    def _spelled_out(self, answer: str, view: object, moves: Sequence[Any]) -> object:
        """Read a move such as `H`. Only rules can, and they need a state, so any will be tried."""
        for state in self._sample_states:
            with suppress(BadMove):
                if (move := self.trials.rules.parse(state, plain(answer))) in moves:
                    return move
        raise Unreliable(
            f"{self.name} does not give a move in every position. It returned {quoted(answer)}, "
            f"which is not allowed. Position: {self.conditions.position(view)}"
        )

    @cached_property
    def _sample_states(self) -> list[object]:
        return list(self._decisions_of_a_game())

    def _decisions_of_a_game(self) -> Iterator[object]:
        rules, rng = self.trials.rules, Random(0)
        state = rules.start()
        while not isinstance(pending := rules.pending(state), Over):
            if isinstance(pending, Chance):
                state = rules.apply(state, draw(0, pending))
            else:
                yield state
                state = rules.apply(state, rng.choice(pending.moves))

    def _not_deterministic(self, evidence: str, view: object) -> Unreliable:
        position = self.conditions.position(view)
        return Unreliable(f"{self.name} is not deterministic: {evidence}. Position: {position}")
