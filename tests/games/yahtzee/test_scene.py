import pytest

from pentacade.games.yahtzee.scene import HOW_TO, open_scene
from pentacade.games.yahtzee.scene.speech import AIM
from pentacade.games.yahtzee.scoring import BOXES, Box
from tests.conformance import play_out, reloaded
from tests.games.yahtzee.playing import played, turns
from tests.kit.table.support import table_of


def table(*moves, owl="hints", **details):
    return table_of(open_scene, played(*moves, **details), owl=owl)


def moves_of(driver):
    return [str(step.move) for step in driver.table.match.steps]


def test_keys_and_clicks_hold_dice_which_stay_where_they_lie():
    with table("roll 12346") as d:
        d.press("2", "5", "5")
        d.click(d.table.controls.dice[3])
        d.click("Roll 3 dice")
        d.settle()
        assert moves_of(d)[1] == "keep 24"
        assert d.table.felt.tray.dice[1::2] == (2, 4)


def test_with_all_five_held_there_is_nothing_to_roll():
    with table("roll 12346") as d:
        d.press("1", "2", "3", "4", "5", "Space")
        assert moves_of(d) == ["roll 12346"]
        assert "Pick a box" in d.texts()


def test_every_free_box_shows_what_it_would_score_and_a_letter_scores_it():
    with table("roll 11666") as d:
        assert {"+2", "+18", "+20", "+25", "Classic rules"} <= set(d.texts())
        d.press("V")
        assert d.table.match.scores == (25,)


def test_a_0_is_scored_only_when_its_box_is_picked_again():
    with table("roll 11666") as d:
        d.press("Y")
        assert "Take a 0 in Yahtzee?" in d.texts()
        d.press("X", "Y")
        assert moves_of(d) == ["roll 11666"]
        d.press("Y")
        assert moves_of(d)[-1] == "score yahtzee"


def test_a_double_click_neither_scores_a_0_nor_rolls_twice():
    with table() as d:
        d.click("Roll 5 dice")
        d.click(d.table.controls.roller)
        d.settle()
        zero = next(box for box, points in d.table.sheet.possibles.items() if not points)
        d.click(d.table.controls.rows[zero])
        d.click(d.table.controls.rows[zero])
        assert len(moves_of(d)) == 1
        d.advance(0.5)
        d.click(d.table.controls.rows[zero])
        assert moves_of(d)[-1] == f"score {zero.word}"


def test_a_0_that_was_picked_is_forgotten_with_the_next_roll():
    with table("roll 12346") as d:
        d.press("Y", "1", "2", "Space")
        d.settle()
        d.press("Y")
        assert len(moves_of(d)) == 3


def test_a_game_that_is_continued_has_its_dice_in_the_same_order():
    with table("roll 35312") as d:
        d.press("3", "Space")
        d.settle()
        before, match = d.table.felt.tray, reloaded(d.table.match)
    with table_of(open_scene, match) as d:
        assert d.table.felt.tray.dice == before.dice


def test_there_is_no_cheating_where_the_session_allows_none():
    with table("roll 12346") as d:
        d.table.session.allows_cheats = False
        d.type("cheat")
        assert not d.table.cheat.on
        assert not d.table.pause_rows()
        assert moves_of(d) == ["roll 12346"]


def test_a_used_box_is_refused_with_the_reason():
    with table(*turns(chance=11223), "roll 11666") as d:
        d.press("Z")
        assert any("already used" in text for text in d.texts())
        assert len(moves_of(d)) == 3


def test_a_quick_player_never_waits_for_the_dice():
    with table() as d:
        d.press("Space", "Space", "Space", "Z", "Space")
        verbs = [move.split()[0] for move in moves_of(d)]
        assert verbs == ["roll", "keep", "roll", "keep", "roll", "score", "roll"]


def test_a_gamepad_alone_holds_rolls_and_scores():
    with table("roll 12346") as d:
        d.pad("Up", "A", "X")
        d.settle()
        assert len(moves_of(d)[1]) == len("keep 4")
        d.pad("Right", "Right", "A")
        assert moves_of(d)[-1].startswith("score")


def test_typing_cheat_scores_no_box_and_lets_the_player_choose_the_dice():
    with table("roll 12346") as d:
        d.type("cheat")
        assert moves_of(d) == ["roll 12346"]
        d.press("5", "Space")
        d.type("6665")
        d.click(d.table.controls.dice[3])
        d.press("Space")
        assert d.table.match.state.dice == (6,) * 5
        d.type("cheat")
        d.press("T")
        assert d.table.match.scores == (30,)
        assert d.table.match.assisted
        assert not d.table.cheat.on


