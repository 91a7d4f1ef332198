"""A die drawn in characters, for the games that roll one in the terminal."""

PIPS = {
    1: ("     ", "  o  ", "     "),
    2: ("o    ", "     ", "    o"),
    3: ("o    ", "  o  ", "    o"),
    4: ("o   o", "     ", "o   o"),
    5: ("o   o", "  o  ", "o   o"),
    6: ("o   o", "o   o", "o   o"),
}
FINE = str.maketrans("o-|<>[]", "●─│╭╮╰╯")
PLAIN = str.maketrans("<>[]", "++++")


def die_rows(face: int, ascii_only: bool) -> list[str]:
    """Draw a face as five rows of nine characters."""
    rows = ["<------->", *(f"| {row} |" for row in PIPS[face]), "[-------]"]
    return [row.translate(PLAIN if ascii_only else FINE) for row in rows]
