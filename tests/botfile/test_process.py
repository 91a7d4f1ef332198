import sys
from dataclasses import replace
from random import Random

import pytest

from pentacade.botfile import Bot, BotFault, BotProcess, Setting
from pentacade.core.errors import BadFile, IllegalMove
from pentacade.games.highlow import rules as highlow
from pentacade.games.highlow.cards import Card
from pentacade.games.pig.rules import View

MOVES = ("roll", "hold")
HEAD = "import os, random, sys, time\ndef choose(view, moves, rng):\n"


@pytest.fixture
def write(tmp_path):
    def write(text, name="bot.py", encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding)
        return str(tmp_path / name)

    return write


def test_a_bot_answers_from_its_view_and_may_be_any_function_in_its_file(write):
    file = write(HEAD + "    return moves[view]\ndef other(v, m, r):\n    return 'x'\n")
    with BotProcess(file) as bot, BotProcess(file + ":other") as other:
        assert [bot(view, MOVES, Random()) for view in (0, 1)] == ["roll", "hold"]
        assert other(0, MOVES, Random()) == "x"


@pytest.mark.parametrize(
    ("line", "kind", "words"),
    [
        ("1 / 0", "error", "ZeroDivisionError"),
        ("raise KeyboardInterrupt", "error", "KeyboardInterrupt"),
        ("choose(view, moves, rng)", "error", "RecursionError"),
        ("input('Your move? ')", "error", "input()"),
        ("sys.exit(0)", "exit", "exit"),
        ("os._exit(0)", "exit", "exit"),
        ("os.abort()", "crash", "crashed"),
        ("return 7", "illegal", "returned 7"),
        ("return True", "illegal", "as text: 'roll' or 'hold'"),
        ("return iter(moves)", "illegal", "returned <list_iterator object>,"),
        ("return", "illegal", "`return` missing"),
        ("time.sleep(60)", "timeout", "more than 0.5 s"),
        ("any(iter(int, 1))", "timeout", "more than 0.5 s"),  # This one lets no other thread run.
    ],
)
def test_a_fault_names_its_line_and_the_bot_can_play_on(write, line, kind, words):
    file = write(HEAD + f"    if view:\n        {line}\n    return 'roll'\n", "Zoë's bot.py")
    with BotProcess(file, seconds=0.5 if kind == "timeout" else None) as bot:
        with pytest.raises(BotFault, match=r"Zoë's bot\.py, line 4") as caught:
            bot(True, MOVES, Random())
        assert (caught.value.fault.kind, caught.value.fault.code) == (kind, line)
        assert words in str(caught.value)
        bot.seconds = BotProcess.usual_seconds
        assert bot(False, MOVES, Random()) == "roll"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x = 1\ndef choose(view, moves, rng)\n", "line 2: could not be loaded"),
        ("\nimport no_such_module\n", "line 2: while loading, .*ModuleNotFound.*not installed"),
        ("raise SystemExit\n", "line 1: while loading, tried to exit"),
        ("", "no function called choose. Start one"),
        ("def Chose(view, moves, rng): pass\n", "Is Chose meant to be it"),
        ("class Bot:\n    def choose(self): pass\n", "inside the class Bot does not count"),
        ("def choose(self, view, moves, rng): pass\n", "must take three arguments"),
        ("from pentacade import lab\nlab.run('pig', __file__)\n", "line 2: .*Start the lab from"),
        ("def choose(view):\n    pass\n", "three arguments"),
    ],
)
def test_a_file_that_is_no_bot_says_why(write, text, words):
    with pytest.raises(BotFault, match=words), BotProcess(write(text)):
        pass


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS counts only memory that is written to")
@pytest.mark.parametrize(
    "line", ["bytes(1_200_000_000)", "hoard.extend(map(bytes, [10**7] * 150))"]
)
def test_a_bot_that_eats_memory_is_stopped_and_starts_afresh(write, line):
    body = f"    if view:\n        {line}\n    return str(len(hoard))\nhoard = []\n"
    with BotProcess(write(HEAD + body)) as bot:
        with pytest.raises(BotFault, match="line 4: used more than 1 GB"):
            bot(True, MOVES, Random())
        assert bot(False, MOVES, Random()) == "0"


def test_a_missing_file_is_bad_input(tmp_path):
    with pytest.raises(BadFile, match="There is no bot"):
        BotProcess(str(tmp_path / "nobody.py"))


def test_a_refused_move_is_traced_to_its_return(write):
    with BotProcess(write(HEAD + "    if view:\n        return 'fly'\n    return 'roll'\n")) as bot:
        bot(True, MOVES, Random())
        assert "line 4: returned 'fly'" in str(bot.blame(IllegalMove("Pigs cannot.")))


def test_printing_reaches_neither_the_pipe_nor_the_screen(write, capfd):
    text = HEAD + "    print('hi\\x1b'); os.write(1, b'a'); os.write(2, b'b')\n    return 'roll'\n"
    with BotProcess(write(text)) as bot:
        assert bot(0, MOVES, Random()) == "roll"
        assert bot.printed() == ["hi "]
    assert capfd.readouterr() == ("", "")


