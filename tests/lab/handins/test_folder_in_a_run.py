from tests.lab.downloads import BOT, USES_HELPERS, holding_at, notebook, written
from tests.lab.shorthand import pig


def test_every_students_bot_is_entered_or_named_and_no_helper_is(tmp_path, caplog):
    files = {
        "a.ipynb": notebook(BOT),
        "b.py.txt": BOT,
        "C D/bot.py": USES_HELPERS,
        "C D/helpers.py": "LIMIT = 10",
        "bot.py": USES_HELPERS,
        "helpers.py": "LIMIT = 10",
        "eve/notes.pdf": "",
    }
    results = pig(written(tmp_path, files), against="hold-at:10", games=2)
    names = ["C D", "a", "b", "bot.py", "hold-at:10"]
    assert [(s.name, s.mean, s.forfeits) for s in results.strategies] == [
        (n, 0.5, 0) for n in names
    ]
    assert "Left out eve. No Python file or notebook was handed in, only notes.pdf." in caplog.text


def test_loose_versions_of_a_bot_all_play(tmp_path):
    files = {"ada.py": BOT, "ada (1).py": holding_at(5)}
    assert set(pig(written(tmp_path, files), games=2).ranking) == set(files)


def test_a_canvas_download_plays_with_its_helpers(tmp_path):
    files = {"day_7_50_bot.py": USES_HELPERS, "day_7_51_helpers.py": "LIMIT = 10"}
    standing = pig(written(tmp_path, files), games=2)[0]
    assert (standing.name, standing.forfeits) == ("day_7_50_bot.py", 0)
