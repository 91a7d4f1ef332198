import csv

from tests.games.ninja.scene.player import FIELD, winning_run
from tools.screens import SCREENS
from tools.screens.rooms import NAMES


def test_a_projector_follows_the_scores_and_saves_them(party):
    projector = party.host("pig", "Room", "I am playing", goal="10")
    ada, ben = party.join(projector, "=Ada"), party.join(projector, "Ben")
    party.press(projector, "Start with 2")
    party.until(lambda: ada.page == ben.page != "WaitingRoom")
    party.finish_pig(ada, page="Scores")
    party.until(lambda: "1 of 2 finished" in projector.texts())
    assert not ada.offers("Results")
    party.finish_pig(ben, page="Scores")
    party.press(projector, "Save CSV")
    (content,) = projector.platform.files.kept.values()
    assert [row["name"] for row in csv.DictReader(content.decode().splitlines())] == [
        "'=Ada",
        "Ben",
    ]
    assert "% right" in projector.words
    party.press(ada, "Results")
    assert (ada.page, len(ada.arcade.store.games())) == ("RoomResults", 1)
    projector.click("Next round")
    party.until(lambda: getattr(ada.scene, "listening", False))


def test_a_won_run_reaches_the_scoreboard_with_its_time(party):
    run = winning_run("1", 1)
    mia, theo = party.table("ninja", seed=run.seed, stage="1", difficulty="1")
    mia.wait_for_pictures()
    mia.follow(run)
    party.until(lambda: mia.page == "Scores" and "1 of 2 finished" in mia.texts())
    (saved,) = mia.arcade.store.games(finished=True)
    assert f"{saved.scores[0]:.2f}" in mia.texts()
    assert theo.page == "Play"
    mia.click("End round")
    mia.click("End it")
    party.until(lambda: "Mia wins!" in theo.texts())


def test_a_run_goes_on_from_where_it_was_after_a_reload(party):
    _, theo = party.table("ninja", stage=FIELD)
    theo.wait_for_pictures()
    theo.key_down("Right")
    theo.steps(30)
    link, steps = theo.client.link, theo.scene.world.steps
    party.drop(theo)
    again = party.device("Theo")
    again.arcade.join(link)
    party.until(lambda: again.page == "Play")
    assert again.scene.world.steps == steps > 0


def test_a_projector_shows_all_forty_at_once():
    with SCREENS["room-scores-forty"].visit() as driver:
        assert set(NAMES) <= set(driver.texts())


def test_a_phone_opens_the_scoreboard_at_its_own_row():
    with SCREENS["room-scores-forty"].visit((360, 640), touch=True) as driver:
        assert "Mia" in driver.texts()
        assert NAMES[-1] not in driver.texts()
