"""Things that a player does, and games that they have played, from which screens are reached."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pentacade import catalog
from pentacade.career.reviews import note_review
from pentacade.core.match import AnyMatch, Match
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.review import review
from pentacade.core.rules import Decision
from pentacade.kit.widgets import Chooser
from tests.conformance import play_out
from tests.pages.driver import ArcadeDriver
from tools.screens.screen import PROFILE, Step


def press(*keys: str) -> Step:
    """Press keys in turn."""
    return lambda driver: driver.press(*keys)


def click(label: str) -> Step:
    """Click the control that has a label."""
    return lambda driver: driver.click(label)


def type_in(text: str) -> Step:
    """Type letter by letter."""
    return lambda driver: driver.type(text)


def wait(seconds: float) -> Step:
    """Let time pass."""
    return lambda driver: driver.advance(seconds)


def wait_for(page: str) -> Step:
    """Let time pass until a kind of page is on top."""
    return lambda driver: driver.until(lambda: driver.page == page, seconds=120)


def focus(kind: type, place: int = 0) -> Step:
    """Give the focus to one of the controls of a kind."""

    def step(driver: ArcadeDriver) -> None:
        driver.scene.focus = [w for w in driver.scene.widgets if isinstance(w, kind)][place]

    return step


def choose(caption: str) -> Step:
    """Step the last chooser that offers a caption on to it."""

    def step(driver: ArcadeDriver) -> None:
        choosers = [widget for widget in driver.scene.widgets if isinstance(widget, Chooser)]
        driver.scene.focus = [c for c in choosers if caption in c.choices.values()][-1]
        for _ in driver.scene.focus.choices:
            if driver.scene.focus.choices[driver.scene.focus.value] != caption:
                driver.press("Right")

    return step


def pick(caption: str) -> Step:
    """Take a choice that has a button in the wide layout, and a chooser in a compact one."""

    def step(driver: ArcadeDriver) -> None:
        choosers = (widget for widget in driver.scene.widgets if isinstance(widget, Chooser))
        whole = [text for c in choosers for text in c.choices.values() if text.startswith(caption)]
        (choose(whole[0]) if whole else click(caption))(driver)

    return step


def drop(name: str, text: str) -> Step:
    """Drop a new file on the window."""

    def step(driver: ArcadeDriver) -> None:
        Path(name).write_text(text, encoding="utf-8")
        driver.drop(name)

    return step


def prefer(**settings: object) -> Step:
    """Change settings, as if on an earlier day."""

    def step(driver: ArcadeDriver) -> None:
        for name, value in settings.items():
            setattr(driver.app.preferences, name, value)
        driver.app.apply_preferences()

    return step


def set_up(game: str, **options: str) -> Step:
    """Open a game's set-up page."""
    return lambda driver: driver.arcade.set_up(catalog.find(game), options, seed=1)


def keep(driver: ArcadeDriver, record: Record) -> int:
    """Store a game, show the lobby afresh, and return the game's id."""
    game, save = catalog.game_of(record), driver.arcade.store.save()
    save.write(game.complete(record), game.replay(record))
    driver.arcade.lobby()
    return save.id


@dataclass(frozen=True)
class Played:
    """A table game that one strategy plays: to its end, or until a view is ready for a picture."""

    game: str
    players: tuple[str, ...] = (PROFILE,)
    seed: int = 1
    options: dict[str, str] = field(default_factory=dict)
    strategy: str = "expert"
    until: Callable[[Any], bool] | None = None
    assisted: bool = False

    def new(self) -> AnyMatch:
        players = [Player.read(player) for player in self.players]
        return Match.new(catalog.table_game(self.game), self.options, players, self.seed)

    def match(self) -> AnyMatch:
        return play_out(self.new(), self.strategy, self._is_ready)

    def record(self) -> Record:
        return replace(self.match().record(), assisted=self.assisted)

    def _is_ready(self, match: AnyMatch) -> bool:
        pending = match.pending
        to_move = isinstance(pending, Decision) and match.players[pending.seat].name == PROFILE
        return bool(self.until and to_move and self.until(match.view(pending.seat)))

    # Steps

    def start(self, driver: ArcadeDriver) -> None:
        match = self.new()
        driver.arcade.play(match.game, match.options, match.players, self.seed)
        driver.advance(1)

    def store(self, driver: ArcadeDriver) -> None:
        keep(driver, self.record())

    def store_reviewed(self, driver: ArcadeDriver) -> None:
        match = self.match()
        note_review(driver.arcade.store, keep(driver, match.record()), match, review(match))

    def resume(self, driver: ArcadeDriver) -> None:
        driver.arcade.resume(keep(driver, self.record()))
        driver.advance(1)

    def watch(self, driver: ArcadeDriver) -> None:
        driver.arcade.watch(self.record())

    def review(self, driver: ArcadeDriver) -> None:
        driver.arcade.review(self.match())
