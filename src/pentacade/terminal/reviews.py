"""A review, as lines of text."""

from collections.abc import Iterable, Iterator

from pentacade.core.match import AnyMatch
from pentacade.core.review import Review, Split
from pentacade.core.words import plural

MOVES_SHOWN = 3


def review_lines(match: AnyMatch, review: Review, splits: Iterable[Split]) -> Iterator[str]:
    """Write the splits, each with its costliest moves."""
    yield f"Luck or skill? Measured in {review.scale.name}{'' if review.exact else ', estimated'}."
    for split in splits:
        yield ""
        yield from _split_lines(match, review, split)


def _split_lines(match: AnyMatch, review: Review, split: Split) -> Iterator[str]:
    scale = review.scale
    choices, slips = review.choices(split.seat), review.slips(split.seat)
    right = f"{len(choices) - len(slips)} of {plural(len(choices), 'decision')} right"
    yield f"{match.players[split.seat].name}: {right}"
    parts = [
        ("Start", scale.show(split.start)),
        ("Luck", scale.show(split.luck, signed=True)),
        ("Decisions", scale.show(split.decisions, signed=True)),
        *([("Opponents", scale.show(split.opponents, signed=True))] if split.opponents else []),
        ("Result", scale.show(split.result)),
    ]
    yield from (f"  {name:<10}{value:>9}" for name, value in parts)
    for verdict in slips[:MOVES_SHOWN]:
        number = review.verdicts.index(verdict) + 1
        yield f"  Move {number} cost {scale.amount(verdict.loss)} ({verdict.position})"
        yield f"    Played: {verdict.played}. Better: {verdict.better}."
        yield f"    {verdict.reason}"
