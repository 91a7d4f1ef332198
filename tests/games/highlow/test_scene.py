from itertools import pairwise

import pygame
import pytest

from pentacade.core.players import Player
from pentacade.games.highlow.cards import ALL_CARDS
from pentacade.games.highlow.game import GAME
from pentacade.games.highlow.scene import HOW_TO
from pentacade.games.highlow.scene.artwork import face_art
from pentacade.games.highlow.scene.cloth import draw_card
from pentacade.games.highlow.scene.layout import Spot
from pentacade.window.sprites import sprite_of
from tests.pages.driver import ArcadeDriver
from tests.window.pixels import painted

SMALL_DECK = "2C 3C 4C 5C 6C 7C"


@pytest.fixture
def driver():
    with ArcadeDriver() as driver:
        driver.app.preferences.owl = "hints"
        yield driver


def sit_down(driver, deck="classic", player="Mia"):
    driver.arcade.play(GAME, {"deck": deck}, [Player.read(player)], seed=4)
    driver.advance(0.6)
    return driver.scene


def winning_label(table):
    """Peek at the card that the seed holds."""
    peek = table.match.rewound(len(table.match.steps))
    peek.play("higher")
    return "Higher" if peek.draw().after.tallies[0].streak else "Lower"


def win_a_round(driver, table):
    driver.click(winning_label(table))
    driver.advance(1.8)


@pytest.fixture
def effects(driver, monkeypatch):
    played = []
    monkeypatch.setattr(driver.app.speaker, "effect", lambda path: played.append(path.stem))
    return played


@pytest.mark.parametrize(
    ("send", "call"),
    [
        (lambda d: d.press("Up"), "higher"),
        (lambda d: d.press("L"), "lower"),
        (lambda d: d.press("Left", "Enter"), "lower"),
        (lambda d: d.click("Higher"), "higher"),
        (lambda d: d.pad("Down"), "lower"),
    ],
)
def test_a_call_can_be_made_by_key_mouse_or_gamepad(driver, send, call):
    table = sit_down(driver)
    send(driver)
    assert table.match.steps[1].move == call


def test_presses_during_a_flip_are_ignored(driver, effects):
    table = sit_down(driver)
    driver.press("Up", "Down", "Up")
    driver.click("Lower")
    assert table.cloth.turning
    driver.advance(3)
    assert table.match.state.rounds_played == 1
    assert effects.count("punch") == 1


def test_a_press_after_the_flip_deals_at_once_but_makes_no_blind_call(driver):
    table = sit_down(driver)
    driver.press("Up")
    driver.advance(0.4)
    assert table.match.state.card is None
    driver.press("Up")
    assert table.match.state.card is not None
    assert table.match.state.rounds_played == 1


def test_the_score_waits_for_the_card_and_then_counts_up(driver):
    table = sit_down(driver)
    driver.click(winning_label(table))
    assert (table.match.scores[0], table.scores[0].value) == (1, 0)
    driver.advance(0.45)
    assert 0 < table.scores[0].value < 1
    driver.advance(0.5)
    assert table.scores[0].value == 1


def test_each_event_of_a_round_has_its_sound(driver, effects):
    table = sit_down(driver)
    driver.hover(winning_label(table))
    driver.advance(0.5)
    win_a_round(driver, table)
    assert effects == ["deal", "hover", "punch", "flip", "right", "deal"]
    for _ in range(4):
        win_a_round(driver, table)
    driver.press("Down" if winning_label(table) == "Higher" else "Up")
    driver.advance(0.5)
    assert effects[-5:] == ["streak", "deal", "punch", "flip", "wrong"]


def test_a_button_changes_under_the_mouse_and_goes_on_pulsing(driver):
    sit_down(driver)

    def look():
        return pygame.image.tobytes(driver.pixels().subsurface((280, 620, 200, 80)), "RGB")

    resting = look()
    driver.advance(0.3)
    assert look() == resting
    driver.hover("Lower")
    driver.advance(0.3)
    awake = look()
    driver.advance(0.4)
    assert len({resting, awake, look()}) == 3


def test_a_flip_narrows_the_card_and_its_shadow_without_a_jump():
    def width(turned):
        surface = painted(lambda canvas: draw_card(canvas, ALL_CARDS[0], Spot(641, 431), turned))
        return surface.get_bounding_rect(30).width

    widths = [width(step / 40) for step in range(41)]
    assert widths[0] == widths[-1] > 150
    assert min(widths) < 20
    assert max(abs(after - before) for before, after in pairwise(widths)) < 16


def test_all_52_faces_differ_even_in_greyscale():
    faces = (pygame.transform.grayscale(sprite_of(face_art(c), 0.3).surface) for c in ALL_CARDS)
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == 52


