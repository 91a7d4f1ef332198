"""Mastermind in numbers, for an agent that learns."""

from pentacade.core.encoding import Encoding
from pentacade.core.errors import BadOption
from pentacade.core.options import Options
from pentacade.core.playthrough import Playthrough
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Size
from pentacade.games.mastermind.moves import Move, all_guesses
from pentacade.games.mastermind.options import size_of
from pentacade.games.mastermind.rules import SOLO_GUESSES, Mode, State


class MastermindEncoding(Encoding[State, View, Move]):
    """An observation marks the codes that still fit, which is all that the rows can tell."""

    def __init__(self, size: Size, duel: bool) -> None:
        self.actions = all_guesses(size)
        self.highs = [*[1] * len(size.codes), SOLO_GUESSES, 1]
        # The coach plays for the fewest guesses, which is not quite the best chance in a race.
        self.rewards_the_win, self.coach_values_rewards = duel, not duel

    def observe(self, view: View) -> list[int]:
        possible, made = set(view.possible), min(len(view.rows), SOLO_GUESSES)
        return [*(code in possible for code in view.size.codes), made, view.last_guess is not None]

    def earned(self, match: Playthrough[State, View, Move], seat: int) -> float:
        """Charge for each guess, and for one more if ten were not enough."""
        return -match.scores[seat] - (match.finished and not match.winners)


def open_encoding(options: Options, seats: int) -> MastermindEncoding:
    """Give an environment its numbers for these options."""
    if (mode := options["mode"]) not in (Mode.SOLO, Mode.DUEL):
        raise BadOption(f"In {mode} mode a person keeps the secret. An agent plays solo or a duel.")
    return MastermindEncoding(size_of(options), mode == Mode.DUEL)
