"""The coach's pages. Import this only when one is wanted, so that the lobby opens sooner."""

from pentacade.pages.coaching.challenges import ChallengePage
from pentacade.pages.coaching.practice import PracticePage
from pentacade.pages.coaching.records import RecordsPage
from pentacade.pages.coaching.review import ReviewPage
from pentacade.pages.coaching.reviewer import reviewer_of

__all__ = ["ChallengePage", "PracticePage", "RecordsPage", "ReviewPage", "reviewer_of"]
