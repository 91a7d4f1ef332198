"""Mastermind in the terminal."""

from rich.text import Text

from pentacade.core.dialogue import Dialogue, Talk
from pentacade.core.match import Match
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Decision
from pentacade.core.words import listed
from pentacade.games.mastermind import reading, text
from pentacade.games.mastermind.board import Board, View
from pentacade.games.mastermind.codes import (
    ABSENT,
    COLOURS,
    ELSEWHERE,
    MARKS,
    RIGHT,
    Clue,
    Code,
    Marks,
    Row,
)
from pentacade.games.mastermind.moves import (
    KEEP_ON_PAPER,
    Correction,
    Guess,
    Move,
    Reply,
    Secret,
    Verb,
)
from pentacade.games.mastermind.rules import SOLO_GUESSES, Mode, State

PAINT = {
    "r": "#FF6B6B",
    "o": "#FFA24C",
    "y": "#FFE066",
    "g": "#5FD38D",
    "b": "#6CB4FF",
    "v": "#C792FF",
    "p": "#FF9ECF",
    "w": "#FFFFFF",
}
SHAPES = dict(zip(COLOURS, "●▲★■◆⬢♥✚", strict=True))
HELP = """\
Find the secret code. Type a guess as letters, such as {code}.
It gets two numbers: pegs in the right place, then right colours misplaced."""
JUNIOR_HELP = """\
Find the secret code. Type a guess as letters, such as {code}.
Each peg gets a mark: right place, wrong place or not there."""
KEEPERS_HELP = """\
If you keep a secret on paper, type the two numbers, such as 1 2. Also:
  correct 2 1 1   changes row 2's numbers to 1 and 1
  reveal {code:<8} checks every row against your secret, and {ending}"""


class MastermindDialogue(Dialogue[State, View, Move]):
    """Shows rows of pegs, and asks each person by name for a guess or its two numbers."""

    def __init__(self, match: Match[State, View, Move], talk: Talk) -> None:
        super().__init__(match, talk)
        self.mode, self.size = Mode(match.options["mode"]), match.view(0).size
        solo = JUNIOR_HELP if self.size.junior else HELP
        wording = solo if self.mode is Mode.SOLO else f"{HELP}\n{KEEPERS_HELP}"
        ending = "loses the duel" if self.mode is Mode.DUEL else "ends the game"
        self.help = wording.format(code=self.size.example, ending=ending)

    def show(self) -> None:
        self.talk.say(f"A code is {text.about(self.size)}")
        names = [self._pegs(letter) + f" {COLOURS[letter]}" for letter in self.size.letters]
        self.talk.say(Text(" ").join(names))
        for board in self.match.state.boards:
            self._show_board(board)

    def narrate(self, step: Step[State, Move]) -> None:
        board = step.after.changed_from(step.before)
        match step.move:
            case Secret():
                self.talk.say(self._hidden(board))
            case Guess() if board.on_paper:
                self._show_guess(board)
            case Reply() if not board.conflict:
                whose = f"{self.name(board.guesser)}: " if self.mode is Mode.DUEL else ""
                self.talk.say(self._row(board, len(board.rows), whose))
            case Reply() | Correction():
                self._show_board(board)
        if self._owes_a_guess(step.after) and not self._owes_a_guess(step.before):
            self.talk.say(text.last_chance(self.name(0), self.name(1)), style="bold yellow")

    def _owes_a_guess(self, state: State) -> bool:
        last = self.match.rules.view(state, state.boards[-1].guesser).last_guess
        return last is not None and len(state.boards[-1].rows) < last

    def ask_outcome(self, chance: Chance[Move]) -> Move | str | None:
        if not chance.chosen:
            return None
        if self.mode is not Mode.DUEL:
            return KEEP_ON_PAPER
        name = self.name(chance.seat)
        prompt = f"{name}, type your secret (it stays hidden), or ? to keep it on paper:"
        return self.talk.ask(prompt, masked=True)

    def ask_move(self, decision: Decision[Move]) -> str:
        board, name = self.match.state.board, self.name(decision.seat)
        if board.conflict:
            return self._ask_correction(board, name)
        if board.guess:
            return self.talk.ask(f"{name}, how many in place and how many misplaced (as in 1 2)?")
        most = SOLO_GUESSES if self.mode is Mode.SOLO else self.match.view(decision.seat).last_guess
        limit = f" of {most}" if most else ""
        return self.talk.ask(f"{name}, guess {len(board.rows) + 1}{limit}:")

    def _ask_correction(self, board: Board, name: str) -> str:
        rows = listed(board.conflict, "or")
        typed = self.talk.ask(f"{name}, which row is wrong, {rows}? Or reveal CODE:")
        verb, words = reading.split_verb(typed)
        number, pair = reading.split_row_number(words)
        if number is None or verb not in (Verb.CORRECT, None):
            return typed
        if not pair and 1 <= number <= len(board.rows):
            guess = board.rows[number - 1].guess.upper()
            pair = [self.talk.ask(f"{name}, what are the two numbers for {guess}?")]
        return " ".join([Verb.CORRECT, str(number), *pair])

    def _hidden(self, board: Board) -> str:
        keeper = "The computer" if self.mode is Mode.SOLO else self.name(board.keeper)
        if board.on_paper:
            return f"{keeper}, think of a secret and write it down. Don't type it!"
        return f"{keeper} has hidden a code."

    def _show_board(self, board: Board) -> None:
        if board.rows:
            self.talk.say(f"{self.name(board.guesser)}'s guesses:", style="bold")
        for number in range(1, len(board.rows) + 1):
            self.talk.say(self._row(board, number))
        if board.conflict:
            self.talk.say(text.conflict(board), style="bold yellow")
        elif board.on_paper:
            self._show_guess(board)

    def _show_guess(self, board: Board) -> None:
        if board.guess:
            self.talk.say(Text(f"{self.name(board.guesser)} guesses ") + self._pegs(board.guess))

    def _row(self, board: Board, number: int, whose: str = "") -> Text:
        guess, pair = board.rows[number - 1]
        flag = "!" if number in board.conflict else " "
        return Text.assemble(
            f"{flag}{number:>2}  ",
            self._pegs(guess),
            f"  {self._pins(pair)}  {whose}{_said(board.rows[number - 1])}",
        )

    def _pegs(self, code: Code) -> Text:
        pegs = []
        for letter in code:
            shape = "" if self.talk.ascii_only else SHAPES[letter]
            pegs.append(Text(f" {shape}{letter.upper()} ", f"bold #141433 on {PAINT[letter]}"))
        return Text.assemble(*pegs)

    def _pins(self, clue: Clue) -> str:
        counted = (RIGHT * clue.exact + ELSEWHERE * clue.misplaced).ljust(self.size.pegs, ABSENT)
        pins = dict(zip(MARKS, "#o." if self.talk.ascii_only else "●○·", strict=True))
        return "".join(pins[mark] for mark in (clue.marks if isinstance(clue, Marks) else counted))


def _said(row: Row) -> str:
    """Put feedback in few enough words for one line."""
    guess, clue = row
    if not isinstance(clue, Marks):
        return text.told(row)
    marked = list(zip(guess.upper(), clue.marks, strict=True))
    pegs = {words: [p for p, m in marked if m == mark] for mark, words in MARKS.items()}
    return ", ".join(f"{''.join(letters)} {words}" for words, letters in pegs.items() if letters)


DIALOGUE = MastermindDialogue
