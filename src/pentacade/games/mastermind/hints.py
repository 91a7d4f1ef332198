"""Mastermind's hints: the rows to look at, what they prove, and then a guess."""

from collections import Counter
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
    """Word a hint round a deduction, and end with what the best guess does about it."""
    assert isinstance(advice.best, Guess)
    simple, code = voice == "simple", advice.best.code
    name: Namer = pegs if simple else _names
    found = deduce(view, code)
    use = _use_of(found, code, "It" if simple else code.upper(), name) if found else say()
    move = _try(view, code, use) if simple else spaced((advice.reason, use))
    if found is None:
        reason = "There are no clues yet. This guess is for finding some."
        return Hint(say("What could a first guess tell you?"), say(reason), move)
    step = _noticed(view, found, name), ". So " if simple else ", so ", _proved(found, name), "."
    return Hint(say(_look_at(found)), say(*step), move)


def simply(view: View, advice: Advice[Move], move: Move) -> Saying:
    """Compare a guess with the best: by the row that rules it out, or by the codes it leaves."""
    assert isinstance(advice.best, Guess)
    assert isinstance(move, Guess)
    best, rows = advice.best.code, view.telling_rows
    if advice.loss(move) == 0:
        return say(pegs(move.code), " is as good as a guess can be.")
    if (broken := broken_rows(move.code, rows)) and not broken_rows(best, rows):
        number = view.rows.index(rows[broken[0] - 1]) + 1
        return spaced((f"Row {number} says no to", say(pegs(move.code), "."), _try(view, best)))
    ours, theirs = _most_left(view, best), _most_left(view, move.code)
    if ours < theirs:
        worse = say(pegs(move.code), f" could leave {theirs:,} codes. ")
        return say(worse, pegs(best), f" leaves {ours:,} at most.")
    return say(pegs(best), " usually finds the code sooner.")


def _most_left(view: View, guess: Code) -> int:
    left = clues.possible(view.size, view.telling_rows)
    return max(Counter(view.size.clue(code, guess) for code in left).values())


def _names(letters: str) -> Saying:
    return say(listed(COLOURS[letter] for letter in letters))


def _try(view: View, code: Code, use: Saying | str = "") -> Saying:
    if broken_rows(code, view.telling_rows):
        hope = "It cannot win, but it is a good test."
    else:
        alone = clues.remaining(view.size, view.telling_rows) == 1
        hope = "It must be the code!" if alone else "It could be the code!"
    return spaced((say("Try ", pegs(code), "."), use, hope))


def _use_of(found: Deduction, code: Code, it: str, name: Namer) -> Saying:
    """Say how a guess, which is called `it`, follows from a deduction."""
    if not found.holds(code):
        return say("You know that now, so this tests something else.")
    if found.way is Way.SOME_PLACED:
        kept = "".join(peg for peg, old in zip(code, found.colours, strict=True) if peg == old)
        return say(f"{it} keeps ", name(kept), " in place.")
    used = "".join(colour for colour in found.colours if colour in code)
    if found.place is not None:
        hole = f"hole {found.place + 1}"
        if used and not found.count:
            return say(f"{it} moves ", name(used), f" to hole {code.index(used) + 1}.")
        return say(f"{it} has ", name(code[found.place]), f" in {hole}{' instead' * (not used)}.")
    if not used:
        return say(f"{it} leaves out ", name(found.colours), ".")
    if len(used) == 1 == len(found.colours):
        return say(f"{it} tries ", name(used), f" in hole {code.index(used) + 1}.")
    if found.way is Way.ALL_PINS:
        return say(f"{it} uses those colours.")
    return say(f"{it} {'uses' if used == found.colours else 'picks'} ", name(used), ".")


def _look_at(found: Deduction) -> str:
    first, last = min(found.rows), max(found.rows)
    if found.way is Way.LAST_HOLE:
        return "Look at the rows with only rings. Which holes are left?"
    if found.way is Way.CROSSED_OFF:
        return f"Look at row {found.rows[0]}. How does it help with row {found.rows[1]}?"
    if first != last:
        return f"Look at rows {first} and {last}. What changed?"
    if found.way in (Way.TICK, Way.RING, Way.CROSS):
        return f"Look at row {first}. What do its marks tell you?"
    if found.way in (Way.NONE_PLACED, Way.SOME_PLACED):
        return f"Look at row {first}. Is any peg in the right place?"
    return f"Look at row {first}. How many pins did it get?"


def _noticed(view: View, found: Deduction, name: Namer) -> Saying:
    """Say what can be seen on the board."""
    first, row = found.rows[0], found.rows[-1]
    colours, other = name(found.colours), name(found.other)
    pins = plural(sum(view.rows[row - 1].feedback), "pin")
    hole, both = (found.place or 0) + 1, f"Rows {min(found.rows)} and {max(found.rows)}"
    others = plural(found.count, "other colour")
    elsewhere = listed(str(n) for n in range(1, view.pegs + 1) if n != hole)
    return {
        Way.LAST_HOLE: say(
            f"Row {first} has all its pins. Rings say no to ", colours, f" in holes {elsewhere}"
        ),
        Way.NO_PINS: say(f"Row {row} has no pins"),
        Way.ALL_PINS: say(f"Row {row} has all {pins}"),
        Way.ONE_COLOUR: say(f"Row {row} is all ", colours, f" and has {pins}"),
        Way.TOO_MANY_PINS: say(
            f"Row {row} has {pins}. It could not get that many without ", colours
        ),
        Way.ONE_PIN: say(f"Row {row} has just {pins}"),
        Way.SOME_PLACED: say(f"Row {row} has {plural(found.count, 'solid pin')}"),
        Way.LEFT_OUT: say(f"Row {row} has only {pins}. The code needs {others}"),
        Way.NONE_PLACED: say(f"Row {row} has only rings"),
        Way.ONE_HOLE: say(f"{both} differ only in hole {hole}. Row {row} has more solid pins"),
        Way.SWAP: say(
            f"{both} differ in one colour. Swapping ", other, " for ", colours, " adds a pin"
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
    if found.way is Way.SOME_PLACED:
        return say(f"keep {found.count} of its pegs in place, and change the rest")
    if found.way is Way.RING:
        return say(colours, " goes in another hole")
    if found.place is not None:
        return say(colours, f" {'goes' if found.count else 'cannot go'} in hole {found.place + 1}")
    if found.count == 1 and len(found.colours) == 2:
        first, second = map(name, found.colours)
        return say("the code has ", first, " or ", second, ", but not both")
    if 0 < found.count < len(found.colours):
        return say(f"the code has {found.count} of these: ", colours)
    return say(colours, f" {verb} {'in' if found.count else 'not in'} the code")
