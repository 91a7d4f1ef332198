"""Small stages to start from."""

from pathlib import Path

NAMES = ("flat", "rooftops", "river", "tower")


def template(name: str) -> str:
    """Return a template's text."""
    return Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8")
