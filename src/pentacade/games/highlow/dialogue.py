"""Higher or Lower in the terminal."""

from rich.text import Text

from pentacade.core.dialogue import Dialogue
from pentacade.core.playthrough import Step
from pentacade.core.rules import Decision
from pentacade.games.highlow import text
from pentacade.games.highlow.cards import SUIT_SYMBOLS, Card
from pentacade.games.highlow.moves import Deal, Move, Turn
from pentacade.games.highlow.rules import View

RED_CARD, BLACK_CARD = "bold red3 on bright_white", "bold grey0 on bright_white"
CARD_BACK = "bold bright_white on purple4"


class HighLowDialogue(Dialogue[View, View, Move]):
    """Deals a pair of cards to a line."""

    help = (
        "Say whether the hidden card is higher or lower than the one on show. A right call scores "
        f"1, and both cards then leave the game. {text.ORDER}\n"
        "Type higher or lower, or just h or l."
    )

    def show(self) -> None:
        view = self.match.state
        if not view.seen:
            self.talk.say(text.ORDER)
            self.talk.say(text.weights(view.deck))
        if view.card:
            self._show_round(view)

    def narrate(self, step: Step[View, Move]) -> None:
        if isinstance(step.move, Deal):
            self._show_round(step.after)
        elif isinstance(step.move, Turn):
            self._show_result(step.before, step.after)
        elif not self.match.players[0].is_person:
            self.talk.say(f"{self.name(0)} says {step.move}.")

    def ask_move(self, decision: Decision[Move]) -> str:
        return self.talk.ask("Higher or lower? (h/l)")

    def _show_round(self, view: View) -> None:
        assert view.card is not None
        self.talk.say("")
        self.talk.say(
            f"{text.round_of(view)}   Score {view.score}   Streak {view.streak}", style="bold"
        )
        self.talk.say(self._pair(view.card, None) + f"The {view.card.name}.")

    def _show_result(self, before: View, after: View) -> None:
        line = self._pair(*after.seen[-2:]) + f"{text.comparison(after)} "
        line.append(text.verdict(before, after), "bold green" if after.streak else "yellow")
        self.talk.say(line)

    def _pair(self, shown: Card, hidden: Card | None) -> Text:
        return Text.assemble("  ", self._card(shown), " ", self._card(hidden), "  ")

    def _card(self, card: Card | None) -> Text:
        if card is None:
            return Text("[ ? ]", CARD_BACK)
        suit = card.suit if self.talk.ascii_only else SUIT_SYMBOLS[card.suit]
        return Text(f"[{card.letter:>2}{suit}]", RED_CARD if card.is_red else BLACK_CARD)


DIALOGUE = HighLowDialogue
