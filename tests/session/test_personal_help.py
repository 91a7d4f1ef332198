"""Help marks its taker, who is told so first, and nobody else."""

import pytest

from pentacade import catalog
from pentacade.core.errors import BadFile
from pentacade.core.handwritten.reader import read_record
from pentacade.core.players import Player
from pentacade.session import sayings
from pentacade.terminal.talk import Terminal
from tests.cli.command import answer, run
from tests.pages.driver import ArcadeDriver

PAIR = "play pig --terminal --goal 20 --seed 5 --player Ada --player Ben"
TABLE = "Game: pig\nPlayer: Ada\nPlayer: Zoë, Jr\nPlayer: Max (bot:hard)\nPlayer: Ben\n"


@pytest.mark.parametrize(
    ("headers", "helped"),
    [
        ("Assisted: yes", {0, 1, 3}),
        ("Assisted: yes\nHelped: Ada", {0}),
        ("helped = ZOË, JR", {1}),
        ("Helped: ben and Ada", {0, 3}),
        ("Helped: Ben\nHelped: Ada", {0, 3}),
        ("Assisted: no", set()),
    ],
)
def test_a_record_says_who_had_help_and_reads_back_the_same(headers, helped):
    record = read_record(TABLE + headers, catalog.find)
    again = read_record(str(record), catalog.find)
    assert (record.helped, again, "Assisted: yes" in str(record)) == (helped, record, bool(helped))


@pytest.mark.parametrize(
    ("headers", "cause"),
    [("Helped: Adda", "Line 6.*not 'Adda'"), ("Helped: Ada\nAssisted: no", "Keep one")],
)
def test_a_record_that_is_unclear_about_help_is_refused(headers, cause):
    with pytest.raises(BadFile, match=cause):
        read_record(TABLE + headers, catalog.find)


def test_the_others_keep_their_high_score_streak_and_grade():
    typed = "hint\n" + "".join(f"{box}\n{box}\n" for box in "NOPQRSTUVWXYZ")
    result = answer("play yahtzee --terminal --seed 1 --player Ada --player Ben", typed=typed * 2)
    assert (result["finished"], result["assisted"], result["helped"]) == (True, True, ["Ada"])
    stats = answer("stats")
    assert [entry["player"] for entry in stats["high_scores"][0]["best"]] == ["Ben"]
    ada, ben = (person["games"][0] for person in stats["players"])
    assert [(t["played"], t["contests"], len(t["quality"])) for t in (ada, ben)] == [
        (1, 0, 0),
        (1, 1, 1),
    ]
    assert answer("history")["games"][0]["helped"] == ["Ada"]
    assert "Ada assisted" in run("history").stdout


def test_a_script_for_the_first_release_undoes_as_it_did_and_is_told_the_cost():
    shown = run(PAIR, typed="roll\nhold\nundo\nroll\n").stdout
    assert shown.index(sayings.COST_OF_HELP) < shown.index("is undone")
    assert run("export 1").stdout.endswith("Helped: Ada\n\nroll 6\nroll 4\n")


def test_a_person_at_the_keys_can_think_again_and_is_asked_only_until_they_agree(monkeypatch):
    monkeypatch.setattr(Terminal, "is_live", True)
    assert not answer(PAIR, typed="roll\nhint\n\n")["assisted"]
    assert answer(PAIR, typed="roll\nhint\ny\n")["helped"] == ["Ada"]
    assert answer(PAIR, typed="roll\nhold\nundo\nwhat\nn\n")["helped"] == []
    assert answer(PAIR, typed="roll\nhold\nundo\ny\n")["helped"] == ["Ada"]


@pytest.fixture
def driver():
    with ArcadeDriver() as opened:
        opened.wary = True
        yield opened


def sit(driver, *names):
    driver.arcade.play(catalog.find("pig"), {}, [*map(Player, names)], seed=5)
    table = driver.app.scenes[1]
    driver.advance(1)
    return table


def test_the_window_says_what_help_costs_before_a_persons_first_use_only(driver):
    table = sit(driver, "Ada", "Ben")
    driver.click("Hint")
    assert sayings.COST_OF_HELP in driver.texts()
    driver.click("No thanks")
    assert not table.match.assisted
    driver.click("Hint")
    driver.click("Help me")
    assert table.match.helped == {0}
    for name, page in (("Ada", type(table).__name__), ("Ben", "CostPrompt")):
        sit(driver, name, "Cy")
        driver.click("Hint")
        assert driver.page == page


def test_each_persons_owl_follows_them_into_any_seat(driver):
    store = driver.arcade.store
    store.keep_person(store.person("Ada").choosing(owl="off"))
    store.keep_person(store.person("Leo").choosing(owl="tutor"))
    table = sit(driver, "Ada", "Leo")
    driver.click("Help me")
    driver.press("F1")
    assert (table.owl.setting, table.match.helped) == ("off", set())
    table = sit(driver, "Leo", "Ada")
    assert (table.owl.setting, table.match.helped) == ("tutor", {0})


def test_every_score_in_the_history_has_its_unit():
    run("play mastermind --terminal --seed 4 --player Ada", typed="royg\ngbvr\n")
    assert "Ada 2 guesses" in run("history").stdout
    assert answer("history")["games"][0]["unit"] == "guesses"
