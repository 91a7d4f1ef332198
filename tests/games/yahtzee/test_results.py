from pentacade.games.yahtzee.scoring import BOXES
from tests.games.yahtzee.playing import played, turns


def test_the_remark_gives_the_lead_over_the_runner_up_and_the_winners_feats():
    special = {"yahtzee": (12345, 66666, 12345), "chance": (66666, 12345, 12345)}
    moves = [
        move
        for box in reversed(BOXES)
        for dice in special.get(box.word, [12345] * 3)
        for move in turns(**{box.word: dice})
    ]
    match = played(*moves, names=("Ada", "Ben", "Cy"))
    assert match.scores == (115, 150, 100)
    assert (match.headline, match.remark) == ("Ben wins!", "Won by 35 points, with a Yahtzee.")
