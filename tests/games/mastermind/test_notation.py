import pytest

from pentacade.core.errors import BadFile
from pentacade.core.review import review
from pentacade.games.mastermind import clues
from tests.games.mastermind.boards import typed


def test_a_guess_and_its_feedback_share_a_line():
    events = ["secret royg", "guess goby 1 2", "guess royg 4 0"]
    assert [line.text for line in typed("/".join(events)).record().events] == events


@pytest.mark.parametrize(
    "line",
    [
        "guess goby",
        "GUESS g o b y 1,2",
        "guess goby=1,2",
        "goby 1 2",
        "guess 4253 BWW",
        "4 2 5 3 1 2",
    ],
)
def test_a_guess_may_be_written_in_other_ways(line):
    assert typed(f"secret royg/{line}").state == typed("secret royg/guess goby 1 2").state


def test_the_secret_is_left_out_when_nobody_entered_it():
    match = typed("Player: Ada/guess goby 1 2/guess royg 4 0")
    assert (match.scores, match.winners) == ((2,), (0,))
    assert "secret" not in str(match.record())


@pytest.mark.parametrize(
    ("record", "mode"),
    [
        ("secret royg", "solo"),
        ("secret royg/secret ?", "duel"),
        ("Player: Ada/Player: Ben/guess goby 1 2", "notepad"),
        ("Player: Ada/Player: bot:hard/guess goby 1 2", "reverse"),
        ("guess goby 1 2/" * 11, "notepad"),
        ("goby 1 2/" * 11, "notepad"),
        ("guess goby 1 2/" * 10, "solo"),
    ],
)
def test_a_record_without_a_mode_shows_it_by_its_players_and_lines(record, mode):
    assert typed(record).options["mode"] == mode


def test_a_secret_may_be_shown_after_the_end():
    assert typed("guess royg 4 0/reveal royg").winners == (0,)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("secret royg/guess goby 2 1", "Line 3: .*gets 1 and 2, not 2 and 1"),
        ("guess goby 3 1", "Line 2: No secret gives"),
        ("guess goby 1", "Line 2: Feedback is two numbers"),
        ("guess goby/guess royg", "Line 3: .*needs its two numbers"),
        ("guess goby 1 2/correct 2 1 1", "Line 3: Give a row from 1 to 1"),
        ("guess goby 1 2/secret royg", "Line 3: .*hidden already"),
        ("guess royg 4 0/guess goby 1 2", "Line 3: .*already over"),
        ("guess royg 4 0/reveal goby", "Line 3: The secret was royg"),
        ("Mode: duel/secret royg/guess goby 1 2", "Line 4: A secret comes first"),
        ("secret royg" + "/guess goby" * 11, "Line 13: .*already over"),
        ("Mode: notepad" + "/guess goby 1 2" * 5001, "5,000 events at most"),
        ("guess goby 1 2" + "/correct 1 1 2" * 101, "100 corrections at most"),
        ("roll 4", "Line 2: 'roll' is no event"),
    ],
    ids=lambda text: text[:40],
)
def test_an_illegal_event_is_refused_with_its_line_and_the_reason(record, message):
    with pytest.raises(BadFile, match=message):
        typed(record)


def test_a_guess_with_a_question_mark_waits_even_if_the_secret_is_known():
    assert typed("secret royg/guess goby ?").view(0).guess == "goby"


def test_any_secret_may_be_shown_after_a_game_that_never_found_it():
    assert typed("guess goby 1 2/" * 10 + "reveal royg").finished


def test_a_duels_record_keeps_both_secrets_that_are_on_paper():
    events = typed("secret ?/secret ?").record().events
    assert [line.text for line in events] == ["secret ?", "secret ?"]


def test_a_late_row_takes_no_more_work_to_replay_and_review_than_an_early_one(monkeypatch):
    def rows_looked_at(count):
        looked = []
        with monkeypatch.context() as patch:
            patch.setattr(clues, "fitting", lambda *args: looked.append(0) or fitting(*args))
            review(typed("Pegs: 3/Colours: 4/Mode: notepad" + "/guess roy 1 1" * count))
        return len(looked)

    fitting = clues.fitting
    assert 0 < rows_looked_at(100) < 2.1 * rows_looked_at(50)


def test_a_mode_header_leaves_the_seats_as_they_are_written():
    match = typed("Mode: notepad/Player: Ada" + "/guess goby 1 2" * 11)
    assert match.players[0].name == "Ada"
