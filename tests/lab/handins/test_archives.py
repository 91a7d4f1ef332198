import os
import shutil
import struct
import sys
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from pentacade.core.errors import BadFile
from pentacade.lab.handins import archives, class_list, gathering, handins_in, packing, work_of
from pentacade.lab.handins.tree import on_disk
from tests.lab.downloads import BOT, USES_DATA, notebook, written, zipped

INDEX_ENTRY = b"PK\x01\x02"
FLAGS, DATE, SIZE = 8, 14, 24  # Where they lie in such an entry.


def patched(content, offset, form, value):
    """Change what the index says of an archive's last file."""
    changed = bytearray(content)
    struct.pack_into(form, changed, content.rindex(INDEX_ENTRY) + offset, value)
    return bytes(changed)


def nested(depth):
    content = zipped({"bot.py": BOT})
    for _ in range(depth - 1):
        content = zipped({"inner.zip": content})
    return content


def adas(tmp_path, content):
    """Read Ada's zip, and see that it does her classmate no harm."""
    written(tmp_path, {"class.zip": zipped({"ada.zip": content, "ben.py": BOT})})
    with handins_in(tmp_path / "class.zip") as handins:
        ada, ben = map(work_of, handins)
    assert ben.bot.text == BOT
    return ada


def everyones(source):
    with handins_in(source) as handins:
        return {handin.name: work_of(handin) for handin in handins}


def class_zip(tmp_path, content):
    return written(tmp_path, {"class.zip": content}) / "class.zip"


def carried(work):
    return list(dict(work.bot.carried))


@pytest.mark.parametrize(
    "path", ["../../x.py", "/tmp/x.py", "a/../../x.py", "..\\x.py", "C:\\x.py"]
)
def test_a_path_that_leads_out_of_an_archive_is_left_out(tmp_path, path):
    work = adas(tmp_path, zipped({"bot.py": BOT, path: BOT, "C:x.txt": ""}))
    assert carried(work) == ["ada/C_x.txt", "ada/bot.py"]
    assert work.notes == ("x.py cannot be read: its path leads out of the archive.",)
    assert [file.name for file in tmp_path.rglob("*")] == ["class.zip"]


BAD_ZIPS = {
    "is damaged": zipped({"bot.py": BOT})[:-30],
    "damaged there": patched(zipped({"bot.py": BOT * 99}), SIZE, "<I", 9),
    "needs a password": patched(zipped({"bot.py": BOT}), FLAGS, "<H", 1),
    "another method": zipped({"bot.py": BOT}, zipfile.ZIP_BZIP2),
    "more than 100 MB": patched(zipped({"bot.py": BOT, "big": ""}), SIZE, "<I", 10**8),
    "zips lie more than 3 deep": nested(4),
    "folders lie more than 20 deep": zipped({"a/" * 3000 + "bot.py": BOT}),
    "more than 5,000 files": zipped({f"{n}.dat": "" for n in range(gathering.STUDENT_FILES)}, 0),
}


@pytest.mark.parametrize("reason", BAD_ZIPS)
def test_a_bad_zip_costs_only_its_owner_and_says_why(tmp_path, reason):
    assert reason in adas(tmp_path, BAD_ZIPS[reason]).problem


def test_what_is_just_inside_the_limits_is_read(tmp_path):
    assert adas(tmp_path, nested(3)).bot.text == BOT


def test_an_environment_and_a_video_count_for_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(gathering, "STUDENT_FILES", 10)
    files = {f"env/lib/{n}.py": BOT for n in range(20)} | {"env/pyvenv.cfg": "", "bot.py": BOT}
    work = adas(tmp_path, patched(zipped(files | {"demo.mp4": ""}), SIZE, "<I", 10**9))
    assert (carried(work), work.notes) == (["ada/bot.py"], ())


def test_a_name_cannot_be_both_a_file_and_a_folder(tmp_path):
    work = adas(tmp_path, zipped({"bot.py": BOT, "a": "", "a/b": "1", "bot.py/c": ""}))
    assert carried(work) == ["ada/a", "ada/bot.py"]


