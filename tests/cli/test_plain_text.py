"""Whatever a person types or names a file, it is taken as typed and comes back as plain text."""

import logging
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pentacade import cli
from pentacade.terminal.streams import Notices
from pentacade.terminal.talk import Terminal
from tests.cli.command import REAL, answer, run

CODES = "\x1b]0;title\x07\x9b2J"  # These retitle a terminal's window, and clear it.
BOT = "def choose(view, moves, rng):\n    return 'hold' if view.turn_total else 'roll'\n"
SHORT = "--goal 10 --games 2 --jobs 1 --no-coach"

any_file_name = pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def is_plain(text):
    return text.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "line",
    [
        "{}",
        "--{}",
        "history {}",
        "export {}",
        "replay {}.txt",
        "play pig --{}",
        "play pig --terminal --player bot:{}.py",
        "play highlow --terminal --deck {}.csv",
        "solve ninja --record {}/run.txt",
        "lab run pig {}.py",
        "lab run pig easy --move-time {}",
        "lab run pig easy --csv {}/table.csv",
        "lab new pig {}.txt",
    ],
)
def test_an_error_carries_no_escape_codes(line):
    result = run(line.format(CODES))
    assert result.exit_code == 2
    assert "title" in result.stderr
    assert is_plain(result.output)


@any_file_name
@pytest.mark.parametrize("line", ["lab new pig {}.py", f"lab run pig easy {SHORT} --csv {{}}.csv"])
def test_the_name_of_a_written_file_carries_no_escape_codes(line):
    result = run(line.format(CODES))
    assert "Wrote ?]0;title" in result.output
    assert is_plain(result.output)


def test_notices_and_refusals_carry_no_escape_codes(capsys):
    Notices().handle(logging.makeLogRecord({"msg": f"one{CODES}\ntwo"}))
    Terminal(to_stderr=True).refuse(CODES)
    assert capsys.readouterr().err == "one?]0;title??2J\ntwo\n?]0;title??2J\n"


@any_file_name
def test_a_bot_in_a_folder_whose_name_is_not_utf_8_runs_in_the_lab_and_in_a_saved_game():
    (folder := Path(os.fsdecode(b"caf\xe9"))).mkdir()
    (folder / "bot.py").write_text(BOT)
    results = answer(f"lab run pig {folder}/bot.py {SHORT} --csv table.csv --report page.html")
    assert results["strategies"][0]["forfeits"] == 0
    assert "caf?/bot.py" in Path("table.csv").read_text("utf-8")
    run(f"play pig --terminal --goal 10 --player Ada --player bot:{folder}/bot.py", typed="quit\n")
    assert "/caf%E9/bot.py)" in answer("export 1")["record"]
    resumed = run("play pig --terminal --resume", typed="roll\n" * 99)
    assert (resumed.exit_code, answer("history")["games"][0]["finished"]) == (0, True)


@pytest.mark.parametrize("name", ["~Zed", "*", "%OS%"])
def test_a_players_name_is_never_taken_for_a_path(name):
    Path("some file").touch()
    command = [*REAL, "play", "pig", "--terminal", "--player", name, "--player", "Ben"]
    subprocess.run(command, input=b"roll\n", capture_output=True, check=True)
    assert answer("history")["games"][0]["players"][0] == name


def test_on_windows_only_a_path_from_the_home_folder_is_expanded(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["pentacade", "~Zed", "*", "~\\game.txt"])
    monkeypatch.setattr(sys, "platform", "win32")
    assert cli._arguments() == ["~Zed", "*", f"{Path.home()}\\game.txt"]


def test_the_lab_expands_a_pattern_that_the_shell_left_unless_a_file_has_that_name():
    for name in ("b.py", "a.py", "[a].py"):
        Path(name).write_text(BOT)
    results = answer(f"lab run pig ?.py [a].py {SHORT}")
    assert [strategy["name"] for strategy in results["strategies"]] == ["a.py", "b.py", "[a].py"]
