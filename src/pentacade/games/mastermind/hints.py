"""Mastermind's hints: the rows to look at, what they prove, and then a guess."""

from collections.abc import Callable

from pentacade.core.coach import Advice
from pentacade.core.voices import Hint, Saying, Voice, say, spaced
from pentacade.core.words import listed, plural
from pentacade.games.mastermind import clues
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import COLOURS, Code, broken_rows
from pentacade.games.mastermind.deductions import Deduction, Way, deduce
from pentacade.games.mastermind.moves import Guess, Move
from pentacade.games.mastermind.tokens import pegs

Namer = Callable[[str], Saying]


def hint(view: View, advice: Advice[Move], voice: Voice) -> Hint:
    """Word a hint round a deduction, or else say honestly that there is no easy one."""
    assert isinstance(advice.best, Guess)
    simple = voice == "simple"
    name: Namer = pegs if simple else _names
    move = _try(view, advice.best.code) if simple else say(advice.reason)
    if not view.telling_rows:
        reason = "There are no clues yet. This guess is for finding some."
        return Hint(say("What could a first guess tell you?"), say(reason), move)
    if found := deduce(view):
        so = ". So " if simple else ", so "
        reason_said = say(_noticed(view, found, name), so, _proved(found, name), ".")
        return Hint(say(_look_at(found)), reason_said, move)
    return Hint(say("Think of a code. Does it fit every row?"), _no_easy_step(view, name), move)


def simply(view: View, advice: Advice[Move], move: Move) -> Saying:
    """Compare a guess with the best, by the row that rules it out if there is one."""
    assert isinstance(advice.best, Guess)
    assert isinstance(move, Guess)
    best, rows = advice.best.code, view.telling_rows
    if advice.loss(move) == 0:
        return say(pegs(move.code), " is as good as a guess can be.")
    if (broken := broken_rows(move.code, rows)) and not broken_rows(best, rows):
        number = view.rows.index(rows[broken[0] - 1]) + 1
        return spaced((f"Row {number} says no to", say(pegs(move.code), "."), _try(view, best)))
    return say(pegs(best), " finds the code sooner, as a rule.")


def _names(letters: str) -> Saying:
    return say(listed(COLOURS[letter] for letter in letters))


def _try(view: View, code: Code) -> Saying:
    if broken_rows(code, view.telling_rows):
        return say("Try ", pegs(code), ". It cannot win, but it is a good test.")
    alone = clues.remaining(view.size, view.telling_rows) == 1
    return say("Try ", pegs(code), ". It must be the code!" if alone else ". It could be the code!")


def _look_at(found: Deduction) -> str:
    first, last = min(found.rows), max(found.rows)
    if found.way is Way.CROSSED_OFF:
        return f"Look at row {found.rows[0]}. How does it help with row {found.rows[1]}?"
    if first != last:
        return f"Look at rows {first} and {last}. What changed?"
    if found.way in (Way.TICK, Way.RING, Way.CROSS):
        return f"Look at row {first}. What do its marks tell you?"
    if found.way is Way.NONE_PLACED:
        return f"Look at row {first}. Is any peg in the right place?"
    return f"Look at row {first}. How many pins did it get?"


def _noticed(view: View, found: Deduction, name: Namer) -> Saying:
    """Say what can be seen on the board."""
    first, row = found.rows[0], found.rows[-1]
    colours, other = name(found.colours), name(found.other)
    pins = plural(sum(view.rows[row - 1].feedback), "pin")
    hole, both = (found.place or 0) + 1, f"Rows {min(found.rows)} and {max(found.rows)}"
    others = plural(found.count, "other colour")
    return {
        Way.NO_PINS: say(f"Row {row} has no pins"),
        Way.ALL_PINS: say(f"Row {row} has all {pins}"),
        Way.ONE_COLOUR: say(f"Row {row} is all ", colours, f" and has {pins}"),
        Way.LEFT_OUT: say(f"Row {row} has only {pins}. The code needs {others}"),
        Way.NONE_PLACED: say(f"Row {row} has only rings"),
        Way.ONE_HOLE: say(f"{both} differ only in hole {hole}. Row {row} has more right"),
        Way.SWAP: say(
            f"{both} differ in one colour. Swapping ", other, " for ", colours, " wins a pin"
        ),
        Way.CROSSED_OFF: say(f"Row {first} rules out ", other, f", yet row {row} has {pins}"),
        Way.TICK: say(f"Row {row} has a tick for ", colours),
        Way.RING: say(f"Row {row} has a ring for ", colours),
        Way.CROSS: say(f"Row {row} has only crosses for ", colours),
    }[found.way]


def _proved(found: Deduction, name: Namer) -> Saying:
    colours, verb = name(found.colours), "is" if len(found.colours) == 1 else "are"
    if found.way is Way.CROSS:
        return say(f"{'it' if verb == 'is' else 'they'} {verb} not in the code")
    if found.way is Way.RING:
        return say(colours, " goes in another hole")
    if found.place is not None:
        return say(colours, f" {'goes' if found.count else 'cannot go'} in hole {found.place + 1}")
    if 0 < found.count < len(found.colours):
        return say(f"the code has {found.count} of these: ", colours)
    return say(colours, f" {verb} {'in' if found.count else 'not in'} the code")


def _no_easy_step(view: View, name: Namer) -> Saying:
    """Tell something that is true of all the codes left, though it takes a list to see it."""
    left, start = clues.possible(view.size, view.telling_rows), "I see no easy step."
    every = "The one code that fits has" if len(left) == 1 else f"All {len(left):,} codes left have"
    for place, colour in enumerate(left[0]):
        if all(code[place] == colour for code in left):
            return say(f"{start} {every} ", name(colour), f" in hole {place + 1}.")
    for colour in left[0]:
        if all(colour in code for code in left):
            return say(f"{start} {every} ", name(colour), ".")
    return say(f"{start} {len(left):,} codes fit, so guess to learn more.")
