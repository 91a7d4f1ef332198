"""The games that were left unfinished at one stall."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pentacade.career.stats import scoreline
from pentacade.core.saves import SavedGame
from pentacade.kit.app import App
from pentacade.kit.theme import Colour
from pentacade.pages.parts.menu import Line, Menu


class Unfinished(Menu):
    """Starting a new game never loses an old one: they are all here."""

    def __init__(
        self, app: App, games: Sequence[SavedGame], accent: Colour, resume: Callable[[int], object]
    ) -> None:
        super().__init__(app, "Unfinished games", accent)
        self.offer([_line(saved, partial(resume, saved.id)) for saved in games])


def _line(saved: SavedGame, resume: Callable[[], object]) -> Line:
    players = tuple(replace(player, name=player.name.split(" ")[0]) for player in saved.players)
    shorter = scoreline(saved._replace(players=players))
    return Line(scoreline(saved), resume, _detail(saved), icon="play", shorter=shorter)


def _detail(saved: SavedGame) -> str:
    played = saved.played.astimezone()
    return f"{played.day} {played:%B, %H:%M} · {saved.ruleset}"
