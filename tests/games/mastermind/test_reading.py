import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pentacade.core.errors import BadMove, ImpossiblePosition
from pentacade.core.match import Match
from pentacade.core.progress import unwatched
from pentacade.games.mastermind.codes import COLOURS, Row, Size, feedback
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.moves import KEEP_ON_PAPER, Correction, Guess, Reply, Reveal, Secret
from pentacade.games.mastermind.positions import read_position
from pentacade.games.mastermind.reading import read_code, read_feedback, words_of
from tests.cli.command import run
from tests.games.mastermind.boards import rows, typed


def advise(text, **options):
    return GAME.advise(GAME.settle(options), {"rows": text}, unwatched)


def digit(peg):
    return str("roygbvpw".index(peg) + 1)


CODE_STYLES = [
    str,
    str.upper,
    " ".join,
    "-".join,
    lambda code: str(list(code)),
    lambda code: ",".join(COLOURS[peg] for peg in code),
    lambda code: " / ".join(COLOURS[peg].title() for peg in code),
    lambda code: "".join(map(digit, code)),
    lambda code: " ".join(map(digit, code)),
]
NUMBER_STYLES = [
    *("{0} {1}", "{0}{1}", "{0},{1}", "{0}-{1}", "{0}/{1}", "({0}, {1})", "{0} and {1}"),
    *("{0}.0;{1}.0", "{0}A{1}B", "{0}B {1}W", "{1}w{0}b", "{0} black, {1} white"),
    *("{0} bulls and {1} cows", "{0} in place, {1} misplaced"),
]
FEEDBACK_STYLES = [
    *(style.format for style in NUMBER_STYLES),
    lambda exact, misplaced: "B" * exact + "W" * misplaced or "none",
    lambda exact, misplaced: " ".join("w" * misplaced + "b" * exact) or "none",
    lambda exact, misplaced: ("●" * exact + "○" * misplaced).ljust(5, "·"),
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.data())
def test_moves_in_any_style_read_back_at_a_prompt_in_a_record_and_as_a_position(data):
    def pick(items):
        return data.draw(st.sampled_from(items))

    size = pick([Size(4, 6, True), Size(3, 8, True), Size(5, 5, True)])
    secret, *guesses = data.draw(
        st.lists(st.sampled_from(size.codes), min_size=3, max_size=3, unique=True)
    )
    played = tuple(Row(guess, feedback(secret, guess)) for guess in guesses)
    written = [(pick(CODE_STYLES)(code), pick(FEEDBACK_STYLES)(*pair)) for code, pair in played]
    lines = [pick(["=", ": ", " -> "]).join(row) for row in written]
    options = {"mode": "notepad", "pegs": str(size.pegs), "colours": str(size.colours)}

    match = Match.new(GAME, {**options, "repeats": "yes"})
    recorded = match.rewound(0)
    match.play(KEEP_ON_PAPER)
    for (code, pair), row in zip(written, played, strict=True):
        assert match.play(pick(["", "guess "]) + code).move == Guess(row.guess)
        assert match.play(pick(["", "Feedback: "]) + pair).move == Reply(row.feedback)
    assert match.check(f"correct 1 {written[0][1]}") == Correction(1, played[0].feedback)
    assert match.check(f"reveal {pick(CODE_STYLES)(secret)}") == Reveal(secret)

    for line in lines:
        for move in GAME.notation.read_event(recorded, pick(["", "guess "]) + line.lower()):
            recorded.play(move)
    assert recorded.state == match.state
    assert read_position(size, pick([" ", "; "]).join(lines)).rows == played


def test_each_move_has_one_spelling():
    pair = feedback("royg", "goby")
    moves = (
        Secret("royg"),
        KEEP_ON_PAPER,
        Guess("goby"),
        Reply(pair),
        Correction(3, pair),
        Reveal("royg"),
    )
    assert "/".join(map(str, moves)) == (
        "secret royg/secret ?/guess goby/feedback 1 2/correct 3 1 2/reveal royg"
    )
    assert Secret("royg") != Guess("royg")


