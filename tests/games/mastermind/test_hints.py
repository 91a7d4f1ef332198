import re
from collections import Counter
from functools import cache

import pytest

from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.coach import MastermindCoach
from pentacade.games.mastermind.codes import COLOURS, Feedback, Row, Size
from pentacade.games.mastermind.deductions import Way, deduce, deductions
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
        "but not both": lambda code: len(set(pegs) & set(code)) == 1,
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
    it = f"(?:It|{best.upper()})"
    ringed = [n for n, row in rows.items() if not row.feedback.exact]

    def most(guess):
        return max(Counter(view.size.clue(code, guess) for code in left).values())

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
        r"Look at the rows with only rings\. Which holes are left\?": lambda: ringed,
        rf"Row (\d+) has (?:all |just )?(no|\d) pins?{SO}(.*?)\.": lambda n, count, so: (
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
        rf"Rows (\d+) and (\d+) differ only in hole (\d)\. "
        rf"Row (\d+) has more solid pins{SO}(.*?)\.": (
            lambda one, other, hole, n, so: (
                changed(one, other) == [hole]
                and rows[n].feedback.exact > rows[one + other - n].feedback.exact
                and follows(so, one, other)
            )
        ),
        rf"Rows (\d+) and (\d+) differ in one colour\. Swapping {PEGS} for {PEGS} adds a pin"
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
        rf"Row (\d+) has (\d) pins\. It could not get that many without {PEGS}{SO}(.*?)\.": (
            lambda n, count, peg, so: (
                pins(n) == count > view.pegs - rows[n].guess.count(letters(peg)) and follows(so, n)
            )
        ),
        rf"Row (\d+) has (\d) solid pins?{SO}keep \2 of its pegs in place, and change the rest\.": (
            lambda n, count: rows[n].feedback.exact == count
        ),
        rf"Row (\d+) has all its pins\. Rings say no to {PEGS} in holes (.*?){SO}(.*?)\.": (
            lambda n, peg, holes, so: (
                pins(n) == view.pegs
                and all(
                    any(rows[r].guess[int(hole) - 1] == letters(peg) for r in ringed)
                    for hole in re.findall(r"\d", holes)
                )
                and follows(so, n, *ringed)
            )
        ),
        rf"{it} (?:has|tries|moves) {PEGS} (?:in|to) hole (\d)(?: instead)?\.": lambda peg, n: (
            best[n - 1] == letters(peg)
        ),
        rf"{it} leaves out {PEGS}\.": lambda pegs: not set(letters(pegs)) & set(best),
        rf"{it} (?:uses|picks) {PEGS}\.": lambda pegs: set(letters(pegs)) <= set(best),
        rf"{it} uses those colours\.": lambda: all(set(code) == set(best) for code in left),
        rf"{it} keeps {PEGS} in place\.": lambda pegs: any(
            letters(pegs) == "".join(a for a, b in zip(best, row.guess, strict=True) if a == b)
            for row in view.rows
        ),
        r"You know that now, so this tests something else\.": lambda: best not in left,
        rf"{PEGS} could leave (\d+) codes\. {PEGS} leaves (\d+) at most\.": lambda a, n, b, m: (
            (letters(a), letters(b)) == (worst, best) and most(worst) == n > m == most(best)
        ),
        rf"Try {PEGS}\.": lambda code: letters(code) == best,
        r"It (must|could|cannot) .*?[.!]": lambda how: (
            how == ("must" if left == [best] else "could" if best in left else "cannot")
        ),
        rf"Row (\d+) says no to {PEGS}\.": lambda n, code: (
            letters(code) == worst and worst not in fitting(view.size, (rows[n],))
        ),
        rf"{PEGS} usually finds the code sooner\.": lambda code: (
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
    reds = View(Size(repeats=True), (Row("rrrr", Feedback(2, 0)), Row("rrrb", Feedback(1, 1))))
    ways = set()
    for view in (reds, *(position.view for position in hinted("mastermind"))):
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
            "Rows 1 and 2 differ in one colour. Swapping violet for yellow adds a pin, "
            "so yellow is in the code.",
        ),
        (
            Size(repeats=True),
            "royg",
            ("rrbo",),
            "Look at row 1. Is any peg in the right place?",
            "Row 1 has 1 solid pin, so keep 1 of its pegs in place, and change the rest.",
        ),
        (
            Size(),
            "vboy",
            ("yvbo", "bvyo", "oyvb"),
            "Look at the rows with only rings. Which holes are left?",
            "Row 1 has all its pins. Rings say no to yellow in holes 1, 2 and 3, "
            "so yellow goes in hole 4.",
        ),
    ],
)
def test_a_hint_teaches_a_deduction(size, secret, guesses, nudge, reason):
    view = View(size, tuple(Row(guess, size.clue(secret, guess)) for guess in guesses))
    steps = hint(view, MastermindCoach().advise(view), "full")
    assert (str(steps.nudge), str(steps.reason)) == (nudge, reason)


def test_every_row_gives_a_deduction_and_the_guess_obeys_it_whenever_it_obeys_any():
    for view, advice, hints, _ in hinted("mastermind"):
        if view.rows:
            best, rows = advice.best.code, list(enumerate(view.telling_rows, 1))
            obeyed = any(found.holds(best) for found in deductions(view.size, rows))
            assert deduce(view, best).holds(best) == obeyed
            assert str(hints["full"].move) != advice.reason
