from datetime import date
from unittest import mock

import pytest

from pentacade import catalog
from pentacade.career.codes import Challenge, daily
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.kit.widgets import Chooser
from pentacade.pages.game_host import GameHost
from pentacade.pages.parts.rematch import rematch_button
from pentacade.pages.review.page import ReviewPage
from pentacade.window.desktop import Desktop
from tests.conformance import play_out
from tests.pages.driver import ArcadeDriver
from tests.pages.support import choose, widgets

HIGHLOW = catalog.table_game("highlow")


@pytest.fixture
def driver():
    with ArcadeDriver() as driver:
        driver.arcade.switch_profile("Mia")
        yield driver


def stored(driver, game, strategy="random", seed=1, name="Mia", until=None):
    match = play_out(Match.new(game, {}, [Player(name)], seed), strategy, until)
    driver.arcade.store.save().write(match.record(), match.summary())
    return match


def review_latest(driver):
    driver.press("R", "3")
    driver.click("Review")
    driver.until(lambda: driver.scene.account)
    driver.advance(1)
    return driver.scene


def shown(driver):
    return " ".join(driver.texts())


@pytest.mark.parametrize("game", catalog.TABLE_GAMES, ids=lambda game: game.id)
def test_a_costly_move_opens_beside_the_better_one_and_keeps_its_number_on_the_table(driver, game):
    match = stored(driver, game, seed=6)
    page = review_latest(driver)
    assert "What decided the game" in shown(driver)
    moment = page.cards[0].moment
    position = match.steps[moment.verdict.step].before
    driver.press("1")
    assert {moment.verdict.played, moment.verdict.better} <= set(driver.texts())
    driver.click("See it on the table")
    assert driver.scene.table.match.state == position
    assert f"Move {moment.number} of" in shown(driver)
    driver.press("Right")
    assert f"Move {moment.number} of" in shown(driver)
    driver.press("Esc")
    driver.click("Try again")
    assert (driver.scene.match.state, driver.scene.match.assisted) == (position, True)
    driver.press("Esc", "Esc")
    assert "What decided the game" in shown(driver)
    assert driver.scene is page
    assert len(driver.arcade.store.games()) == 1


def test_the_graph_can_be_walked_by_keyboard(driver):
    match = stored(driver, HIGHLOW)
    page = review_latest(driver)
    page.focus = page.graph
    driver.press("Right", "Right", "Right", "Enter")
    calls = [step for step in match.steps if step.coached]
    assert driver.scene.table.match.state == calls[2].before


def test_the_parts_on_the_screen_add_up_after_rounding():
    scale = catalog.table_game("yahtzee").scale
    assert scale.show_sum(253.97, [0.04, 0.04]) == ["254.0", "+0.1", "+0.0", "254.1"]


def test_a_review_is_worked_out_in_another_process_while_the_window_runs():
    with ArcadeDriver(platform=Desktop()) as driver:
        page = ReviewPage(driver.arcade, play_out(Match.new(HIGHLOW, seed=1), "optimal"))
        driver.app.push(page)
        assert "One moment" in shown(driver)
        driver.until(lambda: page.account, seconds=600)  # Of the driver's time, which runs ahead.
        assert "Not one costly move!" in shown(driver)


def test_a_puzzle_stays_until_it_is_answered_rightly_at_the_first_try(driver):
    stored(driver, HIGHLOW)
    review_latest(driver)
    driver.press("Esc", "Esc", "P", "Space")
    for pick in (0, -1, 0):
        driver.advance(2)
        match = driver.scene.match
        move = HIGHLOW.coaching.coach(match.options).advise(match.view(0)).options[pick].move
        driver.press("Up" if move == "higher" else "Down")
        driver.advance(1)
        driver.click("Next")
    assert "2 of 3 right!" in shown(driver)
    assert (driver.scene.waiting, driver.scene.solved) == (1, 2)


def test_the_costliest_habit_is_named_from_stored_games_and_can_be_practised(driver):
    stored(driver, catalog.table_game("pig"), "hold-at:6")
    driver.press("P")
    driver.until(lambda: driver.scene.chosen)
    assert "Your costliest habit Holding too early" in shown(driver)
    driver.click("Practise it")
    for _ in range(len(driver.app.scenes[1].round)):
        driver.advance(2)
        driver.press("Space")
        driver.advance(1)
        driver.click("Next")
    assert driver.scene.solved == len(driver.scene.round) > 1


def test_up_is_better_on_the_graph_even_where_fewer_is_better(driver):
    stored(driver, catalog.table_game("mastermind"))
    chart = review_latest(driver).graph.chart
    assert chart.y_of(4) < chart.y_of(5)


def test_the_records_show_progress_scores_history_and_dice(driver):
    pig = catalog.table_game("pig")
    left = stored(driver, pig, until=lambda match: len(match.steps) == 4)
    rolls = sum(stored(driver, pig, "hard", seed=2).summary().faces[0])
    review_latest(driver)
    driver.press("Esc", "1")
    assert "Right decisions, game by game" in shown(driver)
    driver.press("2")
    assert "Goal 100" in shown(driver)
    driver.press("4")
    assert driver.scene.tab.dice.rolls > rolls
    driver.press("3")
    driver.click("Continue")
    assert driver.scene.match.steps[:4] == left.steps


def test_the_records_remember_the_chosen_game_and_name_its_units(driver):
    (guesses,) = stored(driver, catalog.table_game("mastermind"), "optimal").scores
    stored(driver, HIGHLOW)
    driver.press("R")
    driver.click("Mastermind")
    driver.press("Esc", "R", "2")
    assert f"{guesses} guesses" in driver.texts()


