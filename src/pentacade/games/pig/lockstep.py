"""Many games between bots at once. A table says what to do at `[score, opponent, turn_total]`."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pentacade.core.batch_draws import Bits, mix, scramble, tickets
from pentacade.core.errors import BadMove
from pentacade.core.lockstep import Ask, Endings, Made, Numbers, Survey
from pentacade.core.positions import Positions
from pentacade.core.record import plain
from pentacade.games.pig.computers import POLICIES_KEPT, Computer, policy_of
from pentacade.games.pig.moves import HOLD, ROLL, Move
from pentacade.games.pig.policies import Policy
from pentacade.games.pig.rules import PigRules, State, View, legal_moves, quick_view
from pentacade.games.pig.solver import SIDES

Table: TypeAlias = NDArray[np.uint8]

ROLLS, HOLDS, GAP = range(3)
CODES = {ROLL: ROLLS, HOLD: HOLDS, None: GAP}
SMALLEST_GAIN = 2  # points


class PigLockstep:
    """Pig's `Lockstep`."""

    def __init__(self, rules: PigRules) -> None:
        self.rules, self.goal = rules, rules.goal

    @property
    def survey_games(self) -> int:
        return self.goal**2 // 2

    def survey(self, ask: Callable[[Positions], Sequence[str]]) -> Survey:
        goal = self.goal
        table = np.zeros((goal,) * 3, np.uint8)
        reached = np.zeros((goal + SIDES, goal, goal), np.bool_)  # by turn total first
        scores = sorted({*self.rules.starts, *range(SMALLEST_GAIN, goal)})
        reached[0][np.ix_(scores, scores)] = True
        for total in range(goal):
            score, opponent = reached[total, : goal - total].nonzero()
            if not score.size:
                continue
            answers = ask(_positions(goal, score, opponent, np.full_like(score, total)))
            meanings = {answer: self._code(total, answer) for answer in set(answers)}
            codes = np.frombuffer(bytes(map(meanings.__getitem__, answers)), np.uint8)
            table[score, opponent, total] = codes
            gaps, going = codes == GAP, codes == ROLLS
            table[score[gaps], opponent[gaps], total:] = GAP  # So is the rest of that turn.
            reached[total:, score[gaps], opponent[gaps]] = False
            reached[total + SMALLEST_GAIN : total + SIDES + 1, score[going], opponent[going]] = True
        return _packed(table)

    def _code(self, total: int, answer: str) -> int:
        with suppress(BadMove):
            return HOLDS if self.read(View(0, 0, total, self.goal), answer) == HOLD else ROLLS
        return GAP

    def built_in(self, name: str) -> Survey:
        return _built_in(Computer.named(name), self.goal)

    def policy(self, survey: Survey) -> Policy:
        return _unpacked(survey, self.goal).reshape((self.goal,) * 3).astype(np.float32)

    def read(self, view: View, answer: str) -> Move:
        return self.rules.parse(State(self.rules.starts, rolls=(view.turn_total,)), plain(answer))

    def play(
        self, surveys: Sequence[Survey | None], seeds: Bits, first: Numbers, ask: Ask
    ) -> Endings:
        tables = np.concatenate([_unpacked(survey, self.goal) for survey in surveys])
        return Race(self.rules, tables, seeds, first, ask).play()


