import subprocess
import sys

SEAT_THEM_ALL = """
import sys
sys.modules["numpy"] = None
from pentacade import catalog
for game in catalog.TABLE_GAMES:
    for name in game.computers.strategies:
        game.computers.strategy(name.replace(":N", ":20"))
"""


def test_any_computer_can_be_seated_without_numpy_as_a_browsers_page_must():
    subprocess.run([sys.executable, "-c", SEAT_THEM_ALL], check=True)
