import subprocess
import sys

from tests.cli.command import run

EXERCISE = """
from ScoreCard import *
card = ScoreCard()
card.setScore(8, scoreList([1, 1, 6, 6, 6])[8])
print(card.getScore(15))
"""


def test_the_exercises_own_import_works_even_in_a_python_without_pentacade(tmp_path):
    assert run("scorecard", tmp_path).exit_code == 0
    (program := tmp_path / "Yahtzee.py").write_text(EXERCISE)
    for flags in ([], ["-E", "-S"]):
        assert subprocess.check_output([sys.executable, *flags, program]).strip() == b"25"


def test_a_students_own_file_is_left_alone(tmp_path):
    (own := tmp_path / "ScoreCard.py").write_text("mine")
    assert "already exists" in run("scorecard", tmp_path).stderr
    assert own.read_text() == "mine"
