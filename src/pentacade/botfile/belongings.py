"""The modules and data files that belong to a bot, and how they travel with it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from pentacade.core.errors import BadFile

Files: TypeAlias = tuple[tuple[str, bytes], ...]
"""Each file's path inside a folder, and its content."""

MOST_FILES = 1000
MOST_BYTES = 20_000_000
UNWANTED = {"__pycache__", ".git"}

# The code is searched and not parsed, so that a file with a syntax error keeps its helpers too.
IMPORT = re.compile(r"\bfrom[ \t]+(\w+)[\w.]*[ \t]+import\b[^\n;]*|\bimport[ \t]+([\w., \t]+)")
PART_OF_A_PATH = re.compile(r"""(?<=["'/\\])[^"'/\\\n]{1,255}(?=["'/\\])""")


def imported_beside(file: Path, text: str) -> list[Path]:
    """Find the modules and packages beside a file that it imports, directly or through others."""
    entries = _entries(file.parent)
    found: dict[Path, None] = {}
    waiting = [text]
    while waiting:
        for name in _imports(waiting.pop()):
            helper = entries.get(f"{name}.py") or entries.get(name)
            if helper and helper != file and helper not in found and (code := _code_in(helper)):
                found[helper] = None
                waiting += code
    return list(found)


def named_beside(file: Path, text: str) -> list[Path]:
    """Find the files and folders beside a file that it or its helpers name, as in `open`."""
    texts = [text, *(code for helper in imported_beside(file, text) for code in _code_in(helper))]
    names = {name for each in texts for name in PART_OF_A_PATH.findall(each)}
    return [path for name, path in _entries(file.parent).items() if name in names and path != file]


def gathered(root: Path, paths: Iterable[Path]) -> Files:
    """Read some files and folders inside `root`, or raise `BadFile` if they are too much."""
    sizes: dict[Path, int] = {}
    try:
        for file in (file for path in paths for file in _files_in(path)):
            sizes[file] = file.stat().st_size
            if len(sizes) > MOST_FILES or sum(sizes.values()) > MOST_BYTES:
                raise BadFile(
                    f"A bot may bring at most {MOST_FILES:,} files, "
                    f"of {MOST_BYTES // 1_000_000} MB in all."
                )
        return tuple((f.relative_to(root).as_posix(), f.read_bytes()) for f in sorted(sizes))
    except OSError as error:
        raise BadFile(f"A file beside the bot cannot be read: {error.strerror}.") from None


def unpack(files: Files, folder: Path) -> None:
    """Write gathered files into a folder."""
    for name, content in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _entries(folder: Path) -> dict[str, Path]:
    with suppress(OSError):
        return {path.name: path for path in sorted(folder.iterdir())}
    return {}


def _imports(text: str) -> Iterator[str]:
    for source, modules in IMPORT.findall(text):
        yield from [source] if source else re.findall(r"(?:^|,)[ \t]*(\w+)", modules)


def _code_in(helper: Path) -> list[str]:
    files = [file for file in _files_in(helper) if file.suffix == ".py"]
    with suppress(OSError):
        return [file.read_text("utf-8", "replace") for file in files]
    return []


def _files_in(path: Path) -> Iterator[Path]:
    """Walk a folder, but follow no link, which could lead to another student's work."""
    if path.is_symlink() or path.name in UNWANTED:
        return
    if path.is_file():
        yield path
    for inner in _entries(path).values():
        yield from _files_in(inner)
