import doctest
from pathlib import Path

from tests.lab.shorthand import patient_lab

DOCS = Path(__file__).parents[2] / "docs"


@patient_lab()
def test_the_python_example_gives_what_it_shows():
    failed, attempted = doctest.testfile(str(DOCS / "lab.md"), False, encoding="utf-8")
    assert attempted > failed == 0
