"""What the window and the terminal say."""

from collections.abc import Sequence

from pentacade.core.players import Player
from pentacade.core.playthrough import Step
from pentacade.core.words import listed, plural
from pentacade.games.mastermind.board import Board
from pentacade.games.mastermind.codes import (
    COLOURS,
    MARKS,
    Clue,
    Code,
    Marks,
    Row,
    Rows,
    Size,
    broken_rows,
    due,
)
from pentacade.games.mastermind.moves import Correction, Guess, Move, Reply, Reveal, Secret
from pentacade.games.mastermind.rules import State

ROWS_TOLD_IN_FULL = 2  # More wrong rows than this would overflow the owl's bubble.


def about(size: Size) -> str:
    """Say what a code is like."""
    repeats = "Colours may repeat." if size.repeats else "No colour repeats."
    return f"{size.pegs} pegs from {size.colours} colours. {repeats}"


def meaning(pair: Clue, size: Size) -> str:
    """Put feedback in words that can follow `Row 2 has`."""
    if not sum(pair):
        return "no colour that is in the code."
    if sum(pair) == size.pegs:
        return f"all the right colours! {pair.misplaced} need to move."
    exact = plural(pair.exact, "peg") if pair.exact else "no peg"
    if not pair.misplaced:
        return f"{exact} in the right place, and no other is right."
    return f"{exact} in the right place, and {pair.misplaced} in a wrong place."


def spoken(code: Code) -> str:
    """Name a code's colours, for someone who hears it."""
    return ", ".join(COLOURS[letter] for letter in code)


def told(row: Row) -> str:
    """Put a row's feedback in words: the two numbers, or else what each peg's mark says."""
    guess, clue = row
    if isinstance(clue, Marks):
        marked = zip(guess, clue.marks, strict=True)
        return ", ".join(f"{COLOURS[peg]} {MARKS[mark]}" for peg, mark in marked)
    return f"{clue.exact} in place, {clue.misplaced} misplaced"


def last_chance(cracker: str, chaser: str) -> str:
    """Tell of the guess that equal turns still owe."""
    return f"{cracker} has cracked it! {chaser} has one guess to tie."


def caption(step: Step[State, Move], players: Sequence[Player]) -> str:
    """Tell a watcher what a step was."""
    board = step.after.changed_from(step.before)
    keeper = players[board.keeper].name
    match step.move:
        case Secret():
            return "A secret is hidden."
        case Guess(code):
            return f"{players[board.guesser].name} guesses {spoken(code)}."
        case Reply():
            return f"{told(board.rows[-1]).capitalize()}."
        case Correction(row):
            return f"{keeper} changes row {row}."
        case Reveal(code):
            return f"{keeper} reveals {spoken(code)}."


def conflict(board: Board) -> str:
    """Name the rows that cannot all be true."""
    together = "both" if len(board.conflict) == 2 else "all"
    return f"Rows {listed(board.conflict)} conflict: no code fits them {together}."


def ruled_out(pegs: str, rows: Rows, number: int) -> str:
    """Say why a row shows that a full guess cannot be the secret."""
    pair, would = rows[number - 1].feedback, due(pegs, rows[number - 1])
    if isinstance(pair, Marks):
        return f"Row {number} rules this out. With this secret, that row would have other marks."
    return f"Row {number} rules this out. With this secret, that row would get {would}, not {pair}."


def wrong_rows(board: Board) -> list[str]:
    """Check each row against a revealed secret."""
    if not (secret := board.revealed):
        return []
    wrong = {number: board.rows[number - 1] for number in broken_rows(secret, board.rows)}
    if len(wrong) > ROWS_TOLD_IN_FULL:
        return [f"{len(wrong)} rows were wrong."] + [
            f"Row {n} should be {due(secret, row)}." for n, row in wrong.items()
        ]
    return [
        f"Row {number} was wrong: {row.guess.upper()} should have got {due(secret, row)}, "
        f"not {row.feedback}."
        for number, row in wrong.items()
    ] or ["All the feedback was right."]
