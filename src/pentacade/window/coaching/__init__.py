"""The coach's pages: the review, the records, practice and the challenges."""

from pentacade.window.coaching.challenges import ChallengePage as challenge_page  # noqa: N813
from pentacade.window.coaching.practice import PracticePage as practice_page  # noqa: N813
from pentacade.window.coaching.records import RecordsPage as records_page  # noqa: N813
from pentacade.window.coaching.review import ReviewPage as review_page  # noqa: N813
from pentacade.window.coaching.reviewer import after_game

__all__ = ["after_game", "challenge_page", "practice_page", "records_page", "review_page"]
