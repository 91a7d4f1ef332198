import io
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path
from unittest import mock

import pytest

from tests.cli.command import run
from tests.lab.shorthand import PATIENT

LESSONS = Path(__file__).parent.parent / "lessons"
EVERY_PAGE = [
    f"{part}{key.parent.name}" for key in LESSONS.glob("*/*/README.md") for part in ("", "answers/")
]
PAGES = sorted(EVERY_PAGE) if os.environ.get("CI") else ["answers/pig", "mastermind"]
COMMAND = re.compile(r"^\$ (.*)\n((?:[^$`].*\n)*)", re.MULTILINE)


def smaller(command):
    """Cut down a command that only has to work, as its page shows none of its output."""
    return command.replace("train.py 200", "train.py 8").replace("run pig", "run pig --goal 20")


def output_of_python(arguments):
    """Run a script in this process, which has imported its libraries already."""
    if not arguments[0].endswith(".py"):
        return subprocess.check_output([sys.executable, *arguments], text=True)
    with mock.patch.object(sys, "argv", arguments), redirect_stdout(io.StringIO()) as printed:
        runpy.run_path(arguments[0], run_name="__main__")
    return printed.getvalue()


def output_of(command):
    program, arguments = command.split(" ", 1)
    if program == "python":
        return output_of_python(shlex.split(arguments))
    result = run(arguments + f" --move-time {PATIENT} --jobs 1" * arguments.startswith("lab"))
    assert result.exit_code == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("page", PAGES)
def test_a_lessons_commands_print_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(LESSONS / page, tmp_path / "model"))
    commands = COMMAND.findall(Path("README.md").read_text("utf-8"))
    assert any(shown for _, shown in commands)
    for command, shown in commands:
        printed = output_of(command if shown else smaller(command))
        assert set(shown.splitlines()) <= set(printed.splitlines()), printed


@pytest.mark.parametrize("given", ["yahtzee/dice.py", "learning/bot.py"])
def test_a_key_uses_the_file_that_its_lesson_hands_out(given):
    assert (LESSONS / "answers" / given).read_bytes() == (LESSONS / given).read_bytes()
