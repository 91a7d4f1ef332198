import subprocess
import sys
from pathlib import Path

IMPORT_EVERY_PAGE = """
import importlib, pkgutil, sys
import pentacade.pages as pages

for module in pkgutil.walk_packages(pages.__path__, "pentacade.pages."):
    importlib.import_module(module.name)
print(*sys.modules)
"""
# `threading` cannot be listed, since `logging` imports it.
NOT_IN_A_BROWSER = {
    "pygame",
    "numpy",
    "rich",
    "click",
    "concurrent",
    "multiprocessing",
    "subprocess",
}


def test_pages_import_nothing_that_a_browser_lacks():
    loaded = subprocess.check_output([sys.executable, "-c", IMPORT_EVERY_PAGE], text=True).split()
    assert "pentacade.pages.review.page" in loaded
    assert NOT_IN_A_BROWSER.intersection(loaded) == set()


def test_the_lobby_loads_no_game():
    probe = (
        "import sys; from tests.pages.driver import ArcadeDriver; ArcadeDriver().texts(); "
        "print(*(name for name in sys.modules if '.games.' in name and name.endswith('.game')))"
    )
    project = Path(__file__).parents[2]
    assert not subprocess.check_output([sys.executable, "-c", probe], cwd=project).strip()
