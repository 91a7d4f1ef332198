"""What the window and the terminal say."""

from collections.abc import Sequence

from pentacade.core.players import Player
from pentacade.core.playthrough import Step
from pentacade.core.words import listed, plural
from pentacade.games.mastermind.board import Board
from pentacade.games.mastermind.codes import Feedback, Rows, Size, broken_rows, feedback
from pentacade.games.mastermind.moves import Correction, Guess, Move, Reply, Reveal, Secret
from pentacade.games.mastermind.rules import State

ROWS_TOLD_IN_FULL = 2  # More wrong rows than this would overflow the owl's bubble.


def about(size: Size) -> str:
    """Say what a code is like."""
    repeats = "Colours may repeat." if size.repeats else "No colour repeats."
    return f"{size.pegs} pegs from {size.colours} colours. {repeats}"


def meaning(pair: Feedback, size: Size) -> str:
    """Put feedback in words that can follow `Row 2 has`."""
    if not sum(pair):
        return "no colour that is in the code."
    if sum(pair) == size.pegs:
        return f"all the right colours! {pair.misplaced} need to move."
    exact = plural(pair.exact, "peg") if pair.exact else "no peg"
    if not pair.misplaced:
        return f"{exact} in the right place, and no other is right."
    return f"{exact} in the right place, and {pair.misplaced} in a wrong place."


def caption(step: Step[State, Move], players: Sequence[Player]) -> str:
    """Tell a watcher what a step was."""
    board = step.after.changed_from(step.before)
    keeper = players[board.keeper].name
    match step.move:
        case Secret():
            return "A secret is hidden."
        case Guess(code):
            return f"{players[board.guesser].name} guesses {code.upper()}."
        case Reply(pair):
            return f"It gets {pair}."
        case Correction(row):
            return f"{keeper} corrects row {row}."
        case Reveal(code):
            return f"{keeper} reveals {code.upper()}."


def conflict(board: Board) -> str:
    """Name the rows that cannot all be true."""
    together = "both" if len(board.conflict) == 2 else "all"
    return f"Rows {listed(board.conflict)} conflict: no code fits them {together}."


def ruled_out(pegs: str, rows: Rows, number: int) -> str:
    """Say why a row shows that a full guess cannot be the secret."""
    guess, pair = rows[number - 1]
    would = feedback(pegs, guess)
    return f"Row {number} rules this out. With this secret, that row would get {would}, not {pair}."


def wrong_rows(board: Board) -> list[str]:
    """Check each row against a revealed secret."""
    if not (secret := board.revealed):
        return []
    wrong = {number: board.rows[number - 1] for number in broken_rows(secret, board.rows)}
    if len(wrong) > ROWS_TOLD_IN_FULL:
        return [f"{len(wrong)} rows were wrong."] + [
            f"Row {n} should be {feedback(secret, row.guess)}." for n, row in wrong.items()
        ]
    return [
        f"Row {number} was wrong: {guess.upper()} should have got {feedback(secret, guess)}, "
        f"not {pair}."
        for number, (guess, pair) in wrong.items()
    ] or ["All the feedback was right."]
