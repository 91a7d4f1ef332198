from dataclasses import replace

from pentacade.core.coach import Rated
from pentacade.games.pig.hints import hint
from tests.hinting import check_claims, hinted


def claims_about(view, advice):
    total, reach, rolls = view.turn_total, view.score + view.turn_total, advice.best == "roll"
    gap = advice.options[0].value - advice.options[-1].value
    near = view.goal - max(reach, view.opponent) <= 25
    return {
        r"What could a 1 cost you, before your first roll\?": lambda: not total,
        r"Can a 1 take any points from you yet\?": lambda: not total,
        r"You have no points (?:to lose yet|at risk yet, so .* lose)\.": lambda: not total,
        r"The end is near\. How far from (\d+) .* your (\d+)\?": lambda goal, n: (
            near and (goal, n) == (view.goal, total)
        ),
        r"Look at the flags\. Who is nearly there\?": lambda: near,
        r"Weigh the (\d+) points .* adds\.": lambda n: n == total,
        r"A 1 takes your (\d+) points\. Is that a lot to lose\?": lambda n: n == total,
        r"It is a close call, with (\d+) points at risk\.": lambda n: n == total and gap < 0.005,
        r"Both moves are good\. One is a tiny bit better\.": lambda: gap < 0.005,
        r"(?:You need only |Just )?(\d+) more.*? win.*?[.!]": lambda n: (
            rolls and reach + n == view.goal
        ),
        r"(?:Another pig|Your opponent|A rival) needs only (\d+) .*(?:hurry!|turn\.)": lambda n: (
            rolls and view.opponent + n == view.goal
        ),
        r"(?:If you stop now, you are still|Holding would leave you) (\d+).* behind\.": lambda n: (
            rolls and reach + n == view.opponent
        ),
        r"If you stop now, you are (\d+) ahead\.": lambda n: (
            not rolls and reach - n == view.opponent
        ),
        r"Banking (\d+) puts you a safe (\d+) points ahead\.": lambda held, n: (
            not rolls and held == total and reach - n == view.opponent
        ),
        r"5 of the 6 faces are safe: 2 3 4 5 6\.": lambda: rolls,
        r"Five faces in six help, .* risking (\d+) points\.": lambda n: rolls and n == total,
        r"A 1 (?:takes all your|would cost you) (\d+) points.*(?:risky|4)\.": lambda n: (
            not rolls and n == total
        ),
        r"Roll (again|the die)!": lambda again: rolls and (again == "again") == bool(total),
        r"Hold! Keep your (\d+) points\.": lambda n: not rolls and n == total,
    }


def test_every_claim_of_a_hint_is_true():
    for position in hinted("pig"):
        check_claims(position, claims_about(position.view, position.advice))


def test_the_simple_voice_draws_the_safe_faces():
    view, advice, hints, _ = next(p for p in hinted("pig") if "safe:" in str(p.caution))
    assert [token.words for token in hints["simple"].reason.tokens] == list("23456")
    other = replace(advice, options=(Rated("hold", 1), Rated("roll", 0)))
    assert hint(view, other, "simple").nudge == hints["simple"].nudge
