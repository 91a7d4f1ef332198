"""The built-in stages, and a player's own.

A released file here never changes, because records name it by number and revision. To improve
stage 2, add `2-2.toml` beside `2-1.toml` and raise its entry in `REVISIONS`.
"""

from functools import cache
from pathlib import Path

from pentacade.core.textfile import read_text
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.world.stage import Stage

REVISIONS = {1: 1, 2: 1, 3: 1}  # the latest of each stage
STAGE_NUMBERS = tuple(REVISIONS)
SIZE_LIMIT = 500_000  # bytes


@cache
def built_in(number: int, revision: int | None = None) -> Stage:
    """Return a built-in stage: its latest revision, unless a record asks for another."""
    if revision is None:
        return built_in(number, REVISIONS[number])
    path = Path(__file__).with_name(f"{number}-{revision}.toml")
    return parse_stage(path.read_text(encoding="utf-8"), number, revision)


def load_stage(name: str) -> Stage:
    """Return the stage with this number, or in this file."""
    if name in map(str, STAGE_NUMBERS):
        return built_in(int(name))
    return parse_stage(read_text(Path(name), "stage", SIZE_LIMIT))
