import os
import subprocess
import sys
from pathlib import Path

import pytest

from pentacade import catalog
from pentacade.cli.group import MODULES
from tests.cli.command import REAL, answer, run, run_for_real

PIG = "play pig --terminal --goal 10 --player Ada --player Ben --seed 1"
TYPED_RECORDS = {
    "Game: pig\nGoal: 100\nPlayer: Ada\nPlayer: Ben\n\nroll 4\nroll 6\nhold\nroll 1": [10, 0],
    "Game: yahtzee\nRules: official\nPlayer: Ada\nroll 11666\nkeep 666\nroll 25666\nscore sixes": [
        18
    ],
    "Game: mastermind\nRepeats: no\nPlayer: Ada\nsecret royg\nguess goby 1 2\nguess royg 4 0": [2],
    "Game: highlow\nDeck: classic\nPlayer: Ada\ndeal 8C\nhigher KH\ndeal 10S\nlower 2D": [2],
}


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "game.txt").write_text(text, encoding="utf-8")
        return tmp_path / "game.txt"

    return write


@pytest.mark.parametrize(("text", "scores"), TYPED_RECORDS.items())
def test_a_record_typed_at_a_table_replays_and_reviews(text, scores, file):
    assert answer("replay", file(text))["scores"] == scores
    reviewed = answer("review", file(text))
    ada = reviewed["players"][0]
    parts = ada["start"] + ada["luck"] + ada["decisions"] + ada["opponents"]
    assert (ada["name"], parts) == ("Ada", pytest.approx(ada["result"]))
    assert all(move["loss"] >= 0 and move["best"] for move in reviewed["moves"])
    assert "Luck" in run("review", file(text)).stdout


def test_a_hold_after_the_winning_roll_is_accepted(file):
    result = answer("replay", file("Game: pig\nGoal: 10\nPlayer: Ada\nroll 6\nroll 5\nhold"))
    assert (result["finished"], result["winners"], result["assisted"]) == (True, ["Ada"], False)


def test_a_played_game_is_listed_exported_and_replays_to_the_same_result(file):
    played = answer(PIG, typed="roll\n" * 200)
    answer(PIG, typed="roll\n")
    listed = [(g["id"], g["game"], g["finished"]) for g in answer("history")["games"]]
    assert listed == [(2, "pig", False), (1, "pig", True)]
    replayed = answer("replay", file(run("export 1").stdout))
    assert {"id": 1, **replayed} == played
    assert answer("export 1")["record"] == run("export 1").stdout
    assert f"{played['winners'][0]} won (goal 10)" in run("history").stdout


def test_statistics_show_high_scores_and_face_counts_beside_the_expected_ones():
    played = answer(PIG, typed="roll\n" * 200)
    rolls = run("export 1").stdout.count("roll ")
    stats = answer("stats")
    assert sum(sum(player["faces"]) for player in stats["players"]) == rolls
    assert stats["high_scores"][0]["best"][0]["player"] in played["players"]
    assert "Expected" in run("stats --player ada").stdout


def test_asking_about_one_person_shows_nobody_else():
    answer(PIG, typed="roll\n" * 200)
    answer("play highlow --terminal --player Cy", typed="higher\n" * 26)
    answer("play pig --terminal --player Idle")
    assert {board["game"] for board in answer("stats --player cy")["high_scores"]} == {"highlow"}
    assert "Idle" not in run("stats").stdout
    assert run("history --player Di").stdout == "No games of 'Di' are stored.\n"


def test_a_review_says_when_a_game_is_unfinished_and_a_seat_had_no_choice(file):
    shown = run("review", file("Game: pig\nGoal: 10\nPlayer: Ada\nroll 2\nhold")).stdout
    assert "unfinished" in shown
    assert "Player 2: no decisions to make" in shown


def test_results_and_errors_are_ascii_on_a_plain_terminal():
    answer("play pig --terminal --player Zoë")
    assert b"Zoe 0" in run_for_real("history", PYTHONIOENCODING="ascii").stdout
    assert b"Try Zoe" in run_for_real("stats --player x", PYTHONIOENCODING="ascii").stderr
    assert "Zoë".encode() in run_for_real("export 1", PYTHONIOENCODING="ascii").stdout


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs /dev/full")
def test_output_to_a_full_disk_gets_a_message():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*REAL, "history"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert result.returncode == 1
    assert result.stderr == "Error: The output cannot be written, because the disk is full.\n"


def test_a_game_code_and_the_daily_challenge_repeat_the_luck():
    def play(how, name):
        result = run(f"play highlow --terminal --player {name} {how}", typed="higher\n" * 26)
        events = run(f"export {answer('history')['games'][0]['id']}").stdout.split("\n\n")[1]
        return events, result.stdout

    cards, shown = play("--deck fair", "Ada")
    code = shown.split("same luck: ")[1].split()[0]
    assert play(f"--code {code}", "Ben")[0] == cards
    assert play("--daily", "Ada")[0] == play("--daily", "Ben")[0] != cards


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "no command 'dance'"),
        ("pig", "Try 'pentacade play pig'"),
        ("play pig --terminal --seed x", "such as 42, not 'x'"),
        ("advise highlow --card 8C --seen AS --seen 10H", "--seen only once"),
        ("solve ninja --record nowhere/run.txt", "cannot be written"),
        ("play chess", "no game 'chess'"),
        ("play --terminal", "Name a game"),
        ("play ninja --terminal", "needs the window"),
        ("play pig --terminal --goal 9", "from 10 to 200"),
        ("play pig --terminal --player bot:genius", "genius"),
        ("play pig --terminal --player bot:missing.py", "missing.py"),
        ("play pig --terminal" + " --player A" * 7, "seats 6"),
        ("play pig --terminal --resume", "no unfinished game"),
        ("play pig --terminal --daily --seed 3", "only one of"),
        ("play pig --terminal --daily --goal 50", "leave out --goal"),
        ("play pig --terminal --code HIG", "mistake"),
        ("play highlow --terminal --deck missing.csv", "no deck"),
        ("advise yahtzee", "--dice"),
        ("replay missing.txt", "no record"),
        ("export 99", "no stored game 99"),
        ("stats --player Nobody", "no player 'Nobody'"),
    ],
)
def test_bad_input_exits_with_2_names_the_cause_and_changes_nothing(line, cause):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert answer("history") == {"games": []}


def test_flags_may_come_before_the_game_in_any_letter_case():
    assert answer("solve --goal 10 PIG")["value"] == pytest.approx(0.709424323)


@pytest.mark.parametrize("command", MODULES)
def test_every_command_has_help(command):
    assert "Usage" in run(f"{command} --help").stdout


@pytest.mark.parametrize("game", catalog.GAMES, ids=lambda game: game.id)
def test_a_games_options_are_the_same_in_every_command(game):
    for command in ("play", "advise", "solve"):
        shown = run(f"{command} {game.id} --help").stdout
        assert all(f"--{option.name}" in shown for option in game.options)


def test_the_commands_load_no_pygame_until_a_window_is_wanted():
    imports = "; ".join(f"import pentacade.cli.{module}" for module in MODULES.values())
    check = f"{imports}; import sys; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"
