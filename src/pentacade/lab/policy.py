"""Asking a strategy about every position, and making sure that its answers can be relied on."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import Any

from pentacade.botfile import Bot, BotFault, Fault
from pentacade.botfile.lazy_random import LazyRandom
from pentacade.botfile.runner import BotRunner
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
    player, lockstep = entrant.player, conditions.trials.lockstep
    survey = entrant.survey or survey_of(conditions, entrant, bot_cache, gaps=False)
    if lockstep and survey and survey.complete:
        return lockstep.policy(survey)
    if isinstance(player, Bot):  # This way is slower, but it finds the cause of a failure.
        try:
            process = bot_cache.load(player, 0, conditions.move_seconds, seed=0)
            found = process.run_inside(partial(_in_the_bots_process, conditions, entrant.name))
        except BotFault as error:
            raise _failure(entrant.name, error.fault) from None
        if isinstance(found, NotExact):
            raise found
        return found
    if (known := conditions.trials.known_policy(player)) is not None:
        return known
    strategy, lazy_rng = conditions.strategy(player), LazyRandom()

    def answer(view: object, decision: Decision[Any], seed: int) -> str:
        lazy_rng.next_seed = seed
        return str(strategy(view, decision.moves, lazy_rng))

    return PolicyBuilder(conditions, entrant.name, answer, lazy_rng).policy()


def _in_the_bots_process(conditions: Conditions, name: str, runner: BotRunner) -> Policy | NotExact:
    def answer(view: object, decision: Decision[Any], seed: int) -> str | Fault:
        return runner.answer(view, decision.spellings, seed)

    try:
        return PolicyBuilder(conditions, name, answer, runner.rng).policy()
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
        lazy_rng: LazyRandom,
    ) -> None:
        self.conditions, self.name, self.answer, self.lazy_rng = conditions, name, answer, lazy_rng
        self.trials = conditions.trials
        self._kept: list[tuple[object, Decision[Any], object]] = []
        self._asked, self._stride = 0, 1
        self._decision: Decision[Any] = Decision(0, ())

    def policy(self) -> Policy:
        self.lazy_rng.drawn = False
        policy = self.trials.tabulate(self._first_ask)
        for view, decision, move in Random(0).sample(self._kept, len(self._kept)):
            self._confirm(view, decision, move)
        return policy

    def _first_ask(self, view: object, moves: Sequence[Any], rng: Random) -> object:
        if moves != self._decision.moves:  # A decision remembers its moves' spellings.
            self._decision = Decision(0, moves)
        decision = self._decision
        move = self._ask(view, decision)
        self._confirm(view, decision, move)
        self._asked += 1
        if self._asked % self._stride == 0:
            self._kept.append((view, decision, move))
            if len(self._kept) == 2 * ASKED_AGAIN:
                self._kept, self._stride = self._kept[::2], 2 * self._stride
        return move

    def _confirm(self, view: object, decision: Decision[Any], move: object) -> None:
        if (again := self._ask(view, decision)) != move:
            raise self._not_deterministic(
                f"it chose {quoted(str(move))} and later {quoted(str(again))}", view
            )

    def _ask(self, view: object, decision: Decision[Any]) -> object:
        answer = self.answer(view, decision, self._asked)
        if isinstance(answer, Fault):
            raise _failure(self.name, replace(answer, position=self.conditions.position(view)))
        if self.lazy_rng.drawn:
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
