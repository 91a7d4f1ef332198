"""Ctrl-C while the command is starting."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import run

# Python runs this as it starts. It presses Ctrl-C as one module is about to be imported, and then
# does what an extension module does with any exception.
PRESS_CTRL_C = """
import signal, sys
def press(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            if {mangled}:
                raise ImportError("initialization failed") from None
            raise
sys.addaudithook(press)
"""


def start(tmp_path, arguments, module, mangled=False):
    (tmp_path / "sitecustomize.py").write_text(PRESS_CTRL_C.format(module=module, mangled=mangled))
    path = os.pathsep.join([str(tmp_path), *sys.path])
    environment = {**os.environ, "PYTHONPATH": path, "PENTACADE_VENV": str(tmp_path / "venv")}
    result = subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, timeout=60
    )
    return result.returncode, result.stderr.strip()


@pytest.mark.parametrize("module", ["click", "pentacade.catalog", "numpy"])
def test_ctrl_c_in_any_import_shows_no_traceback(tmp_path, module):
    assert start(tmp_path, ["-m", "pentacade", "solve", "pig"], module, mangled=True) == (130, b"")


def test_ctrl_c_while_run_py_starts_shows_no_traceback(tmp_path):
    assert start(tmp_path, [run.__file__, "--version"], "venv") == (130, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="holds a POSIX signal back")
def test_a_ctrl_c_that_run_py_held_back_is_answered():
    script = """
import run, signal, sys, os
replace, run.PYTHON = os.execv, sys.executable
os.execv = lambda *command: (signal.raise_signal(signal.SIGINT), replace(*command))
run.hand_over(["-m", "pentacade", "--version"], hold_ctrl_c=True)
"""
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(run.__file__).parent, capture_output=True
    )
    assert (result.returncode, result.stdout, result.stderr) == (130, b"", b"")
