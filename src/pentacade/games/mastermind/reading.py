"""The one reader of codes and of feedback, for prompts, records, bots' answers and `advise`.

Text is cut into words first, so that `goby=1A2B` is `goby`, `=`, `1`, `a`, `2` and `b`.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeAlias

from pentacade.core.errors import UnreadableMove
from pentacade.core.options import whole_number
from pentacade.core.record import plain
from pentacade.games.mastermind.codes import (
    ABSENT,
    COLOURS,
    ELSEWHERE,
    LETTERS,
    MARKS,
    RIGHT,
    Clue,
    Code,
    Feedback,
    Marks,
    Size,
)
from pentacade.games.mastermind.moves import Verb

Words: TypeAlias = Sequence[str]

MARK = "="  # Stands between a code and its feedback.
OTHER_MARKS = re.compile(r"[-=]>|[:→]")
DECIMALS = re.compile(r"(?<=[0-9])\.0+\b")  # Spreadsheets write 1 as 1.0.
FULL_STOP = re.compile(r"(?<![0-9])\.|\.$")  # After a digit it may be a decimal point.
DASH_FOR_NONE = re.compile(r"(?<==) ?-+(?= |$)")  # As in goby=-.
WORD = re.compile(r"[0-9]+|[^\W\d_]+|[^-\u2013\s/+&'()\[\]]")
VERBS = {verb.value: verb for verb in Verb}

DIGITS = "12345678"
INITIALS = {name: letter for letter, name in COLOURS.items()}
NUMBER_NAMES = {4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}

# What people call the two numbers. B is in both: black beside W, but the second number in 1A2B.
EXACT = ("a", "black", "blacks", "bull", "bulls", "exact", "in place", "●")
MISPLACED = ("w", "c", "white", "whites", "cow", "cows", "misplaced", "○")
LABEL = "|".join((*EXACT, *MISPLACED, "b"))
COUNTED = re.compile(rf"([0-9]) ({LABEL})(?: ([0-9]) ({LABEL}))?")
TWO_NUMBERS = re.compile(r"([0-9])(?: | = |)([0-9])")
PINS = re.compile(r"[bw]+|[bw]( [bw])+|(black|white)( black| white)*|[●○·]( [●○·])*")
NO_PINS = ("none", "nothing")
LONGEST_FEEDBACK = 6  # words
MARK_NAMES = {
    **dict.fromkeys(("black", "right", "●"), RIGHT),
    **dict.fromkeys(("white", "wrong", "○"), ELSEWHERE),
    **dict.fromkeys(("none", "·", "_", "\N{MULTIPLICATION SIGN}"), ABSENT),
}


def words_of(text: str) -> list[str]:
    """Cut text into runs of digits, runs of letters and single signs, without the separators."""
    marked = DASH_FOR_NONE.sub(" none", OTHER_MARKS.sub(MARK, plain(text)))
    tidy = FULL_STOP.sub(" ", DECIMALS.sub("", marked))
    return [word for word in WORD.findall(tidy) if word != "and"]


def split_verb(text: str) -> tuple[Verb | None, Words]:
    """Return a move's verb, if it was written, and the words after it."""
    words = words_of(text)
    if words and words[0] in VERBS:
        return VERBS[words[0]], unmarked(words[1:])
    return None, words


def unmarked(words: Words) -> Words:
    """Drop the mark that some words start with."""
    return words[1:] if words and words[0] == MARK else words


def split_row_number(words: Words) -> tuple[int | None, Words]:
    """Return the number that `2 1 1` or `row 2: 1 1` starts with, and the words after it."""
    first, *rest = (words[1:] if words and words[0] == "row" else words) or [""]
    return whole_number(first), unmarked(rest)


# Codes


def read_code(size: Size, words: Words) -> Code:
    """Read letters, colour names or digits that count through the colours, or say what is wrong."""
    pegs = [INITIALS.get(word, word) for word in words]
    code = "".join(pegs)
    if is_in_digits(words):
        code = _from_digits(size, words)
    # A word such as "purple" is named whole, or its first letter would be blamed as pink.
    strangers = [word for word in pegs if len(word) > size.pegs and _is_no_code(word)]
    strangers += [letter for letter in code if letter not in size.letters]
    if strangers:
        raise UnreadableMove(f"{size.not_a_colour(strangers[0])} {_about_digits(size, code)}")
    if len(code) != size.pegs:
        but = f", but that has {len(code)}" if code else ""
        raise UnreadableMove(f"A code has {size.pegs} pegs, such as {size.example}{but}.")
    size.check_repeats(code)
    return code


def is_in_digits(words: Words) -> bool:
    """Say whether a code was typed as digits."""
    return bool(words) and all(map(_is_number, words))


def in_digits(code: Code) -> str:
    """Write a code as someone who types digits would."""
    return code.translate(str.maketrans(LETTERS, DIGITS))


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def _is_no_code(word: str) -> bool:
    return not _is_number(word) and bool(set(word) - set(LETTERS))


