"""Was it luck, or was it me? A match split into luck and decisions, for any game with a coach.

A decision costs the gap between the chosen move's value and the best move's. What a rival's
decision does to a seat's value belongs to the opponents. Every other change is luck.

Where the coach plays to win, the sums stay on the game's scale, but a move that is right for the
win is no slip.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import fsum

from pentacade.core.coach import Advice, Coach, Scale
from pentacade.core.lessons import Habit, lessons_of
from pentacade.core.match import AnyMatch, Match
from pentacade.core.playthrough import Step
from pentacade.core.progress import Progress, unwatched
from pentacade.core.rules import Chance, Move, State, View
from pentacade.core.voices import Saying

ROUNDING = 1e-9  # Two moves this close are equally good.
HARD = 0.5  # In a hard position, the tempting move loses at least this share of a `mistake`.


@dataclass(frozen=True)
class Ranking:
    """How a move compares with the best by one measure."""

    best: str
    value: float
    """What the best move is worth."""
    loss: float
    exact: bool


@dataclass(frozen=True)
class Trap:
    """The costly move that a rule of thumb would have made, and a player did not."""

    move: str
    words: str
    loss: float


@dataclass(frozen=True)
class Verdict:
    """One decision, judged."""

    step: int
    """How many steps came before it."""
    seat: int
    move: str
    best: str
    loss: float
    """What is held against the move, on the game's scale: nothing, if it is right for the win."""
    forced: bool
    exact: bool
    position: str
    played: str
    better: str
    reason: str
    on_scale: Ranking
    """The move by the game's scale alone. A split's `decisions` sums these losses."""
    to_win: Ranking | None
    """The move by the chance of winning, where the coach plays for that in place of the scale."""
    simple: Saying
    """The reason in the simple voice."""
    habit: Habit | None
    """The kind of mistake that it was, if it was one."""
    trap: Trap | None
    """What a right move in a hard position avoided."""


@dataclass(frozen=True)
class Split:
    """One seat's result. `start`, `luck`, `decisions` and `opponents` add up to it."""

    seat: int
    start: float
    luck: float
    decisions: float
    opponents: float
    values: tuple[float, ...]
    """The seat's value at the start and after each step."""

    @property
    def result(self) -> float:
        return self.values[-1]

    @property
    def parts(self) -> tuple[float, float, float]:
        return self.luck, self.decisions, self.opponents


@dataclass(frozen=True)
class Review:
    """The splits of the seats that were playing for a result, and every decision's verdict."""

    scale: Scale
    splits: tuple[Split, ...]
    verdicts: tuple[Verdict, ...]

    @property
    def exact(self) -> bool:
        return all(verdict.exact for verdict in self.verdicts)

    def story(self, seat: int) -> list[Verdict]:
        """List the decisions on a seat's graph: a rival's too, if they race for one prize."""
        return [v for v in self.verdicts if v.seat == seat or self.scale.is_chance]

    def choices(self, seat: int) -> list[Verdict]:
        """List a seat's decisions that had more than one legal move."""
        return [v for v in self.verdicts if v.seat == seat and not v.forced]

    def number(self, verdict: Verdict) -> int:
        """Give a move's place among everyone's moves, from 1."""
        return sum(other.step <= verdict.step for other in self.verdicts)

    def finds(self, seat: int) -> list[Verdict]:
        """List a seat's right moves in hard positions, the one that saved most first."""
        found = [(v.trap.loss, v) for v in self.choices(seat) if v.trap]
        return [verdict for _, verdict in sorted(found, key=lambda pair: -pair[0])]

    def given_away(self, seat: int) -> float:
        """Sum what is held against a seat's decisions."""
        return fsum(verdict.loss for verdict in self.choices(seat))

    def slips(self, seat: int) -> list[Verdict]:
        """List a seat's decisions that were not right, the costliest first."""
        wrong = [verdict for verdict in self.choices(seat) if verdict.loss >= self.scale.slip]
        return sorted(wrong, key=lambda verdict: -verdict.loss)


