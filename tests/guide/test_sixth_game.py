"""Follows docs/adding-a-game.md on a copy of the arcade: one folder, and one catalog entry."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pentacade
from tests.conformance import Conformance
from tests.guide.lastdie.game import GAME

PROJECT = Path(__file__).parents[2]
ON_A_SCREEN = """
from pentacade import catalog
from pentacade.core.players import Player
from tests.pages.driver import ArcadeDriver

with ArcadeDriver() as driver:
    assert "Last Die" in driver.texts()
    driver.arcade.play(catalog.find("lastdie"), {}, [Player("Ada")], 3)
    for label in ("Hint", "Hint", "Hint", "Again", "Undo", "Stop"):
        driver.press("F1") if label == "Hint" else driver.click(label)
        print(driver.texts())
    driver.advance(3)
    print(driver.texts())
"""


class TestConformance(Conformance):
    game = GAME


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("six games")
    package = shutil.copytree(Path(pentacade.__file__).parent, folder / "pentacade")
    shutil.copytree(GAME.folder, package / "games" / "lastdie")
    catalog = package / "catalog.py"
    text = catalog.read_text(encoding="utf-8").replace(
        "import highlow,", "import highlow, lastdie,"
    )
    catalog.write_text(text.replace("highlow)", "highlow, lastdie)"), encoding="utf-8")

    def run(*arguments, typed=""):
        env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(folder), str(PROJECT)])}
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, input=typed, capture_output=True, text=True, env=env, timeout=120
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def ask(python):
    def run(line, *paths, typed=""):
        return json.loads(python("-m", "pentacade", *line.split(), *paths, "--json", typed=typed))

    return run


def test_it_gets_the_terminal_saves_undo_and_review(ask, tmp_path):
    first = ask("play lastdie --terminal --player Ada --seed 4", typed="again\nundo\nquit\n")
    assert (first["finished"], first["assisted"]) == (False, True)
    resumed = ask("play lastdie --terminal --resume", typed="stop\n")
    assert (resumed["id"], resumed["finished"], resumed["scores"]) == (1, True, first["scores"])
    (tmp_path / "game.txt").write_text(ask("export 1")["record"])
    (move,) = ask("review", tmp_path / "game.txt")["moves"]
    assert (move["best"], move["loss"]) == ("again", pytest.approx(4.25 - 2))


def test_it_gets_the_lab(python, ask, tmp_path):
    python("-m", "pentacade", "lab", "new", "lastdie", tmp_path / "mine.py")
    results = ask("lab run lastdie --games 2000 --jobs 1 optimal", tmp_path / "mine.py")
    means = [strategy["mean"] for strategy in results["strategies"]]
    assert means == pytest.approx([14 / 3, 4.625], abs=0.1)


def test_it_gets_a_stall_the_owl_and_a_results_page(python):
    shown = python("-c", ON_A_SCREEN)
    assert "Throwing again is worth 4.25" in shown
    assert "Review" in shown.splitlines()[-1]
