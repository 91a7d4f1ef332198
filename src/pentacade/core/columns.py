"""Plain tables, which stay whole in a pipe and readable on any terminal."""

from collections.abc import Sequence


def columns(rows: Sequence[Sequence[str]], indent: int = 0) -> list[str]:
    """Line the rows' cells up."""
    from rich.cells import cell_len, set_cell_size  # The site's lab does without Rich.

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [(" " * indent + "  ".join(map(set_cell_size, row, widths))).rstrip() for row in rows]
