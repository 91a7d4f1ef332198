import pytest

from pentacade.lab.handins import handins_in, one_handin, work_of
from tests.lab.downloads import BOT, USES_DATA, USES_HELPERS, holding_at, notebook, written, zipped

LATER = holding_at(12)


@pytest.fixture(params=["folder", "zip", "zip of a folder", "folder with a zip"])
def read(request, tmp_path):
    """Read a download, in each form that a teacher may have it."""

    def read(files, name="download"):
        source = tmp_path / name
        if request.param == "folder":
            written(source, files)
        elif request.param == "folder with a zip":
            written(source, {f"{name}.zip": zipped(files)})
        else:
            start = "" if request.param == "zip" else f"{name}/"
            source = source.with_suffix(".zip")
            source.write_bytes(zipped({start + path: text for path, text in files.items()}))
        with handins_in(source) as handins:
            found = {(h.name, h.id) if h.id else h.name: work_of(h) for h in handins}
            assert len(found) == len(handins)
            return found

    return read


def texts(found):
    return {student: work.bot and work.bot.text for student, work in found.items()}


def test_moodle_gives_a_folder_or_a_prefix_and_two_students_may_share_a_name(read):
    found = read(
        {
            "Zoë Day_7_assignsubmission_file/bot.py": BOT,
            "Zoë Day_7_assignsubmission_onlinetext/onlinetext.html": "<p>Hi",
            "Zoë Day_8_assignsubmission_file_/my_bot.py": LATER,
            "Al Ray_9_assignsubmission_file_bot.py": USES_HELPERS,
            "Al Ray_9_assignsubmission_file_helpers.py": "LIMIT = 9",
            "Bo Lee_10_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry",
        }
    )
    assert texts(found) == {
        ("Al Ray", "9"): USES_HELPERS,
        ("Bo Lee", "10"): None,
        ("Zoë Day", "7"): BOT,
        ("Zoë Day", "8"): LATER,
    }
    assert dict(found["Al Ray", "9"].bot.carried)["helpers.py"] == b"LIMIT = 9"
    assert "typed into the course site" in found["Bo Lee", "10"].problem


def test_canvas_renames_a_resubmitted_helper_and_the_bot_still_finds_it(read):
    found = read(
        {
            "dayzoe_71_500_bot.py": BOT,
            "dayzoe_LATE_71_601_bot-1.py": USES_HELPERS,
            "dayzoe_LATE_71_602_helpers-1.py": "LIMIT = 2",
            "leebo_72_link.html": "<a>",
            "anon_aB3x9_503_pig_2_1_bot.py": LATER,
        }
    )
    assert texts(found) == {
        ("dayzoe", "71"): USES_HELPERS,
        ("leebo", "72"): None,
        ("Student aB3x9", "aB3x9"): LATER,
    }
    assert found["dayzoe", "71"].file == "dayzoe_LATE_71_601_bot-1.py"
    assert dict(found["dayzoe", "71"].bot.carried)["helpers.py"] == b"LIMIT = 2"


def test_google_classroom_puts_the_name_before_or_after_the_title(read):
    found = read(
        {
            "bot - Zoë Day.py": BOT,
            "bot - Zoë Day(1).py": LATER,
            "Al Ray - Dice Game.ipynb": notebook(BOT),
            "Bo Lee - Dice Game": notebook(BOT),
            "thing - Cy.py": USES_DATA,
            "limit - Cy.txt": "9",
        }
    )
    assert list(found) == ["Al Ray", "Bo Lee", "Cy", "Zoë Day"]
    assert all(work.bot for work in found.values())
    assert found["Zoë Day"].bot.text == LATER
    assert dict(found["Cy"].bot.carried)["limit.txt"] == b"9"


@pytest.mark.parametrize("name", ["dice-1-submissions", "renamed"])
def test_github_classroom_names_a_repository_by_the_assignment_and_the_login(read, name):
    starter = {"README.md": BOT, "example_bot.py": LATER, "tests/test_bot.py": "", ".git/HEAD": ""}
    files = {
        f"dice-1-{login}/{path}": text
        for login in ("zoe-day", "al")
        for path, text in (starter | {"src/player.py": BOT}).items()
    }
    assert texts(read(files, name)) == {"al": BOT, "zoe-day": BOT}


