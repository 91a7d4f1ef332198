"""The way to Higher or Lower's coach."""

from collections import Counter

from pentacade.core.coach import Advice
from pentacade.core.coaching import Coaching
from pentacade.core.errors import ImpossiblePosition, UnreadableMove
from pentacade.core.options import Options
from pentacade.core.voices import Hint, Voice
from pentacade.games.highlow import hints
from pentacade.games.highlow.cards import read_card, read_cards
from pentacade.games.highlow.coach import HighLowCoach
from pentacade.games.highlow.moves import Move
from pentacade.games.highlow.options import deck_of, has_stakes
from pentacade.games.highlow.rules import View


class HighLowCoaching(Coaching[View, Move]):
    """The coach, and its words for positions and moves."""

    def coach(self, options: Options) -> HighLowCoach:
        return HighLowCoach(has_stakes(options))

    def hint(self, view: View, advice: Advice[Move], voice: Voice) -> Hint:
        return hints.hint(view, advice, voice)

    def describe(self, view: View) -> str:
        assert view.card is not None
        return f"{self.briefly(view)}, {view.card.name}"

    def briefly(self, view: View) -> str:
        return f"Round {view.rounds_played + 1}"

    def phrase(self, view: View, move: Move) -> str:
        return f"say {move}"

    def view_of(self, options: Options, position: Options) -> View:
        deck = deck_of(options)
        try:
            shown, seen = read_card(position["card"]), read_cards(position["seen"])
        except UnreadableMove as error:
            raise ImpossiblePosition(str(error)) from None
        for card, times in Counter([shown, *seen]).items():
            if card not in deck.cards:
                raise ImpossiblePosition(f"The {card.name} is not in this deck.")
            if times > 1:
                fix = "Leave the face-up card out of --seen" if card == shown else "List it once"
                raise ImpossiblePosition(f"The {card.name} cannot be seen twice. {fix}.")
        view = View(deck, tuple(seen), shown)
        if not view.remaining:
            raise ImpossiblePosition("Every card has been seen, so none is left to turn over.")
        return view
