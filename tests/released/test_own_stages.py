"""People's own stages, as database version 3, backup format 2 and link version 1 hold them."""

import shutil
from pathlib import Path

import pytest

from pentacade.games.ninja.stagefile.reader import parse_stage, read_plan
from pentacade.games.ninja.workshop.ghosts import Ghost, Proof
from pentacade.games.ninja.workshop.links import read_link
from pentacade.storage import Store
from tests.cli.command import answer

SAMPLES = Path(__file__).with_name("1.1.0")


def winning_steps(text, ghost):
    (proof := Proof(parse_stage(text), [ghost])).advance()
    return proof.winner.steps


def test_the_first_link_opens_and_its_ghost_still_wins():
    parcel = read_link((SAMPLES / "stage-link.txt").read_text(encoding="utf-8"))
    assert (read_plan(parcel.text).name, parcel.maker) == ("Moon Run", "Zoë")
    assert winning_steps(parcel.text, parcel.ghost) == 3152


@pytest.mark.parametrize("restored", ["", "stages.db", "stages.pentacade"])
def test_the_first_stored_stages_arrive_whole(home, restored):
    home.mkdir()
    if restored:
        assert answer("restore", SAMPLES / restored)["stages"] == 3
    else:
        shutil.copy(SAMPLES / "stages.db", home / "pentacade.db")
    assert answer("restore", SAMPLES / "stages.pentacade")["stages"] == 0
    with Store() as store:
        parted, (sent,) = store.stages.of("Zoë"), store.stages.of("Ben")
    assert sorted(read_plan(own.text).name for own in parted) == ["Moon Run", "Sun Run"]
    assert (sent.maker, winning_steps(sent.text, Ghost.stored(sent.ghost))) == ("Theo", 3152)
