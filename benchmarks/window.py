"""How soon the lobby is drawn, how much memory it takes, and what an idle window costs."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TypeAlias

import psutil

from benchmarks.figure import MEGABYTE, Figure
from tests.window import xvfb

Env: TypeAlias = Mapping[str, str]

LAUNCHES = 9
SETTLING, IDLE = 5, 10  # seconds

# The real command, which says when its first frame has been shown.
PROBE = """
import sys
import pygame
from pentacade.__main__ import main

class Window(pygame.Window):
    def flip(self):
        super().flip()
        del Window.flip
        print(flush=True)
        for name in {events!r}:
            pygame.event.post(pygame.Event(getattr(pygame, name)))

pygame.Window = Window
sys.argv[1:] = {arguments!r}
main()
"""
BARE = """
import pygame
pygame.init()
window = pygame.Window("Bare", (1280, 720), resizable=True, allow_high_dpi=True)
window.get_surface().fill("navy")
window.flip()
print(flush=True)
"""
SCREENS = {
    "in the lobby": ([], ["WINDOWFOCUSGAINED"]),
    "on a set-up page": (["play", "pig"], []),
    "paused": (["play", "ninja", "--player", "Ada"], ["WINDOWFOCUSLOST"]),
    "minimised": ([], ["WINDOWMINIMIZED"]),
}


def _launch(
    env: Env, arguments: Sequence[str] = (), events: Sequence[str] = ()
) -> AbstractContextManager[subprocess.Popen[bytes]]:
    probe = PROBE.format(arguments=list(arguments), events=list(events))
    return xvfb.running([sys.executable, "-c", probe], env=env, stdout=subprocess.PIPE)


def _first_frame(env: Env, linger: float = 0) -> tuple[float, float]:
    """Return the seconds until the lobby is shown, and the megabytes used in the time after."""
    started = time.perf_counter()
    with _launch(env) as process:
        assert process.stdout.readline(), "The lobby did not open"
        seconds, watched, peak = time.perf_counter() - started, psutil.Process(process.pid), 0
        while time.perf_counter() < started + seconds + linger:
            peak = max(peak, watched.memory_info().rss)
            time.sleep(0.01)
        return seconds, peak / MEGABYTE


def _bare_window(env: Env) -> float:
    """Return the seconds until a program that does nothing else has shown a window."""
    started = time.perf_counter()
    with xvfb.running([sys.executable, "-c", BARE], env=env, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline(), "The bare window did not open"
        return time.perf_counter() - started


def _idle_percent(env: Env, arguments: Sequence[str], events: Sequence[str]) -> float:
    with _launch(env, arguments, events) as process:
        assert process.stdout.readline(), "The window did not open"
        time.sleep(SETTLING)
        return psutil.Process(process.pid).cpu_percent(IDLE)


def measure() -> list[Figure]:
    """Measure on a virtual X display if there is one, or else with no display at all."""
    headless = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    screen = nullcontext(headless) if xvfb.missing_tools() else xvfb.display()
    with screen as base, tempfile.TemporaryDirectory() as home:
        env = base | {"PENTACADE_HOME": home, "PENTACADE_CACHE": f"{home}/cache"}
        first, first_memory = _first_frame(env, SETTLING)
        pairs = [(_first_frame(env)[0], _bare_window(env)) for _ in range(LAUNCHES)]
        later = statistics.median(lobby for lobby, _ in pairs)
        ratio = statistics.median(lobby / bare for lobby, bare in pairs)
        return [
            Figure("Lobby drawn, first launch", first, "s", at_most=2),
            Figure("Lobby drawn, later launches", later, "s", at_most=0.6),
            Figure("Later launch ÷ a bare pygame window", ratio, "×", at_most=2),
            Figure("Lobby memory, first launch", first_memory, "MB", at_most=150),
            Figure(
                "Lobby memory, later launches", _first_frame(env, SETTLING)[1], "MB", at_most=150
            ),
            *(
                Figure(f"Idle {name}", _idle_percent(env, *way), "% of a core", at_most=5)
                for name, way in SCREENS.items()
            ),
        ]
