"""Guessing what a beginner meant, from the way in which a bot failed."""

import inspect
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import chain, islice
from pathlib import Path, PurePath, PureWindowsPath

from pentacade.botfile.belongings import MOST_FILES
from pentacade.core.words import listed

ARGUMENTS = ["view", "moves", "rng"]
SIGNATURE = f"({', '.join(ARGUMENTS)})"
MOVES_SHOWN = 3
NOT_A_DICT = re.compile(r"'(\w*View|Restricted)' object is not (subscriptable|iterable)")


def for_error(
    error: BaseException, choose: Callable[..., object], view: object, withheld: Collection[str]
) -> str:
    """Say what was probably meant, or nothing."""
    fields = [name for name in _fields(view) if name not in withheld]
    if isinstance(error, AttributeError | TypeError) and (hint := _for_parameters(choose, fields)):
        return hint
    if isinstance(error, AttributeError) and error.name:
        if error.obj is view:
            close = get_close_matches(error.name.lower(), fields, n=1, cutoff=0.5)
            return f"Did you mean view.{close[0]}?" if close else f"The view has {listed(fields)}."
        if type(error.obj).__module__.startswith("pentacade.games."):  # A card, for example.
            return f"It has {listed(_fields(error.obj))}."
    if isinstance(error, TypeError) and fields and NOT_A_DICT.match(str(error)):
        return f"Read the view with a dot, as in view.{fields[0]}."
    return _for_a_whole_part(str(error), view) if isinstance(error, TypeError) else ""


def _for_a_whole_part(message: str, view: object) -> str:
    """Notice `view.card < 8`, where `view.card.rank` was meant."""
    for name in getattr(view, "__dataclass_fields__", ()):
        part = getattr(view, name)
        if f"'{type(part).__name__}'" in message and (own := getattr(part, "_fields", ())):
            return f"Did you mean {listed([f'view.{name}.{field}' for field in own], 'or')}?"
    return ""


def _fields(thing: object) -> list[str]:
    own = getattr(thing, "__dataclass_fields__", None) or getattr(thing, "_fields", ())
    names = dict.fromkeys([*own, *dir(thing)])
    return [name for name in names if name[0] != "_" and not hasattr(tuple, name)]


def for_a_missing_file(error: BaseException, folder: Path) -> str:
    """Notice a path or a module that was only right on its author's computer."""
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        if found := _beside(folder, f"{error.name}.py"):
            return f"Did you mean {PurePath(found).stem}?"
        return f"It is not installed here, and no {error.name}.py lies beside the bot."
    if isinstance(error, FileNotFoundError) and isinstance(error.filename, str):
        parts = PureWindowsPath(error.filename).parts
        if (found := _beside(folder, *parts)) and found != error.filename:
            return f"Did you mean {found!r}?"
    return ""


@cache  # A bot may fail in the same way in every game.
def _beside(folder: Path, *parts: str) -> str | None:
    """Find the longest ending of a path that names one of the bot's files, in any letter case."""
    files = islice(chain(folder.glob("*"), folder.glob("*/*")), MOST_FILES)
    paths = {path.lower(): path for path in (f.relative_to(folder).as_posix() for f in files)}
    endings = ("/".join(parts[start:]).lower() for start in range(len(parts)))
    return next(filter(None, map(paths.get, endings)), None)


def for_a_missing_function(name: str, defined: Mapping[str, object]) -> str:
    """Notice a function whose name is a little off, or that is inside a class."""
    functions = {own.lower(): own for own, thing in defined.items() if inspect.isfunction(thing)}
    if close := get_close_matches(name.lower(), functions, n=1):
        return f"Is {functions[close[0]]} meant to be it? "
    for own, thing in defined.items():
        if inspect.isclass(thing) and name in vars(thing):
            return f"The one inside the class {own} does not count. "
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
