"""A virtual X display, and the real program running on it."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

TOOLS = ("Xvfb", "xdotool")
PATIENCE = 60  # seconds


def missing_tools():
    return [tool for tool in TOOLS if shutil.which(tool) is None]


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def display():
    """Start Xvfb on a free display, and yield an environment that uses it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp"]
    command.append("-noreset")  # Or it turns clients away for a moment after its last has left.
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield os.environ | {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "dummy",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
        finally:
            server.terminate()


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.05)
    return found


class Window:
    """Sends real keys and clicks to a process's window."""

    def __init__(self, process, env):
        self.process, self.env = process, env
        search = "search", "--onlyvisible", "--pid", process.pid
        self.id = wait_for(lambda: self.xdotool(*search), "the window").split()[0]
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *words):
        assert self.process.poll() is None, "The program has ended"
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=PATIENCE
        )
        return done.stdout

    def press(self, *keys):
        self.xdotool("key", "--delay", 40, *keys)

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.id, round(x), round(y), "sleep", 0.1, "click", 1)


@contextmanager
def pentacade(env, *arguments):
    with running([sys.executable, "-m", "pentacade", *arguments], env=env) as process:
        yield Window(process, env)


class PacedWindow(Window):
    def python(self, expression):
        """Let the program read its events, and return the value of an expression in it."""
        print(expression, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, "The program has ended"
        return json.loads(answer)


@contextmanager
def paced(env, *arguments):
    """Run the program with its clock stopped, so that no test depends on the machine's speed."""
    command = [sys.executable, "-m", "tests.window.paced", *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with running(command, env=env, cwd=Path(__file__).parents[2], **pipes) as process:
        yield PacedWindow(process, env)
