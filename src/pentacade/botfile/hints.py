"""Guessing what a beginner meant, from the way in which a bot failed."""

import inspect
import re
from collections.abc import Callable, Collection, Sequence
from difflib import get_close_matches

from pentacade.core.words import listed

ARGUMENTS = ["view", "moves", "rng"]
SIGNATURE = f"({', '.join(ARGUMENTS)})"
MOVES_SHOWN = 3
NOT_A_DICT = re.compile(r"'(\w*View|Restricted)' object is not (subscriptable|iterable)")


def for_error(
    error: BaseException, choose: Callable[..., object], view: object, withheld: Collection[str]
) -> str:
    """Say what was probably meant, or nothing."""
    names = dict.fromkeys([*getattr(view, "__dataclass_fields__", ()), *dir(view)])
    fields = [name for name in names if name[0] != "_" and name not in withheld]
    if isinstance(error, AttributeError | TypeError) and (hint := _for_parameters(choose, fields)):
        return hint
    if isinstance(error, AttributeError) and error.obj is view and error.name:
        close = get_close_matches(error.name.lower(), fields, n=1, cutoff=0.5)
        if close:
            return f"Did you mean view.{close[0]}?"
        return f"The view has {listed(fields)}."
    if isinstance(error, TypeError) and fields and NOT_A_DICT.match(str(error)):
        return f"Read the view with a dot, as in view.{fields[0]}."
    return ""


def _for_parameters(choose: Callable[..., object], fields: Sequence[str]) -> str:
    """Notice a function that expects the view's fields one by one, or its arguments reordered."""
    names = list(inspect.signature(choose).parameters)[: len(ARGUMENTS)]
    if set(names) == set(ARGUMENTS):
        return "" if names == ARGUMENTS else f"Its arguments must be in the order {SIGNATURE}."
    meant = [close for name in names for close in get_close_matches(name, fields, n=1)]
    if len(meant) < 2 or names[0] == "view":
        return ""
    wanted = listed(f"view.{field}" for field in meant)
    return f"It is called with {SIGNATURE}, so name those, and read {wanted}."


def for_answer(answer: object, moves: Sequence[str]) -> str:
    """Say what to return in place of something that is not text."""
    if answer is None:
        return "Is a `return` missing?"
    if len(moves) == 1:
        return f"Return one of `moves`, as text. Here the only one is {moves[0]!r}."
    shown = listed([repr(move) for move in moves[:MOVES_SHOWN]], "or")
    return f"Return one of `moves`, as text{', such as' if moves[MOVES_SHOWN:] else ':'} {shown}."
