"""The loop that plays any turn-based game in the terminal."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import Any, Self

from pentacade.botfile import BotFault, BotProcess
from pentacade.core.dialogue import dialogue_for
from pentacade.core.errors import BadMove
from pentacade.core.match import AnyMatch
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Decision, Strategy
from pentacade.terminal.progress import progress_bar
from pentacade.terminal.talk import Quit, Terminal

COMPUTER_PACE = 0.7  # seconds before each of a computer's moves
HINT_OPTIONS = 3
COMMANDS = "At any prompt: help, hint, undo or quit."


class Undone(Exception):
    """A move was taken back, so the question that was being asked no longer stands."""


class Table:
    """Runs one match: asks people, lets computers think, and draws the luck."""

    def __init__(self, terminal: Terminal, match: AnyMatch) -> None:
        self.terminal = terminal
        self.match = match
        self.dialogue = dialogue_for(match, terminal)
        self._bots: dict[int, Strategy[Any, Any]] = {}
        terminal.commands = {"help": self._help, "hint": self._hint, "undo": self._undo}

    def __enter__(self) -> Self:
        """Seat the computers, so that a bot file which cannot load stops the game at once."""
        with ExitStack() as bot_files:
            for seat, player in enumerate(self.match.players):
                if player.strategy is not None:
                    self._bots[seat] = (
                        bot_files.enter_context(BotProcess(player.strategy))
                        if player.has_bot_file
                        else self.match.game.computers.strategy(player.strategy)
                    )
            self._bot_files = bot_files.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._bot_files.close()

    def play(self) -> None:
        """Play to the end, or until the player quits."""
        self.dialogue.show()
        while not self.match.finished:
            try:
                self.dialogue.narrate(self._step())
            except BadMove as refusal:
                self.terminal.refuse(refusal)
            except Undone:
                self.dialogue.show()
            except Quit:
                return

    def _step(self) -> Step[Any, Any]:
        pending = self.match.pending
        if isinstance(pending, Chance):
            return self._resolve(pending)
        assert isinstance(pending, Decision)
        if pending.seat in self._bots:
            return self.match.play(self._think(pending.seat, pending.moves))
        return self.match.play(self.dialogue.ask_move(pending))

    def _resolve(self, chance: Chance[Any]) -> Step[Any, Any]:
        chosen = self.dialogue.ask_outcome(chance)
        if chosen is None:
            return self.match.draw()
        outcome = self.match.check(chosen)
        if not chance.secret:  # Setting a secret for someone else is no cheat.
            self.match.mark_assisted()
        return self.match.play(outcome)

    def _think(self, seat: int, moves: Sequence[Any]) -> object:
        bot, view = self._bots[seat], self.match.view(seat)
        self.terminal.pause(COMPUTER_PACE)
        if not isinstance(bot, BotProcess):
            self._load_tables()
            return bot(view, moves, self.match.rng())
        try:
            return self.match.check(bot(view, tuple(map(str, moves)), self.match.rng()))
        except BadMove as refusal:
            fault = bot.blame(refusal).fault
        except BotFault as error:
            fault = error.fault
        raise BotFault(replace(fault, position=self.match.game.coaching.describe(view)))

    def _load_tables(self) -> None:
        with progress_bar() as progress:
            self.match.game.coaching.prepare(self.match.options, progress)

    def _help(self) -> None:
        self.terminal.say(self.dialogue.help)
        self.terminal.say(COMMANDS, "A hint or an undo keeps the game off the high scores.")

    def _hint(self) -> None:
        pending, game = self.match.pending, self.match.game
        if not (isinstance(pending, Decision) and pending.coached):
            self.terminal.say("The owl has no hint here: there is no best move to find.")
            return
        self._load_tables()
        view = self.match.view(pending.seat)
        advice = game.coaching.coach(self.match.options).advise(view)
        self.match.mark_assisted()
        self.terminal.say(f"The owl says: {advice.reason}", style="yellow")
        for rated in advice.options[:HINT_OPTIONS]:
            self.terminal.say(
                f"  {game.coaching.phrase(view, rated.move)}: {game.show_option(rated.value)}"
            )
        self.terminal.say(advice.small_print, style="dim")

    def _undo(self) -> None:
        if not self.match.can_undo:
            self.terminal.say("There is nothing to undo yet.")
            return
        self.match.undo()
        self.terminal.say("Your last move is undone. This game now counts as assisted.")
        raise Undone
