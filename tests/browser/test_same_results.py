"""Pyodide is another version of Python, on 32 bits, with another NumPy and a smaller library."""

import json
from pathlib import Path

import pytest

from tests.browser import sums
from tests.released import RECORDS

GAMES = Path(__file__).parent.parent / "games"
NINJA_RUNS = sorted([*GAMES.glob("ninja/fixtures/*.txt"), *GAMES.glob("ninja/runs/*/*-10.txt")])


@pytest.fixture(scope="module")
def tab(chromium, site):
    with chromium.device() as device:
        yield device.open(site)


def in_a_worker(tab, function, arguments):
    """Workers cannot import the tests, so the source goes with the question."""
    program = Path(sums.__file__).read_text("utf-8")
    program += f"\nresult = [{function.__name__}(argument) for argument in {arguments!r}]"
    work = f"lambda _: (names := {{}}, exec({program!r}, names), names['result'])[-1]"
    tab.python(f"""
import operator
class Work:
    def __reduce__(self):
        return eval, ({work!r},)
answers = []
thinker = tab.platform.thinker()
question = thinker.ask(operator.call, Work(), then=answers.append, failed=answers.append)
""")
    while not (answers := tab.python("thinker.poll(); answers")):
        tab.page.wait_for_timeout(100)
    assert isinstance(answers[0], list), answers[0]
    return answers[0]


def rounded(text):
    return json.loads(text, parse_float=lambda number: pytest.approx(float(number), abs=1e-9))


def assert_same(tab, function, arguments):
    for argument, there in zip(arguments, in_a_worker(tab, function, arguments), strict=True):
        assert json.loads(there) == rounded(function(argument)), argument[:300]


def reference_positions():
    def positions(game):
        return json.loads((GAMES / game / "positions.json").read_text("utf-8"))

    for found in positions("pig"):
        names = "score", "opponent", "turn_total"
        yield "pig", {}, {name.replace("_", "-"): str(found[name]) for name in names}
    for rules, cases in positions("yahtzee").items():
        for found in cases:
            card = ",".join(f"{box}={points}" for box, points in found["card"].items())
            dice, rolls = "".join(map(str, found["dice"])), str(found["rolls_left"])
            yield "yahtzee", {"rules": rules}, {"dice": dice, "rolls-left": rolls, "card": card}
    for found in positions("mastermind"):
        rows = " ".join(f"{guess}={exact},{near}" for guess, exact, near in found["history"])
        yield "mastermind", {"repeats": "yes" if found["repeats"] else "no"}, {"rows": rows}
    for found in positions("highlow"):
        yield "highlow", {}, {"card": found["left"], "seen": ",".join(found["seen"])}


def test_released_records_and_ninja_runs_replay_alike(tab):
    assert len(RECORDS) >= 9
    assert len(NINJA_RUNS) == 12
    assert_same(tab, sums.replayed, [path.read_text("utf-8") for path in RECORDS + NINJA_RUNS])


def test_the_reference_positions_get_the_same_advice(tab):
    assert_same(tab, sums.advised, [json.dumps(position) for position in reference_positions()])


def test_released_games_get_the_same_reviews(tab):
    names = "pig", "yahtzee", "mastermind", "highlow"
    assert_same(tab, sums.reviewed, [p.read_text("utf-8") for p in RECORDS if p.stem in names])
