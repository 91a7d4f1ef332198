import os

import pytest

from pentacade.core.errors import PentacadeError
from pentacade.window.files import Documents


@pytest.fixture(autouse=True)
def folders(tmp_path, monkeypatch):
    for name in ("documents", "downloads", "desktop"):
        monkeypatch.setattr(f"platformdirs.user_{name}_path", lambda name=name: tmp_path / name)


def test_a_kept_file_never_replaces_another(tmp_path):
    places = [Documents().keep("games.zip", content) for content in (b"old", b"new")]
    assert places == [str(tmp_path / "documents" / n) for n in ("games.zip", "games (2).zip")]
    assert (tmp_path / "documents" / "games.zip").read_bytes() == b"old"


def test_a_file_that_cannot_be_kept_is_named(tmp_path):
    (tmp_path / "documents").write_text("A file, where a folder should be")
    with pytest.raises(PentacadeError, match=r"games\.zip could not be written"):
        Documents().keep("games.zip", b"")


def test_likely_files_are_those_of_the_kind_newest_first(tmp_path):
    for age, name in enumerate(["downloads/new.CSV", "documents/old.csv", "documents/other.txt"]):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.touch()
        os.utime(path, (0, 1000 - age))
    assert [path.name for path in Documents().likely([".csv"])] == ["new.CSV", "old.csv"]
