"""The file that was last given for an option, so that a page can offer it and read it again."""

import json
from pathlib import Path
from typing import NamedTuple

from pentacade.core.options import ChoiceOrFile
from pentacade.core.saves import Saves
from pentacade.core.stored_json import read_json


class Reading(NamedTuple):
    """Where a file is, and the option's value that it last gave."""

    path: Path
    value: str


def remember_file(saves: Saves, option: ChoiceOrFile, path: Path, value: str) -> None:
    """Note a file. It stays with this device, and no backup carries it."""
    saves.remember(_key(option), json.dumps({"path": str(path.absolute()), "value": value}))


def recall_file(saves: Saves, option: ChoiceOrFile) -> Reading | None:
    """Return what was noted last, if anything. The value has not been checked."""
    try:
        stored = read_json(saves.recall(_key(option)) or "")
        return Reading(Path(stored["path"]), str(stored["value"]))
    except (ValueError, TypeError, KeyError):
        return None


def _key(option: ChoiceOrFile) -> str:
    return f"own {option.name} file"
