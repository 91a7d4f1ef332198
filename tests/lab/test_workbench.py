"""The lab page's Python, with bots in this interpreter as they are in a browser."""

import json
import random
import shlex
import signal
import sys
from unittest import mock

import pytest

from pentacade.botfile import BotProcess, inline, loading, runner
from pentacade.botfile.inline import keep_bots_here
from pentacade.lab.workbench import Workbench
from tests.lab.shorthand import PATIENT, run

SMALL = {"pig": {"goal": "20"}, "mastermind": {"pegs": "3", "colours": "4"}}
GAMBLER = """\
import random
print("<b>hello</b>")
def choose(view, moves, rng):
    if rng.random() < 0.02:
        return "no such move"
    if rng.random() < 0.02:
        return view.scoer
    return random.choice(moves)
"""
LOOPING = "def choose(view, moves, rng):\n    while True: pass\n"


class Page:
    """Asks a workbench as the page does."""

    def __init__(self):
        self.news = []
        self.workbench = Workbench(lambda news: self.news.append(json.loads(news)))

    def run(self, text, game="pig", **changes):
        trial = {"game": game, "file": "bot.py", "text": text, "rival": "optimal", "games": 20}
        trial |= {"options": SMALL.get(game, {}), "seed": "7", "exact": False}
        trial |= {"move_time": PATIENT}
        with mock.patch.object(BotProcess, "open_channel"):
            keep_bots_here(self.workbench.alarm)
            self.workbench.run(json.dumps(trial | changes))
        return next(news for news in reversed(self.news) if news["kind"] != "alive")

    def read(self, name, content):
        self.workbench.read(name, memoryview(content))
        return self.news[-1]

    def heard(self, kind):
        return [news["fault"]["headline"] for news in self.news if news["kind"] == kind]


@pytest.fixture
def page():
    return Page()


@pytest.fixture
def ringing(page, monkeypatch):
    """Interrupt a bot's loop regularly, as the page's script does. Time passes only there."""
    if not hasattr(signal, "setitimer"):
        pytest.skip("needs a timer that sends signals")
    now, alarm = 0, page.workbench.alarm

    def ring(number, frame):
        nonlocal now
        in_the_bot = frame.f_globals.get("__name__") == loading.MODULE and frame.f_lineno
        if in_the_bot and "while" in alarm.runner.bot.text.splitlines()[frame.f_lineno - 1]:
            now += 1
            alarm.ring(number, frame)

    for module in (inline, runner):
        monkeypatch.setattr(module, "perf_counter", lambda: now)
    before = signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, 0.002, 0.002)
    yield
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, before)


def without_paths(results):
    results = json.loads(json.dumps(results))
    for problem in results["strategies"][0]["problems"]:
        del problem["fault"]["file"]
    return results


@pytest.mark.parametrize("game", ["pig", "mastermind", "highlow"])
def test_a_seed_gives_the_results_of_a_bot_in_its_own_process(page, game, tmp_path, monkeypatch):
    found = page.run(GAMBLER, game)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text(GAMBLER)
    desktop = run(game, "bot.py", "optimal", options=SMALL.get(game), games=20, seed=7)
    assert without_paths(found["results"]) == without_paths(desktop.as_json())
    assert found["faults"]
    assert found["printed"][0] == "<b>hello</b>"


def test_the_command_names_all_that_the_results_depend_on(page):
    found = page.run(GAMBLER, seed="", move_time=99)
    assert shlex.split(found["command"]) == [
        *("pentacade", "lab", "run", "pig", "bot.py", "optimal", "--goal", "20", "--games", "20"),
        *("--seed", str(found["results"]["seed"]), "--move-time", "99"),
    ]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return (", "could not be loaded"),
        ("return input()", "called input()"),
        ("__import__('os')._exit(1)", "tried to exit"),
        ("raise KeyboardInterrupt", "raised KeyboardInterrupt"),
        ("return", "Is a `return` missing?"),
        ("raise ValueError('<script>')", "<script>"),
    ],
)
def test_a_fault_has_its_line_and_leaves_the_interpreter_as_it_was(page, body, reason):
    before = sys.stdout, sys.stdin, list(sys.path), random.choice
    found = page.run(f"def choose(view, moves, rng):\n    {body}\n", "mastermind", games=2)
    [fault] = found["faults"]
    assert fault["line"] == 2
    assert reason in fault["headline"]
    assert found["verdict"] == fault["headline"]
    assert "<script>" not in found["report"]
    assert (sys.stdout, sys.stdin, sys.path, random.choice) == before


def test_an_endless_loop_is_told_at_once_and_its_bot_retired(page, ringing):
    found = page.run(LOOPING, move_time=0.02)
    headline = "bot.py, line 2: took more than 0.02 s over a move."
    assert page.heard("overran")[0] == found["faults"][0]["headline"] == headline
    assert "It kept stalling" in found["notes"][0]


def test_an_endless_loop_outside_the_function_stops_the_loading(page, ringing):
    [fault] = page.run("x = 1\nwhile x: pass\n", move_time=0.02)["faults"]
    assert fault["headline"] == "bot.py, line 2: took more than 10 s to load."


def test_the_page_hears_of_a_bot_that_swallows_its_interruptions(page, ringing):
    stubborn = """\
def choose(view, moves, rng):
    for attempt in range(6):
        try:
            while len(moves): len(moves)
        except: pass
"""
    [fault] = page.run(stubborn, move_time=0.01)["faults"]
    assert fault["headline"] == "bot.py, line 4: took more than 0.01 s over a move."
    assert fault["headline"] in page.heard("stuck")


def test_a_bot_with_no_exact_figure_plays_games_and_is_told_why(page):
    found = page.run("def choose(v, moves, rng):\n    return rng.choice(moves)\n", exact=True)
    assert "it drew a random number" in found["notes"][0]
    assert found["results"]["strategies"][0]["games"] == 20


def test_bad_settings_are_refused_in_the_labs_words(page):
    assert "Seed must be a whole number" in page.run(GAMBLER, seed="lucky")["text"]
    assert "from 10 to 200" in page.run(GAMBLER, options={"goal": "1"})["text"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved_and_is_not_run(page, encoding):
    text = "# Zoë's café bot\nraise SystemExit\n"
    found = page.read("My Bot.PY", text.replace("\n", "\r\n").encode(encoding))
    assert found == {"kind": "done", "text": text}


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("essay.docx", b"PK", "ends in .py"),
        ("bot.py", b"\x00\x01\x02", "not plain text"),
        ("../bot.py", b"#" * 5_000_001, "at most 5,000 kB"),
    ],
    ids=["other", "binary", "large"],
)
def test_a_file_that_is_no_bot_is_refused(page, name, content, reason):
    found = page.read(name, content)
    assert found["kind"] == "refused"
    assert reason in found["text"]
