"""Tables with the real pages around them."""

from pentacade import catalog
from pentacade.core.players import Player
from pentacade.core.rules import Decision
from pentacade.kit import access
from pentacade.kit.table.scene import TableScene
from tests.pages.driver import ArcadeDriver
from tools.screens import SCREENS
from tools.screens.steps import Played, keep


def test_pressing_on_past_the_end_of_a_game_stops_at_its_results():
    whole = Played("mastermind").match()
    last = max(n for n, step in enumerate(whole.steps) if isinstance(step.pending, Decision))
    with ArcadeDriver() as driver:
        driver.arcade.resume(keep(driver, whole.rewound(last).record()))
        driver.advance(2)
        table, driver.hasty = driver.scene, True
        table.submit(whole.steps[last].move)
        while driver.scene is table:
            driver.press("R")
        results = driver.scene
        for key in ("R", "Enter", "M", "Space"):
            driver.advance(0.4)
            driver.press(key)
        assert driver.scene is results
        driver.advance(1)
        driver.click("Play again")
        assert isinstance(driver.scene, TableScene)


def test_moves_refusals_and_hints_are_announced_but_never_the_secret():
    with ArcadeDriver() as driver:
        driver.arcade.play(catalog.find("mastermind"), {}, [Player("Mia")], 1)
        driver.advance(2)
        table, said = driver.scene, driver.app.announcements
        secret = table.match.state.boards[0].answer
        table.submit("rogb")
        driver.advance(3)
        assert any("Mia guesses" in words for words in said)
        names = [control.name for control in access.controls(driver.app)]
        assert secret not in " ".join([*said, *names, access.describe(driver.app)]).lower()
        said.clear()
        table.submit("r")
        assert len(said) == 1
        table.session.hint(0)
        driver.advance(1)
        assert f"Hint 1 of 3. {table.owl.hints['full'].nudge}" in said


def test_a_practice_puzzle_offers_no_hint_and_no_undo():
    with SCREENS["practice-puzzle"].visit() as driver:
        table, steps = driver.scene, len(driver.scene.match.steps)
        assert not {"Hint", "Undo"} & set(driver.texts())
        table.hint()
        table.undo()
        driver.advance(1)
        assert (table.owl.says, len(table.match.steps)) == ("", steps)