class Race:
    """The games of one call. Each step makes one decision in every game that is still going."""

    def __init__(
        self, rules: PigRules, tables: Table, seeds: Bits, first: Numbers, ask: Ask
    ) -> None:
        self.rules, self.goal, self.ask = rules, rules.goal, ask
        self.tables, self.first = tables, first
        self.luck = np.concatenate([scramble(seeds, [seat]) for seat in (0, 1)])
        self.made = np.zeros(len(self.luck), np.intp)
        """How many decisions each player has made. Like `luck`, it lists the first seats first."""
        self.log: list[tuple[Numbers, Numbers, Table]] = []
        """Each step's games, their places in the tables, and what was done there."""

    def play(self) -> Endings:
        goal, count = self.goal, len(self.first)
        board = np.zeros((6, count), np.intp)
        board[0], (board[1], board[2]) = np.arange(count), self.rules.starts
        last = board.copy()
        while board.size:
            games, mine, theirs, totals, turns, rolls = board  # These change it in place.
            seats = turns & 1
            players, sides = seats * count + games, self.first.take(games) ^ seats
            codes = self._decide(games, players, (sides * goal + mine) * goal + theirs, totals)
            faces = tickets(mix(self.luck.take(players), [turns >> 1, rolls]), SIDES) + 1
            faces *= codes == ROLLS
            totals += faces
            totals *= faces != 1
            rolls += 1
            won = mine + totals >= goal
            ends = ((faces <= 1) | won).nonzero()[0]
            mine[ends], theirs[ends] = theirs[ends], mine[ends] + totals[ends]
            totals[ends] = rolls[ends] = 0
            turns[ends] += 1
            if (over := won | (codes == GAP)).any():
                last[:, games[over]] = board[:, over]
                board = board.compress(~over, axis=1)
        _, mine, theirs, _, turns, _ = last
        scores = np.where(turns & 1, [theirs, mine], [mine, theirs]).tolist()
        return Endings(list(map(State, zip(*scores, strict=True), turns.tolist())), self._decisions)

    def _decide(self, games: Numbers, players: Numbers, rows: Numbers, totals: Numbers) -> Table:
        """Look up each move, or else ask for it. A gap that is left is a forfeit."""
        places = rows * self.goal + totals
        codes: Table = self.tables.take(places)
        if (gaps := (codes == GAP).nonzero()[0]).size:
            sides, scores, opponents, at_risk = self._unravelled(places.take(gaps))
            kinds = 2 * sides + (at_risk > 0)  # One question is for one side, with the same moves.
            for kind in set(kinds.tolist()):
                asked = gaps[these := kinds == kind]
                positions = _positions(self.goal, scores[these], opponents[these], at_risk[these])
                moves = self.ask(kind // 2, games[asked], self.made[players[asked]], positions)
                codes[asked] = list(map(CODES.__getitem__, moves))
        self.made[players] += 1
        self.log.append((games.copy(), places, codes))
        return codes

    def _unravelled(self, places: Numbers) -> tuple[Numbers, ...]:
        return np.unravel_index(places, (2, self.goal, self.goal, self.goal))

    @cached_property
    def _by_game(self) -> Numbers:
        """The log as three rows, sorted by game and then by step."""
        log = np.hstack(self.log)
        ordered: Numbers = log.take(log[0].argsort(kind="stable"), axis=1)
        return ordered

    def _decisions(self, game: int) -> Iterator[Made]:
        start, stop = self._by_game[0].searchsorted([game, game + 1])
        _, places, codes = self._by_game[:, start:stop]
        steps = np.column_stack([*self._unravelled(places), codes])[codes != GAP]
        for side, score, opponent, total, code in steps.tolist():
            view = quick_view(score, opponent, total, self.goal)
            yield Made(side, view, legal_moves(total), HOLD if code == HOLDS else ROLL)


def _positions(goal: int, scores: Numbers, opponents: Numbers, totals: Numbers) -> Positions:
    """Gather positions whose turn totals are all 0, or all more."""
    columns = [scores.tolist(), opponents.tolist(), totals.tolist(), [goal] * len(scores)]
    return Positions(quick_view, columns, tuple(map(str, legal_moves(columns[2][0]))))


@lru_cache(POLICIES_KEPT)
def _built_in(computer: Computer, goal: int) -> Survey:
    chances = policy_of(computer, goal)
    table = np.select([chances == 0, chances == 1], [ROLLS, HOLDS], GAP).astype(np.uint8)
    table[:, :, 0] = ROLLS
    return _packed(table)


def _packed(table: Table) -> Survey:
    packed, first = zlib.compress(table.tobytes(), level=1), table.argmax()
    if table.flat[first] != GAP:
        return Survey(packed)
    score, opponent, total = map(int, np.unravel_index(first, table.shape))
    return Survey(packed, (View(score, opponent, total, len(table)), legal_moves(total)))


def _unpacked(survey: Survey | None, goal: int) -> Table:
    if survey is None:
        return np.full(goal**3, GAP, np.uint8)
    return np.frombuffer(zlib.decompress(survey.table), np.uint8)
