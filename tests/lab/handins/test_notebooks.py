import pytest

from pentacade.lab.handins import one_handin, work_of
from tests.lab.downloads import BOT, USES_HELPERS, notebook, written


def work(tmp_path, text):
    return work_of(one_handin(written(tmp_path, {"pig.ipynb": text}) / "pig.ipynb"))


def test_what_builds_the_bot_runs_and_what_tries_it_out_does_not(tmp_path):
    cells = [
        "!pip install pentacade\n%matplotlib inline\nimport matplotlib.pyplot as plt\nTABLE = []",
        "%%time\nfor n in range(3):\n    TABLE.append(n\n    % 2)",
        "%%bash\nls -l",
        "this cell never ran",
        BOT,
        "def test():\n    return lab.run('pig', choose)",
        "results = test()\nplt.plot(results)\nprint(results)\nchoose(1, 2, 3)\nname = input()",
        "TABLE.append(7)",
    ]
    names = {}
    exec(work(tmp_path, notebook(*cells)).bot.text, names)
    assert names["TABLE"] == [0, 1, 0, 7]
    assert callable(names["choose"])


def test_a_line_is_traced_to_its_cell(tmp_path):
    script = work(tmp_path, notebook("a = 1\nb = 2\n", BOT)).script
    line = script.text.split("\n").index(BOT.split("\n")[1]) + 1
    assert script.cell_of(line) == (3, 2)


def test_cells_that_write_files_give_the_bot_and_its_helpers(tmp_path):
    cells = "%%writefile helpers.py\nLIMIT = 4", f"%%writefile bot.py\n{USES_HELPERS}"
    bot = work(tmp_path, notebook(*cells)).bot
    assert dict(bot.carried) == {"bot.py": USES_HELPERS.encode(), "helpers.py": b"LIMIT = 4"}


@pytest.mark.parametrize("text", ["", "[]", '{"cells": [1]}', notebook(BOT)[:-9], "[" * 5000])
def test_a_damaged_notebook_is_named(tmp_path, text):
    assert "pig.ipynb: This notebook is damaged" in work(tmp_path, text).problem


def test_a_script_keeps_its_lines_and_loses_only_its_runs_of_the_lab(tmp_path):
    kept = f"from pentacade import lab\n{BOT}KNOWN = [choose]\n"
    text = f"{kept}results = lab.run('pig',\n    choose)\nprint(results)\nLAST = 1\n"
    bot = work_of(one_handin(written(tmp_path / "ada", {"bot.py": text}))).bot
    assert bot.text == f"{kept}\n\n\nLAST = 1\n"
