import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pentacade import catalog
from pentacade.core.errors import BadFile
from pentacade.core.handwritten.reader import read_record
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.record import parse_record
from tests.cli.command import run
from tests.conformance import play_out
from tests.released import RECORDS

PIG = "Game: pig / Player: Ada / Player: Ben"


def read(text):
    return read_record(text.replace(" / ", "\n"), catalog.find)


def match(text):
    return catalog.match_of(read(text))


def names(text):
    return [player.name for player in match(text).players]


@pytest.mark.parametrize(
    "seats",
    [
        "Player 1: Ada / Player 2: Ben",
        "PLAYER 2 = Ben / player1: Ada",
        "Player #1: Ada / Player two: Ben",
        "Player: Ada / P2: Ben",
        "Players: Ada, Ben",
        "Players: Ada and Ben # as always",
        "Players: Ada vs. Ben",
        'Players:;"Ada";"Ben";',
        "Players: 2 / Player: Ada / Player: Ben",
    ],
)
def test_players_may_be_numbered_or_listed(seats):
    assert names(f"Game: yahtzee / {seats}") == ["Ada", "Ben"]
    assert not read(f"Game: yahtzee / {seats}").notices


def test_a_seat_that_is_left_out_gets_its_default_name():
    assert names("Game: yahtzee / Player 2: Ben") == ["Player 1", "Ben"]
    assert names("Game: yahtzee / Players: 3") == ["Player 1", "Player 2", "Player 3"]


def test_a_list_of_players_may_hold_a_computer():
    players = read("Game: pig / Players: Mary Ann, Tom (bot:hard)").players
    assert players == (Player("Mary Ann"), Player("Tom", "hard"))


@pytest.mark.parametrize("name", ["Ada, Ben", "Ada and Ben", "Ada & Ben", "Ada;Ben"])
def test_two_names_after_player_stay_one_with_a_notice(name, tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(f"Game: yahtzee\nPlayer: {name}\n")
    result = run("replay", path)
    assert f"  {name}: 0" in result.stdout
    assert f"Line 2: '{name}' was read as one player's name" in result.stderr
    assert "'Player: Ada' and 'Player: Ben'" in result.stderr
    assert not parse_record(path.read_text()).notices


@pytest.mark.parametrize(
    "text",
    [
        "Game: pig / Date: 2026-12-25 / Place: Gran's / roll 4 / hold / Winner: nobody yet",
        "Our Sunday game / ======== / Date: 25.12.2026 / Game: pig / roll 4 / hold",
        "Game night / Game: pig # the dice one / Goal: 50 # short / Round 1 / roll 4 / hold",
        "sep=; / Game: pig / Notes: Ben: late / Turn 1: roll 4 / hold!",
        "Game: pig / Player 1: roll 4 / Player 1: hold",
        "Game: pig / Player 1: Roll: 4 / P1: hold",
        "Game: pig / Player 1: Ada / Player 1: roll 4 / ada: hold",
        f"{PIG} / Ada: / roll 4 / hold / Ben:",
        f"{PIG} / Roll = 4 / Hold:",
        f"{PIG} / Ada: 1. Roll: 4 / hold",
        f"{PIG} / 1,Ada,roll,4 / 2,Ada,hold,",
        f"{PIG} / - Ada - roll 4 / - Ada - hold",
        "Game: pig / Player: Date / Date: roll 4 / Date: hold",
        "Game: pig / Player: Dr / Player: Dr: Who / Dr: roll 1 / Dr: Who: roll 1 / Dr: r 4 / h",
    ],
)
def test_what_surrounds_the_moves_makes_no_difference(text):
    assert match(text).scores == (4, 0)
    assert not read(text).notices


@pytest.mark.parametrize("header", ["Colors: 8", "colour = 8", "COLOR: 8"])
def test_colours_may_be_spelt_either_way(header):
    assert match(f"Game: mastermind / {header}").options["colours"] == "8"


def test_a_guess_may_be_numbered_and_a_keeper_may_interrupt():
    played = match(
        "Game: mastermind / Players: Kim, Gus / Gus: Guess 1: royg 3 0 / "
        "Gus: guess royb=2,0 / Kim: correct 2 3 0"
    )
    assert [row.feedback for row in played.state.board.rows] == [(3, 0), (3, 0)]


@pytest.mark.parametrize(
    "inputs",
    ["1 right / 29 jump", "1. 1 right # go / 2) Ada: 29 jump", "1,1,right / 2,29,jump", "30.0"],
)
def test_the_steps_of_a_run_are_not_taken_for_numbering(inputs):
    record = read(f"A run / Game: ninja / Date: today / Physics: 1 / Player 1: Ada / {inputs}")
    assert catalog.game_of(record).replay(record).scores == (0.5,)


def test_a_dash_that_calls_lower_is_not_taken_for_a_bullet():
    assert match("Game: highlow / deal 8C / - 2D").scores == (1,)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{PIG} / Ben: roll 4", "Line 4: It is Ada's turn, not Ben's"),
        (f"{PIG} / Ada: roll 1 / Ada: hold", "Line 5: It is Ben's turn, not Ada's"),
        (f"{PIG} / Player 2: roll 4", "Line 4: It is Ada's turn, not Ben's"),
        (f"{PIG} / Ben: / roll 4", "Line 5: It is Ada's turn"),
        (f"{PIG} / 1 Ada roll 4 / 2 Ben hold", "Line 5: It is Ada's turn"),
        ("Game: mastermind / Players: Kim, Gus / Kim: guess royg 1 1", "It is Gus's turn"),
        (f"{PIG} / roll 4 / Bob: hold", "Line 5: There is no player 'Bob', only 'Ada' and 'Ben'"),
        ("Game: pig / Ada: Roll: 4", "Line 2: There is no player 'Ada'.* 'Player: Ada'"),
        (f"{PIG} / Roll: 7", "Line 4: A die shows"),
        ("Game: pig / Gaol: 50", "Line 2: There is no option 'gaol'. Did you mean Goal"),
        ("Gaol: 50 / Game: pig", "Line 1: There is no option 'gaol'"),
        ("Game: pig / Target: 50 / Player: Ada", "Line 2: There is no option 'target'. Try goal"),
        ("Game: ninja / Difculty: 5", "Line 2: .* Did you mean Difficulty"),
        ("Game: mastermind / Colors: 8 / Colours: 6", "Line 3: Colours is given twice"),
        ("Goal 50 / Game: pig", "Line 1: 'Goal 50' could be a title, or part of the game"),
        ("roll 4 / Game: pig", "Line 1: 'roll 4' could be a title"),
        ("a / " * 21 + "Game: pig", "Line 21: A title has at most 20 lines"),
        ("Game: pig / Players: Ada Ben", "Line 2: 'Ada Ben' could be one name or several"),
        ("Game: pig / Player: Ada / Player 1: Ben", "Line 3: Player 1 is given twice"),
        ("Game: yahtzee / Players: 1 / Players: A, B", "Line 2: This says 1, but 2 players"),
        ("Game: pig / Players: 7", "Line 2: This game seats 6"),
        ("Game: pig / Players: 1000000", "Line 2: No game seats"),
    ],
)
def test_what_is_wrong_or_could_mean_two_things_is_refused(text, message):
    with pytest.raises(BadFile, match=message):
        match(text)


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("Target: 50 / Game: pig", "Line 1: 'Target: 50' was read as a title"),
        ("Game: pig / Player: Ada # first", "Line 2: 'Ada # first' was read as the whole name"),
        ("Game: pig / Player: #1 / #1: roll 4", "Line 3: This was read as a comment"),
    ],
)
def test_a_doubtful_line_gets_a_notice(text, notice):
    (given,) = read(text).notices
    assert given.startswith(notice)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name)
