"""Building HTML and SVG so that text can only ever be text."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Markup(str):
    """Text that is already HTML."""

    def __html__(self) -> str:
        """Tell a template not to escape it again."""
        return self


Content: TypeAlias = "str | Iterable[Content]"


def tag(name: str, *content: Content, **attributes: str | float) -> Markup:
    """Write an element. `class_` becomes `class`, and `aria_label` becomes `aria-label`."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
    )
    return Markup(f"<{name}{written}>{_joined(content)}</{name}>")


def _value(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 1):g}"


def _joined(content: Content) -> str:
    if isinstance(content, Markup):
        return content
    return escape(content) if isinstance(content, str) else "".join(map(_joined, content))
