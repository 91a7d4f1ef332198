"""The race solver in the page's worker, whose NumPy counts in 32 bits unless told otherwise."""

import pytest

from pentacade.games.yahtzee.race_coach import RaceCoach
from tests.conformance import play_out
from tests.games.yahtzee.playing import played


def ada_races(match):
    view = match.view(0)
    return view.is_race and len(view.dice) == 5


@pytest.mark.parametrize("names", [("Ada", "bot:champion"), ("Ada", "Ben", "Cy")])
def test_a_hint_for_the_win_is_the_same_as_on_a_computer(phone, names):
    match = play_out(played(names=names, seed=18), "expert", ada_races)
    advice = RaceCoach().advise(match.view(0))
    assert advice.are_chances
    phone.python(
        "from pentacade.core.record import parse_record\n"
        f"arcade.try_out(parse_record({str(match.record())!r}))"
    )
    assert phone.settle().ask_the_owl() == advice.reason


def test_a_computer_takes_its_turn(phone):
    phone.python("""
from pentacade import catalog
from pentacade.core.players import Player
arcade.play(catalog.find("yahtzee"), {}, [Player.read("bot:champion"), Player("Ada")], 1)""")
    phone.until_python("app.scene.match.seat == 1")
