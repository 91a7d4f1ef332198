"""Running `pentacade`: in this process for speed, or for real."""

import json
import os
import shlex
import subprocess
import sys

from click.testing import CliRunner

from pentacade.cli.group import pentacade

REAL = [sys.executable, "-m", "pentacade"]


def run(line, *paths, typed=""):
    arguments = [*shlex.split(line), *map(str, paths)]
    return CliRunner().invoke(pentacade, arguments, input=typed, catch_exceptions=False)


def answer(line, *paths, typed=""):
    result = run(f"{line} --json", *paths, typed=typed)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def run_for_real(line, typed=b"", **environment):
    command = [*REAL, *shlex.split(line)]
    env = {**os.environ, **environment}
    return subprocess.run(command, input=typed, capture_output=True, env=env, timeout=120)
