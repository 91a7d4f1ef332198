"""Where saves and caches live, and how to write a file there safely."""

import os
from pathlib import Path
from uuid import uuid4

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


def write_whole(path: Path, content: bytes) -> bool:
    """Replace a file in one step, so that no reader sees half of it. Say whether that worked."""
    draft = path.with_name(f"{path.name}.{uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError:
        return False
    return True