def test_a_record_that_pentacade_wrote_is_read_as_it_stands(path):
    assert catalog.load_record(path) == parse_record(path.read_text(encoding="utf-8"))


NAMES = [
    "Ada",
    "Zoë",
    "Dr: Who",
    "B #2",
    "O'Neil, Jr.",
    "Roll",
    "Date",
    "1",
    "Player 2",
    "x" * 30,
]
TABLES = [
    ("pig", {"goal": "20"}, 2),
    ("yahtzee", {}, 2),
    ("mastermind", {"mode": "solo"}, 1),
    ("mastermind", {"mode": "duel"}, 2),
    ("highlow", {}, 1),
]


def movers(played):
    """Name the player of each line, by the seat of the first step that it adds."""
    lines = {}
    for count, step in enumerate(played.steps, start=1):
        lines.setdefault(len(played.rewound(count).record().events), played.players[step.seat].name)
    return lines.values()


@settings(max_examples=8)
@pytest.mark.parametrize(("game", "options", "seats"), TABLES)
@given(st.permutations(NAMES), st.integers(0, 999), st.randoms(use_true_random=True))
def test_a_played_game_reads_back_in_any_mixture_of_styles(game, options, seats, who, seed, rng):
    players = [Player(name) for name in who[:seats]]
    played = play_out(Match.new(catalog.table_game(game), options, players, seed))
    record = played.record()
    lines = [rng.choice(["", "Our game", "Date: 2026-12-25"]), f"Game: {game}"]
    lines += [f"{name}{rng.choice([':', ' ='])} {value}" for name, value in record.options.items()]
    for seat, player in enumerate(record.players, start=1):
        lines.append(f"{rng.choice(['Player', f'Player {seat}'])}: {player.name}")
    for number, (event, mover) in enumerate(zip(record.events, movers(played), strict=True), 1):
        numbering = rng.choice(["", "{}. ", "{}) ", "({}) ", "{}.\t", "Move {}: "]).format(number)
        colon = ": " if rng.random() < 0.5 and "Roll" not in who[:seats] else " "
        move = rng.choice([str, str.upper, str.capitalize])(event.text.replace(" ", colon, 1))
        name = rng.choice(["", f"{mover}: ", f"{mover.upper()}:"])
        lines.append(numbering + name + move + rng.choice(["", " # lucky", "#Ada: oh", ",,"]))
    again = catalog.match_of(read_record("\n".join(lines), catalog.find))
    assert (again.record().events, again.state) == (record.events, played.state)
    assert again.players == played.players
