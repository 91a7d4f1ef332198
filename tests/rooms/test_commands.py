"""`room` and `join`, as real programs with piped input."""

import json
import os
import subprocess
import sys

import pytest

from pentacade.rooms.links import read_link
from tests.cli.command import answer, run
from tests.rooms.steady import NEVER

BOXES = "ones twos threes fours fives sixes 3k 4k fh ss ls yahtzee chance".split()  # noqa: SIM905
PATIENT_COMMAND = (
    f"from pentacade.rooms import client; client.FIRST_ANSWER_TIME = {NEVER}; "
    "import runpy; runpy.run_module('pentacade', run_name='__main__')"
)


class Terminal:
    """`pentacade join` in a process of its own, with a home of its own."""

    def __init__(self, house, link, name, lines, *flags):
        who = ["--player", name] if name else ["--watch"]
        command = ["-c", PATIENT_COMMAND, "join", str(link), *who, "--terminal", "--json", *flags]
        self.house, self.env = house, dict(os.environ)
        if name:
            self.env["PENTACADE_HOME"] = str(house.folder / name.lower())
        (script := house.folder / f"{name}.in").write_text(
            "".join(f"{line}\n" for line in lines or ())
        )
        self.out, self.err = house.folder / f"{name}.out", house.folder / f"{name}.err"
        with script.open() as typed, self.out.open("w") as out, self.err.open("w") as err:
            self.process = subprocess.Popen(
                [sys.executable, *command],
                stdin=typed if lines else subprocess.PIPE,
                stdout=out,
                stderr=err,
                env=self.env,
            )
        house.cleanup.enter_context(self.process)
        house.cleanup.callback(self.process.kill)

    def result(self):
        self.house.until(lambda: self.process.poll() is not None)
        self.said = self.err.read_text(encoding="utf-8")
        assert self.process.returncode == 0, self.said
        return json.loads(self.out.read_text())


def test_two_pipes_wait_for_their_turns_and_finish_yahtzee_together(house):
    opened = answer(f"room yahtzee --server {house.url}")
    assert opened["url"] == f"{house.url}#room={opened['code']}"
    terminals = [
        Terminal(house, opened["url"], name, ["cheat", *BOXES * 2]) for name in ("Ada", "Ben")
    ]
    ada, ben = (terminal.result() for terminal in terminals)
    assert ada == ben
    assert (ada["finished"], ada["id"], sorted(ada["players"])) == (True, 1, ["Ada", "Ben"])
    assert "no cheating" in terminals[0].said
    assert "Luck or skill?" in terminals[0].said
    assert "next time try" not in terminals[0].said


def test_a_duel_goes_on_where_it_was_quit_and_shows_no_secret_early(house):
    ada = house.open("Ada", "mastermind", {"mode": "duel"}, seats=2)
    first = Terminal(house, ada.link, "Ben", ["goby", "hint", "royg", "quit"])
    house.move(ada, "secret vbgy")
    house.move(ada, "royg")
    house.move(ada, "oryg")
    assert first.result()["finished"] is False
    assert "Your seat is kept" in first.said
    assert "The owl says" in first.said
    assert "vbgy" not in first.said.lower()
    result = Terminal(house, ada.link, "ben", ["vbgy"]).result()
    assert (result["winners"], result["helped"]) == (["Ben"], ["Ben"])


def test_a_pipe_asks_for_an_undo_and_waits_for_the_answer(house):
    link = house.open(None, "yahtzee", seats=2).link
    terminal = Terminal(house, link, "Ada", ["keep", "undo", "chance", "quit"])
    house.until(lambda: house.devices[0].client.state.seated)
    ben = house.add("Ben", link)
    house.until(lambda: ben.session and ben.client.feed.undo)
    ben.session.consent(1, True)
    house.move(ben, "chance")
    terminal.result()
    assert str(ben.match.steps[1].move) == "score chance"


def test_a_pipe_can_agree_to_anothers_undo_on_its_own_turn(house):
    ada = house.open("Ada", "yahtzee", seats=2)
    terminal = Terminal(house, ada.link, "Ben", None)
    house.move(ada, "chance")
    house.until(lambda: len(ada.match.steps) == 3)
    ada.session.undo(0)
    house.until(lambda: ada.client.feed.undo)
    terminal.process.stdin.write(b"agree\n")
    terminal.process.stdin.close()
    house.move(ada, "ones")
    terminal.result()
    assert "Ada's last move is undone." in terminal.said


def test_the_opener_watches_a_challenge_as_its_host_and_gets_a_csv(house, tmp_path):
    link = read_link(answer(f"room highlow --challenge --seats 2 --server {house.url}")["url"])
    ada, ben = house.add("@Ada", link), house.add("Ben", link)
    house.until(lambda: ada.client.state.member(1).away)
    teacher = Terminal(house, link, None, ["never read"], "--csv", str(tmp_path / "class.csv"))
    house.until(lambda: not ada.client.state.member(1).away)
    house.finish(ada, ben)
    standings = {row["name"]: row["score"] for row in teacher.result()["standings"]}
    assert standings == {"@Ada": ada.match.scores[0], "Ben": ben.match.scores[0]}
    assert f",'@Ada,finished,{ada.match.scores[0]}," in (tmp_path / "class.csv").read_text()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("room pig --seats 9 --server {url}", "seats 1 to 6 people"),
        ("room pig --goal 0 --server {url}", "Goal must be"),
        ("room pig --server ftp://x", "not a server's address"),
        ("room pig --daily --code X --server {url}", "only one"),
        ("join {url} --terminal", "names no room"),
        ("join {url}#room=BCDFGH --terminal", "There is no room BCDFGH"),
        ("join {url}#room=BCDFGH --player bot:expert", "Only a person"),
        ("join {full} --terminal --player Cy", "Add --watch"),
        ("join {full} --terminal --watch --csv {folder}/x.csv", "Only a challenge"),
        ("join {ninja} --terminal", "needs the window"),
    ],
)
def test_bad_input_names_its_cause(house, command, words):
    full = house.table("pig")[0].link if "{full}" in command else None
    ninja = house.open(None, "ninja").link if "{ninja}" in command else None
    result = run(command.format(url=house.url, full=full, ninja=ninja, folder=house.folder))
    assert result.exit_code == 2
    assert words in result.stderr