def test_the_pause_page_offers_cheat_mode_to_those_without_a_keyboard():
    with table() as d:
        d.table.pause()
        d.host.rows[-1].on_change(True)
        d.click("Use these")
        assert moves_of(d) == ["roll 11111"]


def test_a_hint_to_score_stars_the_box_and_no_dice_and_only_at_its_last_step():
    with table("roll 23456") as d:
        for starred in (None, None, Box.LARGE_STRAIGHT):
            d.press("F1")
            d.until(lambda: d.table.owl.heard)
            assert (d.table.sheet.starred, d.table.felt.starred) == (starred, set())


def test_the_simple_tutor_counts_the_faces_that_would_help():
    with table("roll 23455", owl="tutor") as d:
        d.host.saves.keep_person(d.host.saves.person(d.table.name(0)).choosing(voice="simple"))
        d.table.on_show()
        d.press("1", "2", "3", "4")
        assert "This hold is good! 2 of the 6 faces make Large straight: 1 6." in d.table.describe()


def test_a_simple_hint_names_the_held_dice_that_should_be_let_go():
    with table("roll 23455") as d:
        d.host.saves.keep_person(d.host.saves.person(d.table.name(0)).choosing(voice="simple"))
        d.table.on_show()
        d.press("4", "5", "F1", "F1", "F1")
        d.until(lambda: d.table.owl.advice)
        assert "Let go of 5. Keep 2 3 4 5." in d.table.describe()
        d.press("5")
        assert "Let go" not in d.table.describe()


def test_a_hint_to_keep_stars_only_the_dice_and_says_what_it_plays_for():
    with table("roll 23455") as d:
        d.press("F1", "F1", "F1")
        d.until(lambda: d.table.owl.advice)
        assert d.table.sheet.starred is None
        assert d.table.felt.starred == {0, 1, 2, 3}
        assert "Keep 2 3 4 5." in d.texts()
        assert any(text.startswith("That is worth") for text in d.texts())
        assert any("not your chance to win" in text for text in d.texts())


def test_the_tutor_gives_the_odds_for_the_dice_that_are_held():
    with table("roll 23455", owl="tutor") as d:
        d.press("1", "2", "3", "4")
        d.until(lambda: d.table.owl.advice)
        assert any(text.endswith("Next roll: Large straight 33%.") for text in d.texts())


def test_the_tutor_finds_no_fault_before_anything_is_chosen():
    with table("roll 23456", owl="tutor") as d:
        d.until(lambda: d.table.owl.advice)
        assert {"Large straight!", AIM} <= set(d.texts())
        assert not any("gives away" in text for text in d.texts())


@pytest.mark.parametrize(("name", "headings"), [("Charlotte", 2), ("Christopher Robin", 0)])
def test_a_name_heads_both_halves_whole_or_gives_way_to_a_face(name, headings):
    with table(names=["Ada", name]) as d:
        assert d.texts().count(name) == headings + 1


def test_both_bonuses_are_celebrated():
    with table(*turns(yahtzee=11111, fives=55556, fours=44446), "roll 66666") as d:
        d.press("S")
        assert "Bonus +135!" in d.texts()


def test_undo_puts_the_dice_back():
    with table("roll 11666") as d:
        d.press("V", "F2")
        assert d.table.felt.tray.dice == (1, 1, 6, 6, 6)
        assert "+25" in d.texts()


@pytest.mark.parametrize("names", [["Ada"], ["Ada", "bot:easy"], ["A" * 24, *["bot:hard"] * 5]])
def test_a_game_is_played_to_its_results(names):
    match = play_out(played(names=names), until=lambda m: m.state.rounds_done == 11)
    with table_of(open_scene, match) as d:
        for box in match.state.card.free:
            d.press("Space")
            d.settle()
            d.draw()
            d.click(d.table.controls.rows[box])
            if d.table.sheet.chosen is box:
                d.press(box.letter)
            d.settle()
        assert d.host.finished.finished
        assert {str(score) for score in d.host.finished.scores} <= set(d.texts())


def test_a_record_can_be_watched_to_its_end():
    match = played("roll 11666", "keep 666", "roll 25666", "score sixes")
    with table_of(open_scene, match, watching=True) as d:
        d.until(lambda: not d.scene.playing)
        assert d.table.sheet.cards[0].total == 18


def test_how_to_play_has_a_picture_of_every_box():
    with table() as d:
        canvas, letters = d.app.frames.canvas(), []
        canvas.key_cap = lambda label, *rest: letters.append(label)
        for page in HOW_TO:
            page.picture(canvas)
        assert {box.letter for box in BOXES} <= set(letters)


def test_one_press_of_roll_too_many_does_not_throw_a_yahtzee_away():
    with table() as d:
        d.type("cheat33333")
        d.press("Space", "Space")
        assert moves_of(d) == ["roll 33333"]
