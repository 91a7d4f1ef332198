"""The page itself has no NumPy, and only part of Pentacade and of the standard library."""

import builtins
import pickle
import pickletools
import re
import sys
from itertools import filterfalse

import pytest

from pentacade.core.thinking import InlineThinker
from pentacade.kit.app import App
from tools.screens import SCREENS

NOT_IN_THE_PAGE = "numpy", "rich", "click", "aiohttp", "pygame"
REPEATS = re.compile(r"ninja-(stage|boss)-[2-6]")  # Slow to reach, and the same code as stage 1.
SHARES = 4  # Of the screens, a test to each, since all of them take over a minute.
IMPORT_ALL = """
import importlib, pathlib, contextlib
found = []
for path in pathlib.Path("/arcade/pentacade").rglob("*.py*"):
    name = ".".join(path.with_suffix("").parts[2:]).removesuffix(".__init__")
    with contextlib.suppress(ImportError):
        found.append(importlib.import_module(name).__name__)
found"""


@pytest.fixture(scope="module")
def importable(chromium, site):
    with chromium.device() as device:
        return device.open(site).python(IMPORT_ALL)


@pytest.mark.parametrize("share", range(SHARES))
def test_no_screen_needs_what_the_page_cannot_import(importable, share, monkeypatch):
    """Every screen is opened here, and each import on the way checked against the real page."""
    screens = list(filterfalse(REPEATS.fullmatch, SCREENS))[share::SHARES]
    wanted = _modules_used_outside_thinkers([*screens, "review"], monkeypatch)
    assert {"pentacade.games.ninja.scene.play", "pentacade.pages.review.page"} <= wanted
    ours = {name for name in wanted if name.startswith("pentacade.")}
    assert sorted(ours - set(importable)) == []
    assert not {name for name in wanted if name.partition(".")[0] in NOT_IN_THE_PAGE}


def _modules_used_outside_thinkers(screens, monkeypatch):
    used, real_import, real_answer = set(), builtins.__import__, InlineThinker._answer

    def noting_import(name, *arguments, **keywords):
        frame, callers = sys._getframe(1), set()
        ours = frame.f_globals.get("__name__", "").startswith("pentacade.")
        while ours and frame:
            callers.add(frame.f_code)
            frame = frame.f_back
        on_the_page = callers & {App.step.__code__, App.handle.__code__, App.draw.__code__}
        if on_the_page and (heard.__code__ in callers or real_answer.__code__ not in callers):
            module = real_import(name, *arguments, **keywords)
            parts = (f"{name}.{part}" for part in (arguments[2:] and arguments[2]) or ())
            used.update([name, *(part for part in parts if part in sys.modules)])
            return module
        return real_import(name, *arguments, **keywords)

    def heard(then, answer):
        words = (word for _, word, _ in pickletools.genops(pickle.dumps(answer)))
        used.update(word for word in words if word in sys.modules)
        then(answer)

    def noting_answer(thinker, question):
        question.then = lambda answer, then=question.then: heard(then, answer)
        real_answer(thinker, question)

    with monkeypatch.context() as patches:
        patches.setattr(builtins, "__import__", noting_import)
        patches.setattr(InlineThinker, "_answer", noting_answer)
        for name in screens:
            with SCREENS[name].visit() as driver:
                used.update(type(scene).__module__ for scene in driver.app.scenes)
    return used
