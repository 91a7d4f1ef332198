"""Plays games by the ordinary rules. It alone holds the states and the seeds; bots get views.

A trip to a bot's process costs more than most moves, so many games advance side by side, and
each trip carries a question from all of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import Any, TypeAlias

from pentacade.botfile import BotFault, BotProcess, Fault
from pentacade.botfile.host import Question
from pentacade.botfile.process import SEED_BITS, illegal, is_stall
from pentacade.core.draws import draw, thinking_rng
from pentacade.core.errors import BadMove
from pentacade.core.record import plain
from pentacade.core.rules import Chance, Decision, Move, Strategy
from pentacade.lab.bench import Bench
from pentacade.lab.contest import Contest
from pentacade.lab.entrants import Entrant

SIDE_BY_SIDE = 250  # games
MOST_STALLS = 10  # Each costs a second or so. After this many in one job, a bot is retired.

Fixture: TypeAlias = tuple[int, tuple[int, ...]]
"""A deal's seed, and the side that takes each seat. A side is an entrant's place in its pairing."""


@dataclass(slots=True)
class Bout:
    """One game."""

    seed: int
    sides: tuple[int, ...]
    state: Any
    rngs: Sequence[Random]
    over: bool = False
    faults: dict[int, Fault] = field(default_factory=dict)
    """Why each side that forfeited did so."""
    choices: list[tuple[Any, Any]] = field(default_factory=list)
    """The first side's views and moves at its real choices, if they were asked for."""


class Stalled(Exception):
    """A bot stalled among many questions, and it is not clear at which."""


class Referee:
    """Plays one pairing's games."""

    def __init__(
        self,
        contest: Contest,
        entrants: Sequence[Entrant],
        bench: Bench,
        *,
        noting: bool = False,
        most_stalls: int = MOST_STALLS,
    ) -> None:
        self.contest, self.entrants, self.bench = contest, entrants, bench
        self.noting, self.most_stalls = noting, most_stalls
        self.rules = contest.trials.rules
        self.built_ins: dict[int, Strategy[Any, Any]] = {
            side: contest.strategy(entrant.player)
            for side, entrant in enumerate(entrants)
            if isinstance(entrant.player, str)
        }
        self.bots: dict[int, BotProcess] = {}
        self.retired: dict[int, Fault] = {}
        self._stalls: list[int] = []

    def play(self, fixtures: Sequence[Fixture]) -> list[Bout]:
        """Play the games. How many go side by side makes no difference to any of them."""
        if not any(entrant.is_bot and entrant.remembers for entrant in self.entrants):
            try:
                return self.play_in_waves(fixtures, SIDE_BY_SIDE)
            except Stalled:
                pass
        return self.play_in_waves(fixtures, 1)

    def play_in_waves(self, fixtures: Sequence[Fixture], width: int) -> list[Bout]:
        """Play `width` games at a time, with the bots freshly loaded."""
        self._seat_bots(fixtures[0][0])
        bouts = [self._new_bout(*fixture) for fixture in fixtures]
        waiting, wave = iter(bouts), list[Bout]()
        while not self.retired and (wave := [*wave, *islice(waiting, width - len(wave))]):
            self.bench.check()
            self._step(wave, alone=width == 1)
            wave = [bout for bout in wave if not bout.over]
        for bout in bouts:
            if not bout.over:
                bout.faults = self.retired
        return bouts

    def _seat_bots(self, seed: int) -> None:
        self.retired, self._stalls = {}, [0] * len(self.entrants)
        luck = thinking_rng(seed).getrandbits(SEED_BITS)
        for side, entrant in enumerate(self.entrants):
            if entrant.retired:
                self.retired[side] = entrant.retired
            elif not isinstance(entrant.player, str):
                try:
                    seconds = self.contest.move_seconds
                    self.bots[side] = self.bench.seat(entrant.player, side, seconds, luck)
                except BotFault as error:
                    self.retired[side] = error.fault

    def _new_bout(self, seed: int, sides: tuple[int, ...]) -> Bout:
        return Bout(
            seed, sides, self.rules.start(), [thinking_rng(seed, s) for s in range(len(sides))]
        )

    def _step(self, wave: Sequence[Bout], alone: bool) -> None:
        """Bring each game to a bot's decision, and put them all to the bots."""
        asking: dict[int, list[tuple[Bout, Decision[Any], Question]]] = {
            side: [] for side in self.bots
        }
        for bout in wave:
            if decision := self._advance(bout):
                view = self.rules.view(bout.state, decision.seat)
                luck = bout.rngs[decision.seat].getrandbits(SEED_BITS)
                question: Question = view, decision.spellings, luck
                asking[bout.sides[decision.seat]].append((bout, decision, question))
        for side, asked in asking.items():
            answers = self.bots[side].ask([question for *_, question in asked]) if asked else []
            if not alone and (len(answers) < len(asked) or any(map(is_stall, answers))):
                raise Stalled
            for (bout, decision, question), answer in zip(asked, answers, strict=True):
                self._take(bout, decision, question, answer)

    def _advance(self, bout: Bout) -> Decision[Any] | None:
        """Play luck and built-in strategies until a bot must decide, or the game ends."""
        rules = self.rules
        while True:
            pending = rules.pending(bout.state)
            if isinstance(pending, Chance):
                bout.state = rules.apply(bout.state, draw(bout.seed, pending))
            elif not isinstance(pending, Decision):
                bout.over = True
                return None
            elif (side := bout.sides[pending.seat]) in self.built_ins:
                view = rules.view(bout.state, pending.seat)
                move = self.built_ins[side](view, pending.moves, bout.rngs[pending.seat])
                self._make(bout, side, view, pending.moves, move)
            else:
                return pending

    def _take(
        self, bout: Bout, decision: Decision[Any], question: Question, answer: str | Fault
    ) -> None:
        view, side = question[0], bout.sides[decision.seat]
        if isinstance(answer, str):
            try:
                move = decision.spelled.get(answer) or self.rules.parse(bout.state, plain(answer))
            except BadMove as refusal:
                answer = illegal(self.bots[side].bot, answer, refusal)
            else:
                self._make(bout, side, view, decision.moves, move)
                return
        fault = self.bots[side].traced(answer, question)
        fault = replace(fault, position=self.contest.position(view))
        bout.over, bout.faults = True, {side: fault}
        self._stalls[side] += is_stall(fault)
        if self._stalls[side] >= self.most_stalls:
            self.retired[side] = fault

    def _make(self, bout: Bout, side: int, view: Any, moves: Sequence[Move], move: Move) -> None:
        if self.noting and side == 0 and len(moves) > 1:
            bout.choices.append((view, move))
        bout.state = self.rules.apply(bout.state, move)


def seatings(seats: int) -> list[tuple[int, ...]]:
    """List the orders in which the sides take the seats: each side starts once."""
    return [tuple((first + seat) % seats for seat in range(seats)) for first in range(seats)]


def fixtures_for(contest: Contest, games: range) -> list[Fixture]:
    """Lay out numbered games. Each deal is played in every seat order before the next."""
    orders = seatings(contest.trials.seats)
    seeds = contest.deals(deals_of(games, len(orders))).tolist()
    return [(seed, order) for seed in seeds for order in orders][: len(games)]


def deals_of(games: range, seats: int) -> range:
    """Number the deals of some games, the first of which starts a deal."""
    return range(games.start // seats, -(-games.stop // seats))
