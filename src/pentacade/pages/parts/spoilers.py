"""Asking before a game is shown that would give today's challenge away."""

from pentacade import catalog
from pentacade.career.challenges import gives_away, yet_to_play
from pentacade.core.record import Record
from pentacade.core.table_game import TableGame
from pentacade.core.words import listed
from pentacade.kit.widgets import Callback
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.question import Question

MOST_NAMED = 3


def unless_it_spoils(navigator: Navigator, record: Record, show: Callback) -> None:
    """Show a game at once, or after a warning for the reader or for those who may be looking on."""
    store, game = navigator.store, catalog.game_of(record)
    if gives_away(store, record, navigator.profile):
        words = (
            f"You have yet to play today's {game.title}, and this shows its luck. "
            "If you look, your own go will count as assisted."
        )
    elif isinstance(game, TableGame) and game.hides_luck and (names := yet_to_play(store, record)):
        who = listed(names) if len(names) <= MOST_NAMED else "Others here"
        words = f"{who} can still play today's {game.title}. This gives it away to anyone watching."
    else:
        show()
        return
    navigator.app.push(Question(navigator.app, "Spoiler ahead", words, "Not now", "Show it", show))
