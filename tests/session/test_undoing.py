import pytest

from pentacade.session import sayings
from pentacade.session.events import Refused, UndoAsked, UndoDeclined, Undone
from tests.session.test_session import heard, session_of

THREE = ("Ada", "Ben", "Cy")
BUST = ["roll", "4", "roll", "1"]


def test_a_move_within_ones_own_turn_is_taken_back_at_once_and_marks_nobody_else():
    session = session_of(moves=["roll", "4", "roll", "5"])
    session.undo(0)
    assert (heard(session), session.match.helped) == ([Undone(0, 2)], {0})


def test_a_bust_is_taken_back_only_when_every_other_person_has_agreed():
    session = session_of(players=(*THREE, "bot:easy"), moves=BUST)
    session.undo(0)
    session.consent(2, True)
    assert heard(session) == [UndoAsked(0, (1, 2)), UndoAsked(0, (1,))]
    assert (len(session.match.steps), session.match.helped) == (4, set())
    session.consent(1, True)
    assert (heard(session), session.match.helped) == ([Undone(0, 2)], {0})


def test_taking_back_ones_move_from_under_anothers_needs_consent_even_on_ones_own_turn():
    session = session_of(moves=[*BUST, *BUST])
    session.undo(0)
    assert heard(session) == [UndoAsked(0, (1,))]
    session.consent(1, True)
    assert (heard(session), session.match.helped) == ([Undone(0, 2)], {0})


@pytest.mark.parametrize(
    ("answer", "by"),
    [
        (lambda session: session.consent(2, False), 2),
        (lambda session: session.consent(0, False), 0),
        (lambda session: session.move(1, "roll"), 1),
    ],
)
def test_a_refusal_a_withdrawal_or_playing_on_lets_the_move_stand_at_no_cost(answer, by):
    session = session_of(players=THREE, moves=BUST)
    session.undo(0)
    answer(session)
    session.consent(1, True)
    events = heard(session)
    assert (events[1], events[-1]) == (UndoDeclined(0, by), Refused(1, sayings.NOT_ASKED))
    assert (str(session.match.steps[3].move), session.match.helped) == ("1", set())


def test_nobody_can_agree_for_another_or_ask_twice():
    session = session_of(players=THREE, moves=BUST)
    session.undo(0)
    session.consent(0, True)
    session.consent(1, True)
    session.consent(1, True)
    session.undo(0)
    assert [type(event) for event in heard(session)].count(Refused) == 3
    assert len(session.match.steps) == 4


def test_a_computer_waits_for_the_answer_and_someone_who_has_left_is_not_waited_for():
    session = session_of(players=("Ada", "bot:random", "Cy"), moves=BUST)
    session.undo(0)
    session.poll()
    assert not session.advance()
    session.hand_over(2)
    assert Undone(0, 2) in heard(session)
