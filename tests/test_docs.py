import re
from pathlib import Path

import pytest

from pentacade import catalog
from pentacade.core.record import parse_record
from tests.cli.command import run

PROJECT = Path(__file__).parent.parent
PAGES = [
    PROJECT / "README.md",
    *sorted([*PROJECT.glob("docs/*.md"), *PROJECT.glob("lessons/**/*.md")]),
]


def blocks(page):
    return re.findall(r"^```\w*\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("page", ["README.md", "docs/commands.md"])
def test_the_example_commands_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"^pentacade (.*)", "".join(blocks(PROJECT / page)), re.M)
    assert commands
    for command in commands:
        result = run(command)
        assert (command, result.exit_code) == (command, 0)
        assert result.stdout


def test_the_example_records_replay():
    records = [parse_record(b) for page in PAGES for b in blocks(page) if b.startswith("Game:")]
    replayed = {r.game for r in records if catalog.game_of(r).replay(r).scores}
    assert len(replayed) >= 3
