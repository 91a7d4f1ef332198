"""Taking a move back needs everyone else's consent."""

from pentacade.rooms.messages import AskUndo, Consent, HandOver, Play
from pentacade.session.events import UndoAsked, UndoDeclined, Undone

THREE = "Ada", "Ben", "Cy"


def heard(device, kind):
    return [event for event in device.events if isinstance(event, kind)]


def asking(house, names=THREE):
    """Have Ada keep some dice, and then want that back."""
    ada, *_ = devices = house.table("yahtzee", names=names)
    house.move(ada, "keep")
    house.until(lambda: ada.is_to_move)
    ada.session.undo(0)
    house.until(lambda: all(heard(device, UndoAsked) for device in devices))
    return devices


def test_a_move_is_taken_back_once_all_have_agreed_and_marks_its_asker(house):
    ada, ben, cy = asking(house)
    ada.session.consent(0, True)
    ben.session.consent(1, True)
    house.until(lambda: heard(cy, UndoAsked)[-1].waiting == (2,))
    assert len(ada.match.steps) == 3
    cy.session.consent(2, True)
    house.until(lambda: all(heard(device, Undone) for device in (ada, ben, cy)))
    assert [len(device.match.steps) for device in (ada, ben, cy)] == [1, 1, 1]
    assert not heard(ada, UndoDeclined)
    house.finish(ada, ben, cy)
    assert cy.match.helped == {0}


def test_one_no_keeps_the_move_and_an_old_yes_does_not_answer_a_new_request(house):
    ada, ben = asking(house, THREE[:2])
    old = ben.client.feed.undo.number
    ben.session.consent(1, False)
    house.until(lambda: heard(ada, UndoDeclined))
    ada.session.undo(0)
    house.until(lambda: ben.client.feed.undo)
    ben.send(Consent(old, True))
    house.refusal(ben, AskUndo(1, -1), "MoveRefused")
    assert len(ben.client.feed.moves) == 3


def test_playing_on_ends_the_request(house):
    ada, ben, _ = asking(house)
    house.move(ada, "score chance")
    house.until(lambda: heard(ben, UndoDeclined) and ben.is_to_move)


def test_a_move_from_before_an_undo_is_stale_though_the_position_is_the_same(house):
    ada, ben = asking(house, THREE[:2])
    ben.session.consent(1, True)
    house.until(lambda: heard(ada, Undone))
    assert "moved on" in house.refusal(ada, Play(1, 1, "keep"), "MoveRefused")


def test_someone_who_is_away_is_waited_for_until_their_seat_is_handed_over(house):
    ada, ben = asking(house, THREE[:2])
    ben.client.close()
    house.until(lambda: ada.client.state.member(2).away)
    assert len(ada.client.feed.moves) == 3
    ada.client.send(HandOver(2))
    house.until(lambda: heard(ada, Undone))


def test_dice_that_are_thrown_during_a_request_fall_after_it(house):
    ada, ben = house.table("yahtzee")
    ben.step = ben.client.poll
    house.move(ada, "score chance")
    ada.session.undo(0)
    house.until(lambda: ben.client.feed.undo)
    del ben.step
    house.until(lambda: ben.session.weighing)
    assert len(ben.client.feed.moves) == 2
    ben.session.consent(1, False)
    house.until(lambda: ben.is_to_move)
