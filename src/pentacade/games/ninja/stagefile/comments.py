"""Finds the comments in a stage file, which `tomllib` passes over."""

import re

TOKEN = re.compile(
    r"""(?P<comment>\#[^\r\n]*)
      | (?P<header>\[\[[ \t]*["']?section["']?[ \t]*\]\])
      | '''.*?'{3,5} | \"\"\"(?:\\.|[^\\])*?"{3,5} | '[^']*' | "(?:\\.|[^"\\])*"
      | [^\s#'"]""",
    re.VERBOSE | re.DOTALL,
)


def comments_in(toml: str) -> list[str]:
    """Gather the comments of a valid file: first those of its head, and then each section's.

    Those just above a `[[section]]` are its own, unless they share a line with something else.
    """
    parts: list[list[str]] = [[]]
    waiting: list[str] = []
    last_end = 0
    for token in TOKEN.finditer(toml):
        if token["comment"]:
            has_own_line = not last_end or "\n" in toml[last_end : token.start()]
            (waiting if has_own_line else parts[-1]).append(token[0].rstrip())
        else:
            if token["header"]:
                parts.append([])
            parts[-1] += waiting
            waiting.clear()
        last_end = token.end()
    parts[-1] += waiting
    return ["".join(f"{line}\n" for line in lines) for lines in parts]
