"""One seat's game in two sentences: how it went and why, and the moment that did most for that."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import isclose

from pentacade.core.coach import Scale
from pentacade.core.lessons import lessons_of
from pentacade.core.match import AnyMatch
from pentacade.core.review import Review, Split, opens_round
from pentacade.core.voices import Saying, Voice, say, spaced
from pentacade.core.words import capitalised, plural

LONG_ODDS = 0.5  # A chance to win, or to lose, of at most this share of an even one.
SETBACKS = {  # As the simple voice puts them, which must suit a winner too.
    "bad luck": "There was some bad luck.",
    "costly moves": "Some moves could have been better.",
    "playing for the win": "Trying to win cost some points.",
}


@dataclass(frozen=True)
class TurningPoint:
    """The step that moved a seat's value furthest towards its result."""

    step: int
    number: int
    """Of the move that it belongs to."""
    seat: int
    """Whose move that was."""
    event: Saying
    before: float
    after: float


def course(match: AnyMatch, split: Split) -> list[float]:
    """List a seat's values as its graph shows them, from the split's start to its result.

    What a round is worth as it opens is part of the start, so it counts from the beginning.
    """
    changes = [after - before for before, after in pairwise(split.values)]
    played = (0.0 if opens_round(s) else c for s, c in zip(match.steps, changes, strict=True))
    return list(accumulate(played, initial=split.start))


def turning_point(match: AnyMatch, review: Review, split: Split) -> TurningPoint | None:
    """Find it, unless nothing changed."""
    values, lessons = course(match, split), lessons_of(match.game)
    way = 1 if split.result >= split.start else -1
    swings = [way * (after - before) for before, after in pairwise(values)]
    for verdict in review.verdicts:
        if verdict.loss < verdict.on_scale.loss:  # It gave points up, rightly, to play for the win.
            swings[verdict.step] = 0.0
    if not review.verdicts or round(max(swings), review.scale.digits) <= 0:
        return None
    at = swings.index(max(swings))
    step, number = match.steps[at], max(1, match.moves_in(at + 1))
    if not step.coached and lessons.comes_first(match.rules.view(step.before, step.seat)):
        number, seat = match.moves_in(at) + 1, step.seat
    else:
        seat = review.verdicts[number - 1].seat
    if step.coached:
        event = say(f"chose to {review.verdicts[number - 1].played}")
    else:
        told = lessons.happened(match.rules.view(step.before, seat), step.move)
        helped = (review.scale.gain(way) > 0) == (seat == split.seat)
        event = told or say("had good luck" if helped else "had bad luck")
    return TurningPoint(at, number, seat, event, values[at], values[at + 1])


@dataclass(frozen=True)
class Story:
    """With `own`, it is told to the seat's player as "you"."""

    match: AnyMatch
    review: Review
    split: Split
    voice: Voice = "full"
    own: bool = False

    @property
    def told(self) -> Saying:
        return spaced((self.outline, self.turn))

    @property
    def outline(self) -> str:
        """Say how it ended, and what did most to bring that about. It gives no move away."""
        ending = self._race() if self._scale.is_chance else self._score()
        subject = "You" if self.own else self._name(self.split.seat)
        if not (cause := self._cause()):
            return f"{subject} {ending}."
        if self.voice == "simple":
            helped = f"{capitalised(cause)} helped."
            return f"{subject} {ending}. {helped if self._gain > 0 else SETBACKS[cause]}"
        return f"{subject} {ending}, {'helped by' if self._gain > 0 else 'mostly through'} {cause}."

    @property
    def turn(self) -> Saying:
        point = turning_point(self.match, self.review, self.split)
        if point is None:
            return say()
        who = "you" if self.own and point.seat == self.split.seat else self._name(point.seat)
        if self.voice == "simple":
            kind = "best" if self._scale.gain(point.after - point.before) > 0 else "worst"
            return say(f"The {kind} moment was move {point.number}: {who} ", point.event, ".")
        swing = f" ({self._brief(point.before)} to {self._amount(point.after)})."
        return say(f"The turning point was move {point.number}: {who} ", point.event, swing)

    @property
    def _scale(self) -> Scale:
        return self.review.scale

    @property
    def _was(self) -> str:
        return "were" if self.own else "was"

    def _name(self, seat: int) -> str:
        return self.match.players[seat].name

    def _brief(self, value: float) -> str:
        if not self._scale.is_chance:
            return f"{value:z.{self._scale.decimals - 1}f}"
        return f"{min(max(value, 0.01), 0.99) if 0 < round(value, 9) < 1 else value:z.0%}"

    def _amount(self, value: float) -> str:
        return self._brief(value) + ("" if self._scale.is_chance else f" {self._scale.unit}")

    def _race(self) -> str:
        match, split, simple = self.match, self.split, self.voice == "simple"
        even, lowest, highest = 1 / len(self.review.splits), min(split.values), max(split.values)
        if not match.finished:
            odds = f"{self._brief(split.start)} to {self._brief(split.result)}"
            return "did not finish" if simple else f"went from a chance of {odds}"
        if split.seat in match.winners:
            if lowest > even * LONG_ODDS:
                return "won"
            return f"came back from {'far behind' if simple else self._brief(lowest)} to win"
        if 1 - highest > (1 - even) * LONG_ODDS:
            return "lost"
        return (
            f"{self._was} {'well ahead' if simple else f'{self._brief(highest)} to win'} but lost"
        )

    def _score(self) -> str:
        match, split, scale = self.match, self.split, self._scale
        score, link = match.scores[split.seat], ","
        total = (
            f"{'in' if scale.lower_is_better else 'with'} {plural(score, *match.game.score_unit)}"
        )
        if not (match.finished and isclose(score, split.result, abs_tol=1e-6)):
            heading = f"{self._was} heading for {self._amount(split.result)}"
            ending = "did not get to the end" if self.voice == "simple" else heading
        elif len(self.review.splits) > 1 and match.winners:
            fate = "won" if len(match.winners) == 1 else "tied"
            fate = fate if split.seat in match.winners else "lost"
            if (split.seat in match.winners) != (self._gain > 0):
                link = ", though that is"
            ending = f"{fate} {total}"
        else:
            ending = f"finished {total}"
        if self.voice == "simple":
            return ending
        if not self._gain:
            return f"{ending}, as the owl expected"
        way = "better" if self._gain > 0 else "worse"
        return f"{ending}{link} {abs(self._gain):.{scale.decimals}f} {way} than the owl expected"

    @property
    def _gain(self) -> float:
        return round(self._scale.gain(self.split.result - self.split.start), self._scale.digits)

    def _cause(self) -> str:
        split, gain = self.split, self._scale.gain
        if not self._gain:
            return ""
        if self._gain < 0:
            blamed = self.review.given_away(split.seat)
            harms = {
                "bad luck": -gain(split.luck),
                "costly moves": blamed,
                "playing for the win": -gain(split.decisions) - blamed,
            }
            return max(harms, key=harms.__getitem__)
        if gain(split.luck) >= gain(split.opponents):
            return "good luck"
        rivals = [other.seat for other in self.review.splits if other.seat != split.seat]
        whose = "the others'" if rivals[1:] else f"{self._name(rivals[0])}'s"
        return f"{whose} mistakes"
