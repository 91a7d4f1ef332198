import pytest

from pentacade.core.errors import BadFile
from pentacade.storage import Store
from tests.cli.command import answer, run
from tests.storage.family import fill, sql


@pytest.fixture(autouse=True)
def few_games():
    """Games 1 to 4 are finished, and 5 and 6 are unfinished games of Pig."""
    with Store() as store:
        fill(store, [0, 1, 8, 12, 9, 39])


@pytest.mark.parametrize(
    ("statement", "what"),
    [
        ("UPDATE seats SET score = 'many' WHERE game_id = 3", "score"),
        ("UPDATE seats SET score = 1e999 WHERE game_id = 3", "score"),
        ("UPDATE seats SET name = x'00' WHERE game_id = 3", "name"),
        ("DELETE FROM seats WHERE game_id = 3", "players"),
        ("DELETE FROM seats WHERE game_id = 3 AND seat = 0", "players"),
        ("UPDATE games SET game = 'chess' WHERE id = 3", "kind of game"),
        ("UPDATE games SET finished = 'yes' WHERE id = 3", "result"),
    ],
)
def test_a_bad_value_is_named_and_worked_out_from_the_record(statement, what, file, caplog):
    before = answer("history")
    sql(file, statement)
    assert answer("history") == before
    (notice,) = caplog.messages
    assert f"Stored game 3 is damaged: its {what} cannot be read" in notice
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("date", ["yesterday", "", 7, "2026-03-01", "0001-01-01T00:00:00+09:00"])
@pytest.mark.parametrize("command", ["history", "stats"])
def test_a_game_with_a_bad_date_takes_that_of_the_game_before(date, command, file, caplog):
    sql(file, "UPDATE games SET played = ? WHERE id = 3", date)
    assert run(command).exit_code == 0
    assert caplog.text.count("Stored game 3 is damaged: its date") == 1
    played = {game["id"]: game["played"] for game in answer("history")["games"]}
    assert played[3] == played[2]


def test_a_game_with_nothing_to_go_by_is_left_out(file, caplog):
    sql(file, "UPDATE games SET game = 'chess', record = 'e4' WHERE id = 6")
    with Store() as store:
        assert [saved.id for saved in store.games(limit=2)] == [5, 4]
    assert "Stored game 6 is damaged" in caplog.text


@pytest.mark.parametrize("record", ["record || 'jump'", "''", "x'ff'", "'Game: chess'"])
def test_a_bad_record_is_named_by_export_and_passed_over_by_resume(record, file, caplog):
    sql(file, f"UPDATE games SET record = {record} WHERE id = 6")
    refused = run("export 6")
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "Stored game 6 is damaged: its record" in refused.stderr
    assert answer("play pig --terminal --resume", typed="quit\n")["id"] == 5
    assert "Stored game 6 is damaged: its record" in caplog.text


def test_a_game_that_would_not_open_is_no_longer_offered(file, store):
    sql(file, "UPDATE games SET record = record || 'jump' WHERE id = 6")
    with pytest.raises(BadFile, match="Stored game 6"):
        store.record(6)
    assert store.games("pig", finished=False, limit=1)[0].id == 5


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE marks SET value = 'x', rank = -1e9 WHERE game_id = 3",
        "UPDATE grades SET decisions = 0 WHERE game_id = 3",
        "UPDATE grades SET loss = -5 WHERE game_id = 3",
    ],
)
def test_statistics_name_the_game_behind_a_bad_score_or_grade(statement, file, caplog):
    sql(file, statement)
    assert "High scores: Pig" in run("stats").stdout
    assert caplog.text.count("Stored game 3 is damaged") == 1


def test_practice_passes_over_a_bad_puzzle(file, store, caplog):
    sql(file, "UPDATE puzzles SET player = 'Ada'")
    sql(file, "UPDATE puzzles SET record = 'nonsense' WHERE game_id = 4")
    assert [puzzle.record.seed for puzzle in store.people.puzzles("Ada", 2)] == [8, 0]
    assert store.people.count_puzzles("Ada", solved=False) == 2
    assert "Stored game 4 is damaged: a puzzle" in caplog.text
