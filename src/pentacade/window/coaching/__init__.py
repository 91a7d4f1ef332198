"""The coach's pages. Import this only when one is wanted, so that the lobby opens sooner."""

from pentacade.window.coaching.challenges import ChallengePage
from pentacade.window.coaching.practice import PracticePage
from pentacade.window.coaching.records import RecordsPage
from pentacade.window.coaching.review import ReviewPage
from pentacade.window.coaching.reviewer import reviewer_of

__all__ = ["ChallengePage", "PracticePage", "RecordsPage", "ReviewPage", "reviewer_of"]
