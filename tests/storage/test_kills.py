import os
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from pentacade import catalog
from pentacade.storage import Store

KILLS = 200 if os.environ.get("CI") else 12
PLAYER = Path(__file__).with_name("player_to_kill.py")


def moves_shown_before_a_kill(number):
    command = [sys.executable, PLAYER, str(number * 1000)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        first = process.stdout.readline()
        time.sleep(Random(number).uniform(0, 0.03))
        process.kill()
        lines = [first, *process.stdout]
    return [line.strip().split(" ", 1) for line in lines if line.endswith("\n")]


def test_no_shown_move_is_lost_when_two_copies_at_once_are_killed_at_random_moments(home):
    with ThreadPoolExecutor(2) as copies:
        runs = list(copies.map(moves_shown_before_a_kill, range(KILLS)))
    assert all(runs)
    shown = defaultdict(list)
    for run in runs:
        for saved_id, move in run:
            shown[int(saved_id)].append(move)
    with Store() as store:
        for saved_id, moves in shown.items():
            kept = [str(step.move) for step in catalog.match_of(store.record(saved_id)).steps]
            assert kept[: len(moves)] == moves
    assert not list(home.glob("*damaged*"))
