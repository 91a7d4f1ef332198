import copy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import pentacade
from tests.cli.command import answer

RELEASED = Path(__file__).parents[1] / "released"
GAMES = ["pig", "yahtzee", "mastermind", "highlow"]


def finish(game):
    while not game.finished:
        game.play(game.advice().best)
    return game


def test_importing_the_package_loads_nothing_else():
    code = "import sys; had = set(sys.modules); import pentacade; print(*set(sys.modules) - had)"
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"pentacade"]


def test_the_public_names_are_all_there_and_documented():
    page = (RELEASED.parents[1] / "docs" / "formats.md").read_text("utf-8")
    for name in pentacade.__all__:
        assert getattr(pentacade, name).__doc__
        assert f"`{name}`" in page
    assert not hasattr(pentacade, "Session")


@pytest.mark.parametrize(
    ("name", "options"), [*((name, {}) for name in GAMES), ("mastermind", {"mode": "duel"})]
)
def test_a_game_played_on_advice_writes_a_record_that_the_commands_read(name, options, tmp_path):
    game = finish(pentacade.new(name, seed=1, **options))
    (file := tmp_path / "game.txt").write_text(game.record())
    replayed = answer("replay", file)
    assert tuple(replayed["scores"]) == game.scores
    assert replayed["winners"] == [game.players[seat] for seat in game.winners]
    assert replayed["helped"] == list(game.players)
    assert game.moves == []
    assert pentacade.load(file).record() == pentacade.load(game.record()).record() == game.record()


def test_a_seed_gives_the_luck_that_it_gives_in_the_terminal():
    game = pentacade.new("pig", ["Ada", "bot:hold-at:5"], seed=np.int64(7), goal=20)
    while not game.finished:
        assert game.seat == 0
        game.play("r")
    line = "play pig --terminal --goal 20 --seed 7 --player Ada --player bot:hold-at:5"
    assert tuple(answer(line, typed="r\n" * 200)["scores"]) == game.scores


@pytest.mark.parametrize(
    ("move", "error"),
    [("hold", pentacade.IllegalMove), ("jump", pentacade.UnreadableMove), (0, pentacade.BadMove)],
)
def test_a_refused_move_changes_nothing(move, error):
    game = pentacade.new("pig", seed=1)
    with pytest.raises(error):
        game.play(move)
    assert game.record() == pentacade.new("pig", seed=1).record()


def test_a_finished_game_takes_no_move_and_gives_no_advice_but_can_be_undone():
    game = finish(pentacade.new("pig", goal=10, seed=1))
    for refused in (lambda: game.play("roll"), game.advice):
        with pytest.raises(pentacade.PentacadeError, match="over"):
            refused()
    game.undo()
    assert not game.finished


@pytest.mark.parametrize("players", [3, ["bot:easy", "Ada"]])
def test_undo_goes_back_through_each_of_ones_own_moves(players):
    game, views = pentacade.new("yahtzee", players, seed=2), []
    for _ in range(5):
        views.append((game.seat, game.view))
        game.play(game.moves[0])
    while views:
        game.undo()
        assert (game.seat, game.view) == views.pop()
    with pytest.raises(pentacade.PentacadeError, match="undo"):
        game.undo()


