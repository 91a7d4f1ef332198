import pytest

from pentacade.browser.site.downloads import SiteError
from pentacade.browser.site.folder import OWN_FILES, check_folder, write_folder


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def test_a_new_build_replaces_the_old_and_leaves_the_owners_files(tmp_path):
    (tmp_path / ".git").mkdir()
    check_folder(tmp_path)
    write_folder(tmp_path, {"index.html": b"old", "old/main.js": b""})
    (tmp_path / "CNAME").touch()
    check_folder(tmp_path)
    write_folder(tmp_path, {"index.html": b"new", "new/main.js": b""})
    assert names(tmp_path) == {".git", "CNAME", OWN_FILES, "index.html", "new", "new/main.js"}
    assert (tmp_path / "index.html").read_bytes() == b"new"


def test_somebody_elses_folder_is_refused(tmp_path):
    (tmp_path / "index.html").touch()
    with pytest.raises(SiteError, match="holds other files"):
        check_folder(tmp_path)
    with pytest.raises(SiteError, match="is a file"):
        check_folder(tmp_path / "index.html")


def test_an_edited_list_cannot_delete_what_is_outside_the_folder(tmp_path):
    (tmp_path / "diary.txt").touch()
    write_folder(site := tmp_path / "site", {})
    (site / OWN_FILES).write_text(f"../diary.txt\n{tmp_path / 'diary.txt'}\n\n")
    write_folder(site, {})
    assert (tmp_path / "diary.txt").exists()
