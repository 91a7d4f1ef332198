"""Many games between bots at once. A table says what to do at `[score, opponent, turn_total]`."""

import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pentacade.core.batch_draws import Bits, mix, scramble, tickets
from pentacade.core.errors import BadMove
from pentacade.core.lockstep import Ask, Endings, Numbers, Survey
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
            codes = np.array([meanings[answer] for answer in answers])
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
    """The games of one call. All are in the same turn, and at the same roll of it."""

    def __init__(
        self, rules: PigRules, tables: Table, seeds: Bits, first: Numbers, ask: Ask
    ) -> None:
        self.goal, self.tables, self.first, self.ask = rules.goal, tables, first, ask
        self.luck = [scramble(seeds, [seat]) for seat in (0, 1)]
        self.scores = [np.full(len(seeds), points, np.intp) for points in rules.starts]
        self.decisions = np.zeros((2, len(seeds)), np.intp)
        self.forfeited = np.zeros(len(seeds), np.bool_)
        self.log: list[tuple[Numbers, Table]] = []

    def play(self) -> Endings:
        games, turns = np.arange(len(self.first)), np.zeros_like(self.first)
        turn = 0
        while games.size:
            number, seat = divmod(turn, 2)
            self._play_turn(games, seat, number)
            turns[games] = turn = turn + 1
            games = games[(self.scores[seat][games] < self.goal) & ~self.forfeited[games]]
        scores = zip(self.scores[0].tolist(), self.scores[1].tolist(), strict=True)
        return Endings(list(map(State, scores, turns.tolist())), self._moves_of_the_forfeited())

    def _play_turn(self, games: Numbers, seat: int, number: int) -> None:
        goal, mine = self.goal, self.scores[seat]
        side, score = self.first[games] ^ seat, mine[games]
        places = ((side * goal + score) * goal + self.scores[1 - seat][games]) * goal
        bits, totals = mix(self.luck[seat][games], [number]), np.zeros_like(games)
        roll = 0
        while games.size:
            codes = self.tables.take(places + totals)
            if codes.max() == GAP:
                self._fill_gaps(codes, games, seat, totals)
            self.log.append((games, codes))
            self.decisions[seat][games] += 1
            rolls = codes == ROLLS
            faces = (tickets(mix(bits, [roll]), SIDES) + 1) * rolls
            totals = totals + faces
            alive = (faces != 1) & (codes != GAP)
            going = alive & rolls & (score + totals < goal)
            banking = (alive > going).nonzero()[0]
            mine[games.take(banking)] += totals.take(banking)
            on = going.nonzero()[0]
            games, places, bits = games.take(on), places.take(on), bits.take(on)
            score, totals, roll = score.take(on), totals.take(on), roll + 1

    def _fill_gaps(self, codes: Table, games: Numbers, seat: int, totals: Numbers) -> None:
        """Ask for the moves that the tables lack. A gap that is left is a forfeit."""
        gaps, sides = codes == GAP, self.first[games] ^ seat
        for side in (0, 1):
            if (which := (gaps & (sides == side)).nonzero()[0]).size:
                asked = games[which]
                scores = self.scores[seat][asked], self.scores[1 - seat][asked]
                positions = _positions(self.goal, *scores, totals[which])
                moves = self.ask(side, asked, self.decisions[seat][asked], positions)
                codes[which] = [CODES[move] for move in moves]
        self.forfeited[games[codes == GAP]] = True

    def _moves_of_the_forfeited(self) -> dict[int, list[Move]]:
        moves: dict[int, list[Move]] = {game: [] for game in self.forfeited.nonzero()[0].tolist()}
        for games, codes in self.log if moves else ():
            made = self.forfeited[games] & (codes != GAP)
            for game, code in zip(games[made].tolist(), codes[made].tolist(), strict=True):
                moves[game].append(HOLD if code == HOLDS else ROLL)
        return moves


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
    return Survey(zlib.compress(table.tobytes(), level=1), complete=bool(table.max() < GAP))


def _unpacked(survey: Survey | None, goal: int) -> Table:
    if survey is None:
        return np.full(goal**3, GAP, np.uint8)
    return np.frombuffer(zlib.decompress(survey.table), np.uint8)
