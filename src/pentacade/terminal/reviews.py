"""A review, as lines of text."""

from collections.abc import Iterable, Iterator

from pentacade.core.match import AnyMatch
from pentacade.core.review import Review, Split
from pentacade.core.words import plural

MOVES_SHOWN = 3


def review_lines(
    match: AnyMatch, review: Review, splits: Iterable[Split], with_moves: bool = True
) -> Iterator[str]:
    """Write the splits, each with its costliest moves."""
    yield f"Luck or skill? Measured in {review.scale.name}{'' if review.exact else ', estimated'}."
    if not match.finished:
        yield "The game is unfinished, so a result is what its last position is worth."
    for split in splits:
        yield ""
        yield from _split_lines(match, review, split)
        if with_moves:
            yield from _move_lines(review, split)


def _split_lines(match: AnyMatch, review: Review, split: Split) -> Iterator[str]:
    scale = review.scale
    choices, slips = review.choices(split.seat), review.slips(split.seat)
    right = f"{len(choices) - len(slips)} of {plural(len(choices), 'decision')} right"
    yield f"{match.players[split.seat].name}: {right if choices else 'no decisions to make'}"
    parts = split.parts if scale.is_chance else split.parts[:2]
    names = ("Start", *("Luck", "Decisions", "Opponents")[: len(parts)], "Result")
    for name, value in zip(names, scale.show_sum(split.start, parts), strict=True):
        yield f"  {name:<10}{value:>9}"
    for note in match.game.results.notes(match, split.seat):
        yield f"  {note}"


def _move_lines(review: Review, split: Split) -> Iterator[str]:
    for verdict in review.slips(split.seat)[:MOVES_SHOWN]:
        number = review.story(split.seat).index(verdict) + 1
        yield f"  Move {number} cost {review.scale.amount(verdict.loss)} ({verdict.position})"
        yield f"    Played: {verdict.played}. Better: {verdict.better}."
        yield f"    {verdict.reason}"