def test_the_seed_fixes_the_random_module_and_the_order_of_sets(write):
    file = write(HEAD + "    return str((random.random(), rng.gauss(), set('abcdefgh')))\n")
    with BotProcess(file) as one, BotProcess(file) as other:
        assert one(0, MOVES, Random(1)) != one(0, MOVES, Random(2)) == other(0, MOVES, Random(2))


def test_what_a_bot_drew_for_one_move_has_no_part_in_the_next(write):
    body = "    return str(rng.random()) if view else rng.choice(['roll'])\n"
    with BotProcess(write(HEAD + body)) as bot:
        assert bot.ask([(0, MOVES, 1), (1, MOVES, 2)]) == ["roll", str(Random(2).random())]


def test_loading_again_clears_the_memory_of_a_bot_and_of_its_helpers(write):
    write("calls = []\n", "notes.py")
    text = "from notes import calls\n" + HEAD + "    calls.append(1)\n    return str(len(calls))\n"
    with BotProcess(write(text, encoding="utf-16")) as bot:
        assert [bot(0, MOVES, Random()) for _ in range(2)] == ["1", "2"]
        bot.load()
        assert bot(0, MOVES, Random()) == "1"


@pytest.mark.parametrize(("name", "answer"), [("A", "14 3"), ("b", "2 7"), ("", "2 7")])
def test_a_setting_changes_a_constant_or_a_parameter(write, name, answer):
    file = write("A = 1\nTWICE = 2 * A\ndef choose(v, m, r, b=3):\n    return f'{TWICE} {b}'\n")
    with BotProcess(Bot.read(file).set_to(Setting(name, 7))) as bot:
        assert bot(0, MOVES, Random()) == answer


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "def choose(score, opponent, total):\n    return 'hold' if total > 20 else 'roll'\n",
            "line 2: raised TypeError. It is called with (view, moves, rng), so name those, "
            "and read view.score, view.opponent and view.turn_total.",
        ),
        ("def choose(moves, view, rng):\n    view.score\n", "in the order (view, moves, rng)"),
        ("def choose(view, moves, rng):\n    view.turntotal\n", "Did you mean view.turn_total?"),
        ("def choose(v, m, r):\n    v.myScore\n", "Did you mean view.score?"),
        ("def choose(v, m, r):\n    v.xyz\n", "The view has score, opponent, turn_total, goal"),
        ("def choose(v, m, r):\n    v['score']\n", "with a dot, as in view.score."),
    ],
)
def test_a_beginners_slip_is_told_what_was_meant(write, text, words):
    with BotProcess(write(text)) as bot, pytest.raises(BotFault) as caught:
        bot(View(0, 0, 5, 100), MOVES, Random())
    assert words in str(caught.value)
    assert str(caught.value).count("Did you mean") <= 1


def test_a_slip_with_a_card_is_told_what_a_card_has(write):
    view = highlow.View(deck=None, card=Card(8, "C"))
    with BotProcess(write(HEAD + "    exec(moves[0])\n")) as bot:
        unknown, whole = bot.ask(
            [(view, [slip], 0) for slip in ("view.card.value", "view.card < 8")]
        )
    assert "It has rank, suit, " in unknown.reason
    assert whole.reason.endswith("Did you mean view.card.rank or view.card.suit?")


def test_a_name_that_was_right_only_on_another_computer_is_told_its_spelling(write, tmp_path):
    (tmp_path / "data").mkdir()
    for name in ("data/limit.txt", "helpers.py"):
        write("", name)
    tries = "open('Q:/ida/helpers.py')", "open('old/Data/limit.txt')", "import Helpers", "open('x')"
    with BotProcess(write(HEAD + "    exec(view)\n")) as bot:
        faults = bot.ask([(code, MOVES, 0) for code in tries])
    meant = [fault.reason.partition("Did you mean ")[2] for fault in faults]
    assert meant == ["'helpers.py'?", "'data/limit.txt'?", "helpers?", ""]


def test_a_withheld_helper_is_refused_and_the_rest_of_the_view_is_not(write):
    file = write(HEAD + "    return str(view.goal if view.score else view.turn_total)\n")
    with BotProcess(replace(Bot.read(file), withheld=("goal",))) as bot:
        assert bot(View(0, 0, 5, 100), MOVES, Random()) == "5"
        with pytest.raises(BotFault, match=r"line 3: used view\.goal, which is withheld"):
            bot(View(1, 0, 5, 100), MOVES, Random())


@pytest.mark.parametrize("body", ["    return 1 / 0", "    return ("])
def test_a_fault_in_a_helper_names_its_line_there_too(write, body):
    write(f"def limit():\n{body}\n", "helpers.py")
    file = write("def choose(view, moves, rng):\n    import helpers; helpers.limit()\n")
    with BotProcess(file) as bot, pytest.raises(BotFault, match=r"2: .*in helpers\.py, line 2"):
        bot(0, MOVES, Random())
