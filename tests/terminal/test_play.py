import json
import os
import signal
import subprocess
from unittest import mock

import pytest

from pentacade import catalog
from pentacade.terminal.loop import COMMANDS
from pentacade.terminal.talk import Terminal
from tests.cli.command import REAL, answer, run, run_for_real
from tests.conformance import NONSENSE

GAMES = [game.id for game in catalog.TABLE_GAMES]
A_MOVE = {"pig": "roll", "yahtzee": "12345", "mastermind": "royg", "highlow": "higher"}


def play(game, typed, more=""):
    return run(f"play {game} --terminal --player Ada --seed 4 {more}", typed=typed)


def events(saved_id):
    return run(f"export {saved_id}").stdout.partition("\n\n")[2]


@pytest.mark.parametrize("game", GAMES)
def test_no_typed_input_crashes_a_game_or_costs_a_turn(game):
    noise = "".join(f"{text}\n" for text in [*NONSENSE[1:], "help", "undo", "[/]", "\x1b[2J"])
    play(game, f"{A_MOVE[game]}\n")
    assert play(game, f"{noise}{A_MOVE[game]}\n").exit_code == 0
    assert events(2) == events(1) != ""
    assert not answer("history")["games"][0]["assisted"]


@pytest.mark.parametrize("game", GAMES)
def test_hints_and_undo_use_up_no_luck_and_mark_the_game(game):
    move = f"{A_MOVE[game]}\n"
    play(game, move)
    assert "The owl says" in play(game, f"hint\n{move}").stdout
    assert "undone" in play(game, f"{move}UNDO\n{move}").stdout
    assert events(3) == events(2) == events(1)
    assert [saved["assisted"] for saved in answer("history")["games"]] == [True, True, False]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_was_quit_resumes_to_the_same_luck(game):
    move = f"{A_MOVE[game]}\n"
    play(game, move * 2)
    assert "--resume" in play(game, f"{move}quit\n{move}").stdout
    assert events(2) != events(1)
    run(f"play {game} --terminal --resume", typed=move)
    assert events(2) == events(1)


@pytest.mark.parametrize("game", GAMES)
def test_a_computer_can_take_the_first_seat_and_finish_alone(game):
    assert answer(f"play {game} --terminal --player bot:expert")["finished"]


def test_names_are_asked_for_only_when_none_is_given():
    typed = "help\n[bold]x\nbot:genius\nbot:easy\n"
    assert answer("play pig --terminal", typed=typed)["players"] == ["[bold]x", "Truffle"]
    assert "Truffle (bot:easy)" in run("export 1").stdout
    assert "your name" not in play("pig", "").stdout


def test_yahtzee_takes_names_until_an_empty_line():
    assert answer("play yahtzee --terminal", typed="Ada\nAda\n\n")["players"] == ["Ada", "Ada 2"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["[bold]x", "[/]", ":pig:"])
def test_a_name_is_never_markup(game, name):
    shown = run(f"play {game} --terminal --seed 4 --player {name}", typed=f"{A_MOVE[game]}\n")
    assert name in shown.stdout
    assert name in run("history").stdout


def test_a_players_own_bot_plays_and_its_fault_names_the_line(tmp_path):
    bot = tmp_path / "mine.py"
    bot.write_text("def choose(view, moves, rng):\n    return 'roll'\n")
    line = f"play pig --terminal --goal 10 --player 'bot:{bot}' --player bot:easy"
    assert answer(line)["finished"]
    bot.write_text("def choose(view, moves, rng):\n    return 1 / 0\n")
    result = run(line)
    assert result.exit_code == 2
    assert "line 2" in result.stderr
    assert "Position: 0 to 0" in result.stderr


def test_a_game_that_cannot_be_saved_goes_on_with_one_notice(tmp_path):
    (tmp_path / "file").touch()
    result = run_for_real(
        "play highlow --terminal --player Ada --json",
        b"higher\n" * 26,
        PENTACADE_HOME=str(tmp_path / "file" / "home"),
    )
    played = json.loads(result.stdout)
    assert (result.returncode, played["id"], played["finished"]) == (0, None, True)
    assert result.stderr.count(b"not being saved") == 1
    assert b"move is saved" not in result.stderr


def test_a_level_is_recommended_only_where_it_could_take_a_seat():
    solo = play("mastermind", "royg\n" * 10).stdout
    assert "Luck or skill" in solo
    assert "next time" not in solo
    assert "next time" in play("yahtzee", "".join(f"{box}\n" for box in "nopqrstuvwxyz")).stdout


@pytest.mark.parametrize("game", GAMES)
def test_a_plain_terminal_gets_only_ascii_and_no_colour(game):
    result = run_for_real(
        f"play {game} --terminal --player Zoë --seed 4",
        b"\xff\xfe\nhelp\nhint\n" + f"{A_MOVE[game]}\n".encode(),
        PYTHONIOENCODING="ascii",
        NO_COLOR="1",
    )
    assert result.returncode == 0
    assert result.stdout.isascii()
    assert b"\x1b" not in result.stdout
    assert b"??" not in result.stdout.replace(b"'??'", b"")


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C as a POSIX signal")
def test_ctrl_c_exits_with_130_and_leaves_the_game_saved():
    command = [*REAL, "play", "highlow", "--terminal", "--player", "Ada"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A shell that starts the tests in the background hands down an ignored SIGINT.
    restore = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, text=True, **pipes, **restore) as process:
        process.stdin.write("higher\nhelp\n")
        process.stdin.flush()
        assert any(COMMANDS in line and "saved" not in line for line in process.stdout)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert "Traceback" not in process.stderr.read()
    assert "higher" in events(1)


def owl_lines(result):
    return [line.partition("says: ")[2] for line in result.stdout.splitlines() if "says: " in line]


def test_a_script_gets_the_whole_hint_at_once_and_a_person_gets_it_in_steps():
    (whole,) = owl_lines(play("highlow", "hint\n"))
    with (
        mock.patch.object(Terminal, "is_live", True),
        mock.patch("pentacade.terminal.loop.accepts_cost", return_value=True),
    ):
        steps = owl_lines(play("highlow", "hint\n" * 4 + "higher\nhint\n"))
    assert [line.split()[0] for line in (*steps[:2], steps[4])] == ["Where", "Unseen", "Where"]
    assert steps[2:4] == [whole, whole]


def test_a_person_keeps_the_voice_that_they_chose():
    assert "simple voice, Ada" in play("highlow", "voice\n").stdout
    result = play("highlow", "hint\n")
    assert owl_lines(result)[0] in ("Say higher!", "Say lower!")
    assert "%" not in result.stdout


def test_a_game_survives_a_faulty_bot(tmp_path):
    bot = tmp_path / "mine.py"
    bot.write_text("def choose(view, moves, rng):\n    return 'jump'\n")
    line = f"play pig --terminal --goal 10 --player 'bot:{bot}' --player bot:easy"
    result = run(line, typed="what\nretry\nexpert\n")
    assert (result.exit_code, result.stdout.count("mine is stuck")) == (0, 2)
    assert answer("history")["games"][0]["finished"]
    assert run(line, typed="quit\n").exit_code == 0


def test_the_tutor_lets_a_player_think_again():
    shown = run("play pig --terminal --player Ada --seed 5 --tutor", typed="roll\nhold\n\n").stdout
    assert "I can see a better move. Roll again" in shown
    assert "hold" not in events(1)
    assert answer("history")["games"][0]["assisted"]
