import io
import random
from pathlib import Path

import pytest

from pentacade.games.yahtzee.classroom import (
    ScoreCard,
    chooseCat,
    reroll,
    scoreList,
    upperBonus,
    yahtzeeBonus,
)
from tests.cli.command import run


@pytest.fixture
def typed(monkeypatch):
    return lambda *lines: monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines) + "\n"))


def card_with(scores):
    card = ScoreCard()
    for slot, points in scores.items():
        card.setScore(slot, points)
    return card


def test_score_list_gives_the_thirteen_scores_in_slot_order():
    assert scoreList([6, 1, 6, 1, 6]) == [2, 0, 0, 0, 0, 18, 20, 0, 25, 0, 0, 0, 20]


def test_a_slot_that_holds_zero_is_not_free():
    card = card_with({11: 0})
    assert (card.isFree(11), card.isFree(12), card.getScore(11)) == (False, True, 0)


def test_bad_slots_and_dice_are_refused_with_the_cause():
    with pytest.raises(IndexError, match="0 to 15"):
        ScoreCard().getScore(16)
    with pytest.raises(ValueError, match="five numbers from 1 to 6"):
        scoreList([1, 2, 3, 4, 7])


def test_possibles_are_shown_for_the_free_boxes_only(capsys):
    card_with({5: 12}).displayPossibles([1, 1, 6, 6, 6])
    rows = [row.split()[-1] for row in capsys.readouterr().out.splitlines()]
    assert (rows[5], rows[8], rows[15]) == ("12", "(+25)", "12")


@pytest.mark.parametrize(("ones", "bonus"), [(2, 0), (3, 35)])
def test_the_upper_bonus_is_awarded_once(ones, bonus):
    card = card_with({0: ones, 1: 10, 4: 20, 5: 30})
    assert (upperBonus(card), upperBonus(card), card.getScore(13)) == (bonus, 0, bonus)


@pytest.mark.parametrize(("scores", "bonus"), [({}, 0), ({11: 0}, 0), ({11: 50}, 100)])
def test_the_yahtzee_bonus_needs_50_in_the_box(scores, bonus):
    card = card_with(scores)
    yahtzeeBonus(card, [3] * 5)
    assert card.getScore(14) == bonus


def test_reroll_changes_only_the_positions_given_and_asks_again_after_a_mistake(typed, capsys):
    random.seed(4)
    typed("7", "1, 3")
    dice = [6] * 5
    new = reroll(dice)
    assert "no position '7'" in capsys.readouterr().out
    assert [place for place in range(5) if new[place] != dice[place]] == [0, 2]


def test_cheat_toggles_choosing_the_dice(typed):
    typed("cheat", "6 5 4 3 2", "11111", "cheat", "")
    assert reroll([1, 1, 2, 2, 3]) == [6, 5, 4, 3, 2]
    assert reroll([1, 1, 2, 2, 3]) == [1] * 5
    assert reroll([1, 1, 2, 2, 3]) == [1, 1, 2, 2, 3]


def test_choose_cat_updates_the_box_both_bonuses_and_the_total(typed, capsys):
    card = card_with({11: 50, 4: 20, 5: 30})
    typed("y", "what", "Threes")
    assert chooseCat(card, [3] * 5) == 2
    assert "already used" in capsys.readouterr().out
    assert [card.getScore(slot) for slot in (2, 13, 14, 15)] == [15, 35, 100, 250]


def test_choose_cat_reads_a_box_as_the_arcade_does(typed, capsys):
    typed("straight", "sm straight 40", "Sm. Straight 30")
    assert chooseCat(ScoreCard(), [1, 2, 3, 4, 4]) == 9
    assert "score 30 in Small straight, not 40" in capsys.readouterr().out


def test_choose_cat_gives_the_first_yahtzee_no_bonus(typed):
    card = ScoreCard()
    typed("y")
    chooseCat(card, [3] * 5)
    assert card.getScore(15) == 50


def test_the_game_in_the_manual_runs_to_its_end(typed, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    assert run("scorecard").exit_code == 0
    manual = (Path(__file__).parents[3] / "docs" / "yahtzee.md").read_text(encoding="utf-8")
    typed(*(line for letter in "nopqrstuvwxyz" for line in ("12", "", letter)))
    game = {}
    exec(manual.split("```python")[1].split("```")[0], game)
    total = sum(map(game["card"].getScore, range(15)))
    assert capsys.readouterr().out.endswith(f"Total: {total}\n")
