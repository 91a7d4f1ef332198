"""The rules of all four modes.

Hiding a secret is the keeper's chance, and a person supplies its outcome: `secret royg`, or
`secret ?` to keep it on paper. Feedback from a known secret is a chance with one outcome. Spoken
feedback can be wrong, so it is the keeper's decision, who may also `correct` a row or `reveal`.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from pentacade.core.errors import IllegalMove, UnreadableMove
from pentacade.core.rules import Chance, Decision, Over, Pending
from pentacade.core.words import listed
from pentacade.games.mastermind import clues, reading
from pentacade.games.mastermind.board import Board, View, cracked_at
from pentacade.games.mastermind.clues import Evidence
from pentacade.games.mastermind.codes import Clue, Code, Feedback, Row, Size
from pentacade.games.mastermind.moves import (
    KEEP_ON_PAPER,
    ON_PAPER,
    WITHHELD,
    Correction,
    Guess,
    Move,
    Reply,
    Reveal,
    Secret,
    Verb,
    all_guesses,
    all_secrets,
)
from pentacade.games.mastermind.reading import Words

SOLO_GUESSES = 10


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
    equal_turns: bool = False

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
                all_secrets(self.size),
                secret=True,
                chosen=self.mode is not Mode.SOLO,
                withheld=Secret(WITHHELD),
            )
        if board.conflict:
            return Decision(board.keeper, self._corrections(board), coached=False)
        if board.guess is None:
            return _guessing(board.guesser, self.size)
        if board.on_paper:
            return Decision(board.keeper, self._replies(board.evidence, board.guess), coached=False)
        key = board.guesser, len(board.rows)
        if board.secret == WITHHELD:
            return Chance(board.guesser, key, self._replies(board.evidence, board.guess))
        return Chance(board.guesser, key, (Reply(self.size.clue(board.secret, board.guess)),))

    def parse(self, state: State, text: str) -> Move:
        verb, words = reading.split_verb(text)
        board, example = state.board, self.size.example
        if board.secret is None:
            return self._parse_secret(verb, words)
        if verb is Verb.SECRET:
            how = f" To disclose one, use '{Reveal(example)}'."
            raise IllegalMove(f"Every secret is hidden already.{how if state.spoken_board else ''}")
        if verb is Verb.CORRECT or verb is Verb.REVEAL:
            return self._parse_amends(state.spoken_board, verb, words)
        if board.conflict:
            raise IllegalMove(
                f"Rows {listed(board.conflict)} conflict. First correct one, as in "
                f"'{Correction(board.conflict[0], Feedback(1, 2))}', or reveal the secret, as in "
                f"'{Reveal(example)}'."
            )
        if board.guess is not None:
            if verb is Verb.GUESS:
                raise IllegalMove(f"The guess {board.guess.upper()} needs its two numbers first.")
            return self._parse_reply(board, board.guess, words)
        if verb is Verb.FEEDBACK:
            raise IllegalMove("No guess is waiting for feedback.")
        return Guess(reading.read_code(self.size, words))

    def apply(self, state: State, move: Move) -> State:
        amends = isinstance(move, (Correction, Reveal))
        board = (state.spoken_board if amends else None) or state.board
        changed = self._changed(board, move)
        return State(tuple(changed if other is board else other for other in state.boards))

    def view(self, state: State, seat: int) -> View:
        first = state.boards[0]
        chasing = self.equal_turns and seat != first.guesser and first.cracked
        return state.board_of(seat).view(self.size, cracked_at(first.rows) if chasing else None)

    def scores(self, state: State) -> tuple[int, ...]:
        used = {board.guesser: len(board.rows) for board in state.boards}
        return tuple(used.get(seat, 0) for seat in range(max(used) + 1))

    def _over(self, state: State) -> Over | None:
        if self.equal_turns:
            return _over_with_equal_turns(*state.boards)
        for board in state.boards:
            # In a duel, showing your secret gives the game away.
            if board.cracked or (board.revealed and self.mode is Mode.DUEL):
                return Over((board.guesser,))
            if board.revealed or (len(board.rows) == self.limit and not board.conflict):
                return Over(())
        return None

    def _changed(self, board: Board, move: Move) -> Board:
        match move:
            case Guess(code):
                return replace(board, guess=code)
            case Reply(pair):
                return board.answered(self.size, pair)
            case Secret(code):
                return replace(board, secret=code)
            case Correction(number, pair):
                return board.corrected(self.size, number, pair)
            case Reveal(code):
                return board.with_revealed(self.size, code)

    # What a keeper can say, listed with what leaves the most codes first

    def _replies(self, evidence: Evidence, guess: Code) -> tuple[Move, ...]:
        left = {
            Reply(pair): evidence.left_after(self.size, Row(guess, pair))
            for pair in clues.possible_feedback(self.size, guess)
        }
        return tuple(sorted(left, key=lambda move: -left[move]))

    def _corrections(self, board: Board) -> tuple[Move, ...]:
        left = {}
        for number in board.conflict:
            guess, said = board.rows[number - 1]
            others = Evidence().plus(self.size, board.rows[: number - 1] + board.rows[number:])
            for pair in clues.possible_feedback(self.size, guess):
                if pair != said:
                    left[Correction(number, pair)] = others.left_after(self.size, Row(guess, pair))
        return tuple(sorted(left, key=lambda move: -left[move]))

    # Reading moves

    def _parse_secret(self, verb: Verb | None, words: Words) -> Secret:
        if verb not in (Verb.SECRET, None):
            raise UnreadableMove(
                f"A secret comes first: '{Secret(self.size.example)}', "
                f"or '{KEEP_ON_PAPER}' if it is kept on paper."
            )
        if " ".join(words) in (ON_PAPER, "paper", "on paper"):
            return KEEP_ON_PAPER
        try:
            return Secret(reading.read_code(self.size, words))
        except IllegalMove:
            # The rival can read this, so it must not name a colour of the secret.
            raise IllegalMove("That secret repeats a colour, but repeats are off.") from None

    def _parse_reply(self, board: Board, guess: Code, words: Words) -> Reply:
        right = self.size.clue(board.answer, guess) if board.answer else None
        if right and list(words) == [str(number) for number in right]:
            return Reply(right)  # A known secret supplies the marks that two numbers sum up.
        pair = self._possible_pair(guess, words)
        if board.answer and right != pair:
            raise IllegalMove(
                f"With the secret {board.answer.upper()}, {guess.upper()} gets {right}, not {pair}."
            )
        return Reply(pair)

    def _parse_amends(self, board: Board | None, verb: Verb, words: Words) -> Correction | Reveal:
        if board is None:
            raise IllegalMove(
                f"There is nothing to {verb}: the computer works out the feedback in this game."
            )
        if verb is Verb.REVEAL:
            return Reveal(reading.read_code(self.size, words))
        if not board.rows:
            raise IllegalMove("No row has feedback to correct yet.")
        number, pair = reading.split_row_number(words)
        if number is None or not 1 <= number <= len(board.rows):
            raise UnreadableMove(
                f"Give a row from 1 to {len(board.rows)} and its two numbers, as in: correct 1 1 2"
            )
        return Correction(number, self._possible_pair(board.rows[number - 1].guess, pair))

    def _possible_pair(self, guess: Code, words: Words) -> Clue:
        pair = reading.read_clue(self.size, words)
        if reason := clues.why_impossible(self.size, Row(guess, pair)):
            raise IllegalMove(reason)
        return pair


def _over_with_equal_turns(first: Board, second: Board) -> Over | None:
    """End a duel once the second player has had as many guesses as the first one needed."""
    boards = first, second
    if first.revealed or second.revealed:
        return Over(tuple(board.guesser for board in boards if board.cracked or board.revealed))
    needed = {b.guesser: n for b in boards if b.cracked and (n := cracked_at(b.rows))}
    fewest = min(needed.values(), default=None)
    if fewest is None or len(second.rows) < fewest or first.conflict or second.conflict:
        return None
    return Over(tuple(seat for seat, guesses in needed.items() if guesses == fewest))


@cache
def _guessing(seat: int, size: Size) -> Decision[Move]:
    """Share one decision among all games, so that its thousands of moves are spelled only once."""
    return Decision(seat, all_guesses(size))
