import csv
import json
import math
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from pentacade import lab
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.grading import grade, time_limit
from tests.cli.command import answer, run, run_for_real
from tests.lab.downloads import BOT, USES_HELPERS, notebook, written, zipped
from tests.lab.shorthand import PATIENT
from tests.lab.test_report import Page
from tests.lab.test_workers import local_cluster
from tests.worker.processes import wait_for

SHORT = {"options": {"goal": 20}, "games": 40, "jobs": 1, "move_time": PATIENT}
RANDOM = "def choose(view, moves, rng):\n    return rng.choice(moves)\n"
FAILS_AT_7 = BOT.replace("    return", "    assert view.turn_total != 7, '<script>'\n    return")
CLASS = {
    "=1+1/bot.py": USES_HELPERS,
    "=1+1/helpers.py": "LIMIT = 10",
    "<i>Ben\x1b[2J/work.zip": zipped({"bot.py": USES_HELPERS, "limit.txt": "4"}),
    "<i>Ben\x1b[2J/helpers.py": "LIMIT = int(open('limit.txt').read())",
    "Cy/pig.ipynb": notebook("x = 1", FAILS_AT_7),
    "cy/bot.py": "def choose(",
    "Dee/bot.py": RANDOM,
    "Eve/essay.pdf": "",
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = written(tmp_path_factory.mktemp("graded"), {"class.zip": zipped(CLASS)})
    book = grade("pig", folder / "class.zip", folder / "out", save_games=folder / "games", **SHORT)
    return {student.name: student for student in book.students}, folder


def one(tmp_path, game, text, **settings):
    source = written(tmp_path, {"ada.py": text}) / "ada.py"
    usual = {"jobs": 1, "coach": False, "move_time": PATIENT}
    return grade(game, source, tmp_path / "out", **usual | settings)


def true_figure(strategy):
    return lab.run("pig", strategy, options=SHORT["options"], exact=True, jobs=1)[0].mean


def test_everyone_has_one_row_with_a_true_status(graded):
    assert [(s.name, s.status, s.exact) for s in graded[0].values()] == [
        ("<i>Ben?[2J", "ok", True),
        ("=1+1", "ok", True),
        ("Cy", "forfeits", False),
        ("cy", "broken", False),
        ("Dee", "ok", False),
        ("Eve", "missing", False),
    ]
    assert graded[0]["cy"].points == graded[0]["Eve"].points == 0


def test_helpers_of_one_name_do_not_mix_and_points_run_from_random_to_perfect(graded):
    students, zero = graded[0], true_figure("random")
    for name, strategy in (("=1+1", "hold-at:10"), ("<i>Ben?[2J", "hold-at:4")):
        assert students[name].mean == pytest.approx(true_figure(strategy))
    share = (students["=1+1"].mean - zero) / (0.5 - zero)
    assert 0 < students["=1+1"].points == round(100 * share, 2) < 100


def test_a_head_start_is_played_from_both_seats(tmp_path):
    options = {"goal": 20, "head-start": "0,8"}
    [student] = one(tmp_path, "pig", BOT, options=options).students
    true = lab.run("pig", "hold-at:10", options=options, exact=True, jobs=1)[0].mean
    assert student.mean == pytest.approx(true)


def test_a_mark_does_not_depend_on_a_classmate(graded, tmp_path):
    [alone], among = one(tmp_path, "pig", RANDOM, **SHORT).students, graded[0]["Dee"]
    assert (alone.mean, alone.low, alone.points) == (among.mean, among.low, among.points)


def test_a_cluster_gives_the_same_files(graded, tmp_path):
    here = graded[1] / "out"
    with local_cluster() as cluster:
        address = cluster.scheduler_address
        grade("pig", graded[1] / "class.zip", tmp_path, scheduler=address, **SHORT)
    for file in here.rglob("*.*"):
        assert file.read_bytes() == (tmp_path / file.relative_to(here)).read_bytes()


def test_the_table_has_the_same_columns_and_runs_no_name(graded):
    with (graded[1] / "out/grades.csv").open(encoding="utf-8-sig", newline="") as table:
        rows = list(csv.DictReader(table))
    assert list(rows[0]) == list(asdict(graded[0]["Eve"]))
    assert (rows[1]["name"], rows[1]["file"]) == ("'=1+1", "'=1+1/bot.py")
    assert (rows[1]["exact"], float(rows[1]["points"])) == ("true", graded[0]["=1+1"].points)


def test_each_student_has_a_page_of_their_own_in_which_names_stay_text(graded):
    out = graded[1] / "out"
    overview = Page(out / "class.html")
    links = list(dict.fromkeys(link for link in overview.links if not link.startswith("data:")))
    assert len({link.casefold() for link in links}) == len(graded[0])
    assert all(re.fullmatch(r"feedback/[\w-]+\.html", link) for link in links)
    pages = {name: Page(out / link) for name, link in zip(graded[0], links, strict=True)}
    for name, page in pages.items():
        assert name in page.text
        assert name in overview.text
        assert ("Dee" in page.text) == (name == "Dee")
        assert not page.tags["i"] + page.tags["script"] + overview.tags["script"]
    assert "pig.ipynb, cell 3, line 2: raised AssertionError: <script>" in pages["Cy"].text
    assert "Better: roll" in pages["<i>Ben?[2J"].text
    assert (graded[1] / "games/Cy-forfeit-1.txt").exists()
    assert not list(graded[1].glob("games/optimal*"))


def test_gradescope_gets_one_students_folder_as_plain_text(tmp_path):
    written(tmp_path / "submission", {"bot.py": FAILS_AT_7, "other.py": BOT})
    line = "lab grade pig --goal 20 --games 40 --jobs 1 --gradescope --points 10"
    line += f" --move-time {PATIENT}"
    [student] = answer(line, tmp_path / "submission", "--out", tmp_path)["students"]
    results = json.loads((tmp_path / "results.json").read_text())
    assert results["score"] == results["tests"][0]["score"] == student["points"]
    assert results["tests"][0]["max_score"] == 10
    assert results["output_format"] == results["test_output_format"] == "text"
    assert "bot.py, line 2" in results["tests"][1]["output"]


def test_a_withheld_helper_cannot_be_used(tmp_path):
    text = lab.new("mastermind", tmp_path / "example.py").read_text()
    [free] = one(tmp_path, "mastermind", text).students
    [held] = one(tmp_path, "mastermind", text, withhold=["view.possible"], games=4).students
    assert (free.status, free.exact, held.status) == ("ok", True, "broken")
    assert 85 < free.points < 100
    assert "possible" in held.problem


@pytest.mark.parametrize("game", ["yahtzee", "highlow"])
def test_a_game_without_exact_figures_gives_what_lab_run_does(tmp_path, game):
    file = lab.new(game, tmp_path / "example.py")
    book = one(tmp_path, game, file.read_text(), games=10, scale="0=0,400=100")
    mean = lab.run(game, file, games=10, seed=0, jobs=1, coach=False, move_time=PATIENT)[0].mean
    assert (book.students[0].mean, book.students[0].points) == (mean, round(mean / 4, 2))


@pytest.fixture
def hanging(tmp_path, monkeypatch):
    """Write a bot that hangs after so many moves. The time limit's clock moves only then."""
    (clock := tmp_path / "clock").touch()
    monkeypatch.setattr(time_limit, "monotonic", lambda: 1000 * clock.stat().st_size)

    def write(moves, first_line="pass"):
        hang = f"open({str(clock)!r}, 'a').write('x'); time.sleep(600)"
        lines = (
            f"{first_line}\n    asked.append(1)\n    if len(asked) > {moves}: {hang}\n    return"
        )
        return "import time; asked = []\n" + BOT.replace("return", lines)

    return write


def test_a_slow_bot_does_not_hold_up_the_class(tmp_path, hanging):
    [student] = one(tmp_path, "pig", hanging(0), **SHORT).students
    assert (student.status, student.points) == ("broken", 0)
    assert "too slow" in student.problem
    assert (tmp_path / "clock").read_text() == "x"  # No later step waited for it again.


@pytest.mark.parametrize("line", ["pass", "global asked"], ids=["surveyed", "keeps notes"])
def test_a_bot_that_runs_out_of_time_is_marked_on_the_games_it_finished(tmp_path, hanging, line):
    [entry] = one(tmp_path, "pig", hanging(300, line), **SHORT | {"games": 150}).entries
    assert (entry.student.status, entry.student.exact) == ("ok", False)
    assert "too slow to be asked about every position" in entry.notes[0]
    assert "had time for only 60 of 150 games" in entry.notes[1]


def test_a_step_of_any_time_ends_when_the_run_is_stopped():
    (stopped := BotCache()).close()
    limit = time_limit.TimeLimit(math.inf, stopped)
    with limit.step():
        wait_for(lambda: limit.ran_out)


@pytest.mark.parametrize("text", ["", "def choose(view, moves, rng): pass"])
def test_a_broken_bot_earns_nothing_on_any_scale_and_an_import_is_flagged(tmp_path, text):
    [entry] = one(
        tmp_path, "pig", f"import pentacade\n{text}", scale="0%=50,50%=100", **SHORT
    ).entries
    assert (entry.student.status, entry.student.points) == ("broken", 0)
    assert "imports pentacade" in entry.notes[0]


def test_an_opponent_that_fails_only_against_one_student_is_noted(tmp_path):
    never_holds = "def choose(view, moves, rng):\n    assert not view.opponent\n    return 'roll'"
    against = str(written(tmp_path, {"rival.py": never_holds}) / "rival.py")
    [entry] = one(tmp_path, "pig", BOT, against=against, scale="0=0,1=9", **SHORT).entries
    assert "The opponent forfeited" in entry.notes[-1]


def test_any_name_gets_a_page_that_a_system_can_hold(tmp_path):
    files = {"字" * 99 + "_7_assignsubmission_file/": "", "+_assignsubmission_file/": ""}
    source = written(tmp_path, {"class.zip": zipped(files)}) / "class.zip"
    book = grade("pig", source, tmp_path / "out", scale="0=0,1=9", **SHORT)
    stems = [entry.page.removesuffix("-feedback.html") for entry in book.entries]
    assert stems == ["student", "字" * 43 + "-7"]


def test_a_system_whose_file_names_are_ascii_grades_any_name(tmp_path, monkeypatch):
    monkeypatch.chdir(written(tmp_path, {"class.zip": zipped({"Zoë/é.py": BOT, "Al/": ""})}))
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    line = "lab grade pig class.zip --out out --goal 20 --jobs 1 --no-coach --json"
    line += f" --move-time {PATIENT}"
    zoe = json.loads(run_for_real(line, **ascii_only).stdout)["students"][1]
    assert (zoe["name"], zoe["status"]) == ("Zoë", "ok")


def test_ctrl_c_keeps_the_rows_so_far(tmp_path):
    def press_ctrl_c(task, fraction):
        if task.startswith("Grading") and fraction:
            raise KeyboardInterrupt

    written(tmp_path, {"a.pdf": "", "b.pdf": ""})
    assert grade("pig", tmp_path, tmp_path / "out", progress=press_ctrl_c, **SHORT).interrupted
    assert "Stopped after 1 of 2 students" in Page(tmp_path / "out/class.html").text
    assert len(grade("pig", tmp_path, tmp_path / "out", **SHORT).students) == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pig nowhere --out out", "no folder or file at nowhere"),
        ("pig empty --out out", "no student's work"),
        ("pig class --out class", "a folder of their own"),
        ("pig class --out class/ada.py/out", "cannot be made"),
        ("pig class --out out --points nan", "--points must be"),
        ("pig class --out out --time-limit inf", "--time-limit must be"),
        ("pig class --out out --csv nowhere/marks.csv", "cannot be written"),
        ("pig class --out out --goal 20 --against class/ada.py --scale 0=0,1=9", "cannot rest on"),
        ("pig class --out out --steps", "needs a --scale"),
        ("pig class --out out --against class", "is a folder"),
        ("pig class --out out --goal 20 --against class/ada.py", "cannot rest on class/ada.py"),
        ("mastermind class --out out --withhold codes", "Name possible, feedback"),
        ("yahtzee class --out out --exact", "no exact figure"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, monkeypatch, line, cause):
    monkeypatch.chdir(written(tmp_path, {"class/ada.py": "(", "empty/": ""}))
    result = run(f"lab grade {line} --jobs 1")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not list(Path().rglob("grades.csv"))
