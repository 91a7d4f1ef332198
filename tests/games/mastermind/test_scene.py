from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.games.mastermind.codes import feedback
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.scene import HOW_TO, open_scene
from pentacade.games.mastermind.scene.entry import Entry, Task
from pentacade.kit.scene import Scene
from tests.games.mastermind.boards import typed
from tests.kit.driver import Driver
from tests.kit.table.support import table_of

NOTEPAD = "Mode: notepad/Player: Ada/Player: Ben"
PEOPLE = [Player("Ada"), Player("Ben")]


def enter(driver, *entries):
    for entry in entries:
        driver.settle()
        driver.type(entry)
        driver.press("Enter")
    driver.settle()


def click(driver, *labels):
    for label in labels:
        driver.click(label)
    driver.settle()


def said(driver):
    return " ".join(driver.texts())


def guesses(driver, seat=0):
    return [row.guess for row in driver.table.match.view(seat).rows]


def test_a_code_is_cracked_by_mouse_and_okay_needs_a_full_row():
    with table_of(open_scene, typed("secret royg")) as driver:
        click(driver, "Red", "Orange", "Yellow")
        assert not driver.table.keypad.okay.enabled
        click(driver, "Blue", "Erase", "Green", "Okay")
        assert driver.host.finished.scores == (1,)


def test_letters_follow_the_typed_text_and_not_the_place_of_the_key():
    with table_of(open_scene, typed("secret royg")) as driver:
        driver.press("Q", prints="b")
        driver.press("R", prints="к")
        assert driver.table.editor.entry.pegs == "b"


def test_a_gamepad_builds_erases_and_submits_a_guess():
    with table_of(open_scene, typed("secret vbgy")) as driver:
        driver.table.focus = driver.table.keypad.colours["r"]
        driver.pad("A", "A", "X", "Right", "A", "Right", "A", "Right", "A", "A")
        driver.settle()
        assert guesses(driver) == ["royg"]
        assert driver.table.focus.label == "Red"


def test_a_placed_peg_is_changed_erased_or_swapped_by_itself():
    with table_of(open_scene, typed("secret royg")) as driver:
        entry = driver.table.editor.entry
        driver.type("goby")
        click(driver, "Peg 3, blue", "Violet")
        assert entry.pegs == "govy"
        click(driver, "Peg 1, green", "Peg 4, yellow")
        assert entry.pegs == "yovg"
        click(driver, "Peg 3, violet", "Erase")
        assert (entry.pegs, driver.table.keypad.okay.enabled) == ("yo g", False)
        click(driver, "Red")
        enter(driver, "1r")  # A colour that is already placed changes places.
        assert driver.host.finished.scores == (1,)


def test_the_coach_judges_a_row_that_has_gaps():
    with table_of(open_scene, typed("secret royg/guess goby"), owl="tutor") as driver:
        driver.type("2o")
        assert "After row" not in said(driver)
        driver.type("4y")
        assert "After row 1, no code with these pegs is left." in said(driver)


def test_crossed_out_colours_are_each_guessers_own_notes_and_forbid_nothing():
    duel = "Player: Ada/Player: Ben/secret vbgy/secret royg"
    with table_of(open_scene, typed(duel)) as driver:
        click(driver, "Cross out", "Red", "Blue", "Green", "Blue", "Done")
        assert (driver.table.editor.crossed, driver.table.editor.entry.pegs) == ({"r", "g"}, "")
        enter(driver, "rogy")
        assert not driver.table.editor.crossed
        enter(driver, "rogy")
        assert driver.widget("Red, crossed out").enabled
        assert not driver.table.match.assisted


def test_with_equal_turns_the_second_player_is_told_of_the_last_guess_and_ties():
    duel = "Equal-turns: yes/Player: Ada/Player: Ben/secret vbgy/secret royg"
    with table_of(open_scene, typed(duel)) as driver:
        enter(driver, "royg")
        assert "Ada has cracked it! Ben has one guess to tie." in said(driver)
        enter(driver, "vbgy")
        assert driver.host.finished.winners == (0, 1)


