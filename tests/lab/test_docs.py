import doctest
import re
from pathlib import Path

from tests.cli.command import run

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"(?:`(\w+\.py)`:\n\n)?```(?:python|console)\n(.*?)```", re.DOTALL)


def test_the_lessons_commands_print_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for file, text in BLOCK.findall((DOCS / "lesson.md").read_text("utf-8")):
        if file:
            Path(file).write_text(text)
            continue
        command, *shown = text.splitlines()
        result = run(command.removeprefix("$ pentacade"))
        assert result.exit_code == 0, result.stderr
        assert set(shown) <= set(result.stdout.splitlines())
    assert {file.name for file in tmp_path.glob("*.html")} == {"report.html", "class.html"}


def test_the_python_example_gives_what_it_shows():
    failed, attempted = doctest.testfile(str(DOCS / "lab.md"), False, encoding="utf-8")
    assert attempted > failed == 0
