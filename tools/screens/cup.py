"""The cup, from making one to its ceremony."""

from itertools import count
from unittest import mock

from pentacade import catalog
from pentacade.career.cup.standings import latest_cup
from pentacade.career.cup.terms import plan_cup
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.table_game import TableGame
from tests.conformance import play_out
from tests.pages.driver import ArcadeDriver
from tools.screens.screen import Screen, Step
from tools.screens.steps import click, keep, prefer, press

FOUR = ("Mia", "Grandpa Joe", "Mum", "Leo")
SIX = (*FOUR, "Aunt Rosalind", "Zoë")
OPEN = press("C")


def house(people: tuple[str, ...]) -> Step:
    """Have some people be known."""
    return lambda driver: [driver.arcade.store.add_profile(name) for name in people]


def cup(people: tuple[str, ...], turns: int, games: str = "", helped: bool = False) -> Step:
    """Begin a cup, and play some of its games."""

    def step(driver: ArcadeDriver) -> None:
        store = driver.arcade.store
        house(people)(driver)
        with mock.patch("pentacade.career.cup.terms.new_seed", count(11).__next__):
            store.keep_cup(plan_cup(people, [*map(catalog.find, games.split())] or catalog.GAMES))
        for number in range(turns):
            turn = latest_cup(store).next_turn
            game, options = turn.event.game, turn.event.plan.options
            players = tuple(map(Player, turn.players))
            if isinstance(game, TableGame):
                match = Match.new(game, options, players, turn.seed)
                match.helped = {0} if helped else set()
                play_out(match, game.computers.levels[1])
                keep(driver, match.record())
            else:
                plan = latest_cup(store).plan
                store.keep_cup(plan.stopping(turn.number, turn.players[0], 37 * number % 100))

    return step


SCREENS = [
    Screen("cup-new", "Add two to six people", OPEN),
    Screen("cup-making", "Places win 5, 3, 2 and 1", house(FOUR), OPEN, click("Yahtzee, event 2")),
    Screen("cup-making-six", "Zoë", house(SIX), OPEN, click("Gentle, for a young child")),
    Screen("cup-first", "5 events to play", cup(FOUR, 0), OPEN),
    Screen("cup-standings", "After 3 of 5", cup(FOUR, 6), OPEN),
    Screen("cup-turns", "Mastermind so far", cup(FOUR, 8), OPEN),
    Screen("cup-pass", "ends where it stands", cup(FOUR, 0, "ninja"), OPEN, click("Pass")),
    Screen("cup-two", "After 1 of 2", cup(FOUR[:2], 1, "highlow pig"), OPEN),
    Screen("cup-six", "After 3 of 5", cup(SIX, 8), OPEN),
    Screen("cup-helped", "with help", cup(SIX, 2, helped=True), OPEN),
    Screen("cup-rules", "Equal results", cup(FOUR, 0), OPEN, click("Rules")),
    Screen(
        "cup-tutor",
        "has the tutor on",
        cup(FOUR, 0),
        prefer(owl="tutor"),
        OPEN,
        click("Start event"),
    ),
    Screen("cup-final", "Final standings", cup(FOUR, 11), OPEN),
    Screen("cup-ceremony", "the cup", cup(FOUR, 11), OPEN, click("Ceremony"), settle=6),
    Screen(
        "cup-ceremony-six", "the cup", cup(SIX, 2, "pig highlow"), OPEN, click("Ceremony"), settle=9
    ),
    Screen(
        "cup-ceremony-two", "the cup", cup(FOUR[:2], 1, "pig"), OPEN, click("Ceremony"), settle=9
    ),
]
