"""Mastermind's habits, traps and events."""

from pentacade.core.coach import Advice
from pentacade.core.lessons import Habit, Lessons
from pentacade.core.voices import Saying, say
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import broken_rows
from pentacade.games.mastermind.moves import Guess, Move, Reply
from pentacade.games.mastermind.tokens import pegs

WEAK_OPENING = Habit("Opening with a weak guess", "Begin with three or four different colours.")
FORGETFUL = Habit("Forgetting an earlier row", "Check your guess against every row above it.")
DEAF = Habit("Ignoring the last answer", "Pick a code that fits the answer you just got.")
BLUNT = Habit("Guesses that tell too little", "Pick a guess that could get many different answers.")


class MastermindLessons(Lessons[View, Move]):
    """The rule of thumb guesses any code that fits. With one left, it heeds only the last row."""

    def habit(self, view: View, move: Move, best: Move) -> Habit:
        assert isinstance(move, Guess)
        assert isinstance(best, Guess)
        if not view.rows:
            return WEAK_OPENING
        broken = broken_rows(move.code, view.rows)
        if not broken or broken_rows(best.code, view.rows):
            return BLUNT
        return DEAF if len(view.rows) in broken else FORGETFUL

    def tempting(self, view: View, advice: Advice[Move]) -> Move | None:
        if not view.rows:
            return None
        guesses = [rated.move for rated in advice.options if isinstance(rated.move, Guess)]
        possible = set(view.possible)
        if len(possible) > 1:
            return [guess for guess in guesses if guess.code in possible][len(possible) // 2]
        return next((g for g in guesses[1:] if not broken_rows(g.code, view.rows[-1:])), None)

    def happened(self, view: View, outcome: Move) -> Saying | None:
        if not (isinstance(outcome, Reply) and view.guess):
            return None
        exact, misplaced = outcome.feedback
        answer = f" and got {exact} in place and {misplaced} out of place"
        return say(
            "guessed ", pegs(view.guess), " and cracked it" if exact == view.pegs else answer
        )


LESSONS = MastermindLessons()
