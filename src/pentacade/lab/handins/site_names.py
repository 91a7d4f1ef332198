"""Reading a student's name out of the name that a course site gave a file or a folder."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from os.path import commonprefix
from typing import NamedTuple

MOODLE = re.compile(
    r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z0-9]+(?:_(?P<file>.*))?", re.DOTALL
)
CANVAS = re.compile(
    r"(?:(?:LATE_)?anon_(?P<anonymous>[A-Za-z0-9]{5})|(?P<name>\w*?)(?:_(?i:late))?_(?P<id>\d+))"
    r"_(?:(?P<upload>\d+)_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
)
GITHUB_FOLDER = "-submissions"
DASH = " - "
COPY_MARK = re.compile(r"(?: ?\(\d{1,3}\)|(?: -)? [Cc]opy(?: \d{1,3})?)$")
AFTER_A_NAME = re.compile(r"[ _-](?:v\d+|final|fixed|resub[a-z]*|report)$", re.IGNORECASE)
ENDING = re.compile(r"(?:\.(?:py|ipynb|tar))?\.[A-Za-z0-9]{1,5}$", re.IGNORECASE)
NOBODYS = re.compile(r"\[template\]|(?:screen ?shot|screen recording|img|image)[ _-]?\d", re.I)
WORK_WORDS = re.compile(
    r"(?<![^\W_])(?:(?:my|pig)?bot|pig|yahtzee|mastermind|highlow|main|helpers?|utils?|strategy"
    r"|player|assignment|homework|hw|lab|week|project|exercise|submissions?|solution|untitled"
    r"|class|period|section|report|readme|instructions|rubric"
    r"|src|code|tests?|data|docs?|notebook|final|new|old|copy|v(?=\d))(?![^\W\d_])",
    re.IGNORECASE,
)


class Owner(NamedTuple):
    """Whose something is."""

    name: str
    id: str | None = None


class Claim(NamedTuple):
    """What a site's name for a file says."""

    owner: Owner
    file: str
    """What the student called it. Empty for a folder that the site made."""
    upload: int = 0
    """Higher for a later upload, where the site numbers them."""


def moodle_or_canvas(name: str, is_folder: bool) -> Claim | None:
    """Read `Ada Byron_17_assignsubmission_file` or `byronada_LATE_17_4021_bot.py`."""
    if found := MOODLE.fullmatch(name):
        return Claim(
            Owner(found["name"], found["id"]), found["file"] or ("" if is_folder else name)
        )
    found = None if is_folder else CANVAS.fullmatch(name)
    if found and not WORK_WORDS.fullmatch(found["name"] or ""):  # Not `hw_1_17_ada.py`.
        number = found["id"] or found["anonymous"]
        owner = Owner(found["name"] or f"Student {number}", number)
        return Claim(owner, found["file"] or found["typed"], int(found["upload"] or 0))
    return None


def google(names: Sequence[str]) -> dict[str, Claim]:
    """Read `Ada Byron - pig.ipynb` and `bot - Ada Byron.py`.

    The student is the side that looks more like a name, or else the one that fewer files share.
    """
    dashed = {name: split(name) for name in names if DASH in split(name)[0]}
    pairs = {pair for stem, _, _ in dashed.values() for pair in permutations(_ends(stem))}
    shared = Counter(side for side, _ in pairs)
    shared_by_people = Counter(side for side, other in pairs if _is_like_a_name(other))

    def likeness(side: str) -> tuple[bool, int, bool, int]:
        return _is_like_a_name(side), -max(shared_by_people[side], 1), " " in side, -shared[side]

    claims = {}
    for name, (stem, mark, ending) in dashed.items():
        people = [side for side in _ends(stem) if side and not _is_about_the_work(side)]
        # Gil New and Al Main are people too, if the other side is their classmates' title.
        titled = (one for one, other in permutations(_ends(stem)) if shared_by_people[other])
        if people := people or [side for side in titled if not is_anyones(side)]:
            sides = stem.split(DASH)
            sides.remove(person := max(people, key=likeness))
            claims[name] = Claim(Owner(person), DASH.join(sides) + mark + ending)
    return claims


def _ends(stem: str) -> tuple[str, str]:
    return stem.rpartition(DASH)[2], stem.partition(DASH)[0]


def _is_about_the_work(text: str) -> bool:
    return bool(WORK_WORDS.search(text)) or text.isdigit()


def _is_like_a_name(text: str) -> bool:
    return not (text.islower() or re.search(r"[\d_]", text) or _is_about_the_work(text))


def own_name(file: str) -> Claim:
    """Read `ada (1).py` and `ada_v2.py` as Ada's. `bot (1).py` may be anyone's."""
    stem, mark, _ = split(file)
    name = AFTER_A_NAME.sub("", stem)
    return Claim(Owner(stem + mark if is_anyones(name) else name), file)


def github_prefix(parent: str, repositories: Sequence[str]) -> str:
    """Return the `pig-` of `pig-submissions/pig-ada`, or of any repositories that share it."""
    if parent.endswith(GITHUB_FOLDER):
        return parent.removesuffix(GITHUB_FOLDER) + "-"
    shared = commonprefix(list(repositories)) if len(repositories) > 1 else ""  # noqa: RUF071
    return shared[: shared.rfind("-") + 1]


def is_anyones(stem: str) -> bool:
    """Say whether a file's name, such as `pig_bot2`, holds nothing that tells whose it is."""
    return not re.search(r"[^\W\d_]|\d{3}", WORK_WORDS.sub("", stem))


def split(name: str) -> tuple[str, str, str]:
    """Cut `bot (1).py.txt` into `bot`, the mark of a copy, and `.py.txt`."""
    stem = ENDING.sub("", name)
    plain = COPY_MARK.sub("", stem)
    return plain, stem[len(plain) :], name[len(stem) :]
