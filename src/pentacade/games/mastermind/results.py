"""What a game comes to: its high score, and the words that announce it."""

from collections.abc import Sequence

from pentacade.core.playthrough import Playthrough
from pentacade.core.results import Results
from pentacade.core.summary import Mark
from pentacade.core.words import plural
from pentacade.games.mastermind.board import Board, View
from pentacade.games.mastermind.moves import Move
from pentacade.games.mastermind.rules import State
from pentacade.games.mastermind.text import wrong_rows

PRAISE = {1: "What a lucky shot!", 2: "Astonishing!", 3: "Brilliant!", 4: "Sharp work!"}


class MastermindResults(Results[State, View, Move]):
    """The fewest guesses are the mark to beat. A secret that was revealed earns none."""

    can_lose_alone = True

    def marks(self, match: Playthrough[State, View, Move]) -> Sequence[Mark]:
        return [
            Mark(board.guesser, len(board.rows), "guesses", lower_is_better=True)
            for board in match.state.boards
            if board.cracked and not board.revealed
        ]

    def headline(self, match: Playthrough[State, View, Move]) -> str:
        state = match.state
        board = next((b for b in state.boards if b.cracked or b.revealed), None)
        if board is None:
            return "Out of guesses"
        if len(state.boards) > 1:
            return super().headline(match)
        return f"Cracked in {_guesses(board)}!" if board.cracked else "The secret is out"

    def remark(self, match: Playthrough[State, View, Move]) -> str:
        state, players = match.state, match.players
        sentences = []
        for board in state.boards:
            whose = f"{players[board.keeper].name}'s" if len(players) > 1 else "The"
            if board.answer:
                sentences.append(f"{whose} secret was {board.answer.upper()}.")
            sentences += wrong_rows(board)
        won = [b for b in state.boards if b.guesser in match.winners and not b.revealed]
        if won and any(players[board.guesser].is_person for board in won):
            sentences.insert(0, PRAISE.get(len(won[0].rows), ""))
        if won and len(state.boards) > 1:
            cracked = "Both cracked it" if len(won) > 1 else "Cracked"
            sentences.insert(0, f"{cracked} in {_guesses(won[0])}.")
        return " ".join(filter(None, sentences))


def _guesses(board: Board) -> str:
    return plural(len(board.rows), "guess", "guesses")