@pytest.mark.parametrize(
    ("module", "limit"),
    [
        (archives, "ARCHIVE_FILES"),
        (archives, "INDEX_BYTES"),
        (archives, "ARCHIVE_BYTES"),
        (class_list, "STUDENTS"),
    ],
)
def test_a_class_past_a_limit_is_refused_whole(tmp_path, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 2)
    written(tmp_path, {"class.zip": zipped(dict.fromkeys(["a.py", "b.py", "c.py"], BOT))})
    with (
        pytest.raises(BadFile, match=r"class\.zip was refused"),
        handins_in(tmp_path / "class.zip"),
    ):
        pass


def test_a_name_that_macos_wrote_without_its_flag_keeps_its_accents(tmp_path):
    written(tmp_path, {"class.zip": patched(zipped({"Zoe\u0308.py": BOT}), FLAGS, "<H", 0)})
    with handins_in(tmp_path / "class.zip") as [handin]:
        assert handin.name == "Zoë"


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
def test_a_students_link_is_not_followed(tmp_path):
    written(tmp_path, {"ada/bot.py": USES_DATA, "ben/limit.txt": "9"})
    (tmp_path / "ada/limit.txt").symlink_to("../ben/limit.txt")
    with handins_in(tmp_path) as handins:
        work = work_of(handins[0])
    assert carried(work) == ["bot.py"]
    assert work.notes == ("limit.txt is a link, and was not followed.",)


def test_a_path_that_leads_out_of_the_classs_archive_names_no_student(tmp_path):
    found = everyones(class_zip(tmp_path, zipped({"C:/ada.py": BOT, "../ben.py": BOT})))
    assert list(found) == ["ada", "ben"]
    assert all("leads out of the archive" in work.problem for work in found.values())


def test_a_file_may_be_larger_than_an_index(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "INDEX_BYTES", 500)
    assert adas(tmp_path, zipped({"bot.py": BOT * 9}, zipfile.ZIP_STORED)).bot.text == BOT * 9


def test_a_name_from_an_older_windows_keeps_its_accents(tmp_path):
    content = zipped({"Zo_.py": BOT}).replace(b"Zo_", "Zoë".encode("cp437"))
    assert list(everyones(class_zip(tmp_path, content))) == ["Zoë"]


def test_a_date_that_no_calendar_has_is_no_harm(tmp_path):
    assert adas(tmp_path, patched(zipped({"bot.py": BOT}), DATE, "<H", 0)).bot.text == BOT


def test_of_two_files_of_one_name_the_later_is_read(tmp_path):
    content = zipped({"bot.py": "(", "bot.p_": BOT}).replace(b"bot.p_", b"bot.py")
    assert adas(tmp_path, content).bot.text == BOT


@pytest.mark.parametrize(("claimed", "reason"), [(9, "damaged there"), (10**9, "over 100 MB")])
def test_a_file_that_lies_about_its_size_is_not_unpacked(tmp_path, claimed, reason):
    content = patched(zipped({"zeros": bytes(4_000_000)}), SIZE, "<I", claimed)
    with archives.opened(on_disk(class_zip(tmp_path, content))) as folder:
        tracemalloc.start()
        try:
            with pytest.raises(BadFile, match=reason):
                folder.items()[0].read()
            assert tracemalloc.get_traced_memory()[1] < 2_000_000
        finally:
            tracemalloc.stop()


def test_a_class_of_one_damaged_zip_or_of_one_deep_folder_is_still_listed(tmp_path):
    assert "is damaged" in everyones(written(tmp_path / "a", {"ada.zip": "?"}))["ada"].problem
    deep = zipped({"src/" * 3000 + "bot.py": BOT, "ada.py": BOT, "ben.py": BOT})
    assert list(everyones(class_zip(tmp_path, deep))) == ["ada", "ben"]


