"""One seat's review, in the words that every layout and a screen reader use."""

from typing import NamedTuple

from pentacade.career.reviews import praise, verdict_on
from pentacade.career.stats import with_unit
from pentacade.core.match import AnyMatch
from pentacade.core.review import Review, Split, Verdict

COSTLIEST = 3


class Part(NamedTuple):
    """One cause of the result."""

    label: str
    number: str
    gain: float


class Slip(NamedTuple):
    """One of the costliest moves."""

    rank: int
    number: int
    """Its place among the moves on the graph, from 1."""
    verdict: Verdict
    cost: str

    def describe(self) -> str:
        verdict = self.verdict
        return (
            f"Tricky move {self.rank}, at move {self.number}. {verdict.position}. "
            f"Played: {verdict.played}. Better: {verdict.better}. It cost {self.cost}."
        )


class Account:
    """`reader` is the person at the controls, whose own review says "your"."""

    def __init__(self, match: AnyMatch, review: Review, split: Split, reader: str) -> None:
        self.match, self.review, self.split = match, review, split
        self.scale, seat = review.scale, split.seat
        self.name = match.players[seat].name
        self.is_own = self.name == reader
        self.score = with_unit(match.game, match.scores[seat])
        self.praise = praise(review, split)
        self.heading, self.words = verdict_on(review, split, self.name)
        choices, slips = review.choices(seat), review.slips(seat)
        self.tally = f"{len(choices) - len(slips)} of {len(choices)} best moves"
        self.moves = review.story(seat)
        self.slips = [
            Slip(rank, self.moves.index(verdict) + 1, verdict, self.scale.amount(verdict.loss))
            for rank, verdict in enumerate(slips[:COSTLIEST], start=1)
        ]
        self.notes = [*match.game.results.notes(match, seat)]
        if seat in match.helped and match.players[seat].is_person:
            self.notes.append("Had help: no grade")
        labels = self._labels()
        changes = split.parts[: len(labels)]
        start, *numbers, result = self.scale.show_sum(split.start, changes)
        unit = "" if self.scale.is_chance else f" {self.scale.unit}"
        self.course = f"Expected {start}, ended on {result}{unit}"
        self.parts = [
            Part(label, number.replace("-", "−"), self.scale.gain(round(change, self.scale.digits)))
            for label, number, change in zip(labels, numbers, changes, strict=True)
        ]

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
                f"{self.name}: {self.score}. {self.heading} {self.words}",
                f"What decided the game: {parts}. {self.course}.",
                *(f"{note}." for note in self.notes),
            ]
        )
