"""A review, as lines of text."""

from collections.abc import Callable, Iterable, Iterator

from pentacade.core.match import AnyMatch
from pentacade.core.review import Review, Split
from pentacade.core.story import Story
from pentacade.core.voices import Voice
from pentacade.core.words import plural

MOVES_SHOWN = 3


def review_lines(
    match: AnyMatch,
    review: Review,
    splits: Iterable[Split],
    with_moves: bool = True,
    voice_of: Callable[[str], Voice] = lambda _: "full",
) -> Iterator[str]:
    """Write each seat's story and split, with its costliest moves and its best find."""
    yield f"Luck or skill? Measured in {review.scale.name}{'' if review.exact else ', estimated'}."
    if review.scale.lower_is_better:
        yield f"A plus is good: it stands for {review.scale.unit} saved."
    if not match.finished:
        yield "The game is unfinished, so a result is what its last position is worth."
    for split in splits:
        story = Story(match, review, split, voice_of(match.players[split.seat].name))
        yield ""
        yield story.outline
        if with_moves and story.turn:
            yield str(story.turn)
        yield from _split_lines(match, review, split)
        if with_moves:
            yield from _move_lines(review, split, story.voice)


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


def _move_lines(review: Review, split: Split, voice: Voice) -> Iterator[str]:
    amount = review.scale.amount
    for verdict in review.slips(split.seat)[:MOVES_SHOWN] + review.finds(split.seat)[:1]:
        move, trap = f"  Move {review.number(verdict)}", verdict.trap
        if trap:
            yield f"{move} was well spotted, and saved {amount(trap.loss)} ({verdict.position})"
            yield f"    Played: {verdict.played}. Tempting: {trap.words}."
        else:
            yield f"{move} cost {amount(verdict.loss)} ({verdict.position})"
            yield f"    Played: {verdict.played}. Better: {verdict.better}."
        yield f"    {verdict.simple if voice == 'simple' else verdict.reason}"