def test_a_screen_offers_no_amends_for_a_secret_that_is_kept_elsewhere():
    with table_of(open_scene, typed(f"{NOTEPAD}/guess goby 1 2")) as driver:
        driver.table.here = frozenset({1})
        driver.advance()
        assert not any(w.visible for w in driver.table.panels[0].slots)
        assert "Show secret" not in said(driver)
        driver.type("royg")
        driver.press("Enter")
        driver.advance(1)
        assert "Ada is checking the guess." in said(driver)
        assert not driver.table.keypad.numbers[0][0].visible


def test_a_duels_secret_is_asked_for_only_on_its_keepers_screen():
    match = Match.new(GAME, {"mode": "duel"}, PEOPLE)
    assert [Entry(4).task(match, here)[0] for here in ([0], [1])] == [Task.HIDE, Task.WAIT]
    match.play("secret royg")
    assert [Entry(4).task(match, here)[0] for here in ([0], [1])] == [Task.WAIT, Task.HIDE]


def test_a_repeated_colour_is_named_and_costs_no_turn():
    with table_of(open_scene, typed("secret royg")) as driver:
        enter(driver, "gobb")
        assert "Blue is there more than once" in said(driver)
        assert guesses(driver) == []


def test_only_the_coach_counts_the_codes_and_names_the_row_that_rules_a_guess_out():
    match = typed("secret royg/guess goby/guess grob")
    with table_of(open_scene, match, owl="tutor") as driver:
        driver.type("go")
        assert "After row 1" in said(driver)
        driver.type("by")
        assert "17 codes still possible Row 1 rules this out" in said(driver)
    with table_of(open_scene, match, owl="off") as driver:
        assert "still possible" not in said(driver)


def test_a_hint_gives_the_best_guess_and_its_reason():
    with table_of(open_scene, typed("secret royg")) as driver:
        driver.type("v")
        driver.press("F1", "F1", "F1")
        driver.advance(0.2)
        assert "Try ROYG" in said(driver)
        assert driver.table.match.assisted


def test_a_hint_cancels_a_correction_so_that_it_can_be_seen():
    with table_of(open_scene, typed(f"{NOTEPAD}/guess goby 1 2")) as driver:
        click(driver, driver.table.panels[0].slots[0])
        assert "What should row 1 have been?" in said(driver)
        driver.press("F1", "F1", "F1")
        driver.until(lambda: driver.table.owl.advice)
        assert "of the 72 codes" in said(driver)


def test_enter_still_submits_after_a_click_on_one_colour_too_many():
    with table_of(open_scene, typed("secret vbgy")) as driver:
        click(driver, "Red", "Orange", "Yellow", "Green", "Blue")
        enter(driver, "")
        assert guesses(driver) == ["royg"]


def test_notepad_asks_the_guesser_by_name():
    with table_of(open_scene, typed(f"{NOTEPAD}/guess goby 1 2")) as driver:
        assert "Your guess, Ben Row 1 has 1 peg in the right place, and 2 in a" in said(driver)


def test_notepad_finds_a_conflict_and_takes_a_correction():
    with table_of(open_scene, Match.new(GAME, {"mode": "notepad"}, PEOPLE)) as driver:
        enter(driver, "", "royg", "31")
        assert "No secret gives 3 and 1" in said(driver)
        enter(driver, "30", "royb", "02")
        assert "Rows 1 and 2 conflict" in said(driver)
        click(driver, "Change row 2")
        enter(driver, "30", "royv", "40")
        assert driver.host.finished.winners == (1,)
        assert driver.host.finished.state.board.on_paper


def test_any_row_can_be_chosen_and_corrected_by_mouse():
    with table_of(open_scene, typed(f"{NOTEPAD}/guess royg 3 0")) as driver:
        exact, misplaced = driver.table.keypad.numbers
        click(driver, driver.table.panels[0].slots[0], exact[1], misplaced[2], "Okay")
        assert driver.table.match.view(1).rows[0].feedback == (1, 2)


