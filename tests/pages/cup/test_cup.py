import pytest

from pentacade import catalog
from pentacade.career.cup.standings import latest_cup
from pentacade.career.cup.terms import plan_cup
from pentacade.kit.sound.notation import read_tune
from pentacade.kit.table.pacing import DOUBLE_PRESS
from pentacade.pages.cup.ceremony import MARCH, SUSPENSE
from tests.pages.driver import ArcadeDriver

FAMILY = ["Mia", "Joe", "Mum", "Leo"]


@pytest.fixture
def driver():
    with ArcadeDriver() as opened:
        yield opened


def begin(driver, games, people=FAMILY[:2], gentle=True):
    plan = plan_cup(people, [catalog.find(game) for game in games.split()], gentle)
    driver.arcade.store.keep_cup(plan)
    driver.click("Cup")


def play(driver, strategy, moves=1000):
    """Make everyone's moves at the table that is open, until it closes."""
    table = driver.scene
    match = table.match
    choose = match.game.computers.strategy(strategy)
    for _ in range(moves):
        driver.until(lambda: table.awaits_person or driver.scene is not table, seconds=600)
        if driver.scene is not table:
            return
        driver.advance(DOUBLE_PRESS + 0.05)
        if table.session.needs_person:
            table.submit(choose(match.view(match.seat), match.pending.moves, match.rng()))
            table.on_input()
        else:
            table.resolve()


def test_a_family_that_is_new_here_makes_a_cup_and_plays_it_to_the_ceremony(driver):
    driver.app.preferences.animation_speed = 3.0
    driver.click("Cup")
    driver.click("Start the cup")
    assert driver.app.toasts.showing == "A cup takes 2 to 6 people."
    for name in FAMILY:
        driver.click("Add a player")
        driver.type(name)
        driver.press("Enter")
        driver.click("Done")
    for game in ("Yahtzee", "Ninja Fight", "Higher or Lower", "Pig", "Pig"):
        driver.click(game)
    driver.click("Gentle, for a young child")
    driver.click("Start the cup")
    cup, seated = driver.scene, []
    assert [event.game.id for event in cup.cup.events] == ["mastermind", "pig"]
    while driver.scene is cup:
        driver.press("Enter")
        seated.append([player.name for player in driver.scene.match.players])
        play(driver, "expert" if len(seated[-1]) == 1 else "hold-at:20")
    assert [len(names) for names in seated] == [1, 1, 1, 1, 4]
    assert sorted(names[0] for names in seated[:4]) == sorted(seated[4]) == sorted(FAMILY)
    assert (driver.page, "And the cup goes to..." in driver.texts()) == ("Ceremony", True)
    driver.advance(SUSPENSE + 1)
    assert driver.scene.headline in driver.texts()
    assert all(name in driver.app.announcements[-1] for name in FAMILY)
    driver.until(lambda: driver.arcade.store.people.grades("Mia", "mastermind", 1))


def test_a_game_that_is_left_midway_is_continued_on_another_day():
    with ArcadeDriver() as driver:
        begin(driver, "pig")
        driver.click("Start event")
        play(driver, "hold-at:20", moves=3)
        driver.until(lambda: driver.scene.awaits_person)
        record = driver.scene.match.record()
        driver.click("Back")
        assert driver.page == "Standings"
    with ArcadeDriver() as driver:
        driver.click("Cup")
        driver.click("Continue")
        assert driver.scene.match.record() == record


def test_someone_who_is_stuck_in_a_run_can_give_up_and_keeps_their_distance(driver):
    begin(driver, "ninja")
    name = driver.scene.cup.next_turn.players[0]
    driver.click("Start")
    assert driver.arcade.profile == name
    driver.until(lambda: driver.scene.view.prepare(driver.platform.screen))
    driver.key_down("Right")
    driver.until(lambda: driver.scene.world.progress > 0.006, seconds=10)
    driver.click("Back")
    for label in ("Give up", "Give up", "Pass", "Pass"):
        driver.click(label)
    assert (driver.page, driver.scene.headline) == ("Ceremony", f"{name} wins the cup!")


@pytest.mark.parametrize(("answer", "helped"), [("Tutor off", False), ("Keep it on", True)])
def test_a_tutor_that_was_left_on_is_pointed_out_before_it_costs_a_place(driver, answer, helped):
    begin(driver, "mastermind", gentle=False)
    store, name = driver.arcade.store, driver.scene.cup.next_turn.players[0]
    store.keep_person(store.person(name).choosing(owl="tutor").told_cost_of_help())
    driver.click("Start")
    driver.click(answer)
    play(driver, "expert", moves=1)
    assert driver.scene.match.assisted == helped


def test_an_unfinished_cup_ends_only_when_the_next_one_starts(driver):
    begin(driver, "pig")
    store, first = driver.arcade.store, driver.scene.cup.plan
    for label in ("New cup", "New cup", "Back"):
        driver.click(label)
    assert (driver.page, store.cups()) == ("Standings", [first])
    for label in ("New cup", "New cup", "Start the cup"):
        driver.click(label)
    assert [plan.key == first.key for plan in store.cups()] == [False]
    assert (latest_cup(store).people, len(driver.app.scenes)) == (first.people, 2)


def test_the_winner_is_named_on_the_first_cymbal_of_the_march():
    notes = read_tune(MARCH.read_text(encoding="utf-8")).notes
    crash = min(note.start for note in notes if note.voice.name == "cymbal")
    assert crash == pytest.approx(SUSPENSE, abs=0.1)
