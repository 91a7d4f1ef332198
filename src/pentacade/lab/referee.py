"""Plays games by the ordinary rules. It alone holds the states and the seeds; bots get views.

A trip to a bot's process costs more than most moves, so many games advance side by side, and
each trip carries a question from all of them.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from random import Random
from typing import Any, TypeAlias

from pentacade.botfile import Bot, BotFault, BotProcess, Fault
from pentacade.botfile.process import SEED_BITS, has_stall, illegal, is_stall
from pentacade.botfile.runner import Question
from pentacade.core.draws import draw, thinking_rng
from pentacade.core.errors import BadMove
from pentacade.core.lockstep import Made
from pentacade.core.record import plain
from pentacade.core.rules import Chance, Decision, Strategy
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import Entrant

SIDE_BY_SIDE = 250  # games
MOST_STALLS = 10  # Each costs a second or so. After this many in one job, a bot is retired.

GameSetup: TypeAlias = tuple[int, tuple[int, ...]]
"""A deal's seed, and the side that takes each seat. A side is an entrant's place in its pairing."""


@dataclass(slots=True)
class RefereedGame:
    """One game."""

    seed: int
    sides: tuple[int, ...]
    state: Any
    over: bool = False
    faults: dict[int, Fault] = field(default_factory=dict)
    """Why each side that forfeited did so."""
    choices: list[tuple[Any, Any]] = field(default_factory=list)
    """The first side's views and moves at its real choices, if they were asked for."""
    moves: list[Any] = field(default_factory=list)
    """What every seat decided, in order."""
    rngs: dict[int, Random] = field(default_factory=dict)

    def rng_of(self, side: int) -> Random:
        """Give a side's generator. Seeding one costs more than a whole game in lockstep."""
        if side not in self.rngs:
            self.rngs[side] = thinking_rng(self.seed, self.sides.index(side))
        return self.rngs[side]


class Stalled(Exception):
    """A bot stalled among many questions, and it is not clear at which."""


