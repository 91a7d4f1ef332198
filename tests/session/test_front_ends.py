"""The same scripted games, through every front end, must leave the same records."""

import shlex
from dataclasses import dataclass, field
from datetime import date

import pytest

from pentacade import catalog
from pentacade.career.codes import daily
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.thinking import InlineThinker
from pentacade.kit.table.pacing import DOUBLE_PRESS
from pentacade.kit.table.scene import TableScene
from pentacade.session.session import Session
from pentacade.storage import Store
from tests.cli.command import run
from tests.pages.driver import ArcadeDriver


@dataclass
class Script:
    """What people do, and how the record ends. A move with `!` is one that the tutor questions."""

    game: str
    players: str
    commands: str
    ending: str
    helped: str = ""
    options: dict = field(default_factory=dict)
    seed: int = 5

    @property
    def seated(self):
        return [Player.read(name) for name in self.players.split()]

    def __iter__(self):
        return iter(self.commands.split(", "))


SCRIPTS = {
    "out of the rules": Script(
        "pig", "Ada Ben", "roll, hold, hold, roll", "roll 6 / hold / roll 5"
    ),
    "to the end": Script(
        "pig", "Ada bot:hard", "roll, roll", "roll 6 / roll 4", options={"goal": "10"}
    ),
    "undo": Script("pig", "Ada bot:hard", "roll, hold, undo, roll", "roll 6 / roll 4", "Ada"),
    "tutor": Script("pig", "Ada Ben", "roll, tutor, hold!", "roll 6 / hold", "Ada"),
    "the second seat's hint": Script("pig", "Ada Ben", "roll, hold, roll, hint", "roll 5", "Ben"),
    "an undo within a turn": Script("pig", "Ada Ben", "roll, roll, undo", "roll 6", "Ada"),
    "an undo agreed": Script("pig", "Ada Ben", "roll, hold, undo, agree, roll", "roll 4", "Ada"),
    "an undo refused": Script("pig", "Ada Ben", "roll, hold, undo, refuse, roll", "hold / roll 5"),
    "hint": Script("highlow", "Ada", "higher, hint, lower", "lower KH / deal 2S", "Ada", seed=4),
    "dice": Script(
        "yahtzee",
        "Ada bot:easy",
        "keep, score chance, score chance, score ones",
        "score sixes / roll 16463",
        seed=4,
    ),
    "solo": Script(
        "mastermind",
        "Ada",
        "guess royg, guess rrrr, guess gbvr",
        "guess royg 0 2 / guess gbvr 4 0",
        seed=4,
    ),
    "duel": Script(
        "mastermind",
        "Ada bot:medium",
        "secret royg, guess goby",
        "guess goby 1 1 / guess boyg 3 0",
        options={"mode": "duel"},
        seed=4,
    ),
}


def on_a_bare_session(script):
    match = Match.new(catalog.table_game(script.game), script.options, script.seated, script.seed)
    with Store() as store:
        session = Session(match, InlineThinker(), store.save())
        session.start()
        for command in [*script, None]:
            while session.poll() | session.advance():
                continue
            if command == "hint":
                session.hint(match.seat)
            elif command == "undo":
                session.undo(session.last_decider)
            elif command in ("agree", "refuse"):
                session.consent(match.seat, command == "agree")
            elif command == "tutor":
                session.tutor(match.seat, True)
            elif command:
                session.move(match.seat, command.removesuffix("!"), insist=command.endswith("!"))


def in_the_terminal(script, luck=None):
    luck = luck or f"--seed {script.seed}"
    flags = [f"--{name} {value}" for name, value in script.options.items()]
    flags += [f"--player {shlex.quote(name)}" for name in script.players.split()]
    typed = "".join(f"{command}\n" for command in script).replace("!", "\ny")
    return run(f"play {script.game} --terminal {luck} {' '.join(flags)}", typed=typed)


def in_the_window(script, challenge=None):
    with ArcadeDriver() as driver:
        if challenge:
            driver.arcade.switch_profile(script.players)
            driver.arcade.play_challenge(challenge)
        else:
            driver.arcade.play(
                catalog.find(script.game), script.options, script.seated, script.seed
            )
        table = driver.scene
        for command in [*script, None]:
            wait_for_a_person(driver, table)
            if command in ("hint", "undo"):
                driver.click(command.title())
            elif command == "tutor":
                driver.click("Pause")
                driver.widget("Ada's owl").adjust(1)
                driver.press("Esc")
            elif command in ("agree", "refuse"):
                driver.click("Take it back" if command == "agree" else "It stands")
            elif command:
                table.submit(command.removesuffix("!"))
            if command and command.endswith("!"):
                driver.advance()
                driver.click("Play it anyway")


def wait_for_a_person(driver, table):
    while isinstance(driver.scene, TableScene) and not table.match.finished:
        driver.until(lambda: table.awaits_person or table.match.finished, seconds=600)
        driver.advance(DOUBLE_PRESS + 0.05)
        if table.session.needs_person:
            return
        table.resolve()


def latest_record():
    with Store() as store:
        return store.record(store.games(limit=1)[0].id)


@pytest.mark.parametrize("name", SCRIPTS)
def test_every_front_end_leaves_the_same_record(name, tmp_path, monkeypatch):
    script, records = SCRIPTS[name], []
    for front_end in (on_a_bare_session, in_the_terminal, in_the_window):
        monkeypatch.setenv("PENTACADE_HOME", str(tmp_path / front_end.__name__))
        front_end(script)
        records.append(latest_record())
    assert records[0] == records[1] == records[2]
    assert " / ".join(event.text for event in records[0].events).endswith(script.ending)
    assert [records[0].players[seat].name for seat in records[0].helped] == script.helped.split()


@pytest.mark.parametrize("second", ["terminal", "window"])
def test_a_second_try_at_the_daily_challenge_is_assisted(second):
    whole_game = Script("highlow", "Ada", ", ".join(["higher"] * 26), "")
    in_the_terminal(whole_game, "--daily")
    assert not latest_record().assisted
    again = Script("highlow", "Ada", "lower", "")
    if second == "terminal":
        assert "met this luck before" in in_the_terminal(again, "--daily").stdout
    else:
        in_the_window(again, daily(catalog.find("highlow"), date.today()))
    assert latest_record().assisted
    assert latest_record().events[1].text.startswith("lower")