@pytest.mark.parametrize("copier", [pentacade.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way_on_the_same_luck(copier):
    game = pentacade.new("yahtzee", seed=3)
    before, twin = game.record(), copier(game)
    twin.play("keep")
    assert game.record() == before
    game.play("keep")
    assert game.view == twin.view


def test_a_copy_with_a_new_seed_keeps_the_past_and_changes_the_future():
    game = pentacade.new("yahtzee", seed=3)
    twins = [game.copy(seed) for seed in range(5)]
    assert {twin.view for twin in twins} == {game.view}
    for twin in twins:
        twin.play("keep")
    assert len({twin.view for twin in twins}) > 1


def test_a_keeper_on_paper_hides_a_secret_and_answers_each_guess():
    game = pentacade.new("mastermind", mode="reverse")
    assert "secret royg" in game.moves
    game.play("secret ?")
    assert "feedback 4 0" in game.moves
    game.play("4 0")
    assert game.winners == (1,)


def test_a_bot_file_that_fails_leaves_the_game_as_it_was_until_it_is_mended(tmp_path):
    (file := tmp_path / "bot.py").write_text("def choose(view, moves, rng):\n    1 / 0\n")
    game = pentacade.new("highlow", ["Ada", f"bot:{file}"], seed=1)
    before = game.record()
    with pytest.raises(pentacade.PentacadeError, match=r"bot\.py, line 2"):
        game.play("higher")
    assert game.record() == before
    file.write_text("def choose(view, moves, rng):\n    return 'lower'\n")
    game.play("higher")
    assert game.view.rounds_played == 2


def test_opening_a_record_never_runs_its_bot_file(tmp_path):
    (file := tmp_path / "bot.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n")
    game = pentacade.load(f"Game: pig\r\nGoal: 10\r\nPlayer: bot:{file}\r\nPlayer: Ada\r\n")
    assert finish(game.copy()).finished
    assert not (tmp_path / "ran").exists()


def test_the_records_of_release_one_open():
    for file in (RELEASED / "1.0.0").glob("*.txt"):
        if file.stem not in ("ninja", "pig-unfinished"):
            assert list(pentacade.load(file).scores) == answer("replay", file)["scores"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pentacade.new("chess"), "no game 'chess'"),
        (lambda: pentacade.new("ninja"), "not played in turns"),
        (lambda: pentacade.new("pig", players=1), "seats 2 to 6 players, not 1"),
        (lambda: pentacade.new("pig", players=10**12), "seats 2 to 6 players"),
        (lambda: pentacade.new("pig", players=[print]), "list of names"),
        (lambda: pentacade.new("pig", players=["bot:clever"]), "clever"),
        (lambda: pentacade.new("pig", gaol=50), "no option 'gaol'. Try goal or head_start"),
        (lambda: pentacade.new("pig", goal=5), "from 10 to 200"),
        (lambda: pentacade.new("pig", seed="one"), "whole number"),
        (lambda: pentacade.new("pig", seed=2**70), "whole number"),
        (lambda: pentacade.load("Game: pig\nroll 7"), "Line 2"),
        (lambda: pentacade.load(__file__), "pathlib.Path"),
        (lambda: pentacade.load(b"Game: pig"), "not bytes"),
        (lambda: pentacade.load(Path("no such file")), "no such file"),
        (lambda: pentacade.advise("yahtzee"), "needs dice"),
        (lambda: pentacade.advise("pig", score=99, turn_total=2), "already won"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(pentacade.PentacadeError, match=cause):
        call()


def test_options_are_python_values():
    assert pentacade.new("pig", head_start=np.array([0, 20, 5])).scores == (0, 20, 5)
    assert "higher x2" in pentacade.new("highlow", stakes=True, deck=None).moves


@pytest.mark.parametrize(
    ("name", "position", "flags"),
    [
        (
            "pig",
            {"score": 41, "turn_total": 22, "goal": 70},
            "--score 41 --turn-total 22 --goal 70",
        ),
        ("yahtzee", {"dice": [1, 1, 6, 6, 6], "card": {"ones": 3}}, "--dice 11666 --card ones=3"),
        ("mastermind", {"rows": [("goby", (1, 2))]}, "goby=1,2"),
        ("highlow", {"card": "8C", "seen": ["AS", "10H"]}, "--card 8C --seen AS,10H"),
    ],
)
def test_advice_has_the_fields_of_the_command(name, position, flags):
    advice, printed = pentacade.advise(name, **position), answer(f"advise {name} {flags}")
    assert advice.as_json() == printed
    assert [option._asdict() for option in advice.options] == printed.pop("options")
    assert {field: getattr(advice, field) for field in printed} == printed


@pytest.mark.parametrize(
    ("name", "options", "fields"),
    [
        ("yahtzee", {}, ["dice", "rolls_left", "card"]),
        ("mastermind", {}, ["rows"]),
        ("mastermind", {"junior": True}, ["rows"]),
        ("highlow", {}, ["card", "seen"]),
    ],
)
def test_the_fields_of_a_view_can_be_given_to_advise(name, options, fields):
    game = pentacade.new(name, seed=4, **options)
    game.play(game.moves[0])
    position = {field: getattr(game.view, field) for field in fields}
    assert pentacade.advise(name, **position, **options) == game.advice()
