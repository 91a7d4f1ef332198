"""Rows and records written the short way."""

from pentacade.core.match import Match
from pentacade.core.record import parse_record
from pentacade.games.mastermind.codes import Feedback, Row
from pentacade.games.mastermind.game import GAME


def rows(text):
    """Read rows such as `goby12 grob03`."""
    return tuple(Row(word[:-2], Feedback(int(word[-2]), int(word[-1]))) for word in text.split())


def typed(text):
    """Play a record whose lines are separated by slashes."""
    lines = ["Game: mastermind", *text.split("/")]
    return Match.from_record(GAME, parse_record("\n".join(lines)))
