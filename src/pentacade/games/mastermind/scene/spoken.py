"""The table in words, for a screen reader."""

from pentacade.games.mastermind import text
from pentacade.games.mastermind.codes import COLOURS, Row
from pentacade.games.mastermind.scene.editor import Edit
from pentacade.games.mastermind.scene.entry import EMPTY, Task
from pentacade.games.mastermind.scene.situation import Situation


def row(number: int, played: Row) -> str:
    """Read out a guess and its feedback."""
    return f"Row {number}: {text.spoken(played.guess)}. {text.told(played).capitalize()}."


def entered(now: Situation) -> str:
    """Say how much of the move there is. A secret's colours are never spoken."""
    entry = now.entry
    if now.task is Task.HIDE:
        return f"{entry.holes - entry.row.count(EMPTY)} of {entry.holes} pegs placed."
    if now.task.takes_pegs:
        return f"Your pegs: {', '.join(COLOURS.get(peg, 'empty') for peg in entry.row)}."
    if now.task.takes_numbers:
        exact, misplaced = ("not given" if n is None else n for n in entry.numbers)
        return f"Right place: {exact}. Wrong place: {misplaced}."
    return ""


def notes(now: Situation) -> str:
    """List the colours that are crossed out."""
    letters = "".join(letter for letter in now.size.letters if letter in now.crossed)
    return f"Crossed out: {text.spoken(letters) or 'none'}."


def edit(made: Edit, now: Situation) -> str:
    """Say what a press did."""
    if made is Edit.NOTE:
        return notes(now) + " Press a colour to cross it out, or to bring it back." * now.crossing
    if made is Edit.HOLE and now.entry.chosen is not None:
        return f"Peg {now.entry.chosen + 1} is chosen. Press a colour, or another peg to swap."
    if made is Edit.NO_ROOM:
        return "The row is full. Press Okay, or choose a peg to change."
    return f"{entered(now)} {now.trouble}".strip()


def table(now: Situation) -> str:
    """Read out every board, and what has been entered."""
    said = [f"A code is {text.about(now.size)}"]
    for board in now.match.state.boards:
        said.append(f"{now.name(board.guesser)}'s guesses:" + " none yet." * (not board.rows))
        said += [row(number, played) for number, played in enumerate(board.rows, 1)]
        if board.guess:
            said.append(f"Waiting for its feedback: {text.spoken(board.guess)}.")
    return " ".join(filter(None, [*said, entered(now), notes(now) if now.crossed else ""]))
