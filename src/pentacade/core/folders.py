"""Where saves and caches live, and how to write a file there safely."""

import os
from pathlib import Path

import platformdirs

APP = "pentacade"


def data_folder() -> Path:
    """Return the folder for what cannot be made again: games, scores and settings."""
    if home := os.environ.get("PENTACADE_HOME"):
        return Path(home).expanduser()
    return platformdirs.user_data_path(APP, appauthor=False)


def cache_folder() -> Path:
    """Return the folder for what can be made again: tables, pictures and music."""
    if cache := os.environ.get("PENTACADE_CACHE"):
        return Path(cache).expanduser()
    if os.environ.get("PENTACADE_HOME"):
        return data_folder() / "cache"
    return platformdirs.user_cache_path(APP, appauthor=False)


def replace_file(path: Path, content: bytes, durable: bool = True) -> None:
    """Replace a file in one step, so that no reader sees half of it.

    A `durable` file is on the disk before it replaces the old one, in case the power fails.
    """
    draft = path.with_name(f"{path.name}.{os.urandom(16).hex()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> bool:
    """Replace a file that can be done without, making its folder. Say whether that worked."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, content, durable=False)
    except OSError:
        return False
    return True
