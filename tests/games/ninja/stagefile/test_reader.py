import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pentacade.core.errors import BadFile
from pentacade.games.ninja.solver.search import find_win
from pentacade.games.ninja.stagefile.plan import MOST_CELLS, MOST_COLUMNS, MOST_OBJECTS, MOST_ROWS
from pentacade.games.ninja.stagefile.reader import parse_stage, read_plan
from pentacade.games.ninja.stages import SIZE_LIMIT, load_stage
from pentacade.games.ninja.world.buttons import JUMP, RIGHT, THROW
from pentacade.games.ninja.world.step import start
from pentacade.games.ninja.world.units import TILE
from tests.games.ninja.yard import HEAD, play, text_of

STAGE = """\
format = 1
name = "Zoë's yard"
par = 60
grid = '''
.....==.......
S.C..1.^H.....
###########~~%
'''
objects = [
    { kind = "sign", column = 2, row = 2, text = "Press {jump}" },
    { kind = "raft", column = 12, row = 2, travel = 4 },
]

[[section]]
grid = '''
.......
#######
'''

[[section.objects]]
kind = "boss"
column = 5
row = 1
attack = "wave"
"""


def content(stage):
    return stage.columns, stage.checkpoints, stage.posts, stage.hammers, stage.rafts, stage.lair


def test_sections_join_from_left_to_right_on_one_ground():
    stage = parse_stage(STAGE)
    assert "".join(stage.tile(column, 22) for column in range(22)) == "###########~~%#######."
    assert (stage.lair.name, stage.lair.attack) == ("Baron Bullfrog", "wave")
    assert stage.checkpoints[0].x < stage.checkpoints[1].x < stage.lair.x


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n\t"])
def test_a_stage_reads_the_same_however_it_is_saved(tmp_path, encoding, line_end):
    path = tmp_path / "stage.toml"
    path.write_bytes(STAGE.replace("\n", line_end).encode(encoding))
    stage = load_stage(path)
    assert (stage.name, content(stage)) == ("Zoë's yard", content(parse_stage(STAGE)))


DOTTED = ("......$...", "..........", "....===...", ".S.......B", "##########")


@pytest.mark.parametrize(
    "rows",
    [
        [row.rstrip(".") or "." for row in DOTTED],
        [row.replace(".", " ") for row in DOTTED],
        [row.replace(".", " ").rstrip() for row in DOTTED],
        ["\t" + row.replace(".", "\xa0") for row in DOTTED],
        [row.replace("...", ". .") + "\n" for row in DOTTED],
        ["    " + (row.rstrip(".") or ".") + "  " for row in DOTTED],
        [" " * indent + row for indent, row in enumerate(DOTTED)],
    ],
    ids=["uneven", "spaces", "trimmed", "no-break", "double-spaced", "indented", "ragged indents"],
)
def test_a_grid_reads_the_same_however_its_air_is_typed(rows):
    assert read_plan(text_of(*rows)) == read_plan(text_of(*DOTTED))


def test_a_missing_par_is_guessed_from_the_length():
    short, long = (text_of("S" + "." * n + "B", "#" * (n + 2)) for n in (9, 499))
    assert [parse_stage(text.replace("par = 60", "")).par for text in (short, long)] == [62, 160]


