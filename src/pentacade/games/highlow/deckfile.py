"""Reads a custom deck from a CSV file, however a spreadsheet or a person saved it."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pentacade.core.errors import BadFile, BadOption
from pentacade.core.options import whole_number
from pentacade.core.record import at_line
from pentacade.core.textfile import read_text
from pentacade.core.words import quoted
from pentacade.games.highlow.cards import Card, card_in, read_card
from pentacade.games.highlow.decks import Deck, read_weight

SIZE_LIMIT = 100_000  # bytes
SEPARATORS = ",;\t|:"
BLANKS = SEPARATORS + ' "\xa0'
SKIPPED = ("#", "```")  # a comment, and the fence round text that was copied from a page
LONGEST_CARD = 100  # characters
CARD, RANK, SUIT, WEIGHT = "card", "rank", "suit", "weight"
RANK_HEADINGS = (RANK, "value", "face", "number")
RANK_NUMBERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
SPACED_HEADER = re.compile(
    r'"?cards?"? +"?weights?"?|"?ranks?"? +"?suits?"?(?: +"?weights?"?)?', re.IGNORECASE
)
SPACED_WEIGHT = re.compile(r'(?<! ) ++(?="?[-+.,0-9]++"?$)')
THOUSAND = re.compile(r"1[ '\xa0\u202f]000|1,000\.0+|1\.000,0+")
SCIENTIFIC = re.compile(r"[0-9](\.[0-9]{1,5})?[Ee]\+?0{0,2}[0-3]")


class Header(NamedTuple):
    """The line that names the columns."""

    line: int
    separator: str
    columns: Sequence[str]


def load_deck(path: Path) -> Deck:
    """Read a deck from a file."""
    return parse_deck(read_text(path, "deck", SIZE_LIMIT))


def parse_deck(text: str) -> Deck:
    """Read a deck's table, or raise `BadFile` with the line and the reason."""
    lines = ["" if line.lstrip(BLANKS).startswith(SKIPPED) else line for line in text.split("\n")]
    header = _find_header(lines)
    weights: dict[Card, int] = {}
    listed_on: dict[Card, int] = {}
    for number, cells in _rows(lines, header):
        with at_line(number):
            card, weight = _read_row(cells, header)
        if card in listed_on:
            first = listed_on[card]
            raise BadFile(f"The {card.name} is already on line {first}. Keep one.", number)
        weights[card], listed_on[card] = weight, number
    with at_line(None):
        return Deck.of(weights)


def _find_header(lines: Sequence[str]) -> Header:
    """Skip any title, even one that reads `Cards` and so looks like a header itself."""
    header = None
    for number, line in enumerate(lines, start=1):
        if not line.strip(BLANKS):
            continue
        if found := _as_header(line, number):
            header = found
        elif header and (CARD in header.columns or header.separator in line):
            break
    if header is None:
        raise BadFile(
            "This deck has no header. Put the line 'card,weight' or 'rank,suit' above the cards."
        )
    for column in (CARD, WEIGHT) if CARD in header.columns else (RANK, SUIT, WEIGHT):
        if header.columns.count(column) > 1:
            raise BadFile(f"Two columns are called {column}. Keep one.", header.line)
    return header


def _as_header(line: str, number: int) -> Header | None:
    if SPACED_HEADER.fullmatch(line.strip()):
        return Header(number, " ", (CARD, WEIGHT))
    for separator in sorted(SEPARATORS, key=line.count, reverse=True):
        columns = [cell.strip(BLANKS).lower().removesuffix("s") for cell in line.split(separator)]
        if CARD in columns:
            return Header(number, separator, columns)
        ranks = [heading for heading in RANK_HEADINGS if heading in columns]
        if ranks and SUIT in columns:
            return Header(number, separator, [RANK if c == ranks[0] else c for c in columns])
    return None


def _rows(lines: Sequence[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    """Yield the number and the cells of each line below the header that holds anything."""
    body, separator = [line.strip(" ") for line in lines[header.line :]], header.separator
    if separator == " ":
        # A card's name may have spaces too, so only the last gap divides the columns.
        body, separator = [SPACED_WEIGHT.sub("\t", line) for line in body], "\t"
    unpadded = (re.sub(f'" +(?=[{SEPARATORS}])', '"', line) + "\n" for line in body)
    table = csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True)
    number = header.line + 1
    try:
        for cells in table:
            if "".join(cells).strip().strip(BLANKS):
                yield number, [cell.strip() for cell in cells]
            number = header.line + table.line_num + 1
    except csv.Error:
        raise BadFile("The quotation marks here do not pair up. Remove them.", number) from None


def _read_row(cells: Sequence[str], header: Header) -> tuple[Card, int]:
    row = dict(zip(header.columns, cells, strict=False))
    name = _card_name(row)
    if name.endswith("?"):
        raise BadOption(
            f"The suit of {quoted(name)} was lost in saving. Write it as a letter: S, H, D or C."
        )
    card = read_card(name)
    # A number that no column claims is probably a weight, and must not be dropped in silence.
    for cell in _unclaimed(cells, header.columns):
        if whole_number(cell) is not None:
            raise BadOption(
                f"{quoted(cell)} is not under a column called weight. "
                "Check the header, and write weights as plain digits."
            )
    return card, read_weight(_plain_number(row.get(WEIGHT, ""), header))


def _card_name(row: Mapping[str, str]) -> str:
    """Take the card's own column or, if that holds no card, its rank and its suit."""
    name, rank, suit = (row.get(column, "").strip(BLANKS) for column in (CARD, RANK, SUIT))
    if len(name) > LONGEST_CARD or (not card_in(name) and len(rank + suit) > LONGEST_CARD):
        raise BadOption(f"A card's name is at most {LONGEST_CARD} characters long.")
    if card_in(name) or not (rank or suit):
        return name
    rank = rank or name  # Beside a column of suits, the ranks are often headed "card".
    if not (rank and suit):
        raise BadOption(f"The {SUIT if rank else RANK} of {quoted(rank or suit)} is missing.")
    number = whole_number(rank)
    return f"{rank if number is None else RANK_NUMBERS.get(number, number)} {suit}"


def _unclaimed(cells: Sequence[str], columns: Sequence[str]) -> Sequence[str]:
    if WEIGHT in columns:
        return cells[len(columns) :]
    naming = [place for place, column in enumerate(columns) if column in (CARD, RANK)]
    return [cell for place, cell in enumerate(cells) if place > naming[0] and place not in naming]


def _plain_number(text: str, header: Header) -> str:
    """Undo a spreadsheet's formatting. Semicolons go with decimal commas, which cloud 1,000."""
    if THOUSAND.fullmatch(text) or (text == "1,000" and header.separator != ";"):
        return "1000"
    if text in ("1,000", "1.000"):
        raise BadOption(f"The weight {text} could mean 1 or 1000. Write one of those.")
    if SCIENTIFIC.fullmatch(text):
        return f"{float(text):g}"
    return re.sub(r"(?<=[0-9])[.,]0+$", "", text)
