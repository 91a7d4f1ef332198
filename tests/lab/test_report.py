import csv
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

import pytest

from pentacade import lab
from tests.lab.shorthand import HOLD_AT_10, pig, run


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.links, self.text = Counter(), [], ""
        self.feed(Path(file).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def named(name):
    def function(view, moves, rng):
        if view.turn_total == 7:
            raise ValueError("<script>alert(1)</script>")
        return moves[-1] if view.turn_total > 9 else "roll"

    function.__name__ = name
    return function


def test_a_pig_report_is_one_file_with_every_part(bot):
    results = pig(bot(HOLD_AT_10), "optimal", coach=None, report="page.html")
    page = Page("page.html")
    for part in ("Rankings", "Head to head", "Score distributions", "costliest", "boundary"):
        assert part in page.text
    assert f"{results[0].mean:.1%}" in page.text
    assert page.tags["polyline"] == 6
    assert all(link.startswith("data:") for link in page.links)


def test_a_game_for_one_has_a_grid_of_differences(tmp_path):
    file = tmp_path / "page.html"
    results = run("highlow", "optimal", "random", games=50, report=file)
    assert f"+{results.comparisons[0].difference:.2f}" in Page(file).text


def test_names_stay_text_in_the_page_and_in_the_table(tmp_path):
    names = ["<i>x", "=1+1", 'Zoë, "Z"', "@a"]
    pig(*map(named, names), games=4, report=tmp_path / "page.html", csv=tmp_path / "table.csv")
    page = Page(tmp_path / "page.html")
    assert not page.tags["i"] + page.tags["script"]
    assert all(name in page.text for name in [*names, "<script>alert(1)</script>"])
    with (tmp_path / "table.csv").open(encoding="utf-8-sig", newline="") as table:
        rows = list(csv.DictReader(table))
    assert [row["name"] for row in rows] == ["<i>x", "'=1+1", 'Zoë, "Z"', "'@a"]
    assert {row["games"] for row in rows} == {"12"}


def test_ctrl_c_before_the_first_result_still_gives_a_page_that_says_so(tmp_path):
    def press_ctrl_c(task, fraction):
        raise KeyboardInterrupt

    with pytest.raises(lab.Interrupted) as stop:
        pig("easy", progress=press_ctrl_c, report=tmp_path / "page.html")
    assert stop.value.results[0].games == 0
    assert "Stopped before any result" in Page(tmp_path / "page.html").text
