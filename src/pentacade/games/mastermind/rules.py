"""The rules of all four modes.

Hiding a secret is the keeper's chance, and a person supplies its outcome: `secret royg`, or
`secret ?` to keep it on paper. Feedback from a known secret is a chance with one outcome. Spoken
feedback can be wrong, so it is the keeper's decision, who may also `correct` a row or `reveal`.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from pentacade.core.errors import IllegalMove, UnreadableMove
from pentacade.core.options import whole_number
from pentacade.core.rules import Chance, Decision, Over, Pending
from pentacade.core.words import listed
from pentacade.games.mastermind import clues
from pentacade.games.mastermind.board import ON_PAPER, Board, View
from pentacade.games.mastermind.codes import (
    Code,
    Feedback,
    Row,
    Rows,
    Size,
    feedback,
    read_feedback,
)

Move = str

SOLO_GUESSES = 10
SECRET, GUESS, FEEDBACK, CORRECT, REVEAL = "secret", "guess", "feedback", "correct", "reveal"
KEEP_ON_PAPER = f"{SECRET} {ON_PAPER}"


class Mode(StrEnum):
    """Who keeps a secret and who guesses."""

    SOLO = "solo"
    NOTEPAD = "notepad"
    REVERSE = "reverse"
    DUEL = "duel"


@dataclass(frozen=True)
class State:
    """The boards, in the order in which their guessers play."""

    boards: tuple[Board, ...]

    @property
    def board(self) -> Board:
        """The board that the next move is about. Seat 0 hides its secret first."""
        unhidden = [board for board in self.boards if board.secret is None]
        if unhidden:
            return min(unhidden, key=lambda board: board.keeper)
        return min(self.boards, key=lambda b: (not b.conflict, b.guess is None, len(b.rows)))

    @property
    def spoken_board(self) -> Board | None:
        """The board that `correct` and `reveal` mean: the mover's own secret, if on paper."""
        board = self.board
        mover = board.keeper if board.conflict or board.guess else board.guesser
        on_paper = [board for board in self.boards if board.on_paper]
        return min(on_paper, key=lambda board: board.keeper != mover, default=None)

    def changed_from(self, before: "State") -> Board:
        """Return the board that the last move was about."""
        return next((board for board in self.boards if board not in before.boards), self.board)

    def board_of(self, seat: int) -> Board:
        """Return the board that a seat guesses on, or else the one that it keeps."""
        return next((board for board in self.boards if board.guesser == seat), self.boards[0])


