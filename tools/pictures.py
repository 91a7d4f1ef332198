"""Draw the README's pictures by playing the real arcade without a display.

Run it as `python -m tools.pictures`.
"""

import os
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pentacade import catalog
from pentacade.core.match import AnyMatch, Match
from pentacade.core.players import Player
from pentacade.core.record import load_record
from pentacade.core.rules import Decision
from pentacade.pages.review.page import ReviewPage
from tests.conformance import play_out
from tests.kit.table.support import thinking_inline
from tests.pages.driver import ArcadeDriver

PROJECT = Path(__file__).parent.parent
PICTURES = PROJECT / "docs" / "pictures"
NINJA_RUN = PROJECT / "tests" / "games" / "ninja" / "runs" / "stage-1-difficulty-5.txt"
BOSS_HEALTH = 12  # How far into that run the picture is taken.
MIA, THEO, COMPUTER = Player("Mia"), Player("Theo"), Player.read("bot:medium")


def midway(
    game: str, players: list[Player], seed: int, ready: Callable[[object], bool], **options: str
) -> AnyMatch:
    """Play until the first seat is to move, and its view makes a good picture."""

    def is_ready(match: AnyMatch) -> bool:
        first_seats_move = isinstance(match.pending, Decision) and match.pending.seat == 0
        return first_seats_move and ready(match.view(0))

    match = Match.new(catalog.table_game(game), options, players, seed)
    return play_out(match, "medium" if match.game.computers.levels else "expert", is_ready)


def tables() -> dict[str, AnyMatch]:
    """Choose a moment from each table game."""
    return {
        "pig": midway("pig", [MIA, COMPUTER], 3, lambda v: v.score > 30 and v.turn_total > 14),
        "yahtzee": midway("yahtzee", [MIA, THEO], 5, lambda v: v.total > 110 and v.rolls_left == 1),
        "mastermind": midway(
            "mastermind", [MIA, COMPUTER], 2, lambda v: len(v.rows) == 3, mode="duel"
        ),
        "highlow": midway("highlow", [MIA], 4, lambda v: v.score > 5 and 4 < v.card.rank < 10),
    }


def photograph(driver: ArcadeDriver, name: str, after: float = 2.0) -> None:
    """Let the screen settle, save it, and go back to the lobby."""
    driver.advance(after)
    driver.screenshot(PICTURES / f"{name}.png")
    driver.arcade.lobby()


def main() -> None:
    """Draw every picture."""
    with thinking_inline(), ArcadeDriver() as driver:
        arcade = driver.arcade
        arcade.switch_profile(MIA.name)
        photograph(driver, "lobby")
        driver.app.preferences.owl = "tutor"
        for name, match in tables().items():
            arcade.try_out(match.record())
            photograph(driver, name)
        arcade.watch(replace(load_record(NINJA_RUN), players=(MIA,)))
        while driver.scene.world.boss.health > BOSS_HEALTH:
            driver.advance()
            driver.app.draw()
        photograph(driver, "ninja", after=0.3)
        played = play_out(Match.new(catalog.table_game("pig"), {}, [MIA, COMPUTER], 8), "medium")
        driver.app.push(page := ReviewPage(arcade, played))
        driver.until(lambda: page.split)
        photograph(driver, "review")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PENTACADE_HOME=home)
        main()
