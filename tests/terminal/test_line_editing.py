"""Prompts on a real terminal."""

import os
import select
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.worker.processes import PATIENCE, wait_for

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")

UP, LEFT, ENTER, CTRL_D = "\x1b[A", "\x1b[D", "\r", "\x04"
ASKER = """
import sys
from pentacade.terminal.talk import Quit, Terminal
terminal, answers = Terminal(to_stderr=sys.argv[1] == "json"), []
try:
    for number, kind in enumerate(sys.argv[2:]):
        answers.append(terminal.ask(f"Prompt {number}?", masked=kind == "secret"))
except Quit:
    answers.append("quit")
print(answers, file=sys.stdout if sys.argv[1] == "json" else sys.stderr)
"""


@contextmanager
def terminal():
    keyboard, screen = os.openpty()
    try:
        yield keyboard, screen
    finally:
        os.close(keyboard)
        os.close(screen)


def converse(*lines, json=False):
    """Type each (kind, keys) at its prompt. Return the answers, and all that was shown."""
    command = [sys.executable, "-c", ASKER, "json" if json else "plain", *(k for k, _ in lines)]
    shown = b""
    with terminal() as (keyboard, screen):
        out, err = (subprocess.PIPE, screen) if json else (screen, subprocess.PIPE)
        environment = {**os.environ, "TERM": "xterm", "INPUTRC": os.devnull}
        with subprocess.Popen(
            command, stdin=screen, stdout=out, stderr=err, env=environment, start_new_session=True
        ) as asker:
            try:
                for number, (kind, keys) in enumerate(lines):
                    while f"Prompt {number}?".encode() not in shown:
                        assert select.select([keyboard], [], [], PATIENCE)[0]
                        shown += os.read(keyboard, 1000)
                    if kind == "secret":
                        wait_for(lambda: not termios.tcgetattr(screen)[3] & termios.ECHO)
                    os.write(keyboard, keys.encode())
                answers = b"".join(filter(None, asker.communicate(timeout=PATIENCE)))
            finally:
                asker.kill()
    return answers.decode().strip(), shown.decode()


@pytest.mark.parametrize("json", [False, True])
def test_the_arrows_edit_a_line_and_bring_back_an_earlier_one(json):
    answers, _ = converse(
        ("move", f"rll{LEFT}{LEFT}o{ENTER}"), ("move", UP + ENTER), ("move", CTRL_D), json=json
    )
    assert answers == "['roll', 'roll', 'quit']"


def test_a_secret_is_not_shown_and_never_enters_the_history():
    answers, shown = converse(
        ("move", "goby" + ENTER), ("secret", "royg" + ENTER), ("move", UP + ENTER)
    )
    assert answers == "['goby', 'royg', 'goby']"
    assert "royg" not in shown
