import pytest

from pentacade import catalog
from pentacade.games.highlow.cards import read_card
from pentacade.games.highlow.coach import HighLowCoach
from pentacade.games.highlow.decks import read_deck
from pentacade.games.highlow.rules import View
from tests.hinting import check_claims, hinted


def claims_about(view, advice):
    unseen = {
        card: weight
        for card, weight in zip(view.deck.cards, view.deck.weights, strict=True)
        if card != view.card and card not in view.seen
    }
    sides = {
        "higher": [weight for card, weight in unseen.items() if card > view.card],
        "lower": [weight for card, weight in unseen.items() if card < view.card],
    }
    count = {side: len(weights) for side, weights in sides.items()}
    chance = {side: sum(weights) / sum(unseen.values()) for side, weights in sides.items()}
    best, shown = max(chance.values()), view.card.name
    return {
        rf"Where does the {shown} stand among the (\d+) unseen cards\?": lambda n: (
            n == len(unseen) > 1
        ),
        r"Only one card is unseen\. Which is it\?": lambda: len(unseen) == 1,
        r"Stake by how sure that makes you\.": lambda: len(advice.options) == 6,
        rf"Look at the {shown}\. Are more cards higher, or lower\?": lambda: True,
        r"Unseen cards: (\d+) higher and (\d+) lower\.": lambda *ns: ns == tuple(count.values()),
        r"(?:With heavy .* that|That) is (\d+)% to (\d+)%\.": lambda *shares: (
            shares == pytest.approx([100 * each for each in chance.values()], abs=0.51)
        ),
        rf"(\d+) cards? (?:are|is) (\w+) than the {shown}\. (\w+) (?:is|are) (\w+)\.": (
            lambda many, more, few, fewer: count == {more: many, fewer: 0 if few == "None" else few}
        ),
        r"But the (\w+) ones are heavier, so they come up more\.": lambda side: (
            chance[side] > 0.5 >= count[side] / len(unseen)
        ),
        r"But the (\w+) ones are heavier, so it is even\.": lambda side: (
            chance[side] == 0.5 > count[side] / len(unseen)
        ),
        r"You cannot be sure\.": lambda: best < 2 / 3,
        r"You can be quite sure\.": lambda: 2 / 3 <= best <= 0.8,
        r"You can be very sure\.": lambda: best > 0.8,
        r"Say (\w+)(?:, and pick x(\d))?!": lambda side, stake: (
            chance[side] == best and (stake or 1) == advice.best.stake
        ),
    }


def test_every_claim_of_a_hint_is_true():
    for position in hinted("highlow"):
        check_claims(position, claims_about(position.view, position.advice))


@pytest.mark.parametrize(("weight", "so"), [(9, "they come up more"), (2, "it is even")])
def test_the_simple_voice_owns_up_when_the_count_points_the_wrong_way(weight, so):
    game, view = (
        catalog.table_game("highlow"),
        View(read_deck(f"2C 3C 8C KH={weight}"), (), read_card("8C")),
    )
    advice = HighLowCoach().advise(view)
    assert str(game.coaching.hint(view, advice, "simple").reason) == (
        "2 cards are lower than the 8 of clubs. 1 is higher. "
        f"But the higher ones are heavier, so {so}."
    )
