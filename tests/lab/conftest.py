from textwrap import dedent

import pytest

from pentacade.botfile import BotProcess
from pentacade.botfile.inline import Alarm, keep_bots_here


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """Write a bot in the current folder, whose `choose` starts on line 3 with the given body."""
    monkeypatch.chdir(tmp_path)

    def write(body, name="bot.py", top=""):
        lines = "".join(f"    {line}\n" for line in dedent(body).strip().splitlines())
        (tmp_path / name).parent.mkdir(exist_ok=True)
        head = f"import os, random, sys, time; {top}\ndef choose(view, moves, rng):\n"
        (tmp_path / name).write_text(head + lines, "utf-8")
        return name

    return write


@pytest.fixture
def no_processes(monkeypatch):
    """Run bots in this interpreter, for a test in which they would use up many processes."""
    monkeypatch.setattr(BotProcess, "open_channel", None)
    keep_bots_here(Alarm())
