"""What a review leaves behind: a grade for each person, and their worst mistakes as puzzles."""

from pentacade.core.match import AnyMatch
from pentacade.core.review import Review
from pentacade.storage import Store
from pentacade.storage.people import Grade

PUZZLES_PER_GAME = 3


def note_review(store: Store, saved_id: int, match: AnyMatch, review: Review) -> None:
    """Keep a stored game's grades and puzzles. Doing it twice changes nothing."""
    for split in review.splits:
        player = match.players[split.seat]
        choices, slips = review.choices(split.seat), review.slips(split.seat)
        if not (player.is_person and choices):
            continue
        if match.finished and not match.assisted:
            loss = sum(verdict.loss for verdict in choices)
            grade = Grade(saved_id, len(choices), len(choices) - len(slips), loss)
            store.people.add_grade(player.name, match.game.id, grade)
        for verdict in slips[:PUZZLES_PER_GAME]:
            if verdict.exact and verdict.loss >= review.scale.mistake:
                position = match.rewound(verdict.step).record()
                store.people.add_puzzle(player.name, saved_id, verdict.step, position)
