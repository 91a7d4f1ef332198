from random import Random

import pytest

from pentacade.core.errors import BadFile, UnreadableMove
from pentacade.core.match import Match
from pentacade.games.highlow.cards import read_card
from pentacade.games.highlow.game import GAME
from pentacade.games.highlow.moves import HIGHER, LOWER, Deal, Turn
from tests.conformance import play_out
from tests.games.highlow.support import in_any_style, replayed

CALLS = {
    HIGHER: ["higher", "High", "hi", "H", "up", "+", "⬆\ufe0f", "I say higher!", "go up", "over"],
    LOWER: ["lower", "Low", "lo", "L", "down", "-", "↓", "guess lower.", "go down", "under"],
}


def moves_of(match):
    return [step.move for step in match.steps]


@pytest.mark.parametrize("seed", range(20))
def test_a_game_written_in_any_style_reads_back(seed):
    match, rng, lines = play_out(Match.new(GAME, seed=seed)), Random(seed), []
    moves = moves_of(match)
    for deal, call, turn in zip(moves[::3], moves[1::3], moves[2::3], strict=True):
        shown = rng.choice(["deal ", "Dealt ", ""]) + in_any_style(deal.card, rng)
        layout = rng.choice(
            [
                "{}; {} {}",
                "{}; {}; {}",
                "{}; {}; turn {}",
                "{}, {}, {}",
                "{} - {} - {}",
                "{}; {} → {}",
            ]
        )
        lines.append(layout.format(shown, rng.choice(CALLS[call]), in_any_style(turn.card, rng)))
    assert moves_of(replayed("; ".join(lines))) == moves


@pytest.mark.parametrize(("call", "text"), [(c, text) for c in CALLS for text in CALLS[c]])
def test_a_call_can_be_made_in_many_ways(call, text):
    assert replayed("deal 8C").check(text) is call


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (">", "could mean either call"),
        ("yes", "could mean either call"),
        ("d", "could mean down or deal"),
        ("same", "suits break ties"),
        ("higher KH", "is not a call"),
        ("", "^Say higher or lower"),
    ],
)
def test_a_doubtful_call_is_not_guessed_at(text, cause):
    with pytest.raises(UnreadableMove, match=cause):
        replayed("deal 8C").check(text)


def test_h_is_a_suit_where_a_card_needs_one_and_else_a_call():
    expected = [Deal(read_card("8H")), HIGHER, Turn(read_card("5H"))]
    assert moves_of(replayed("deal 8 h; h h 5")) == moves_of(replayed("8 h h 5 h")) == expected


def test_a_record_is_written_as_a_person_would_type_it():
    record = replayed("DEAL eight of clubs; h; turn K♥; deal 10s; lower").record()
    assert [line.text for line in record.events] == ["deal 8C", "higher KH", "deal 10S", "lower"]


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ("deal 8C; higher 8C", "Line 4: The 8 of clubs has already been dealt"),
        ("deal 8C; higher KH; deal KH", "Line 5: The king of hearts has already"),
        ("higher KH", "Line 3: A round starts with a deal"),
        ("turn KH", "Line 3: A round starts with a deal"),
        ("deal 8C; deal 9C", "Line 4: The 8 of clubs is waiting for a call"),
        ("deal 8C; higher; deal 9C", "Line 5: The call higher needs the card"),
        ("deal 8C; higher; lower 9C", "Line 5: The call higher needs the card"),
        ("deal 8C; sideways KH", "Line 4: 'sideways kh' is not a call"),
        ("deal 8C; > KH", "Line 4: '>' could mean either call"),
        ("deal 8C; higher K", "Line 4: 'k' is not a card: it has no suit"),
        ("deal 2D", "Line 3: The 2 of diamonds is not in this deck"),
        ("deal", "Line 3: The card is missing"),
        ("8C h 9C; KH h AS; higher 8C", "Line 5: The game is already over"),
    ],
)
def test_an_illegal_event_is_refused_with_its_line_and_reason(events, message):
    with pytest.raises(BadFile, match=message):
        replayed(events, deck="8C 9C KH AS")
