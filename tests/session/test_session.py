from unittest import mock

import pytest

from pentacade import catalog
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.thinking import InlineThinker
from pentacade.session import sayings
from pentacade.session.events import (
    Advised,
    Cautioned,
    Ended,
    Moved,
    Noted,
    Refused,
    Thinking,
    Undone,
)
from pentacade.session.session import Session
from tests.conformance import reloaded


def session_of(game="pig", players=("Ada", "Ben"), moves=(), save=None, saves=None, **options):
    match = Match.new(catalog.table_game(game), options, [*map(Player.read, players)], seed=5)
    for move in moves:
        match.play(move)
    session = Session(match, InlineThinker(), save)
    session.start(saves)
    return session


def heard(session):
    session.poll()
    return list(session.events())


def run_to_a_person(session):
    while session.poll() | session.advance():
        continue


@pytest.mark.parametrize("command", ["move", "hint"])
def test_a_command_out_of_turn_is_refused_and_changes_nothing(command):
    session = session_of()
    session.move(1, "roll") if command == "move" else session.hint(1)
    assert heard(session) == [Refused(1, "It is Ada's turn.")]
    assert (session.match.steps, session.match.assisted) == ([], False)


def test_nobody_moves_for_a_computer():
    session = session_of(players=("bot:random", "Ben"))
    session.move(0, "roll")
    assert heard(session) == [Thinking(0), Refused(0, "It is Truffle's turn.")]


def test_an_illegal_move_is_refused_with_the_rules_reason():
    session = session_of()
    session.move(0, "hold")
    assert "nothing to hold" in heard(session)[0].reason


def test_only_the_session_resolves_chance_unless_someone_cheats():
    session = session_of(moves=["roll"])
    session.move(0, "6")
    assert heard(session) == [Refused(0, sayings.LUCK_DECIDES)]
    session.cheat(1)
    session.move(0, "6")
    assert (session.match.state.turn_total, session.match.helped) == (6, {0, 1})


def test_nothing_happens_by_itself_while_a_person_must_decide():
    assert not session_of().advance()


def test_a_step_is_saved_before_anyone_can_hear_of_it():
    save, told_by_then = mock.Mock(), []
    session = session_of(save=save)
    save.write.side_effect = lambda *_: told_by_then.extend(session.events())
    session.move(0, "roll")
    assert save.write.call_args.args[0].events[-1].text == "roll"
    assert (told_by_then, [type(event) for event in heard(session)]) == ([], [Moved])


def test_the_end_is_announced_and_takes_no_more_moves():
    session = session_of(moves=["roll", "6", "roll", "3", "roll"], goal="10")
    session.cheat(0)
    session.move(0, "2")
    session.move(0, "roll")
    assert heard(session)[1:] == [Ended(0, (0,)), Refused(0, sayings.ALREADY_OVER)]


def test_a_hint_is_for_its_taker_alone_and_is_saved_as_help():
    save = mock.Mock()
    session = session_of(moves=["roll", "4"], save=save)
    session.hint(0)
    (event,) = heard(session)
    assert (type(event), str(event.advice.best), event.asked) == (Advised, "roll", True)
    assert [event.seen_by(seat) for seat in (0, 1, None)] == [event, None, None]
    assert session.match.helped == {0}
    assert save.write.call_args.args[0].assisted


def test_a_hint_that_a_move_overtakes_is_never_given():
    session = session_of(moves=["roll", "4"])
    session.hint(0)
    session.move(0, "hold")
    assert [type(event) for event in heard(session)] == [Moved]


def test_the_tutor_holds_a_costly_move_back_until_its_mover_insists():
    session = session_of(moves=["roll", "4"])
    session.tutor(0, True)
    heard(session)
    session.move(0, "hold")
    session.move(0, "roll")
    assert [type(event) for event in heard(session)] == [Refused, Cautioned]
    assert session.match.scores == (0, 0)
    session.move(0, "hold", insist=True)
    assert (session.match.scores, session.match.helped) == ((4, 0), {0})


def test_a_tutor_at_one_seat_leaves_the_other_alone():
    session = session_of(moves=["roll", "4"])
    session.tutor(1, True)
    assert not session.match.assisted
    session.move(0, "hold")
    assert (session.match.scores, session.match.helped) == ((4, 0), {1})


def test_undo_takes_back_the_computers_reply_too_and_stays_on_the_record():
    session = session_of(players=("Ada", "bot:hard"), moves=["roll", "4"])
    session.move(0, "hold")
    run_to_a_person(session)
    assert session.match.steps[-1].seat == 1
    session.undo(0)
    assert heard(session)[-1] == Undone(0, 2)
    assert session.match.state.turn_total == 4
    assert reloaded(session.match).assisted


@pytest.mark.parametrize("moves", [(), ["roll"]])
def test_a_seat_that_has_made_no_move_has_nothing_to_undo(moves):
    session = session_of(moves=moves)
    session.undo(1)
    assert heard(session) == [Refused(1, sayings.NOTHING_TO_UNDO)]
    assert (len(session.match.steps), session.match.assisted) == (len(moves), False)


def test_a_computer_can_take_over_a_persons_seat():
    session = session_of(moves=["roll", "4"])
    session.hand_over(0, "hold-at:2")
    run_to_a_person(session)
    assert (session.match.scores, session.people) == ((4, 0), [1])


def test_a_secret_is_known_to_the_person_who_chose_it_and_nobody_else():
    duel = session_of("mastermind", mode="duel")
    assert not duel.advance()
    duel.move(0, "secret royg")
    (event,) = heard(duel)
    assert [str(event.seen_by(seat).move) for seat in (0, 1, None)] == [
        "secret royg",
        "None",
        "None",
    ]
    assert not duel.match.assisted
    solo = session_of("mastermind", ["Ada"])
    assert solo.advance()
    assert heard(solo)[0].seen_by(0).move is None


@pytest.mark.parametrize(
    ("first", "moved", "knows"), [("ADA", True, True), ("Ada", False, False), ("Cy", True, False)]
)
def test_a_challenge_counts_only_for_someone_who_has_not_played_it(store, first, moved, knows):
    earlier = session_of(players=(first, "bot:easy"), save=store.save())
    earlier.move(0, "roll") if moved else earlier.keep()
    again = session_of(saves=store)
    assert again.match.assisted == knows
    assert heard(again) == [Noted(0, sayings.MET_BEFORE.format(name="Ada"))] * knows


def test_the_same_seed_under_other_rules_is_the_same_luck(store):
    session_of(save=store.save(), goal="50").move(0, "roll")
    assert session_of(saves=store).match.helped == {0, 1}
