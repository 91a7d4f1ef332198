"""Long sentences, folded between words where a terminal would cut them anywhere."""

import re
from collections.abc import Iterable, Iterator
from textwrap import TextWrapper

KEPT_WHOLE = re.compile(r"\S  +\S|^ *pentacade ")  # a table's row, or a command to copy


def folded(lines: Iterable[str], width: int) -> Iterator[str]:
    """Fold each sentence under its own indent."""
    wrapper = TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    for line in lines:
        if len(line) <= width or KEPT_WHOLE.search(line):
            yield line
        else:
            wrapper.subsequent_indent = " " * (len(line) - len(line.lstrip(" -")))
            yield from wrapper.wrap(line)
