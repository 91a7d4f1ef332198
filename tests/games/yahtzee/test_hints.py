from collections import Counter
from itertools import product

from pentacade.games.yahtzee.moves import Keep, Score
from pentacade.games.yahtzee.scoring import BOXES
from tests.hinting import check_claims, hinted

BOX = {box.label: box for box in BOXES}
LABEL, DICE = f"({'|'.join(BOX)})", r"(\d(?: \d)*)"


def faces(said):
    return [int(face) for face in str(said).split()]


def makes(label, dice):
    counts, run = sorted(Counter(dice).values()), "".join(map(str, sorted(set(dice))))
    return {
        "Three of a kind": counts[-1] >= 3,
        "Four of a kind": counts[-1] >= 4,
        "Full house": counts == [2, 3],
        "Small straight": any(part in run for part in ("1234", "2345", "3456")),
        "Large straight": run in ("12345", "23456"),
        "Yahtzee": counts == [5],
        "Chance": True,
    }[label]


def claims_about(view, advice):
    best, offers = advice.best, view.possible
    kept = list(best.dice) if isinstance(best, Keep) else None
    taken = offers[best.box.word] if isinstance(best, Score) else None

    def aims_at(label):
        return kept is not None and BOX[label] in view.sheet.free

    def share(label):
        throws = list(product(range(1, 7), repeat=5 - len(kept)))
        return sum(makes(label, [*kept, *throw]) for throw in throws) / len(throws)

    def stands(n, way, rivals):
        return view.total - (n or 0) * (1 if way == "ahead" else -1) in rivals

    return {
        r"You have (\d) rolls? and (\d+) box(?:es)? left\. What .*\?": lambda *left: (
            left == (view.rolls_left, 13 - len(view.card))
        ),
        r"No rolls are left\. Which box .*\?": lambda: not view.rolls_left,
        rf"(What could you make from|Which box is best for) {DICE}\?": lambda how, dice: (
            faces(dice) == list(view.dice) and how.startswith("What") == bool(view.rolls_left)
        ),
        r"These dice may go in only one box\.": lambda: len(offers) == 1 and not view.rolls_left,
        r"(?:None of these dice helps enough|Roll all five again)\.": lambda: kept == [],
        r"Another roll is worth a try\.": lambda: kept,
        r"Try to roll (more )?(\d)s\.": lambda more, face: (
            aims_at(BOXES[face - 1].label) and bool(more) == (face in kept)
        ),
        rf"Try for a high score in {LABEL}\.": lambda box: aims_at(box) and share(box) == 1,
        rf"Try for {LABEL}, like {DICE}\.": lambda box, dice: (
            aims_at(box) and makes(box, faces(dice))
        ),
        rf"Try for {LABEL}\.(?: The next roll makes it (\d+)% of the time\.)?": lambda box, n: (
            aims_at(box) and (n == "" or abs(n - 100 * share(box)) <= 0.5)
        ),
        rf"(\d) of the 6 faces makes? {LABEL}: {DICE}\.": lambda n, box, dice: (
            aims_at(box)
            and n == len(faces(dice))
            and faces(dice) == [face for face in range(1, 7) if makes(box, [*kept, face])]
        ),
        r"You (win|cannot win) whatever you do, so play for points\.": lambda fate: (
            {rated.value for rated in advice.options} == {fate == "win"}
        ),
        r"Every move has the same chance .*\.": lambda: advice.loss(advice.options[-1].move) < 1e-9,
        r"You are (\d*) ?(ahead|behind|level)(?: of| with)? your main rival.*?\.": lambda *lead: (
            advice.are_chances and stands(*lead, view.opponents)
        ),
        r"Stop rolling\.": lambda: view.rolls_left and kept is None,
        r"One box wins you the bonus of 35!": lambda: (
            view.upper_total < 63 <= view.upper_total + taken
        ),
        rf"{LABEL} gives (\d+) now, but save it for later\.": lambda box, n: (
            offers[BOX[box].word] == n > taken
        ),
        r"The most you can score now is (\d+)\.": lambda n: n == taken == max(offers.values()),
        r"No box scores\. Give up .*?\.": lambda: not any(offers.values()),
        rf"Take (\d+) in {LABEL}\.": lambda n, box: (n, BOX[box]) == (taken, best.box),
        rf"Keep {DICE}\. Roll the rest\.": lambda dice: faces(dice) == kept,
        r"You are (\d*) ?(ahead|behind|level)(?:, .*?)?\.": lambda *lead: (
            advice.are_chances and stands(*lead, [max(view.opponents)])
        ),
        r"Only a few rolls can save you\.": lambda: ", so only " in advice.why,
        r"((?:You need|Only|Guard|Play for) .*?\.)": lambda need: advice.why.lower().endswith(
            f", so {need.lower()}"
        ),
        r"Your move costs about (\d+) points\.": lambda n: (
            abs(advice.options[0].value - advice.options[-1].value - n) <= 0.5
        ),
    }


def test_every_claim_of_a_hint_is_true():
    for position in hinted("yahtzee"):
        check_claims(position, claims_about(position.view, position.advice))
