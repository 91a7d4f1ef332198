"""Rows and records written the short way, and a solver too plain to be wrong."""

from collections import defaultdict
from functools import cache

from pentacade.core.match import Match
from pentacade.core.record import parse_record
from pentacade.games.mastermind.codes import Feedback, Row, feedback
from pentacade.games.mastermind.game import GAME


def rows(text):
    """Read rows such as `goby12 grob03`."""
    return tuple(Row(word[:-2], Feedback(int(word[-2]), int(word[-1]))) for word in text.split())


def typed(text):
    """Play a record whose lines are separated by slashes."""
    lines = ["Game: mastermind", *text.split("/")]
    return Match.from_record(GAME, parse_record("\n".join(lines)))


def brute_force(size):
    """The total after a guess, by trying everything, with no bounds and no symmetry."""
    reply = cache(feedback)

    def groups(guess, secrets):
        found = defaultdict(list)
        for secret in secrets:
            if secret != guess:
                found[reply(secret, guess)].append(secret)
        return [tuple(group) for group in found.values()]

    def after(guess, secrets):
        return len(secrets) + sum(map(least, groups(guess, secrets)))

    @cache
    def least(secrets):
        return min(after(g, secrets) for g in size.codes if groups(g, secrets) != [secrets])

    return after