def test_the_odds_and_the_tracker_come_only_with_the_coach(driver):
    table = sit_down(driver)
    assert "Cards seen" not in driver.texts()
    assert not table.match.assisted
    driver.press("F1", "F1", "F1")
    driver.advance(0.2)
    assert str(table.match.state.card) == "6H"
    assert {"Cards seen", "1 of 52", "Lower 45%", "Higher 55%"} <= set(driver.texts())
    assert table.match.assisted


def test_undo_during_a_flip_puts_the_round_back(driver):
    table = sit_down(driver)
    before = table.match.state
    driver.click(winning_label(table))
    driver.press("F2")
    driver.advance(2)
    assert table.shown == table.match.state == before
    assert table.scores[0].value == 0


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_finished_game_sets_the_best_score_and_streak_of_its_own_deck(driver, reduced_motion):
    driver.app.preferences.reduced_motion = reduced_motion
    table = sit_down(driver, SMALL_DECK)
    for _ in range(3):
        win_a_round(driver, table)
        driver.draw()
    driver.until(lambda: driver.scene is not table)
    assert any("on these cards" in line for line in driver.texts())
    sit_down(driver, SMALL_DECK)
    assert {"best 3", "3"} <= set(driver.texts())
    sit_down(driver, "fair")
    assert "best 3" not in driver.texts()


def test_a_computer_plays_to_the_results(driver):
    table = sit_down(driver, SMALL_DECK, "bot:midpoint")
    driver.until(lambda: driver.scene is not table)
    assert table.match.finished


def test_a_deck_dropped_on_the_table_is_played_next(driver, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("card;weight\nAS;5\nKH")
    sit_down(driver)
    driver.drop(path)
    driver.click("Play")
    assert driver.scene.match.options["deck"] == "AS=5 KH"


def test_a_bad_deck_dropped_on_the_table_is_refused_and_the_game_goes_on(driver, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("card\nAS\nAS")
    table = sit_down(driver)
    driver.drop(path)
    assert driver.scene is table
    assert any("Line 3" in line for line in driver.texts())


def test_how_to_play_has_pictures_and_states_the_weights(driver):
    for page in HOW_TO:
        assert painted(page.picture).get_bounding_rect().width > 400
    assert any("ace of spades weighs 3, each heart 2" in page.text for page in HOW_TO)


def sit_together(driver, players=("Mia", "Theo")):
    driver.arcade.play(GAME, {"stakes": "yes"}, list(map(Player.read, players)), seed=4)
    driver.advance(0.6)
    return driver.scene


def test_a_stake_goes_with_the_call_and_the_next_player_starts_from_x1(driver):
    table = sit_together(driver)
    driver.press("3", "Up")
    driver.advance(2.5)
    assert [card.checked for card in table.stake_cards] == [True, False, False]
    driver.press("Down")
    assert [str(step.move) for step in table.match.steps if step.coached] == ["higher x3", "lower"]


def test_turning_the_phone_keeps_the_chosen_stake(driver):
    table = sit_together(driver)
    driver.turn((360, 640), touch=True)
    driver.click(table.stake_cards[1])
    driver.turn((844, 390), touch=True)
    driver.click("Lower")
    assert table.match.steps[1].move == "lower x2"


def test_a_computers_round_shows_a_person_no_odds_or_tracker(driver):
    table = sit_together(driver, ("bot:expert", "Mia"))
    assert table.shown.card
    assert table.seat == 0
    assert not any("%" in text or text == "Cards seen" for text in driver.texts())
    assert "%" not in table.describe()


def test_on_a_phone_the_tracker_opens_only_with_the_coach(driver):
    sit_down(driver)
    driver.turn((360, 640), touch=True)
    driver.click("Order")
    assert driver.scene.title == "From low to high"
    driver.press("Esc")
    driver.click("Hint")
    driver.click("Seen")
    assert driver.scene.title == "Cards seen"


def test_a_screen_reader_is_told_each_card_and_the_scores(driver):
    table = sit_together(driver)
    assert "Mia to call! Will the hidden card beat the 6 of hearts?" in driver.app.announcements[-1]
    driver.press("2")
    driver.click(winning_label(table))
    assert driver.app.announcements[-1].endswith("Right! Mia has 2.")
    driver.advance(2.5)
    assert table.describe().startswith("Score: Mia 2 and Theo 0. Streak: 0. Theo to call!")


def test_the_reminder_shows_only_the_ranks_that_the_deck_holds(driver):
    sit_down(driver, SMALL_DECK)
    assert {"2", "7"} <= set(driver.texts())
    assert not {"A", "8", "K"} & set(driver.texts())
