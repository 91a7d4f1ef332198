"""Nothing that has been seen in a house can be replayed onto its all-time tables."""

from datetime import date

import pytest

from pentacade import catalog
from pentacade.career.challenges import gives_away, yet_to_play
from pentacade.career.codes import Challenge, daily
from pentacade.core.match import Match
from pentacade.core.record import SEEN
from pentacade.storage import Store
from tests.cli.command import answer, run
from tests.pages.driver import ArcadeDriver

MASTERMIND, HIGHLOW, PIG = map(catalog.find, ("mastermind", "highlow", "pig"))
CALLS = "higher\n" * 26


@pytest.fixture
def today():
    return daily(MASTERMIND, date.today())


@pytest.fixture
def secret(today):
    return str(Match.new(MASTERMIND, seed=today.seed).draw().move).split()[1]


def crack(name, secret, luck="--daily", misses=0):
    typed = f"{secret[::-1]}\n" * misses + f"{secret}\n"
    return answer(f"play mastermind --terminal {luck} --player {name}", typed=typed)


def on_the_tables():
    return [entry["player"] for table in answer("stats")["high_scores"] for entry in table["best"]]


@pytest.mark.parametrize("by", ["daily", "code"])
def test_a_second_person_plays_for_the_day_but_not_for_the_tables(today, secret, by):
    crack("Ada", secret, misses=1)
    result = crack("Ben", secret, "--daily" if by == "daily" else f"--code {today.code}")
    assert (result["winners"], result["assisted"], on_the_tables()) == (["Ben"], False, ["Ada"])
    assert answer("stats --player Ben")["players"][0]["games"][0]["streak"] == 1


def test_the_window_holds_to_that_too(today, secret):
    crack("Ada", secret)
    with ArcadeDriver() as driver:
        driver.arcade.play_challenge(today)
        driver.advance()
        assert (driver.scene.match.challenge, driver.scene.match.helped) == (SEEN, set())
        assert "all-time tables" in driver.app.toasts.showing


def test_it_is_no_use_to_begin_first_and_finish_after_another(secret):
    run("play mastermind --terminal --daily --player Ada", typed="quit\n")
    crack("Ben", secret, misses=1)
    assert crack("Ada", secret, "--resume")["finished"]
    assert on_the_tables() == ["Ben"]


def test_continuing_ones_own_first_try_costs_nothing(secret):
    run("play mastermind --terminal --daily --player Ada", typed=f"{secret[::-1]}\n")
    assert (crack("Ada", secret, "--resume")["assisted"], on_the_tables()) == (False, ["Ada"])


def test_it_is_no_use_to_let_a_computer_look_or_a_name_that_is_then_deleted(secret):
    crack("Spy", secret)
    with Store() as store:
        store.roster.delete("Spy")
    crack("Ada", secret)
    run("play highlow --terminal --daily --player bot:random")
    answer("play highlow --terminal --daily --player Ada", typed=CALLS)
    assert on_the_tables() == []


def test_other_options_do_not_make_the_same_cards_new():
    staked = Challenge(
        HIGHLOW, HIGHLOW.settle({"stakes": "yes"}), daily(HIGHLOW, date.today()).seed
    )
    answer(f"play highlow --terminal --code {staked.code} --player Ada", typed=CALLS)
    assert answer("play highlow --terminal --daily --player Ada", typed=CALLS)["helped"] == ["Ada"]


def test_a_plain_seed_keeps_the_marks_of_the_first_release(today, secret):
    results = [crack("Ada", secret, f"--seed {today.seed}") for _ in range(2)]
    assert [result["assisted"] for result in results] == [False, False]


def test_a_challenges_seed_is_no_way_round_it(today, secret):
    crack("Ada", secret, "--daily")
    assert crack("Ada", secret, f"--seed {today.seed}")["assisted"]


@pytest.mark.parametrize("look", ["watch", "review", "try_out"])
def test_looking_at_anothers_dice_marks_the_one_who_looked_alone(look):
    answer("play pig --terminal --daily --player Ada --player bot:easy", typed="roll\nhold\n" * 3)
    with ArcadeDriver() as driver:
        driver.arcade.switch_profile("Ben")
        record = driver.arcade.store.record(1)
        getattr(driver.arcade, look)(catalog.match_of(record) if look == "review" else record)
    played = answer("play pig --terminal --daily --player Ben --player Cy", typed="roll\n")
    assert played["helped"] == ["Ben"]


def test_pages_can_tell_whom_a_game_would_spoil_the_day_for(store, secret):
    for name in ("Ben", "Cy"):
        store.add_profile(name)
    crack("Ada", secret, "--seed 1", misses=10)
    crack("Ada", secret)
    crack("Cy", secret)
    _, todays, other = store.games()
    assert (yet_to_play(store, todays), yet_to_play(store, other)) == (["Ben"], [])
    assert [gives_away(store, todays, name) for name in ("ada", "Ben", "Cy")] == [
        False,
        True,
        False,
    ]


def test_the_terminals_results_keep_todays_secret(today, secret):
    def results(luck):
        typed = f"{secret[::-1]}\n" * 2 + f"{secret}\n"
        shown = run(f"play mastermind --terminal {luck} --player Ada", typed=typed).stdout
        return shown.partition("Cracked in")[2].lower()

    assert "luck or skill" in (discreet := results("--daily"))
    assert secret not in discreet
    assert "better:" not in discreet
