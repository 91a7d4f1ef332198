import re
from functools import cache

import pytest

from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.coach import MastermindCoach
from pentacade.games.mastermind.codes import COLOURS, Feedback, Row, Size
from pentacade.games.mastermind.deductions import Way, deductions
from pentacade.games.mastermind.hints import hint
from tests.hinting import check_claims, hinted

NAME = f"(?:{'|'.join(COLOURS.values())})"
PEGS, SO = rf"({NAME}(?:,? (?:and )?{NAME})*)", r"(?:, so|\. So) "


def letters(said):
    return "".join(name[0] for name in re.findall(NAME, said))


@cache
def fitting(size, rows):
    return [c for c in size.codes if all(size.clue(c, guess) == clue for guess, clue in rows)]


def proves(codes, said):
    """Say whether the second half of a deduction is true of all these codes."""
    pegs, hole = letters(said), int(("0" + "".join(re.findall(r"\d", said)))[-1]) - 1
    forms = {
        "(is|are) in the code": lambda code: set(pegs) <= set(code),
        "(is|are) not in the code": lambda code: not set(pegs) & set(code),
        "goes in hole": lambda code: code[hole] == pegs,
        "cannot go in hole": lambda code: code[hole] != pegs,
        r"the code has \d of": lambda code: len(set(pegs) & set(code)) == hole + 1,
    }
    (holds,) = (holds for form, holds in forms.items() if re.search(form, said))
    return pegs and codes and all(map(holds, codes))


def claims_about(view, advice):
    rows, left, best = (
        dict(enumerate(view.rows, 1)),
        fitting(view.size, view.rows),
        advice.best.code,
    )
    worst = advice.options[-1].move.code

    def follows(said, *numbers):  # From the rows that it names, and no others.
        return proves(fitting(view.size, tuple(rows[n] for n in numbers)), said)

    def pins(n):
        return sum(rows[n].feedback)

    def marks(n, pegs):
        marked = zip(rows[n].guess, rows[n].feedback.marks, strict=True)
        return {mark for peg, mark in marked if peg in letters(pegs)}

    def swap_wins(worse, better, old, new):
        swapped = rows[worse].guess.replace(letters(old), letters(new), 1)
        return sorted(swapped) == sorted(rows[better].guess) and pins(better) == pins(worse) + 1

    def changed(one, other):
        pairs = enumerate(zip(rows[one].guess, rows[other].guess, strict=True), 1)
        return [hole for hole, (old, new) in pairs if old != new]

    return {
        r"What could a first guess tell you\?|There are no clues yet\. .*?\.": lambda: not rows,
        r"Look at rows? (\d+)(?: and (\d+))?\. .*\?": lambda *ns: all(n in rows for n in ns if n),
        r"Think of a code\. Does it fit every row\?|I see no easy step\.": lambda: rows,
        rf"Row (\d+) has (?:all )?(no|\d) pins?{SO}(.*?)\.": lambda n, count, so: (
            pins(n) == (0 if count == "no" else count) and follows(so, n)
        ),
        rf"Row (\d+) has only (\d) pins?\. The code needs (\d) other colours?{SO}(.*?)\.": (
            lambda n, count, more, so: pins(n) == count == view.pegs - more and follows(so, n)
        ),
        rf"Row (\d+) is all {PEGS} and has (\d) pins?{SO}(.*?)\.": lambda n, peg, count, so: (
            set(rows[n].guess) == {letters(peg)} and pins(n) == count and follows(so, n)
        ),
        rf"Row (\d+) has only rings{SO}(.*?)\.": lambda n, so: (
            rows[n].feedback.exact == 0 < pins(n) and follows(so, n)
        ),
        rf"Rows (\d+) and (\d+) differ only in hole (\d)\. Row (\d+) has more right{SO}(.*?)\.": (
            lambda one, other, hole, n, so: (
                changed(one, other) == [hole]
                and rows[n].feedback.exact > rows[one + other - n].feedback.exact
                and follows(so, one, other)
            )
        ),
        rf"Rows (\d+) and (\d+) differ in one colour\. Swapping {PEGS} for {PEGS} wins a pin"
        rf"{SO}(.*?)\.": lambda one, other, old, new, so: (
            swap_wins(*sorted((one, other), key=pins), old, new) and follows(so, one, other)
        ),
        rf"Row (\d+) rules out {PEGS}, yet row (\d+) has (\d) pins?{SO}(.*?)\.": (
            lambda blank, pegs, n, count, so: (
                follows(f"{pegs} is not in the code", blank)
                and pins(n) == count
                and follows(so, blank, n)
            )
        ),
        rf"Row (\d+) has a tick for {PEGS}{SO}(.*?)\.": lambda n, peg, so: (
            "b" in marks(n, peg) and follows(so, n)
        ),
        rf"Row (\d+) has a ring for {PEGS}{SO}\2 goes in another hole\.": lambda n, peg: (
            "w" in marks(n, peg) and follows(f"{peg} is in the code", n)
        ),
        rf"Row (\d+) has only crosses for {PEGS}{SO}\w+ \w+ not in the code\.": lambda n, pegs: (
            marks(n, pegs) == {"x"} and follows(f"{pegs} are not in the code", n)
        ),
        rf"(?:The one code that fits has|All (\d+) codes left have) {PEGS}( in hole \d)?\.": (
            lambda n, peg, hole: (
                (n or 1) == len(left)
                and proves(left, f"{peg} goes{hole}" if hole else f"{peg} is in the code")
            )
        ),
        r"(\d+) codes fit, so guess to learn more\.": lambda n: n == len(left),
        rf"Try {PEGS}\. It (must|could|cannot) .*?[.!]": lambda code, how: (
            letters(code) == best
            and how == ("must" if left == [best] else "could" if best in left else "cannot")
        ),
        rf"Row (\d+) says no to {PEGS}\.": lambda n, code: (
            letters(code) == worst and worst not in fitting(view.size, (rows[n],))
        ),
        rf"{PEGS} finds the code sooner, as a rule\.": lambda code: (
            letters(code) == best and advice.options[0].value < advice.options[-1].value
        ),
        rf"{PEGS} is as good as a guess can be\.": lambda code: (
            letters(code) == worst and advice.options[0].value == advice.options[-1].value
        ),
    }


