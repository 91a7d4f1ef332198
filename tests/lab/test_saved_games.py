import json
from pathlib import Path

import pytest

from pentacade import catalog, lab
from tests.cli.command import run
from tests.lab.shorthand import HOLD_AT_10, figures, pig

FRAGILE = f"assert view.turn_total != 8\n{HOLD_AT_10}"


def names(folder="games"):
    return sorted(path.name for path in Path(folder).iterdir())


def opened(path):
    return catalog.match_of(catalog.load_record(Path(path)))


def test_the_costliest_games_come_first_and_a_review_finds_the_same_cost(bot):
    results = pig(bot(HOLD_AT_10), save_games="games")
    assert names() == [f"bot-costliest-{n}.txt" for n in (1, 2, 3)]
    assert figures(results) == figures(pig("bot.py"))
    costs = []
    for file in results.saved_games:
        players = json.loads(run(f"review {Path(file).as_posix()} --json").stdout)["players"]
        costs += [-player["decisions"] for player in players if player["name"] == "bot.py"]
        assert f"gave away {costs[-1]:.1%}" in Path(file).read_text()
        assert opened(file).finished
    assert costs[0] >= costs[1] >= costs[2] > 0


@pytest.mark.parametrize("games", [60, 600], ids=["asked", "surveyed"])
def test_a_forfeited_game_stops_where_the_bot_failed(bot, games):
    pig(bot(FRAGILE), bot(HOLD_AT_10, "rival.py"), games=games, save_games="games")
    for number in (1, 2, 3):
        match = opened(path := f"games/bot-forfeit-{number}.txt")
        assert match.players[match.seat].name == "bot.py"
        assert match.view(match.seat).turn_total == 8
        assert "bot.py, line 3" in Path(path).read_text()
    assert not [name for name in names() if name.startswith("rival-forfeit")]


def test_a_mended_bot_loses_its_old_forfeits_and_other_files_stay(bot):
    pig(bot(FRAGILE), save_games="games")
    Path("games/bot-forfeit-9.txt").write_text("My own notes")
    pig(bot(HOLD_AT_10), save_games="games")
    assert [name for name in names() if "forfeit" in name] == ["bot-forfeit-9.txt"]


def test_bots_of_one_name_keep_their_games_apart(bot):
    pig(bot(HOLD_AT_10, "a/bot.py"), bot(HOLD_AT_10, "b/BOT.py"), games=10, save_games="games")
    assert len({name.casefold() for name in names()}) == 6


@pytest.mark.parametrize("game", ["yahtzee", "mastermind", "highlow"])
def test_the_records_of_every_game_open(game, tmp_path):
    results = lab.run(game, "random", games=12, seed=1, jobs=1, save_games=tmp_path / "new" / "in")
    assert [opened(file).finished for file in results.saved_games] == [True] * 3


def test_a_folder_that_cannot_be_made_is_refused_before_any_game(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(lab.PentacadeError, match="cannot be made"):
        pig("optimal", save_games=tmp_path / "file" / "games", games=10**12)