class Referee:
    """Plays one pairing's games."""

    def __init__(
        self,
        conditions: Conditions,
        entrants: Sequence[Entrant],
        bot_cache: BotCache,
        *,
        keep_choices: bool = False,
        most_stalls: int = MOST_STALLS,
    ) -> None:
        self.conditions, self.entrants, self.bot_cache = conditions, entrants, bot_cache
        self.keep_choices, self.most_stalls = keep_choices, most_stalls
        self.rules = conditions.trials.rules
        self.built_ins: dict[int, Strategy[Any, Any]] = {
            side: conditions.strategy(entrant.player)
            for side, entrant in enumerate(entrants)
            if isinstance(entrant.player, str)
        }
        self.processes: dict[int, BotProcess] = {}
        self.retired: dict[int, Fault] = {}
        self._stalls: list[int] = []

    def play(self, setups: Sequence[GameSetup]) -> list[RefereedGame]:
        """Play the games. How many go side by side makes no difference to any of them."""
        if not any(entrant.is_bot and entrant.remembers for entrant in self.entrants):
            try:
                return self.play_in_waves(setups, SIDE_BY_SIDE)
            except Stalled:
                pass
        return self.play_in_waves(setups, 1)

    def play_in_waves(self, setups: Sequence[GameSetup], width: int) -> list[RefereedGame]:
        """Play `width` games at a time, with the bots freshly loaded."""
        self.load_bots(setups[0][0])
        played = [RefereedGame(*setup, self.rules.start()) for setup in setups]
        waiting, wave = iter(played), list[RefereedGame]()
        while not self.retired and (wave := [*wave, *islice(waiting, width - len(wave))]):
            self.bot_cache.raise_if_closed()
            self._step(wave, alone=width == 1)
            wave = [game for game in wave if not game.over]
        return self.settled(played)

    def settled(self, played: list[RefereedGame]) -> list[RefereedGame]:
        """Say who forfeits the games that were not finished."""
        for game in played:
            if game.faults or not game.over:
                game.faults = nobodys_win(self.entrants, game.faults or self.retired)
        return played

    def load_bots(self, seed: int, all_of_them: bool = True) -> None:
        """Load the bots afresh, and retire those that cannot be loaded."""
        self.retired, self._stalls = {}, [0] * len(self.entrants)
        luck = thinking_rng(seed).getrandbits(SEED_BITS)
        for side, entrant in enumerate(self.entrants):
            if entrant.retired:
                self.retired[side] = entrant.retired
            elif isinstance(entrant.player, Bot) and (all_of_them or entrant.is_asked):
                try:
                    seconds = self.conditions.move_seconds
                    self.processes[side] = self.bot_cache.load(entrant.player, side, seconds, luck)
                except BotFault as error:
                    self.retired[side] = error.fault

    def _step(self, wave: Sequence[RefereedGame], alone: bool) -> None:
        """Bring each game to a bot's decision, and put them all to the bots."""
        asking: dict[int, list[tuple[RefereedGame, Decision[Any], Question]]] = {
            side: [] for side in self.processes
        }
        for game in wave:
            if decision := self._advance(game):
                view = self.rules.view(game.state, decision.seat)
                luck = game.rng_of(game.sides[decision.seat]).getrandbits(SEED_BITS)
                question: Question = view, decision.spellings, luck
                asking[game.sides[decision.seat]].append((game, decision, question))
        for side, asked in asking.items():
            answers = (
                self.processes[side].ask([question for *_, question in asked]) if asked else []
            )
            if not alone and (len(answers) < len(asked) or has_stall(answers)):
                raise Stalled
            for (game, decision, question), answer in zip(asked, answers, strict=True):
                move = decision.spelled.get(answer) if isinstance(answer, str) else None
                move = move or self.read(game, side, question, answer, partial(self._parse, game))
                if move is not None:
                    self._make(game, Made(side, question[0], decision.moves, move))

    def _advance(self, game: RefereedGame) -> Decision[Any] | None:
        """Play luck and built-in strategies until a bot must decide, or the game ends."""
        rules = self.rules
        while True:
            pending = rules.pending(game.state)
            if isinstance(pending, Chance):
                game.state = rules.apply(game.state, draw(game.seed, pending))
            elif not isinstance(pending, Decision):
                game.over = True
                return None
            elif (side := game.sides[pending.seat]) in self.built_ins:
                view = rules.view(game.state, pending.seat)
                move = self.built_ins[side](view, pending.moves, game.rng_of(side))
                self._make(game, Made(side, view, pending.moves, move))
            else:
                return pending

    def _parse(self, game: RefereedGame, answer: str) -> Any:
        return self.rules.parse(game.state, plain(answer))

    def read(
        self,
        game: RefereedGame,
        side: int,
        question: Question,
        answer: str | Fault,
        parse: Callable[[str], Any],
    ) -> Any:
        """Read an answer that is not spelled as it was offered, or forfeit and return None."""
        process = self.processes[side]
        if isinstance(answer, str):
            try:
                return parse(answer)
            except BadMove as refusal:
                answer = illegal(process.bot, answer, refusal)
        position = self.conditions.position(question[0])
        fault = replace(process.traced(answer, question), position=position)
        game.over, game.faults = True, {side: fault}
        self._stalls[side] += is_stall(fault)
        if self._stalls[side] >= self.most_stalls:
            self.retired[side] = fault
        return None

    def note(self, game: RefereedGame, made: Made) -> None:
        """Write a decision down."""
        if self.keep_choices and made.side == 0 and len(made.moves) > 1:
            game.choices.append((made.view, made.move))
        game.moves.append(made.move)

    def _make(self, game: RefereedGame, made: Made) -> None:
        self.note(game, made)
        game.state = self.rules.apply(game.state, made.move)


def nobodys_win(lineup: Sequence[Entrant], faults: Mapping[int, Fault]) -> dict[int, Fault]:
    """Add to those who forfeit a game any bot that could not have finished it either."""
    hopeless = {side: e.hopeless for side, e in enumerate(lineup) if side not in faults}
    return {**faults, **{side: fault for side, fault in hopeless.items() if fault}}


def seatings(seats: int) -> list[tuple[int, ...]]:
    """List the orders in which the sides take the seats: each side starts once."""
    return [tuple((first + seat) % seats for seat in range(seats)) for first in range(seats)]


def game_setups(conditions: Conditions, games: range) -> list[GameSetup]:
    """Lay out numbered games. Each deal is played in every seat order before the next."""
    orders = seatings(conditions.trials.seats)
    seeds = conditions.deals(deals_of(games, len(orders))).tolist()
    return [(seed, order) for seed in seeds for order in orders][: len(games)]


def deals_of(games: range, seats: int) -> range:
    """Number the deals of some games, the first of which starts a deal."""
    return range(games.start // seats, -(-games.stop // seats))
