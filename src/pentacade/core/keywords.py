"""A Python caller's keywords, read as the options that a command line would have given."""

import os
from collections.abc import Iterable, Mapping
from numbers import Integral

from pentacade.core.errors import BadOption
from pentacade.core.options import Option
from pentacade.core.record import SEED
from pentacade.core.words import listed, quoted


def from_keywords(declared: Iterable[Option], keywords: Mapping[str, object]) -> dict[str, str]:
    """Write each value as text, loading any file that one names. None leaves an option out."""
    known = {option.name.replace("-", "_"): option for option in declared}
    given = {}
    for keyword, value in keywords.items():
        if (option := known.get(keyword.replace("-", "_"))) is None:
            raise BadOption(f"There is no option {quoted(keyword)}. Try {listed(known, 'or')}.")
        if value is not None:
            given[option.name] = option.enter(spelled(value))
    return given


def spelled(value: object) -> str:
    """Write `[0, 20]` as `0,20`, and `{"ones": 3}` as `ones=3`."""
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers
        return spelled(value.tolist())
    if isinstance(value, Mapping):
        return ",".join(f"{key}={spelled(each)}" for key, each in value.items())
    if isinstance(value, Iterable) and type(value).__str__ is object.__str__:
        return ",".join(map(spelled, value))
    return str(getattr(value, "spelling", value))


def seed_of(seed: object) -> int | None:
    """Check a seed, which a record must be able to hold."""
    if seed is None:
        return None
    if not isinstance(seed, Integral):
        raise BadOption(f"The seed must be a whole number, not {quoted(repr(seed))}.")
    return int(SEED.read(str(int(seed))))
