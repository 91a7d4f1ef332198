import pytest

from pentacade import catalog
from pentacade.core.errors import BadOption, IllegalMove, UnreadableMove
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.rules import Chance
from tests.conformance import play_out

PIG = catalog.table_game("pig")


def pig(rival="Ben", seed=5):
    return Match.new(PIG, {}, [Player("Ada"), Player.read(rival)], seed)


def first_rolls(match, seat):
    """The die that opened each of a seat's turns."""
    rolls = [step for step in match.steps if isinstance(step.pending, Chance)]
    opening = [s for s in rolls if match.rules.view(s.before, s.seat).turn_total == 0]
    return [step.move for step in opening if step.seat == seat]


def test_an_illegal_move_and_an_unreadable_one_are_different_errors_and_change_nothing():
    match = pig()
    with pytest.raises(IllegalMove):
        match.play("hold")
    with pytest.raises(UnreadableMove):
        match.play("oink")
    assert match.steps == []


def test_no_move_follows_the_end():
    with pytest.raises(IllegalMove, match="over"):
        play_out(pig()).play("roll")


def test_one_seed_gives_the_same_dice_however_the_game_is_played():
    timid, bold = play_out(pig(), "hold-at:5"), play_out(pig("bot:hard"), "hold-at:15")
    for seat in (0, 1):
        assert first_rolls(timid, seat)[:6] == first_rolls(bold, seat)[:6]
    assert first_rolls(timid, 0)[:6] != first_rolls(play_out(pig(seed=6), "hold-at:5"), 0)[:6]


def test_a_rematch_swaps_the_starter_and_the_dice():
    again = pig().rematch()
    assert [player.name for player in again.players] == ["Ben", "Ada"]
    assert again.seed != 5


def test_an_unknown_computer_is_refused_before_the_game_starts():
    with pytest.raises(BadOption, match="genius"):
        pig("bot:genius")


def test_dice_chosen_by_a_cheat_are_left_out_of_the_face_counts():
    honest, cheat = pig(), pig()
    honest.play("roll")
    face = PIG.results.faces(honest.draw())[0]
    assert honest.summary().faces[0][face - 1] == 1
    cheat.play("roll")
    cheat.helped = {0}
    cheat.play(cheat.pending.outcomes[face % 6])
    assert sum(cheat.summary().faces[0]) == 0
