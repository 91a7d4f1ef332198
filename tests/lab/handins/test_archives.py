import struct
import sys
import zipfile

import pytest

from pentacade.core.errors import BadFile
from pentacade.lab.handins import archives, class_list, gathering, handins_in, work_of
from tests.lab.downloads import BOT, USES_DATA, written, zipped

INDEX_ENTRY = b"PK\x01\x02"
FLAGS, SIZE = 8, 24  # Where they lie in such an entry.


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


@pytest.mark.parametrize(
    "path", ["../../x.py", "/tmp/x.py", "a/../../x.py", "..\\x.py", "C:\\x.py"]
)
def test_a_path_that_leads_out_of_an_archive_is_left_out(tmp_path, path):
    work = adas(tmp_path, zipped({"bot.py": BOT, path: BOT, "C:x.txt": ""}))
    assert list(dict(work.bot.carried)) == ["ada/C_x.txt", "ada/bot.py"]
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
    assert (list(dict(work.bot.carried)), work.notes) == (["ada/bot.py"], ())


def test_a_name_cannot_be_both_a_file_and_a_folder(tmp_path):
    work = adas(tmp_path, zipped({"bot.py": BOT, "a": "", "a/b": "1", "bot.py/c": ""}))
    assert list(dict(work.bot.carried)) == ["ada/a", "ada/bot.py"]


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
    assert list(dict(work.bot.carried)) == ["bot.py"]
    assert work.notes == ("limit.txt is a link, and was not followed.",)
