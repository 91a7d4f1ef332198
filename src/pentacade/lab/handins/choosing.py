"""Which of a student's files is the bot to grade. No file is tried: only names and dates count."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pentacade.lab.handins.code import Code
from pentacade.lab.handins.gathering import Held

SET_ASIDE = re.compile(
    r"(?<![a-z])(?:old|backups?|bak|drafts?|examples?|samples?|starter|template|readme|tests?"
    r"|opponents?|baselines?)(?![a-z])"
)
VERSION = re.compile(
    r"(?<![a-z])(?:v(?:ersion)?(?=[ _-]?\d)|final|new|fixed|copy|resub\w*)(?![a-z])|\d+"
)
USUAL_NAMES = ("bot", "mybot")
SAME_TIME = 60  # seconds. A download or a clone dates its files a moment apart.


def chosen(candidates: Mapping[Held, Code]) -> Held:
    """Narrow the candidates down by one rule after another."""
    left = list(candidates)

    def keep_best(merit: Callable[[Held], Any]) -> None:
        merits = [merit(held) for held in left]
        best = max(merits)
        left[:] = [held for held, own in zip(left, merits, strict=True) if own == best]

    keep_best(lambda held: candidates[held].is_bot)
    keep_best(lambda held: not SET_ASIDE.search(str(held.place).lower()))
    imported = {name for held in left for name in candidates[held].wants}
    keep_best(lambda held: held.usual_place.name not in imported)
    left[:] = latest_versions(left)
    keep_best(lambda held: _without_version(held.place.name) in USUAL_NAMES)
    keep_best(lambda held: held.upload)
    newest = max(held.file.modified for held in left)
    keep_best(lambda held: held.file.modified > newest - SAME_TIME)
    keep_best(lambda held: (candidates[held].is_python, -len(held.place.parts)))
    return left[0]


def latest_versions(files: Sequence[Held]) -> list[Held]:
    """Drop `bot.py` for `bot (1).py` or `bot_v2.py`, and `try1/bot.py` for `try2/bot.py`."""
    latest: dict[str, tuple[int, list[float]]] = {}
    for held in files:
        key = _without_version(str(held.place))
        latest[key] = max(latest.get(key, (0, [])), version_of(held))
    return [h for h in files if version_of(h) == latest[_without_version(str(h.place))]]


def version_of(held: Held) -> tuple[int, list[float]]:
    """Order the copies of one file: by the site's own count, and then by their names."""
    marks = [mark for mark in VERSION.findall(str(held.place).lower()) if mark[0] != "v"]
    words = {"final": math.inf}
    return held.upload, [float(m) if m.isdecimal() else words.get(m, 1) for m in marks]


def _without_version(path: str) -> str:
    stem = re.sub(r"(?:\.(?:pyw?|ipynb|txt|json))+$", "", path.lower())
    return re.sub(r"[\W_]", "", VERSION.sub("", stem))
