import pytest

from tests.cli.command import answer, run

SHORT = "--goal 30 --games 40 --seed 1 --jobs 1"


def test_json_lists_the_strategies_in_the_order_given():
    strategies = answer(f"lab run pig random optimal {SHORT}")["strategies"]
    assert [(s["name"], s["games"], s["forfeits"]) for s in strategies] == [
        ("random", 40, 0),
        ("optimal", 40, 0),
    ]
    assert all(s["low"] < s["mean"] < s["high"] for s in strategies)


def test_a_games_options_reach_the_lab():
    [knuth] = answer("lab run mastermind knuth --repeats --exact")["strategies"]
    assert knuth["mean"] == pytest.approx(5801 / 1296)


def test_forfeits_are_results_and_come_with_the_line_and_the_position(tmp_path):
    (tmp_path / "bot.py").write_text("def choose(view, moves, rng):\n    return view.total\n")
    result = run(f"lab run pig {SHORT}", tmp_path / "bot.py")
    assert result.exit_code == 0
    for words in ("bot.py, line 2: raised AttributeError", "return view.total", "Position: 0 to"):
        assert words in result.stdout
    assert "Playing" in result.stderr


@pytest.mark.parametrize("game", ["pig --goal 30", "yahtzee", "mastermind --repeats", "highlow"])
def test_a_costly_position_comes_with_a_command_that_gives_the_better_move(game):
    results = answer(f"lab run {game} random --coach --games 2 --seed 1 --jobs 1")
    mistakes = results["strategies"][0]["coaching"]["mistakes"]
    assert mistakes
    for mistake in mistakes:
        assert answer(mistake["advise"].removeprefix("pentacade"))["best"] == mistake["best"]


def test_games_may_be_written_as_the_results_write_them():
    assert answer("lab run highlow random --games 1,000 --jobs 1")["strategies"][0]["games"] == 1000


def test_neighbours_that_cannot_be_told_apart_share_one_line():
    line = "lab run pig hold-at:9 hold-at:9 hold-at:9 hold-at:1 --goal 30 --games 400 --seed 1"
    tie, lead = run(line).stdout.split("\n\n")[2].splitlines()
    assert tie == "From hold-at:9 down to hold-at:9 (3), each is too close to the next to call."
    assert lead.startswith("hold-at:9 (3) is ahead of hold-at:1")


def test_tune_names_the_best_value():
    assert answer("lab tune pig hold-at:2..10 --step 8 --goal 30 --exact --jobs 1")["best"] == 10


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("run ninja optimal", "It works with pig"),
        ("run mybot.py", "Start with pig, yahtzee, mastermind or highlow"),
        ("run pig easy --games 0", "Games must be a whole number from 1"),
        ("run pig hold-at:10..40", "lab tune"),
        ("run pig", "at least one strategy"),
        ("run yahtzee optimal --exact", "Leave out --exact"),
        ("run mastermind knuth --mode duel", "plays solo"),
        ("new pig mybot.txt", "mybot.py"),
        ("tune pig hold-at", "has no range"),
    ],
)
def test_bad_input_exits_with_2_and_the_fix(line, message):
    result = run(f"lab {line}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
