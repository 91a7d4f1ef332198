"""The modules and data files that belong to a bot, and how they travel with it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from pentacade.core.errors import BadFile
from pentacade.core.textfile import read_text

Files: TypeAlias = tuple[tuple[str, bytes], ...]
"""Each file's path inside a folder, and its content."""

MOST_FILES = 1000
MOST_BYTES = 20_000_000
UNWANTED = {"__pycache__", ".git"}

# The code is searched and not parsed, so that a file with a syntax error keeps its helpers too.
IMPORT = re.compile(r"\bfrom[ \t]+(\w+)[\w.]*[ \t]+import\b[^\n;]*|\bimport[ \t]+([\w., \t]+)")
PART_OF_A_PATH = re.compile(r"""(?<=["'/\\])[^"'/\\\n]{1,255}(?=["'/\\])""")


class Belongings(NamedTuple):
    """What lies beside a bot's file, and is used by it or by its helpers."""

    helpers: tuple[Path, ...] = ()
    """The modules and packages that are imported."""
    data: tuple[Path, ...] = ()
    """The files and folders that are named, as in `open`."""


def belongings_of(file: Path, text: str) -> Belongings:
    """Search a bot's code, and that of each helper that it leads to."""
    beside = {name: path for name, path in _entries(file.parent).items() if path != file}
    helpers, texts = list[Path](), [text]
    for each in texts:  # The list grows meanwhile.
        for name in _imports(each):
            helper = beside.get(f"{name}.py") or beside.get(name)
            if helper and helper not in helpers and (code := list(_code_in(helper))):
                helpers.append(helper)
                texts += code
    names = {name for each in texts for name in PART_OF_A_PATH.findall(each)}
    return Belongings(tuple(helpers), tuple(beside[name] for name in beside if name in names))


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


def _code_in(helper: Path) -> Iterator[str]:
    for file in _files_in(helper):
        if file.suffix == ".py":
            try:
                yield read_text(file, "helper", MOST_BYTES)
            except BadFile:
                yield ""  # It is a helper all the same, and importing it will say what is wrong.


def _files_in(path: Path) -> Iterator[Path]:
    """Walk a folder, but not the folders that it links to, which could lead in a circle."""
    if path.is_file():
        yield path
    for inner in _entries(path).values():
        if inner.name not in UNWANTED and not (inner.is_symlink() and inner.is_dir()):
            yield from _files_in(inner)