def test_showing_the_secret_points_at_the_wrong_row():
    with table_of(open_scene, typed(f"{NOTEPAD}/guess royg 3 0/guess royb 0 2")) as driver:
        click(driver, "Show secret")
        driver.type("royv")
        driver.press("Enter")
        driver.advance(7)
        assert "Row 2 was wrong" in said(driver)
        assert driver.host.finished is None, "There must be time to read the rows."


def test_a_duellist_is_warned_that_showing_the_secret_loses():
    record = "Player: Ada/Player: Ben/secret ?/secret royg/guess goby/guess goby 1 2"
    with table_of(open_scene, typed(record)) as driver:
        click(driver, "Show secret")
        assert "This gives Ben the win." in said(driver)


def test_rows_scroll_past_ten_and_come_back_for_the_next_guess():
    with table_of(open_scene, typed(NOTEPAD + "/guess royg 3 0" * 12)) as driver:
        assert "13" in driver.texts()
        driver.press("PgUp")
        assert "13" not in driver.texts()
        driver.type("r")
        assert "13" in driver.texts()


def test_in_reverse_the_computer_cracks_a_code_from_the_numbers():
    with table_of(open_scene, Match.new(GAME, {"mode": "reverse"})) as driver:
        enter(driver, "")
        while not driver.host.finished:
            pair = feedback("vbgy", driver.table.match.view(1).guess)
            enter(driver, f"{pair.exact}{pair.misplaced}")
        assert guesses(driver, 1)[-1] == "vbgy"


def test_a_masked_secret_looks_the_same_whatever_it_is(tmp_path):
    pictures = []
    for secret in ("royg", "vbgy"):
        with table_of(open_scene, Match.new(GAME, {"mode": "duel"}, PEOPLE)) as driver:
            driver.type(secret)
            driver.advance(0.5)
            driver.screenshot(tmp_path / "screen.bmp")
            pictures.append((tmp_path / "screen.bmp").read_bytes())
    assert pictures[0] == pictures[1]


def test_a_duel_mixes_a_masked_secret_with_one_on_paper_and_is_not_assisted():
    with table_of(open_scene, Match.new(GAME, {"mode": "duel"}, PEOPLE)) as driver:
        enter(driver, "royg")
        click(driver, "Keep on paper")
        enter(driver, "goby", "12", "royg")
        assert (driver.host.finished.winners, driver.host.finished.assisted) == ((1,), False)


def test_pegs_typed_while_the_computer_takes_its_turn_are_kept():
    record = "Mode: duel/Player: Ada/Player: bot:hard/secret vbgy/secret royg"
    with table_of(open_scene, typed(record)) as driver:
        driver.type("goby")
        driver.press("Enter")
        driver.type("royg")
        enter(driver, "")
        assert driver.host.finished.scores == (2, 1)


def test_only_the_keepers_own_screen_asks_for_the_numbers():
    match = typed(f"{NOTEPAD}/guess goby ?")
    assert [Entry(4).task(match, here)[0] for here in ([0], [1])] == [Task.ANSWER, Task.WAIT]


def test_a_record_with_every_kind_of_event_can_be_watched():
    record = f"{NOTEPAD}/guess royg 3 0/guess royb 0 2/correct 2 0 3/reveal royv"
    with table_of(open_scene, typed(record), watching=True) as driver:
        driver.until(lambda: driver.table.match.finished, seconds=60)
        assert "Ada reveals red, orange, yellow, violet" in said(driver)


def test_the_picture_of_the_two_numbers_is_true_and_every_page_draws():
    with Driver() as driver:
        page = Scene(driver.app)
        page.draw = lambda canvas: [each.picture(canvas) for each in HOW_TO]
        driver.app.push(page)
        assert "1 in the right place 2 of a right colour" in said(driver)
