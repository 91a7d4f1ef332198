from pentacade.core.players import Player
from pentacade.games.pig.scene import open_scene
from tests.games.pig.support import played
from tests.kit.table.support import table_of

GAME = "4h 561 66"


def watching(match):
    return table_of(open_scene, match, watching=True)


def test_a_record_plays_by_itself_to_its_end():
    match = played(GAME, goal=15, players=("Ada", "bot:expert"))
    with watching(match) as driver:
        assert driver.table.match.steps == []
        driver.until(lambda: not driver.scene.playing)
        assert driver.table.shown == match.state
        assert driver.scene.caption.endswith("Ada wins!")
        assert not driver.host.finished


def test_space_pauses_and_the_arrows_step_a_whole_move():
    with watching(played(GAME)) as driver:
        driver.press("Space")
        driver.advance(3)
        assert driver.scene.move == 0
        driver.press("Right", "Right", "Right", "Right", "Left")
        driver.advance(3)
        assert driver.table.shown == played("4h 5").state
        assert "Ben rolls with 0 at risk. It is a 5." in driver.texts()
        assert "Ada holds and banks 4." in driver.texts()


def test_a_mistake_is_captioned_with_the_better_move_and_a_good_move_is_not():
    with watching(played(GAME)) as driver:
        driver.scene.jump(3)
        driver.advance()
        assert driver.scene.caption == "Ada holds and banks 4.\nBetter: roll again."
        assert "Rolling wins" in driver.scene.comment
        driver.press("Right")
        assert driver.scene.comment == ""


def test_trying_from_here_seats_a_person_and_runs_no_file():
    with watching(played(GAME, players=("bot:a.py", "bot:b.py"))) as driver:
        driver.scene.jump(2)
        driver.press("T")
        record = driver.host.tried
        assert [event.text for event in record.events] == ["roll 4"]
        assert record.players == (Player("a"), Player("b", "expert"))
        assert record.assisted


def test_a_record_with_no_events_can_be_watched():
    with watching(played()) as driver:
        driver.press("Right", "Left", "Space")
        driver.advance(2)
        assert "The game begins. The record ends." in driver.texts()


def test_on_a_phone_the_comment_lies_over_the_table_and_can_be_folded_away():
    def comments():
        return [text for text in driver.texts() if "Rolling wins" in text]

    with watching(played(GAME)) as driver:
        driver.scene.jump(3)
        driver.advance()
        driver.turn((360, 640))
        assert "Ada holds and banks 4." in driver.texts()
        assert comments()[0].startswith("Better: Roll again: five faces")
        driver.click("The owl's comment")
        assert comments() == []
        driver.click("Next")
        assert driver.scene.move == 3