def test_sections_can_stack_upwards_with_their_left_edges_level():
    grids = ("S.$\n###", "..=\n" * 100, ".\n" * 4 + ".B\n#####")
    sections = "".join(f"[[section]]\ngrid = '''{grid}'''\n" for grid in grids)
    stage = parse_stage(f'{HEAD}grows = "up"\n{sections}')
    assert (stage.width, stage.height, stage.upward) == (5, 108, True)
    assert stage.columns[2] == ".....#" + "=" * 100 + ".#"
    assert [(coin.x // TILE, coin.y // TILE) for coin in stage.coins] == [(2, 107)]


def test_no_break_spaces_quoted_numbers_and_joined_emoji_are_accepted():
    text = STAGE.replace("par = 60", 'par\xa0= "60"').replace("Zoë", "\U0001f469\u200d\U0001f3a4")
    assert parse_stage(text).par == 60


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_letter_case_makes_no_difference(case):
    stage = parse_stage(case(STAGE))
    assert content(stage) == content(parse_stage(STAGE))
    assert stage.signs[0].text.endswith("{jump}")


@pytest.mark.parametrize(
    ("old", "new", "line", "column", "reason"),
    [
        ("format = 1", "format = 3", 1, 10, "newer Pentacade"),
        ("format = 1", "My stage", 1, 4, "not valid TOML"),
        ("format = 1", "```toml\nformat = 1", 1, 1, "lines of ``` belong to the page"),
        ("format = 1", "", 1, 1, "starts with the line format = 2"),
        ('"Zoë\'s yard"', "“Yard”", 2, 8, "straight quotes"),
        ('{jump}" },', '{jump}" }', 11, 5, "comma after each object"),
        ("column = 12,", "column = 12", 11, 34, "commas between"),
        ("[[section]]\n", "", 17, 4, "[[section]] above each further grid"),
        ("~~%\n'''", "~~%", 15, 1, "one is missing"),
        ("row = 2, travel", "row = 3, travel", 11, 7, "raft is in a wall or under water"),
        ("par = 60", "par = 0", 3, 7, "from 1 to 3600"),
        ("par = 60", "par = nan", 3, 7, "whole number"),
        ("par = 60", "par = true", 3, 7, "whole number"),
        ("par = 60", "par = 60\nPAR = 61", 4, 7, "given twice"),
        ("par = 60", "par = 60\nlook = 'moon'", 4, 8, '"rooftops", "bamboo", "peak"'),
        ("par = 60", "parr = 60", 3, 8, "means nothing here"),
        ("par = 60", "par = " + "9" * 5000, 3, 7, "too long"),
        ("par = 60", "par = " + "[" * 5000, 3, 7, "deeply nested"),
        ("Zoë", "\\u001b", 2, 8, "plain text"),
        (".^H", ".^&", 6, 9, "is no tile"),
        (".^H", ".\tH", 6, 8, "A tab has no width"),
        ("1.^H.", "!!!!.", 6, 9, "at most 3 scrolls"),
        ("H.....", "H...P.", 6, 13, "boar needs a floor"),
        ("\n###########~", "\nX##########~", 6, 1, "floor that cannot break"),
        ("S.C", "..C", 4, 8, "no start"),
        ("S.C", "S.S", 6, 3, "second start"),
        ("H.....", "H...C.", 6, 13, "needs a floor"),
        (".....==", "#....==", 6, 1, "2 tiles of room"),
        ('"sign"', '"sing"', 10, 14, "'kind' must be"),
        ("{jump}", "{leap}", 10, 50, "names no button"),
        ("column = 12", "column = 15", 11, 31, "from 1 to 14"),
        (', text = "Press {jump}"', "", 10, 7, "says nothing"),
        ("travel = 4", "travel = 9, seconds = 1", 11, 66, "from 5 to 120"),
        ("row = 1\n", "row = 2\n", 21, 1, "in a wall"),
        ('"wave"', '"fire"', 24, 10, "'attack' must be"),
        ("[[section]]", "[section]", 14, 10, "must be a list"),
        ('"wave"\n', '"""wave', 24, 17, "not valid TOML"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_reported_at_its_line_and_column(old, new, line, column, reason):
    with pytest.raises(BadFile, match=re.escape(reason)) as caught:
        parse_stage(STAGE.replace(old, new))
    assert (caught.value.line, caught.value.column) == (line, column)


def test_a_fault_is_placed_among_comments_and_texts_that_look_like_it():
    text = STAGE.replace("Press {jump}", "travel = 1").replace("travel = 4", "'travel' = 99")
    with pytest.raises(BadFile, match="Line 12, column 55: 'travel' must be"):
        parse_stage(f"# travel = 2\n{text}")


@pytest.mark.parametrize("part", ["a", "1", ' "a.\\"" ', "'#'"])
@pytest.mark.parametrize("line", ["{} = 1", "[{}]", "[[{}]]", "x = {{ y = 'a.', {} = 1 }}"])
def test_a_key_of_too_many_parts_is_refused_before_it_is_parsed(line, part):
    with pytest.raises(BadFile, match=r"Line 2, column \d+: A name has at most 8 dotted parts"):
        parse_stage("format = 1\n" + line.format(".".join([part] * 1000)))


def test_a_row_of_a_grid_may_look_like_a_long_key():
    row = "S" + ".1" * 50 + ".B="
    assert len(parse_stage(text_of(row, "#" * len(row))).posts) == 50


def test_a_stage_past_a_limit_is_refused(tmp_path):
    path = tmp_path / "huge.toml"
    path.write_text(HEAD + "#" * SIZE_LIMIT)
    with pytest.raises(BadFile, match="too large"):
        load_stage(path)
    with pytest.raises(BadFile, match="columns wide"):
        parse_stage(text_of("S" + "." * MOST_COLUMNS, "#" * (MOST_COLUMNS + 1)))
    with pytest.raises(BadFile, match="1,000 rows high"):
        parse_stage(text_of(*["."] * MOST_ROWS, "SB", "##"))
    with pytest.raises(BadFile, match="100,000 cells"):
        parse_stage(text_of(*["."] * 99, "SB", "#" * (MOST_CELLS // 100)))
    with pytest.raises(BadFile, match="objects"):
        parse_stage(text_of("S" + "+" * MOST_OBJECTS, "#" * (MOST_OBJECTS + 1)))


SCRAPS = [*"\n '\"[]{}=.,#\\SBC0*$!XIYPé\t-9", "", "'''", '"""', "[[section]]", "a.b", "1e9", "\\n"]
EDITS = st.tuples(st.integers(0, len(STAGE)), st.integers(0, 3), st.sampled_from(SCRAPS))


@settings(max_examples=400)
@given(st.lists(EDITS, min_size=1, max_size=3))
def test_any_damaged_stage_plays_or_is_refused_at_a_real_place(edits):
    text = STAGE
    for at, cut, scrap in edits:
        text = text[:at] + scrap + text[at + cut :]
    try:
        stage = parse_stage(text)
    except BadFile as error:
        assert 1 <= error.column <= len(text.split("\n")[error.line - 1]) + 1  # noqa: PT017
    else:
        play(start(stage, 10, 0), RIGHT | JUMP | THROW, 120)


def test_the_example_in_the_guide_can_be_won():
    guide = (Path(__file__).parents[4] / "docs" / "stages.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```toml\n(.*?)```", guide, re.DOTALL)
    assert find_win(parse_stage(example), 5, 0).world.outcome == "won"