def _from_digits(size: Size, words: Words) -> Code:
    digits = "".join(words)
    if stranger := next((d for d in digits if d not in DIGITS[: size.colours]), None):
        raise UnreadableMove(
            f"There is no colour {stranger}. The digits 1 to {size.colours} stand for "
            f"{' '.join(size.letters)}."
        )
    if 1 < len(words) < len(digits):  # Part of it may be feedback, as in 123 1.
        raise UnreadableMove(
            f"Write a code's {size.pegs} digits together, as in {in_digits(size.example)}."
        )
    return digits.translate(str.maketrans(DIGITS, LETTERS))


def _about_digits(size: Size, code: str) -> str:
    mixed = ", but not mixed with letters" if any(map(_is_number, code)) else ""
    return f"Any {NUMBER_NAMES[size.colours]} colours can be typed as 1 to {size.colours}{mixed}."


def split_code(size: Size, words: Words) -> tuple[Words, Words]:
    """Divide a row into the words of its code and those that follow, such as its feedback."""
    end = _end_of_code(size, words)
    code, rest = words[:end], words[end:]
    if end > 1 and rest and rest[0] in ("b", "w", "white") and not is_in_digits(code):
        raise UnreadableMove(
            f"The '{rest[0]}' could be one peg too many, or a pin of the feedback. "
            f"Put {MARK} between a guess and its feedback."
        )
    return code, unmarked(rest)


def starts_with_code(size: Size, words: Words) -> bool:
    """Say whether the first words have the shape of a code, be it a legal one or not."""
    pegs = "".join(INITIALS.get(word, word) for word in words[: _end_of_code(size, words)])
    return len(pegs) == size.pegs and not _is_no_code(pegs)


def _end_of_code(size: Size, words: Words) -> int:
    pegs = 0
    for place, word in enumerate(words):
        if pegs >= size.pegs or not word.isalnum() or _is_number(word) != _is_number(words[0]):
            return place
        pegs += len(INITIALS.get(word, word))
    return len(words)


# Feedback


def read_clue(size: Size, words: Words) -> Clue:
    """Read the kind of feedback that a game of this size gives."""
    if not size.junior:
        return read_feedback(words)
    marks = "".join(MARK_NAMES.get(word, word) for word in words)
    if list(words) in ([word] for word in NO_PINS):
        marks = ABSENT * size.pegs
    if len(marks) != size.pegs or not set(marks) <= set(MARKS):
        raise UnreadableMove(
            f"Junior feedback is a mark for each of the {size.pegs} pegs, in their order, such as "
            f"{('bwx' * 2)[: size.pegs]}: b for the right place, w for a wrong place, x if it is "
            "not there."
        )
    return Marks(marks)


def read_feedback(words: Words) -> Feedback:
    """Read two numbers (`1 2`), counts with labels (`1A2B`, `1 black 2 white`) or pins (`BWW`)."""
    text = " ".join(words)
    if found := TWO_NUMBERS.fullmatch(text):
        return Feedback(int(found[1]), int(found[2]))
    if (found := COUNTED.fullmatch(text)) and (pair := _from_counts(found)):
        return pair
    if PINS.fullmatch(text):
        return Feedback(text.count("b") + text.count("●"), text.count("w") + text.count("○"))
    if text in NO_PINS:
        return Feedback(0, 0)
    raise UnreadableMove(
        "Feedback is two numbers, such as 1 2: the pegs in the right place, "
        "then those of a right colour in a wrong place."
    )


def _from_counts(found: re.Match[str]) -> Feedback | None:
    counts = [(int(found[n]), found[n + 1]) for n in (1, 3) if found[n]]
    exact = [count for count, label in counts if label in EXACT]
    misplaced = [count for count, label in counts if label in MISPLACED]
    unsure = [count for count, label in counts if label == "b"]
    if len(counts) == len(unsure) == 1 and (count := unsure[0]):
        raise UnreadableMove(
            f"{count}B could be black pins, in the right place, or pegs in a wrong place, as in "
            f"0A{count}B. Write both numbers: {count} 0 or 0 {count}."
        )
    (misplaced if exact else exact).extend(unsure)  # B is whichever the other label is not.
    if len(exact) > 1 or len(misplaced) > 1:
        return None
    return Feedback(sum(exact), sum(misplaced))


def split_feedback(size: Size, words: Words) -> tuple[Words, Words]:
    """Divide words into one row's feedback and the rows that follow it."""
    ends = [end for end in range(LONGEST_FEEDBACK, 0, -1) if _is_feedback(size, words[:end])]
    # The most words that leave a whole code after them, so `b w b o y g=1,1` keeps its blue peg.
    end = next((end for end in ends if starts_with_code(size, words[end:])), ends[0] if ends else 2)
    return words[:end], words[end:]


def _is_feedback(size: Size, words: Words) -> bool:
    with suppress(UnreadableMove):
        read_clue(size, words)
        return True
    return False
