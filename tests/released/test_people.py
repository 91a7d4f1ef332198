"""People, personal help, sightings and cups, as database version 2 and its backup hold them."""

import json
import shutil
from pathlib import Path

import pytest

from pentacade import catalog
from pentacade.career.cup.standings import latest_cup
from pentacade.core.people import Person
from pentacade.storage import Store
from tests.cli.command import answer
from tests.released.test_released import holds

SAMPLES = Path(__file__).with_name("1.1.0")
EXPECTED = json.loads((SAMPLES / "people.json").read_text(encoding="utf-8"))


def opened(home):
    shutil.copy(SAMPLES / "people.db", home / "pentacade.db")


def without_its_header(home):
    (home / "pentacade.db").write_bytes(bytes(4096) + (SAMPLES / "people.db").read_bytes()[4096:])


def from_the_backup(home):
    answer("restore", SAMPLES / "people.pentacade")


def from_the_database(home):
    answer("restore", SAMPLES / "people.db")


@pytest.mark.parametrize("arrive", [opened, without_its_header, from_the_backup, from_the_database])
def test_all_of_it_arrives_whole(home, arrive):
    home.mkdir()
    arrive(home)
    assert holds(answer("history"), EXPECTED["history"])
    assert holds(answer("stats"), EXPECTED["stats"])
    with Store() as store:
        assert store.roster.everyone() == [Person(*fields) for fields in EXPECTED["people"]]
        assert store.witnesses("highlow", 77) == ["Zoë"]
        cup = latest_cup(store)
    assert [[line.name, line.total] for line in cup.standings] == EXPECTED["cup"]
    assert [*cup.next_turn.players] == EXPECTED["next"]
    assert answer("restore", SAMPLES / "people.pentacade")["added"] == 0


def test_a_record_from_a_room_says_who_played_from_elsewhere():
    players = catalog.load_record(SAMPLES / "pig-remote.txt").players
    assert [player.name for player in players if player.is_local] == ["Mum"]


def test_its_records_say_who_had_help_and_which_challenge_was_known():
    helped = answer("replay", SAMPLES / "pig-helped.txt")
    assert [helped["helped"]] == [EXPECTED["history"]["games"][-1]["helped"]]
    assert (helped["assisted"], len(helped["helped"])) == (True, 1)
    assert not answer("replay", SAMPLES / "highlow-seen.txt")["assisted"]
