"""Higher or Lower in the terminal."""

from rich.text import Text

from pentacade.core.dialogue import Dialogue, Talk
from pentacade.core.match import Match
from pentacade.core.playthrough import Step
from pentacade.core.rules import Decision
from pentacade.games.highlow import text
from pentacade.games.highlow.cards import SUIT_SYMBOLS, Card
from pentacade.games.highlow.moves import Deal, Move, Turn
from pentacade.games.highlow.options import has_stakes
from pentacade.games.highlow.rules import State, View

RED_CARD, BLACK_CARD = "bold red3 on bright_white", "bold grey0 on bright_white"
CARD_BACK = "bold bright_white on purple4"


class HighLowDialogue(Dialogue[State, View, Move]):
    """Deals a pair of cards to a line."""

    def __init__(self, match: Match[State, View, Move], talk: Talk) -> None:
        super().__init__(match, talk)
        self._stakes, self._shared = has_stakes(match.options), len(match.players) > 1
        self.help = (
            "Say whether the hidden card is higher or lower than the one on show. A right call "
            f"scores 1, and both cards then leave the game. {text.ORDER}\n"
            "Type higher or lower, or just h or l."
        )
        if self._stakes:
            self.help += f" Add x2 or x3 if you are sure, as in h x2 or just h2. {text.STAKES_RULE}"

    def show(self) -> None:
        state = self.match.state
        if not state.seen:
            self.talk.say(text.ORDER)
            self.talk.say(text.weights(state.deck))
            if self._stakes:
                self.talk.say(text.STAKES_RULE)
        if state.card:
            self._show_round(state)

    def narrate(self, step: Step[State, Move]) -> None:
        if isinstance(step.move, Deal):
            self._show_round(step.after)
        elif isinstance(step.move, Turn):
            self._show_result(step.before, step.after)
        elif not self.match.players[step.seat].is_person:
            self.talk.say(f"{self.name(step.seat)} says {step.move}.")

    def ask_move(self, decision: Decision[Move]) -> str:
        question = f"{self.name(decision.seat)}, higher" if self._shared else "Higher"
        answers = "h/l, or h2, l3 and so on to stake more" if self._stakes else "h/l"
        return self.talk.ask(f"{question} or lower? ({answers})")

    def _show_round(self, state: State) -> None:
        assert state.card is not None
        tally = state.tallies[state.seat]
        standing = self._scores(state) if self._shared else f"Score {tally.score}"
        self.talk.say("")
        self.talk.say(f"{text.round_of(state)}   {standing}   Streak {tally.streak}", style="bold")
        self.talk.say(self._pair(state.card, None) + f"The {state.card.name}.")

    def _scores(self, state: State) -> str:
        return ", ".join(f"{self.name(n)} {tally.score}" for n, tally in enumerate(state.tallies))

    def _show_result(self, before: State, after: State) -> None:
        points = text.gain(before, after)
        line = self._pair(*after.seen[-2:]) + f"{text.comparison(after)} "
        line.append(text.verdict(before, after), "bold green" if points > 0 else "yellow")
        self.talk.say(line + f" {text.signed(points)}" if self._stakes and points else line)
        if self._shared and after.rounds_played == after.rounds:
            self.talk.say("")
            self.talk.say(f"Final scores: {self._scores(after)}", style="bold")

    def _pair(self, shown: Card, hidden: Card | None) -> Text:
        return Text.assemble("  ", self._card(shown), " ", self._card(hidden), "  ")

    def _card(self, card: Card | None) -> Text:
        if card is None:
            return Text("[ ? ]", CARD_BACK)
        suit = card.suit if self.talk.ascii_only else SUIT_SYMBOLS[card.suit]
        return Text(f"[{card.letter:>2}{suit}]", RED_CARD if card.is_red else BLACK_CARD)


DIALOGUE = HighLowDialogue
