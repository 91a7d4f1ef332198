"""Small pieces of English that messages share."""

from collections.abc import Iterable

QUOTE_LENGTH = 40  # characters


def plural(count: float, one: str, many: str | None = None) -> str:
    """Write `1 point` or `3 points`."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Write `a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def capitalised(text: str) -> str:
    """Begin with a capital. Unlike `str.capitalize`, it leaves any names alone."""
    return text[:1].upper() + text[1:]


def shortened(text: str, length: int) -> str:
    """Cut text to a length, with dots to show that it was cut."""
    return text if len(text) <= length else text[: length - 3].rstrip() + "..."


def printable(text: str) -> str:
    """Put a question mark for each character that a terminal would obey, or cannot show."""
    return "".join(c if c.isprintable() else "?" for c in text)


def quoted(text: str) -> str:
    """Repeat what a person typed, safely and briefly."""
    return f"'{printable(shortened(text, QUOTE_LENGTH))}'"


def beside(name: str, result: str) -> str:
    """Put a result after a name, keeping the digits of a name such as Player 1 apart from it."""
    return f"{name} with {result}" if (name[-1:] + result[:1]).isdigit() else f"{name} {result}"
