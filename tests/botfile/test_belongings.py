import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path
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
            bot = hand_in(tmp_path / name, name, number).carrying(tmp_path / name)
            process = cache.load(replace(bot, file="bot.py"), 0, 1.0, 0)
            assert process(0, (), Random()) == name + number
        assert len(list(scratch.iterdir())) == 2
    assert not list(scratch.iterdir())


@pytest.mark.parametrize(("limit", "value"), [("MOST_FILES", 5), ("MOST_BYTES", 100)])
def test_too_much_to_carry_is_refused(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(belongings, limit, value)
    with pytest.raises(BadFile, match="may bring at most"):
        hand_in(tmp_path).carrying(tmp_path)


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    bot = hand_in(tmp_path / "ada")
    (tmp_path / "key.txt").write_text("answers")
    try:
        Path(tmp_path, "ada", "key.txt").symlink_to(tmp_path / "key.txt")
    except OSError:
        pytest.skip("this account may not make links")
    assert "key.txt" not in dict(bot.carrying(tmp_path / "ada").carried)