def review(match: AnyMatch, progress: Progress = unwatched) -> Review:
    """Review a match, finished or not. It may build tables, so keep it off the frame loop."""
    game = match.game
    game.coaching.prepare(match.options, progress)
    coach = game.coaching.coach(match.options)
    verdicts = [
        judge(match, coach, number) for number, step in enumerate(match.steps) if step.coached
    ]
    splits = [_split(match, coach, verdicts, seat) for seat in sorted(match.ranking)]
    return Review(game.scale, tuple(splits), tuple(verdicts))


def judge(match: Match[State, View, Move], coach: Coach[View, Move], number: int) -> Verdict:
    """Judge one of a match's coached steps."""
    step, game = match.steps[number], match.game
    view = match.rules.view(step.before, step.seat)
    advice = coach.advise(view)
    scale, lessons = game.scale, lessons_of(game)
    on_scale = _ranking(advice.on_scale or advice, step.move)
    loss = _held_against(advice, step.move, scale)
    habit = trap = None
    if loss >= scale.slip:
        habit = lessons.habit(view, step.move, advice.best)
    elif (tempting := lessons.tempting(view, advice)) is not None:
        saved = _held_against(advice, tempting, scale) - loss
        if saved >= scale.mistake * HARD:
            trap = Trap(str(tempting), game.coaching.phrase(view, tempting), saved)
    costly = _is_costly(advice, step.move, scale)
    return Verdict(
        step=number,
        seat=step.seat,
        move=str(step.move),
        best=str(advice.best),
        loss=loss,
        forced=len(advice.options) == 1,
        exact=on_scale.exact,
        position=game.coaching.describe(view),
        played=game.coaching.phrase(view, step.move),
        better=game.coaching.phrase(view, advice.best),
        reason=coach.explain(view, step.move) if costly else advice.reason,
        on_scale=on_scale,
        to_win=_ranking(advice, step.move) if advice.on_scale else None,
        simple=game.coaching.simple_verdict(view, advice, step.move),
        habit=habit,
        trap=trap,
    )


def _is_costly(advice: Advice[Move], move: Move, scale: Scale) -> bool:
    return advice.cost(move) >= (scale.slip if advice.on_scale else ROUNDING)


def _held_against(advice: Advice[Move], move: Move, scale: Scale) -> float:
    if not _is_costly(advice, move, scale):
        return 0.0
    return _ranking(advice.on_scale or advice, move).loss


def _ranking(advice: Advice[Move], move: Move) -> Ranking:
    loss = advice.loss(move)
    loss = loss if loss >= ROUNDING else 0.0
    return Ranking(str(advice.best), advice.options[0].value, loss, advice.exact)


def _split(
    match: Match[State, View, Move],
    coach: Coach[View, Move],
    verdicts: Sequence[Verdict],
    seat: int,
) -> Split:
    states = [match.rules.start(), *(step.after for step in match.steps)]
    values = [float(coach.value(match.rules.view(state, seat))) for state in states]
    changes = [after - before for before, after in pairwise(values)]
    rounds = [
        change for change, step in zip(changes, match.steps, strict=True) if opens_round(step)
    ]
    start = values[0] + fsum(rounds)
    lost = fsum(verdict.on_scale.loss for verdict in verdicts if verdict.seat == seat)
    decisions = match.game.scale.cost_of(lost)
    opponents = fsum(changes[v.step] for v in verdicts if v.seat != seat and v.on_scale.loss)
    luck = values[-1] - start - decisions - opponents
    return Split(seat, start, luck, decisions, opponents, tuple(values))


def opens_round(step: Step[State, Move]) -> bool:
    """Say whether a step's change in value belongs to the start, and is no luck."""
    return isinstance(step.pending, Chance) and step.pending.opens_round
