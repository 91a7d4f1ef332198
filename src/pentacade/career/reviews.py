"""What a review leaves a person with: a grade, their worst mistakes as puzzles, and a kind word."""

from pentacade.career.old_grades import note_checked, to_regrade
from pentacade.core.match import AnyMatch
from pentacade.core.progress import Progress
from pentacade.core.review import Review, Split
from pentacade.core.review import review as review_of
from pentacade.storage import Store
from pentacade.storage.people import Grade

PUZZLES_PER_GAME = 3
GRADING_AGAIN = "Grading earlier games again"
PRAISE = ((0.85, "Nicely played"), (0.6, "Good going"), (0.0, "Keep it up"))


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
    if match.game.coaching.plays_to_win:
        for verdict in review.verdicts:
            if verdict.loss < verdict.on_scale.loss:
                store.people.withdraw_puzzle(saved_id, verdict.step)
        note_checked(store, match.game.id, saved_id)


def regrade(store: Store, progress: Progress) -> None:
    """Review again, here and now, every game that may have been graded by points alone."""
    for saved_id, match, done in to_regrade(store):
        progress(GRADING_AGAIN, done)
        note_review(store, saved_id, match, review_of(match, progress))


def praise(review: Review, split: Split) -> str:
    """Find two kind words for a seat's decisions."""
    choices, slips = len(review.choices(split.seat)), len(review.slips(split.seat))
    if not choices:
        return "All luck"
    if round(review.given_away(split.seat), review.scale.digits) == 0:
        return "Perfect play"
    return next(words for least, words in PRAISE if 1 - slips / choices >= least)
