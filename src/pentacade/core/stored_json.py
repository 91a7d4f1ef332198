"""Settings and remembered choices, which are stored as JSON and may come from anyone's backup."""

import json
from typing import Any

SIZE_LIMIT = 2_000_000  # characters: a set-up page remembers a whole stage


def read_json(text: str) -> Any:
    """Parse JSON, or raise `ValueError`, also if it is too long or too deeply nested."""
    if len(text) > SIZE_LIMIT:
        raise ValueError(f"more than {SIZE_LIMIT:,} characters")
    try:
        return json.loads(text)
    except RecursionError:
        raise ValueError("too deeply nested") from None