@dataclass(frozen=True)
class Mastermind:
    """The rules for one mode and size."""

    mode: Mode = Mode.SOLO
    size: Size = Size()  # noqa: RUF009 - a Size is frozen

    @property
    def limit(self) -> int | None:
        return SOLO_GUESSES if self.mode is Mode.SOLO else None

    def start(self) -> State:
        if self.mode is Mode.SOLO:
            return State((Board(guesser=0, keeper=0),))
        if self.mode is Mode.DUEL:
            return State((Board(guesser=0, keeper=1), Board(guesser=1, keeper=0)))
        return State((Board(guesser=1, keeper=0),))

    def pending(self, state: State) -> Pending[Move]:
        if over := self._over(state):
            return over
        board = state.board
        if board.secret is None:
            return Chance(
                board.keeper,
                (board.guesser,),
                moves(SECRET, self.size),
                secret=True,
                chosen=self.mode is not Mode.SOLO,
            )
        if board.conflict:
            return Decision(board.keeper, self._corrections(board), coached=False)
        if board.guess is None:
            return Decision(board.guesser, moves(GUESS, self.size))
        if board.on_paper:
            return Decision(board.keeper, self._answers(board.rows, board.guess), coached=False)
        outcome = answer(feedback(board.secret, board.guess))
        return Chance(board.guesser, (board.guesser, len(board.rows)), (outcome,))

    def parse(self, state: State, text: str) -> Move:
        verb, _, rest = text.partition(" ")
        board = state.board
        if board.secret is None:
            return self._parse_secret(verb, rest)
        if verb == SECRET:
            how = f" To disclose one, use '{REVEAL} {self.size.example}'."
            raise IllegalMove(f"Every secret is hidden already.{how if state.spoken_board else ''}")
        if verb in (CORRECT, REVEAL):
            return self._parse_amends(state.spoken_board, verb, rest)
        if board.conflict:
            raise IllegalMove(
                f"Rows {listed(board.conflict)} conflict. First correct one, as in "
                f"'{correction(board.conflict[0], Feedback(1, 2))}', or reveal the secret, as in "
                f"'{REVEAL} {self.size.example}'."
            )
        if board.guess is not None:
            if verb == GUESS:
                raise IllegalMove(f"The guess {board.guess.upper()} needs its two numbers first.")
            return self._parse_feedback(board, board.guess, rest if verb == FEEDBACK else text)
        if verb == FEEDBACK:
            raise IllegalMove("No guess is waiting for feedback.")
        return f"{GUESS} {self.size.read(rest if verb == GUESS else text)}"

    def apply(self, state: State, move: Move) -> State:
        verb, _, rest = move.partition(" ")
        board = (state.spoken_board if verb in (CORRECT, REVEAL) else None) or state.board
        changed = self._changed(board, verb, rest)
        return State(tuple(changed if other is board else other for other in state.boards))

    def view(self, state: State, seat: int) -> View:
        board = state.board_of(seat)
        return View(self.size, board.rows, board.guess)

    def scores(self, state: State) -> tuple[int, ...]:
        used = {board.guesser: len(board.rows) for board in state.boards}
        return tuple(used.get(seat, 0) for seat in range(max(used) + 1))

    def _over(self, state: State) -> Over | None:
        for board in state.boards:
            # In a duel, showing your secret gives the game away.
            if board.cracked or (board.revealed and self.mode is Mode.DUEL):
                return Over((board.guesser,))
            if board.revealed or (len(board.rows) == self.limit and not board.conflict):
                return Over(())
        return None

    def _changed(self, board: Board, verb: str, rest: str) -> Board:
        if verb == SECRET:
            return replace(board, secret=rest)
        if verb == GUESS:
            return replace(board, guess=rest)
        if verb == REVEAL:
            if rest == board.guess:  # The keeper has answered a right guess by showing the secret.
                board = replace(board, rows=(*board.rows, Row(rest, self.size.cracked)), guess=None)
            return replace(board, revealed=rest)
        *number, exact, misplaced = map(int, rest.split())
        pair = Feedback(exact, misplaced)
        if verb == CORRECT:
            rows, guess = corrected(board.rows, number[0], pair), board.guess
        else:
            assert board.guess is not None
            rows, guess = (*board.rows, Row(board.guess, pair)), None
        conflict = clues.conflict(self.size, rows) if board.on_paper else ()
        return replace(board, rows=rows, guess=guess, conflict=conflict)

    # What a keeper can say, listed with what leaves the most codes first

    def _answers(self, rows: Rows, guess: Code) -> tuple[Move, ...]:
        left = {
            answer(pair): clues.remaining(self.size, (*rows, Row(guess, pair)))
            for pair in clues.possible_feedback(self.size, guess)
        }
        return tuple(sorted(left, key=lambda move: -left[move]))

    def _corrections(self, board: Board) -> tuple[Move, ...]:
        left = {
            correction(n, pair): clues.remaining(self.size, corrected(board.rows, n, pair))
            for n in board.conflict
            for pair in clues.possible_feedback(self.size, board.rows[n - 1].guess)
            if pair != board.rows[n - 1].feedback
        }
        return tuple(sorted(left, key=lambda move: -left[move]))

    # Reading moves

    def _parse_secret(self, verb: str, rest: str) -> Move:
        if verb != SECRET:
            raise UnreadableMove(
                f"A secret comes first: '{SECRET} {self.size.example}', "
                f"or '{KEEP_ON_PAPER}' if it is kept on paper."
            )
        try:
            return KEEP_ON_PAPER if rest == ON_PAPER else f"{SECRET} {self.size.read(rest)}"
        except IllegalMove:
            # The rival can read this, so it must not name a colour of the secret.
            raise IllegalMove("That secret repeats a colour, but repeats are off.") from None

    def _parse_feedback(self, board: Board, guess: Code, text: str) -> Move:
        pair = self._possible_pair(guess, text)
        if board.answer and (right := feedback(board.answer, guess)) != pair:
            raise IllegalMove(
                f"With the secret {board.answer.upper()}, {guess.upper()} gets {right}, not {pair}."
            )
        return answer(pair)

    def _parse_amends(self, board: Board | None, verb: str, rest: str) -> Move:
        if board is None:
            raise IllegalMove(
                f"There is nothing to {verb}: the computer works out the feedback in this game."
            )
        if verb == REVEAL:
            return f"{REVEAL} {self.size.read(rest)}"
        if not board.rows:
            raise IllegalMove("No row has feedback to correct yet.")
        word, _, text = rest.partition(" ")
        number = whole_number(word)
        if number is None or not 1 <= number <= len(board.rows):
            raise UnreadableMove(
                f"Give a row from 1 to {len(board.rows)} and its two numbers, as in: correct 1 1 2"
            )
        return correction(number, self._possible_pair(board.rows[number - 1].guess, text))

    def _possible_pair(self, guess: Code, text: str) -> Feedback:
        pair = read_feedback(text)
        if reason := clues.why_impossible(self.size, Row(guess, pair)):
            raise IllegalMove(reason)
        return pair


@cache
def moves(verb: str, size: Size) -> tuple[Move, ...]:
    """List a verb with every code, in the order of `Size.codes`."""
    return tuple(f"{verb} {code}" for code in size.codes)


def answer(pair: Feedback) -> Move:
    """Write the move that gives a guess its feedback."""
    return f"{FEEDBACK} {pair.exact} {pair.misplaced}"


def correction(number: int, pair: Feedback) -> Move:
    """Write the move that changes a row's feedback."""
    return f"{CORRECT} {number} {pair.exact} {pair.misplaced}"


def corrected(rows: Rows, number: int, pair: Feedback) -> Rows:
    """Change the feedback of one row, counting from 1."""
    return (*rows[: number - 1], Row(rows[number - 1].guess, pair), *rows[number:])
