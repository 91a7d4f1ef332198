import json
import shutil
from datetime import date

import pytest

from pentacade import catalog
from pentacade.career.codes import daily, read_code
from pentacade.storage import Store
from tests.cli.command import answer
from tests.released import RELEASES


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request, home):
    home.mkdir()
    shutil.copy(request.param / "pentacade.db", home)
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


def holds(now, then):
    """Say whether every field of an old answer is still there, with the same value."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == pytest.approx(then)


def test_its_records_replay_to_the_same_results(release, expected):
    assert len({result["game"] for result in expected["records"].values()}) >= 5
    for name, result in expected["records"].items():
        assert holds(answer("replay", release / name), result), name


def test_its_database_opens_whole(expected, caplog):
    assert holds(answer("history"), expected["history"])
    assert holds(answer("stats"), expected["stats"])
    with Store() as store:
        for saved in store.games():
            record = store.record(saved.id)
            assert catalog.game_of(record).replay(record).scores == pytest.approx(saved.scores)
        puzzles = store.people.puzzles("Zoë", 99)
        assert sum(not catalog.match_of(p.record).finished for p in puzzles) == expected["puzzles"]
    assert not caplog.records


def test_the_first_backup_format_restores_whole(caplog):
    """The sample is a backup of the first release's database."""
    expected = json.loads((RELEASES[0] / "expected.json").read_text(encoding="utf-8"))
    assert answer("restore", RELEASES[0].with_name("1.1.0") / "backup.pentacade")["added"] == 9
    assert holds(answer("history"), expected["history"])
    assert holds(answer("stats"), expected["stats"])
    with Store() as store:
        assert len(store.people.puzzles("Zoë", 99)) == expected["puzzles"]
    assert not caplog.records


@pytest.mark.parametrize(
    ("name", "scores", "rules", "code"),
    [
        (
            "pig-head-start",
            (0, 31, 5),
            "goal 30, head start 5 and 10",
            "PIG-BE00-0005-00Y1-0010-A105",
        ),
        ("highlow-stakes", (3, 16, 3), "classic, stakes", "HIG-N000-0004-101"),
    ],
)
def test_the_first_records_with_head_starts_and_stakes_mean_the_same(name, scores, rules, code):
    record = catalog.load_record(RELEASES[0].with_name("1.1.0") / f"{name}.txt")
    summary = catalog.game_of(record).replay(record)
    assert (summary.finished, summary.scores, summary.ruleset) == (True, scores, rules)
    assert (read_code(code).options, read_code(code).seed) == (record.options, record.seed)


def test_its_unfinished_game_goes_on_with_the_same_dice(expected):
    resumed = answer("play pig --terminal --resume", typed="roll\nhold\n" * 300)
    assert holds(resumed, expected["resumed"])


def test_its_codes_and_daily_challenges_mean_the_same(expected):
    for code, meaning in expected["codes"].items():
        challenge = read_code(code)
        assert holds([challenge.game.id, challenge.options, str(challenge.seed)], meaning)
    for game, code in expected["new year's day 2027"].items():
        assert daily(catalog.find(game), date(2027, 1, 1)).code == code
