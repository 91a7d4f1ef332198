"""One seat's review, in the words that every layout and a screen reader use."""

from typing import NamedTuple

from pentacade.career.reviews import praise
from pentacade.career.stats import show_score, unit_of
from pentacade.core.match import AnyMatch
from pentacade.core.review import Review, Split, Verdict
from pentacade.core.story import Story, course, turning_point
from pentacade.core.voices import Saying, Voice, say

COSTLIEST = 3


class Part(NamedTuple):
    """One cause of the result."""

    label: str
    number: str
    gain: float


class Moment(NamedTuple):
    """One of the costliest moves, or a right one in a hard position."""

    rank: int
    """Its place among the moments, from 1."""
    number: int
    verdict: Verdict
    amount: str
    """What it cost, or what the tempting move would have."""
    figure: str
    """The same, without its unit."""

    @property
    def is_good(self) -> bool:
        return self.verdict.trap is not None

    def describe(self) -> str:
        verdict = self.verdict
        told = f"move {self.number}. {verdict.position}. Played: {verdict.played}."
        if verdict.trap:
            return f"Well spotted: {told} Tempting: {verdict.trap.words}. It saved {self.amount}."
        return f"Tricky {told} Better: {verdict.better}. It cost {self.amount}."


class Account:
    """`reader` is the person at the controls, whose own review says "your"."""

    def __init__(
        self, match: AnyMatch, review: Review, split: Split, reader: str, voice: Voice
    ) -> None:
        self.match, self.review, self.split, self.voice = match, review, split, voice
        self.scale, seat = review.scale, split.seat
        self.name = match.players[seat].name
        self.is_own = self.name == reader
        self.score = show_score(match.scores[seat])
        self.unit = unit_of(match.game, match.scores[seat])
        self.praise = praise(review, split)
        self.heading = f"{self.praise}, {self.name}!"
        self.story = Story(match, review, split, voice, self.is_own).told
        self.turning_point = turning_point(match, review, split)
        self.values = course(match, split)
        choices, slips = review.choices(seat), review.slips(seat)
        self.had_choice = bool(choices)
        right = f"{len(choices) - len(slips)} of {len(choices)} best moves"
        self.tally = right if choices else "No choices to make"
        self.moves = review.story(seat)
        costliest = slips[:COSTLIEST]
        finds = review.finds(seat)[: max(1, COSTLIEST - len(costliest))]
        self.moments = [self._moment(*ranked) for ranked in enumerate(costliest + finds, start=1)]
        self.slips = self.moments[: len(costliest)]
        self.notes = [*match.game.results.notes(match, seat)]
        if seat in match.helped and match.players[seat].is_person:
            self.notes.append("Had help: no grade")
        labels = self._labels()
        changes = split.parts[: len(labels)]
        start, *numbers, result = self.scale.show_sum(split.start, changes)
        unit = "" if self.scale.is_chance else f" {self.scale.unit}"
        self.course = f"Expected {start}, ended on {result}{unit}"
        if self.scale.lower_is_better:
            self.course = f"Expected {start}, took {result} (+ is fewer)"
        gains = [self.scale.gain(round(change, self.scale.digits)) for change in changes]
        if voice == "simple":
            self.course = "A longer bar counted for more"
            numbers = ["Helped" if gain > 0 else "Hurt" if gain else "None" for gain in gains]
        self.parts = [
            Part(label, number.replace("-", "−"), gain)
            for label, number, gain in zip(labels, numbers, gains, strict=True)
        ]

    def _moment(self, rank: int, verdict: Verdict) -> Moment:
        loss = verdict.trap.loss if verdict.trap else verdict.loss
        number = self.review.number(verdict)
        return Moment(rank, number, verdict, self.scale.amount(loss), self.scale.show(loss))

    def reason(self, verdict: Verdict) -> Saying:
        """Say why the best move is the best, in the reader's voice."""
        return verdict.simple if self.voice == "simple" else say(verdict.reason)

    @property
    def clean_sheet(self) -> str:
        """What stands in place of the costly moves that were not made."""
        if not self.had_choice:
            return "Luck decided it all"
        return "No other costly move" if self.slips else "Not one costly move!"

    @property
    def subject(self) -> str:
        """What the graph shows."""
        name = self.scale.name
        return name.capitalize() if self.scale.is_chance else f"Expected {name}"

    def _labels(self) -> list[str]:
        labels = ["Luck", "Your decisions" if self.is_own else f"{self.name}'s decisions"]
        rivals = [self.match.players[s.seat] for s in self.review.splits if s is not self.split]
        if self.scale.is_chance and rivals:
            labels.append("Rivals' decisions" if rivals[1:] else f"{rivals[0].name}'s decisions")
        return labels

    def describe(self) -> str:
        parts = ", ".join(f"{part.label} {part.number}" for part in self.parts)
        return " ".join(
            [
                f"{self.name}: {self.score} {self.unit}.",
                f"{self.heading} {self.story} {self.tally}.",
                f"What decided the game: {parts}. {self.course}.",
                *(f"{note}." for note in self.notes),
            ]
        )
