"""Rows written the short way."""

from pentacade.games.mastermind.codes import Feedback, Row


def rows(text):
    """Read rows such as `goby12 grob03`."""
    return tuple(Row(word[:-2], Feedback(int(word[-2]), int(word[-1]))) for word in text.split())