def test_a_plain_folder_gives_everyone_one_row_and_a_helper_none(read, caplog):
    found = read(
        {
            "ada.py": BOT,
            "ada (1).py": LATER,
            "ada.pdf": "%PDF",
            "ben.zip": zipped({"a/b.zip": zipped({"bot.py": BOT})}),
            "cy.py": USES_HELPERS,
            "helpers.py": "from lib.limits import LIMIT",
            "lib/limits.py": "LIMIT = 3",
            "dee.docx": "PK",
            "eve/": "",
            "roster.csv": "name",
            "__MACOSX/._ada.py": "",
        }
    )
    assert texts(found) == {"ada": LATER, "ben": BOT, "cy": USES_HELPERS, "dee": None, "eve": None}
    assert list(dict(found["cy"].bot.carried)) == ["cy.py", "helpers.py", "lib/limits.py"]
    assert "only dee.docx" in found["dee"].problem
    assert "roster.csv" in caplog.text


def test_files_that_name_nobody_are_not_taken_for_one_students_tries(read, caplog):
    assert list(read({"bot.py": BOT, "bot(1).py": LATER}, "submissions")) == ["bot", "bot(1)"]
    assert "Nothing tells whose" in caplog.text


@pytest.mark.parametrize(
    ("files", "students"),
    [
        ("Al - Dice Game.py, Bo - Dice Game.py", "Al, Bo"),
        ("Thing - Al Ray.py, limit - Al Ray.txt, Thing - Bo Lee.py", "Al Ray, Bo Lee"),
        ("Al Ray - Pig lab.py, Gil New - Pig lab.py, [Template] Pig lab.py", "Al Ray, Gil New"),
        ("al.py, bo.png, IMG_2041.jpg, Screenshot 2026-10-03 at 10.11.12.png", "al, bo"),
        ("hw_1_17_al.py, hw_1_18_bo.py", "hw_1_17_al, hw_1_18_bo"),
        ("al.py, al_v2.py, al_report.pdf, bo.py, instructions.pdf", "al, bo"),
        (" .py, al.py, bo.py", "al, bo, Unnamed"),
        ("1001.py, 1002.py, 1002 (1).py", "1001, 1002"),
        ("bot1.py, bot2.py, bot3.py, bot4.py", "bot1, bot2, bot3, bot4"),
    ],
)
def test_students_are_neither_merged_nor_split(read, files, students):
    assert ", ".join(read(dict.fromkeys(files.split(", "), BOT))) == students


def test_one_file_brings_the_helpers_beside_it(tmp_path):
    written(tmp_path, {"ada.py": USES_HELPERS, "helpers.py": "", "ben.py": BOT})
    with handins_in(tmp_path / "ada.py") as [handin]:
        assert list(dict(work_of(handin).bot.carried)) == ["ada.py", "helpers.py"]


def test_a_loose_bot_is_given_no_classmates_bot(read):
    found = read({"ada.py": BOT, "ben.py": "from ada import choose"})
    assert list(dict(found["ben"].bot.carried)) == ["ben.py"]


def test_a_class_of_one_is_still_named_by_its_folder(tmp_path):
    written(tmp_path, {"ada/bot.py": USES_HELPERS, "ada/helpers.py": ""})
    with handins_in(tmp_path) as handins:
        assert [handin.name for handin in handins] == ["ada"]


@pytest.mark.parametrize(
    ("graded", "passed_over"),
    [
        ("bot (10).py", "bot (9).py"),
        ("bot_v2.py", "bot.py"),
        ("pig_final.py", "pig_v3.py"),
        ("try2/bot.py", "try1/bot.py"),
        ("pig.py", "old/bot.py"),
        ("mybot.py", "experiment.py"),
        ("pig.py", "pig.ipynb"),
        ("pig.txt", "README.txt"),
    ],
)
def test_of_two_bots_one_is_graded_and_a_note_says_which(tmp_path, graded, passed_over):
    other = notebook(BOT) if passed_over.endswith("ipynb") else BOT
    work = work_of(one_handin(written(tmp_path / "ada", {graded: LATER, passed_over: other})))
    assert work.bot.text == LATER
    assert work.notes == (f"{graded} was taken as the bot, and not {passed_over}.",)


def test_a_test_that_imports_the_bot_is_no_rival_to_it(tmp_path):
    files = {"bot.py": BOT, "test_bot.py": "from bot import choose"}
    work = work_of(one_handin(written(tmp_path / "ada", files)))
    assert (work.file, work.notes) == ("ada/bot.py", ())


def test_a_module_that_the_bot_imports_is_a_helper_even_with_a_choose(tmp_path):
    files = {"zed.py": "import bot\nchoose = bot.choose\n", "bot.py": BOT.encode("utf-16")}
    work = work_of(one_handin(written(tmp_path / "ada", files)))
    assert (work.file, work.notes) == ("ada/zed.py", ())
    assert dict(work.bot.carried)["bot.py"] == BOT.encode()


def test_a_file_with_no_name_but_the_students_is_still_a_bot(read):
    assert read({" - Al": BOT, " - Bo": BOT})["Al"].bot.place == "bot.py"