def test_a_rung_starts_a_game_against_its_computer(driver):
    driver.press("R", "6")
    driver.click("Play Hard: 0 wins so far")
    assert [player.strategy for player in driver.scene.match.players] == [None, "hard"]


def test_the_ribbons_are_those_of_whoever_is_at_the_controls(driver):
    stored(driver, HIGHLOW, name="Theo")
    driver.press("R", "5")
    assert "First night, not earned yet" in driver.scene.describe()
    driver.press("N")
    driver.click("Theo")
    assert "First night, earned" in driver.scene.describe()


def test_a_long_history_is_counted_while_the_page_runs(driver, monkeypatch):
    monkeypatch.setattr("pentacade.pages.records.ribbons.GAMES_AT_A_TIME", 1)
    for seed, game in enumerate(catalog.TABLE_GAMES):
        stored(driver, game, "expert", seed)
    driver.press("R", "5")
    driver.until(lambda: "Grand tour, not earned yet, 4 of 5" in driver.scene.describe())
    driver.until(lambda: "Counting..." not in driver.texts())


def test_a_daily_is_shown_only_after_a_warning_while_it_can_be_spoilt(driver, tmp_path):
    driver.arcade.store.add_profile("Ada")
    match = stored(driver, HIGHLOW, seed=daily(HIGHLOW, date.today()).seed, name="Theo")
    (tmp_path / "daily.txt").write_text(str(match.record()))
    driver.drop(tmp_path / "daily.txt")
    assert "You have yet to play" in driver.scene.describe()
    driver.click("Not now")
    assert driver.arcade.store.witnesses(HIGHLOW.id, match.seed) == []
    driver.arcade.switch_profile("Theo")
    driver.press("R", "3")
    driver.click("Watch")
    assert "Mia and Ada can still play" in driver.scene.describe()
    driver.click("Show it")
    assert driver.page == "Watch"


def test_a_phone_turns_to_a_tricky_move_and_tries_it_again(driver):
    match = stored(driver, HIGHLOW)
    page = review_latest(driver)
    driver.turn((390, 844), touch=True)
    driver.click("Next page")
    driver.turn((844, 390), touch=True)
    assert "Tricky move 1 of 3" in shown(driver)
    driver.click("Try again")
    assert driver.scene.match.state == match.steps[page.moment.verdict.step].before


def test_the_review_notes_stakes_and_only_its_own_players_help(driver):
    match = Match.new(HIGHLOW, {"stakes": "yes"}, [Player("Mia"), Player("Theo")], 1)
    play_out(match, "random").helped = {1}
    driver.arcade.review(match)
    driver.until(lambda: driver.scene.account)
    assert set(HIGHLOW.results.notes(match, 0)) <= set(driver.texts())
    assert "Had help" not in shown(driver)
    choose(driver, widgets(driver, Chooser)[0], "Theo's review")
    assert "Had help" in shown(driver)


def test_the_history_turns_pages(driver):
    for seed in range(7):
        stored(driver, HIGHLOW, seed=seed)
    driver.press("R", "3")
    driver.click("Next page")
    assert [saved.id for saved in driver.scene.tab.games] == [1]


def test_the_daily_challenge_compares_first_attempts_and_a_second_is_assisted(driver):
    seed = daily(HIGHLOW, date.today()).seed
    first = stored(driver, HIGHLOW, "random", seed).scores[0]
    stored(driver, HIGHLOW, "optimal", seed)
    rival = stored(driver, HIGHLOW, "optimal", seed, name="Theo").scores[0]
    driver.press("D")
    ranked = [(attempt.player, attempt.score) for attempt in driver.scene.cards[-1].attempts]
    assert ranked == [("Theo", rival), ("Mia", first)]
    driver.press("5")
    assert (driver.scene.match.seed, driver.scene.match.assisted) == (seed, True)


def test_a_typed_code_starts_its_game_and_a_wrong_one_says_so(driver):
    code = Challenge(HIGHLOW, {"deck": "fair"}, 77).code
    driver.press("D")
    driver.click(driver.scene.field)
    driver.type(code[:-1])
    driver.press("Enter")
    assert "has a mistake" in driver.scene.about_code
    driver.type(code[-1])
    driver.press("Enter")
    assert (driver.scene.match.seed, driver.scene.match.options) == (77, {"deck": "fair"})


def results_of(driver, game, players, strategy, assisted=False, **options):
    game = catalog.table_game(game)
    match = play_out(Match.new(game, options, map(Player.read, players), 1), strategy)
    match.helped = set(range(len(match.players))) if assisted else set()
    save = driver.arcade.store.save()
    save.write(match.record(), match.summary())
    GameHost(driver.arcade, game, save).results(match)
    driver.advance(0.2)
    return match


def test_the_results_recommend_the_next_level(driver):
    results_of(driver, "pig", ["Mia", "bot:easy"], "optimal")
    assert "Expert would suit you" in shown(driver)
    results_of(driver, "pig", ["Mia", "Theo"], "optimal")
    assert "suit" not in shown(driver)


@pytest.mark.parametrize("players", [["Mia", "bot:easy"], ["bot:easy", "Mia"]])
def test_confetti_is_only_for_a_person_who_won(driver, players):
    with mock.patch("pentacade.kit.particles.Particles.confetti") as confetti:
        match = results_of(driver, "pig", players, "optimal", assisted=True)
    assert confetti.called == match.players[match.winners[0]].is_person


@pytest.mark.parametrize(
    ("mode", "label"), [("solo", "Play again"), ("notepad", "Swap roles"), ("duel", "Rematch")]
)
def test_the_rematch_button_says_what_it_will_do(driver, mode, label):
    match = Match.new(catalog.table_game("mastermind"), {"mode": mode})
    assert rematch_button((0, 0, 200, 60), driver.arcade, match, 24).label == label
