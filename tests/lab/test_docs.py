import doctest
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def test_the_python_example_gives_what_it_shows():
    failed, attempted = doctest.testfile(str(DOCS / "lab.md"), False, encoding="utf-8")
    assert attempted > failed == 0