@pytest.mark.parametrize(
    "text", ["green, Orange, b, yellow", "go by", "4253", "4-2-5-3", "goby.", "g.o.b.y"]
)
def test_a_code_is_typed_as_letters_names_or_digits(text):
    assert read_code(Size(), words_of(text)) == "goby"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("gobb", "Blue is there more"),
        ("gob", "4 pegs, such as royg, but that has 3"),
        ("", r"such as royg\.$"),
        ("gobp", "Pink is not"),
        ("gobx", "'x'"),
        ("red purple green blue", "'purple' is not"),
        ("0123", "no colour 0. The digits 1 to 6 stand for r o y g b v"),
        ("1237", "no colour 7"),
        ("r2yg", "not mixed with letters"),
        ("123 4", "4 digits together"),
    ],
)
def test_a_bad_code_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadMove, match=cause):
        read_code(Size(), words_of(text))


@pytest.mark.parametrize(
    ("text", "pair"),
    [("2A", (2, 0)), ("2W", (0, 2)), ("0B", (0, 0)), ("1B2C", (1, 2)), ("2B1A", (1, 2))],
)
def test_b_is_whichever_number_the_other_label_is_not(text, pair):
    assert read_feedback(words_of(text)) == pair


@pytest.mark.parametrize("text", ["", "1", "1.0", "1 2 3", "1B2B", "1W2C", "1A 2 black", "bwx"])
def test_feedback_needs_each_number_once(text):
    with pytest.raises(BadMove, match="Feedback is two numbers"):
        read_feedback(words_of(text))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("goby=2B grob=0,3", "2B could be black pins.* 2 0 or 0 2"),
        ("r o y g b", "'b' could be one peg too many, or a pin"),
    ],
)
def test_text_that_can_mean_two_things_is_refused_with_both(text, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        advise(text)


@pytest.mark.parametrize("text", ["goby=1A2B", "goby=BWW", "green,orange,blue,yellow=1-2"])
def test_a_row_from_another_kind_of_board_leaves_72_codes(text):
    assert advise(text).fields["remaining"] == 72


@pytest.mark.parametrize(
    "text",
    [
        "GOBY=1,2,bgro=0,3",
        "goby 1 2 bgro 0 3",
        "goby12 bgro03",
        "goby bww bgro www",
        "4253 12 5412 03",
        "goby=w w b b g r o=w w w",
    ],
)
def test_rows_are_told_apart_however_they_run_on(text):
    assert read_position(Size(), text).rows == rows("goby12 bgro03")


def test_a_dash_after_the_mark_is_no_pins():
    assert read_position(Size(repeats=True), "rroo=- yygg=1-1").rows == rows("rroo00 yygg11")


def test_digits_are_answered_in_digits_but_not_in_the_json():
    digits, letters = (advise(t, repeats="yes") for t in ("1123=1,1 4415=0,2", "rroy=1,1 ggrb=0,2"))
    assert digits.fields == letters.fields
    assert digits.fields["remaining"] == 47
    shown = "\n".join(letters.lines)
    for option in letters.fields["options"][:8]:
        code = option["move"].removeprefix("guess ")
        number = "".join(map(digit, code))
        shown = shown.replace(code, number).replace(code.upper(), number)
    assert "\n".join(digits.lines) == shown != "\n".join(letters.lines)


def test_a_board_with_black_and_white_pegs_is_told_to_number_its_colours():
    with pytest.raises(ImpossiblePosition) as refusal:
        advise("kwrr=1,1", repeats="yes")
    assert str(refusal.value) == (
        "Row 1: 'k' is not a colour in this game. Use r o y g b v. "
        "Any six colours can be typed as 1 to 6."
    )


def test_b_and_w_are_colours_until_the_code_is_full():
    assert typed("Colours: 8/guess go b w=bw").view(0).rows == rows("gobw11")


def test_a_position_past_the_limit_is_refused():
    refused = run("advise mastermind " + "goby=1,2 " * 1200)
    assert refused.exit_code == 2
    assert "Rows must be at most 10,000 characters" in refused.stderr
