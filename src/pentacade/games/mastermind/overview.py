"""The boards at a glance, as a table and as a picture."""

from collections.abc import Iterator

from pentacade.core.columns import columns
from pentacade.core.match import Match
from pentacade.core.sketch import DUSK, LANTERN, LILAC, MARGIN, TOP, WIDTH, Sketch
from pentacade.core.words import plural
from pentacade.games.mastermind import clues
from pentacade.games.mastermind.board import Board, View
from pentacade.games.mastermind.codes import ABSENT, ELSEWHERE, RIGHT, Clue, Code, Marks
from pentacade.games.mastermind.moves import Move
from pentacade.games.mastermind.rules import SOLO_GUESSES, State
from pentacade.games.mastermind.tokens import PEGS

ROW, PEG, PIN, GAP = 32, 28, 18, 16
PINS = {RIGHT: "pin-solid.svg", ELSEWHERE: "pin-ring.svg"}


def lines(match: Match[State, View, Move]) -> Iterator[str]:
    """List each board's rows, and what is known of its secret."""
    for board in match.state.boards:
        if len(match.state.boards) > 1:
            yield f"{match.players[board.guesser].name}:"
        rows = [
            [str(number), guess, str(clue.exact), str(clue.misplaced), _marks(clue)]
            for number, (guess, clue) in enumerate(board.rows, start=1)
        ]
        rows += [[str(len(rows) + 1), board.guess, "?", "?", ""]] if board.guess else []
        yield from columns([["", "Guess", "Exact", "Misplaced", ""], *rows])
        secret = _secret(match, board)
        yield f"Secret: {secret}" if secret else _codes_left(match, board)


def draw(sketch: Sketch, match: Match[State, View, Move]) -> None:
    """Draw the boards side by side, each with its latest ten rows."""
    boards = match.state.boards
    width = (WIDTH - 2 * MARGIN + GAP) / len(boards) - GAP
    for place, board in enumerate(boards):
        x, y = MARGIN + place * (width + GAP), TOP + ROW / 2
        sketch.text(match.players[board.guesser].name, x, y, room=width / 2)
        if secret := _secret(match, board):
            _pegs(sketch, secret, x + width - PEG * (len(secret) - 0.5), y)
        else:
            sketch.text(_codes_left(match, board), x + width, y, LANTERN, anchor="end")
        waiting = [(board.guess, None)] if board.guess else []
        rows: list[tuple[Code, Clue | None]] = [*board.rows, *waiting]
        first = max(len(rows) - SOLO_GUESSES, 0)
        for number in range(first, first + SOLO_GUESSES):
            y += ROW + 2
            sketch.box(x, y - ROW / 2, width, ROW, DUSK, radius=10)
            sketch.text(str(number + 1), x + 16, y, LILAC, size=13, anchor="middle")
            if number < len(rows):
                _row(sketch, *rows[number], x + 48, y)


def _row(sketch: Sketch, guess: Code, clue: Clue | None, x: float, y: float) -> None:
    _pegs(sketch, guess, x, y)
    pins = "" if clue is None else _marks(clue) or RIGHT * clue.exact + ELSEWHERE * clue.misplaced
    for place, pin in enumerate(pins.ljust(len(guess), ABSENT) if clue else ""):
        middle = x + PEG * len(guess) + PIN * (place + 0.5)
        if pin in PINS:
            sketch.art(PEGS[guess[0]].with_name(PINS[pin]), middle, y, PIN + 4)
        else:
            sketch.box(middle - 2, y - 2, 4, 4, LILAC)


def _pegs(sketch: Sketch, code: Code, x: float, y: float) -> None:
    for place, letter in enumerate(code):
        sketch.art(PEGS[letter], x + PEG * place, y, PEG)


def _marks(clue: Clue) -> str:
    return clue.marks if isinstance(clue, Marks) else ""


def _secret(match: Match[State, View, Move], board: Board) -> Code | None:
    return board.answer if match.finished else None


def _codes_left(match: Match[State, View, Move], board: Board) -> str:
    return f"{plural(clues.remaining(match.view(0).size, board.rows), 'code')} left"