def test_what_vanishes_during_the_grading_costs_only_its_owner(tmp_path):
    written(tmp_path, {"ada.zip": nested(1), "ben/bot.py": BOT})
    with handins_in(tmp_path) as (ada, ben):
        shutil.rmtree(tmp_path)
        assert "ada.zip cannot be read" in work_of(ada).problem
        assert "ben cannot be opened" in work_of(ben).problem


def test_a_locked_folder_costs_only_its_owner(tmp_path, monkeypatch):
    def listing(folder, real=Path.iterdir):
        if folder.name == "ada":
            raise PermissionError(13, "Permission denied")
        return real(folder)

    monkeypatch.setattr(Path, "iterdir", listing)
    found = everyones(written(tmp_path, {"ada/bot.py": BOT, "ben/bot.py": BOT}))
    assert "ada cannot be opened: Permission denied" in found["ada"].problem
    assert found["ben"].bot


@pytest.mark.skipif(sys.platform == "win32", reason="has no pipes among its files")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "ada.py")
    assert "not an ordinary file" in everyones(tmp_path)["ada"].problem


def test_hidden_files_clutter_and_earlier_grades_are_nobodys(tmp_path):
    files = ["ada.py", ".trash/bot.py", "__MACOSX/ada/bot.py", "node_modules/bot.py"]
    files += ["marks/grades.csv", "marks/class.html", "marks/feedback/ada.html", "ben.py"]
    assert list(everyones(written(tmp_path, dict.fromkeys(files, BOT)))) == ["ada", "ben"]


def test_names_are_shown_short_and_without_control_characters(tmp_path):
    files = {
        "a" * 300 + "/x\x1b.py": BOT,
        "b\x1b/x\x1b.pdf": "",
        "c/bot.py": BOT,
        "c/x\x1b.py": BOT,
    }
    found = everyones(class_zip(tmp_path, zipped(files | {"c/y\x1b.zip": "", "d/x\x1b.rar": ""})))
    assert max(map(len, found)) == class_list.NAME_LENGTH
    texts = [[name, work.file or "", work.problem, *work.notes] for name, work in found.items()]
    assert all(text.isprintable() for own in texts for text in own)


@pytest.mark.parametrize(("limit", "most"), [("MOST_BYTES", 200), ("MOST_FILES", 2)])
def test_what_the_code_does_not_name_is_left_behind_first(tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(packing, limit, most)
    files = {"bot.py": USES_DATA, "limit.txt": "9" * 60, "a.dat": "0" * 50}
    assert carried(adas(tmp_path, zipped(files))) == ["ada/bot.py", "ada/limit.txt"]


def test_names_that_a_system_would_refuse_are_changed(tmp_path):
    work = adas(tmp_path, zipped({"bot.py": BOT, "a. /b": "", "c" * 300: ""}))
    assert carried(work) == ["ada/a/b", "ada/bot.py", "ada/" + "c" * 255]


def test_a_file_gives_way_to_a_folder_of_its_name(tmp_path):
    work = adas(tmp_path, zipped({"bot.py": BOT, "a": "1", "a/b": ""}))
    assert carried(work) == ["ada/a/b", "ada/bot.py"]


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"bot.py": BOT * 2}, "bot.py is too large"),
        ({"bot.txt": BOT * 2}, "No Python file"),
        ({"bot.ipynb": notebook(BOT, BOT)}, "code is at most"),
    ],
)
def test_code_past_the_limit_is_not_read(tmp_path, monkeypatch, files, reason):
    for module in ("code", "notebooks"):
        monkeypatch.setattr(f"pentacade.lab.handins.{module}.SIZE_LIMIT", len(BOT))
    assert reason in adas(tmp_path, zipped(files)).problem


def test_a_notebook_writes_only_beside_itself_and_may_hold_half_a_character(tmp_path):
    cells = "%%writefile ../../helpers.py\nLIMIT = 4", f"{BOT}# \ud83d"
    work = adas(tmp_path, zipped({"bot.ipynb": notebook(*cells)}))
    assert carried(work) == ["ada/bot.py", "ada/helpers.py"]
