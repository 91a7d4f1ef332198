import shutil
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from pentacade.botfile import Bot, BotProcess, belongings
from pentacade.core.errors import BadFile
from pentacade.lab.bot_cache import BotCache

BOT = "import math, helpers\ndef choose(view, moves, rng):\n    return helpers.answer()\n"
HELPERS = "from tools.words import WORD\ndef answer():\n    return WORD + open('data/n.txt').read()"


def hand_in(folder, word="a", number="1"):
    files = {
        "bot.py": BOT,
        "helpers.py": HELPERS,
        "tools/words.py": f"WORD = {word!r}",
        "data/n.txt": number,
        "diary.txt": "private",
        "other.py": "",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Bot.read(str(folder / "bot.py"))


def answer_of(bot):
    with BotProcess(bot) as process:
        return process(0, (), Random())


def test_a_bot_opens_a_file_that_lies_beside_it(tmp_path):
    assert answer_of(hand_in(tmp_path)) == "a1"


def test_a_bot_that_names_no_file_beside_it_stays_in_the_current_folder(tmp_path, monkeypatch):
    hand_in(tmp_path / "ada")
    monkeypatch.chdir(tmp_path)
    shutil.move("ada/data", "data")
    assert answer_of("ada/bot.py") == "a1"


def test_a_bot_takes_to_another_machine_only_what_it_imports_and_names(tmp_path):
    sent = hand_in(tmp_path / "ada").for_another_machine()
    shutil.rmtree(tmp_path / "ada")
    assert list(dict(sent.carried)) == ["bot.py", "data/n.txt", "helpers.py", "tools/words.py"]
    assert answer_of(sent) == "a1"


def test_two_students_files_of_the_same_names_never_mix_and_leave_no_copy(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    with closing(BotCache()) as cache:
        cache.scratch = str(scratch)
        for name, number in [("ada", "1"), ("ben", "2"), ("ada", "1")]:
            bot = hand_in(tmp_path / name, name, number).for_another_machine()
            process = cache.load(replace(bot, file="bot.py"), 0, BotProcess.usual_seconds, 0)
            assert process(0, (), Random()) == name + number
        assert len(list(scratch.iterdir())) == 2
    assert not list(scratch.iterdir())


@pytest.mark.parametrize(("limit", "value"), [("MOST_FILES", 3), ("MOST_BYTES", 100)])
def test_too_much_to_carry_is_refused(tmp_path, monkeypatch, limit, value):
    bot = hand_in(tmp_path)
    monkeypatch.setattr(belongings, limit, value)
    with pytest.raises(BadFile, match="may bring at most"):
        bot.for_another_machine()


def test_a_linked_helper_goes_along_and_a_circle_of_links_does_not(tmp_path):
    hand_in(ada := tmp_path / "ada")
    (ada / "helpers.py").rename(tmp_path / "shared.py")
    try:
        (ada / "helpers.py").symlink_to(tmp_path / "shared.py")
        (ada / "data/again").symlink_to(ada / "data")
    except OSError:
        pytest.skip("this account may not make links")
    sent = Bot.read(str(ada / "bot.py")).for_another_machine()
    assert list(dict(sent.carried)) == ["bot.py", "data/n.txt", "helpers.py", "tools/words.py"]


def test_a_helper_is_searched_however_it_was_saved(tmp_path):
    hand_in(tmp_path)
    helper = "# coding: cp1252\ndef answer():\n    return open('données.txt').read()\n"
    (tmp_path / "helpers.py").write_text(helper, "cp1252")
    (tmp_path / "données.txt").write_text("7")
    assert answer_of(Bot.read(str(tmp_path / "bot.py")).for_another_machine()) == "7"
