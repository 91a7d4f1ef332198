"""One measured figure, and the tools that every benchmark measures with."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec

import psutil

MEGABYTE = 1e6
PENTACADE = (sys.executable, "-m", "pentacade")


@dataclass(frozen=True)
class Figure:
    """A measurement, with the bound it must keep, if it has one."""

    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        too_low = self.at_least is not None and self.value < self.at_least
        return not (too_high or too_low)


@dataclass(frozen=True)
class Cost:
    """What a whole process used, and what it printed."""

    cpu_seconds: float
    peak_megabytes: float
    output: str


def installed(package: str, module: str) -> bool:
    """Say whether an optional package is there, and tell what is left out if it is not."""
    if find_spec(module) is None:
        print(f"{package} is not installed, so its figures are left out.", file=sys.stderr)
        return False
    return True


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    """Time one call."""
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def cost_of(command: Sequence[str], env: Mapping[str, str] | None = None) -> Cost:
    """Run a command to its end. CPU time includes its children; memory is sampled every 10 ms."""
    before = psutil.Process().cpu_times()
    peak = 0
    with tempfile.TemporaryFile("w+") as output:
        process = psutil.Popen(command, env=env, stdout=output, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            try:
                peak = max(peak, process.memory_info().rss)
                process.wait(0.01)
            except (psutil.TimeoutExpired, psutil.NoSuchProcess):
                continue
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        after = psutil.Process().cpu_times()
        used = after.children_user + after.children_system
        used -= before.children_user + before.children_system
        output.seek(0)
        return Cost(used, peak / MEGABYTE, output.read())
