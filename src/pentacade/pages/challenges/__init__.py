"""Daily challenges and game codes."""

from pentacade.pages.challenges.page import ChallengePage

__all__ = ["ChallengePage"]
