import pytest

from pentacade import catalog
from pentacade.career.fair_start import suggest
from pentacade.career.reviews import note_review
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.review import review
from pentacade.games.pig.lab import open_trials
from pentacade.storage import Store
from tests.conformance import play_out

PIG = catalog.find("pig")
PAIR = [Player("Mum"), Player("Kid")]


def play(store, styles, games):
    """Let each of the pair play in a built-in style, and keep the graded games."""
    for seed in range(games):
        match = Match.new(PIG, {}, PAIR, seed)
        while not match.finished:
            turn = match.state.turn
            play_out(match, styles[match.seat], until=lambda m, turn=turn: m.state.turn > turn)
        save = store.save()
        save.write(match.record(), match.summary())
        note_review(store, save.id, match, review(match))


@pytest.mark.parametrize("child", ["hold-at:8", "hold-at:100", "easy"])
def test_the_suggested_head_start_evens_a_timid_a_rash_or_an_erratic_child(child):
    def childs_chance(options):
        trials = open_trials(PIG.settle(options))
        return trials.exact([trials.known_policy(name) for name in ("hard", child)])[1]

    with Store() as store:
        play(store, ("hard", child), games=10)
        suggestion = suggest(store, PIG, PIG.settle({}), PAIR)
    assert "for Kid" in suggestion.reason
    assert childs_chance({}) < 0.3
    assert childs_chance(suggestion.options) == pytest.approx(0.48, abs=0.1)


def test_nothing_is_suggested_for_equals_strangers_or_a_computer():
    with Store() as store:
        assert suggest(store, PIG, PIG.settle({}), PAIR) is None
        play(store, ("expert", "expert"), games=1)
        assert suggest(store, PIG, PIG.settle({}), PAIR) is None
        play(store, ("expert", "random"), games=2)
        assert suggest(store, PIG, PIG.settle({}), PAIR)
        assert suggest(store, PIG, PIG.settle({}), [PAIR[0], Player("Kid", "easy")]) is None