def test_every_claim_of_a_hint_is_true_and_follows_from_the_rows_that_it_names():
    for position in hinted("mastermind"):
        check_claims(position, claims_about(position.view, position.advice))


def test_every_way_of_reasoning_is_sound_whether_or_not_it_is_the_one_taught():
    ways, all_red = set(), View(Size(repeats=True), (Row("rrrr", Feedback(2, 0)),))
    for view in (all_red, *(position.view for position in hinted("mastermind"))):
        for found in deductions(view.size, list(enumerate(view.rows, 1))):
            ways.add(found.way)
            codes = fitting(view.size, tuple(view.rows[n - 1] for n in found.rows))
            assert all(map(found.holds, codes)), (found, view)
    assert ways == set(Way)


@pytest.mark.parametrize(
    ("size", "secret", "guesses", "nudge", "reason"),
    [
        (
            Size(),
            "obrg",
            ("royg", "robg"),
            "Look at row 2. How many pins did it get?",
            "Row 2 has all 4 pins, so red, orange, blue and green are in the code.",
        ),
        (
            Size(),
            "ryob",
            ("royg", "rogv"),
            "Look at rows 1 and 2. What changed?",
            "Rows 1 and 2 differ in one colour. Swapping violet for yellow wins a pin, "
            "so yellow is in the code.",
        ),
        (
            Size(repeats=True),
            "royg",
            ("rrbo",),
            "Think of a code. Does it fit every row?",
            "I see no easy step. 230 codes fit, so guess to learn more.",
        ),
    ],
)
def test_a_hint_teaches_a_deduction_or_says_that_it_has_none(size, secret, guesses, nudge, reason):
    view = View(size, tuple(Row(guess, size.clue(secret, guess)) for guess in guesses))
    steps = hint(view, MastermindCoach().advise(view), "full")
    assert (str(steps.nudge), str(steps.reason)) == (nudge, reason)
