"""Writing the files that a person asks for by name, or saying why that cannot be done."""

import os
from typing import TypeAlias

from pentacade.core.errors import BadOption
from pentacade.core.textfile import typed_path

File: TypeAlias = str | os.PathLike[str]


def check_writable(file: File) -> None:
    """Refuse a file for results now, and not after the long work that leads to them."""
    path = typed_path(os.fspath(file))
    if path.suffix.lower() == ".py":
        raise BadOption(f"{path} could be a bot, so results are not written to it.")
    is_new = not os.path.lexists(path)
    write_text(path, "", mode="a")
    if is_new:
        path.unlink()


def write_text(file: File, text: str, mode: str = "w") -> None:
    """Write text in UTF-8, with its line ends as they stand. `mode` is that of `open`."""
    path = typed_path(os.fspath(file))
    try:
        with path.open(mode, encoding="utf-8", newline="") as stream:
            stream.write(text)
    except FileExistsError:
        raise BadOption(f"{file} already exists, and was left alone. Pick another name.") from None
    except OSError as error:
        raise BadOption(f"{file} cannot be written: {error.strerror}.") from None
