from pentacade.career.head_to_head import Tally, head_to_head
from tests.career.results import note


def test_each_pair_at_a_table_is_compared_whoever_wins(store):
    note(store, "yahtzee", {"Ada": 200, "Ben": 150, "Zoë": 250, "Max (bot:hard)": 300})
    note(store, "pig", {"ben": 100, "Ada": 40})
    note(store, "yahtzee", {"Ada": 180, "Ben": 180})
    note(store, "pig", {"Ada": 90, "Ben": 0}, finished=False)
    assert head_to_head(store, "Ada") == [Tally("Ben", 1, 1, 1), Tally("Zoë", 0, 1, 0)]
    assert head_to_head(store, "ZOË") == [Tally("Ada", 1, 0, 0), Tally("Ben", 1, 0, 0)]
    assert head_to_head(store, "Ada", "pig") == [Tally("Ben", 0, 1, 0)]


def test_a_lead_counts_only_if_it_was_made_without_help(store):
    note(store, "pig", {"Ada": 100, "Ben": 40}, helped="Ada")
    note(store, "pig", {"Ada": 100, "Ben": 40}, helped="Ben")
    assert head_to_head(store, "Ben") == [Tally("Ada", 0, 1, 0)]


def test_a_duel_goes_to_its_winner_and_keeping_a_secret_is_no_contest(store):
    note(store, "mastermind", {"Ada": 4, "Ben": 3}, winners="Ada", mode="duel")
    note(store, "mastermind", {"Ada": 0, "Ben": 5}, winners="Ben", mode="notepad")
    assert head_to_head(store, "Ada") == [Tally("Ben", 1, 0, 0)]
