"""Long sentences, folded between words where a terminal would cut them anywhere."""

import re
from collections.abc import Iterable, Iterator
from textwrap import TextWrapper

KEPT_WHOLE = re.compile(r"\S  +\S|^ *pentacade ")  # a table's row, or a command to copy
BRACKETED = re.compile(r"\([^()]*\)\S*")
GLUE = "\0"  # Stands for a space at which a line must not be folded.


def folded(lines: Iterable[str], width: int) -> Iterator[str]:
    """Fold each sentence under its own indent, and not inside brackets that fit on a line."""
    wrapper = TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    for line in lines:
        if len(line) <= width or KEPT_WHOLE.search(line):
            yield line
        else:
            wrapper.subsequent_indent = " " * (len(line) - len(line.lstrip(" -")))
            glued = _glued(line, width - len(wrapper.subsequent_indent))
            yield from (part.replace(GLUE, " ") for part in wrapper.wrap(glued))


def _glued(line: str, room: int) -> str:
    return BRACKETED.sub(lambda m: m[0].replace(" ", GLUE) if len(m[0]) <= room else m[0], line)
