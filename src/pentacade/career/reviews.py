"""What a review leaves a person with: a grade, their worst mistakes as puzzles, and a kind word."""

from pentacade.core.match import AnyMatch
from pentacade.core.review import Review, Split
from pentacade.core.words import plural
from pentacade.storage import Store
from pentacade.storage.people import Grade

PUZZLES_PER_GAME = 3
PRAISE = ((0.85, "Nicely played"), (0.6, "Good going"), (0.0, "Good try"))


def note_review(store: Store, saved_id: int, match: AnyMatch, review: Review) -> None:
    """Keep a stored game's grades and puzzles. Doing it twice changes nothing."""
    for split in review.splits:
        player = match.players[split.seat]
        choices, slips = review.choices(split.seat), review.slips(split.seat)
        if not (player.has_profile and choices):
            continue
        if match.finished and split.seat not in match.helped:
            loss = review.given_away(split.seat)
            grade = Grade(saved_id, len(choices), len(choices) - len(slips), loss)
            store.people.add_grade(player.name, match.game.id, grade)
        for verdict in slips[:PUZZLES_PER_GAME]:
            if verdict.exact and verdict.loss >= review.scale.mistake:
                position = match.rewound(verdict.step).record()
                store.people.add_puzzle(player.name, saved_id, verdict.step, position)


def praise(review: Review, split: Split) -> str:
    """Find two kind words for a seat's decisions."""
    choices, slips = len(review.choices(split.seat)), len(review.slips(split.seat))
    quality = 1 - slips / choices if choices else 1.0
    if _is_flawless(review, split):
        return "Perfect play"
    return next(words for least, words in PRAISE if quality >= least)


def _is_flawless(review: Review, split: Split) -> bool:
    lost = review.given_away(split.seat)
    return round(lost, review.scale.digits) == 0


def verdict_on(review: Review, split: Split, name: str) -> tuple[str, str]:
    """Sum a split up kindly, as a heading and a few sentences."""
    choices, slips = len(review.choices(split.seat)), len(review.slips(split.seat))
    luck = round(review.scale.gain(split.luck), review.scale.digits)
    if luck == 0:
        cause = "Luck was neither for you nor against you."
    elif abs(luck) <= abs(split.decisions) and not _is_flawless(review, split):
        cause = "This time your choices counted for more than luck did."
    elif luck > 0:
        cause = "Luck was on your side."
    else:
        cause = "Luck was against you, and that is nobody's fault."
    right = f"You got {choices - slips} of {plural(choices, 'decision')} right."
    return f"{praise(review, split)}, {name}!", f"{right} {cause}"
