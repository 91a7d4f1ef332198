"""What an undo takes back, and who must agree to it."""

from collections.abc import Collection
from dataclasses import dataclass

from pentacade.core.match import AnyMatch
from pentacade.core.rules import Decision


@dataclass
class UndoRequest:
    """An undo that waits for the others."""

    seat: int
    step: int
    """The number of the first step to be taken back."""
    waiting: list[int]


def last_decision(match: AnyMatch, seats: Collection[int]) -> int | None:
    """Number the latest step that one of some seats decided."""
    for number in reversed(range(len(match.steps))):
        step = match.steps[number]
        if isinstance(step.pending, Decision) and step.seat in seats:
            return number
    return None


def request_undo(
    match: AnyMatch, seat: int, people: Collection[int], always_ask: bool
) -> UndoRequest | None:
    """Find a seat's last decision, if it has made one.

    While the turn is still theirs, it is their own affair. Once it has ended, as by a bust, or
    another has moved, every other person has a say. With `always_ask`, they have one in any case.
    """
    step = last_decision(match, [seat])
    if step is None:
        return None
    is_their_turn = not match.finished and match.seat == seat
    is_private = is_their_turn and not always_ask and last_decision(match, people) == step
    return UndoRequest(seat, step, [] if is_private else [n for n in people if n != seat])
