from dataclasses import replace
from pathlib import Path

import pytest

from pentacade.core.progress import unwatched
from pentacade.games.ninja import stages
from pentacade.games.ninja.solver.verdict import can_it_be_won
from pentacade.games.ninja.stagefile.plan import Piece
from pentacade.games.ninja.stagefile.reader import parse_stage, read_plan
from pentacade.games.ninja.workshop.sizes import heighten, widen
from pentacade.games.ninja.workshop.templates import NAMES, template
from pentacade.games.ninja.workshop.writer import Writer, write_plan
from tests.games.ninja.workshop.benches import AWKWARD, FIELD, STANDING, same, text_of

BUILT_IN = sorted(Path(stages.__file__).parent.glob("*.toml"))
NOT_PLAY = ("source", "file_format")


def all_that_plays(stage):
    return {name: value for name, value in vars(stage).items() if name not in NOT_PLAY}


def comments(text):
    return [line for line in text.splitlines() if line.startswith("# ")]


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_a_built_in_stage_is_the_same_after_a_load_and_a_save(path):
    text = path.read_text(encoding="utf-8")
    saved = write_plan(read_plan(text))
    assert all_that_plays(parse_stage(saved)) == all_that_plays(parse_stage(text))
    assert write_plan(read_plan(saved)) == saved
    assert max(map(len, saved.splitlines())) <= 100
    assert comments(saved) == comments(text)


@pytest.mark.parametrize("name", NAMES)
def test_a_template_can_be_won_as_it_is(name):
    assert can_it_be_won(write_plan(read_plan(template(name))), 3, unwatched).won


def test_the_file_has_letters_where_it_can_and_no_empty_sky():
    objects = (
        '{ kind = "ninja", column = 4, row = 1, difficulty = 7 },'
        '{ kind = "coin", column = 5, row = 2 },'
        '{ travel = 3, kind = "raft", row = 1, column = 6, width = 4 }'
    )
    plan = read_plan(text_of("S........B", "####^#####", objects=objects))
    assert write_plan(plan) == (
        'format = 2\nname = "Yard"\nlook = "rooftops"\n\n'
        '[[section]]\ngrid = """\nS..7.....B\n####^#####\n"""\n'
        "objects = [\n"
        '    { kind = "coin", column = 5, row = 2 },\n'
        '    { kind = "raft", column = 6, row = 1, travel = 3 },\n'
        "]\n"
    )


def test_a_tower_is_written_from_the_bottom_up():
    plan = read_plan(template("tower"))
    text = write_plan(plan)
    assert 'grows = "up"' in text
    assert text.index("S.") < text.index(".B")
    assert same(read_plan(text), plan)


@pytest.mark.parametrize("words", AWKWARD)
def test_any_text_comes_back_as_it_was(words):
    sign = Piece("sign", 5, STANDING, {"text": words})
    plan = replace(read_plan(text_of(*FIELD)), name=words, pieces=(sign,))
    assert read_plan(write_plan(plan)) == plan


def test_a_stage_of_nothing_but_air_can_be_read_again():
    plan = replace(read_plan(text_of("." * 200)), par=45)
    assert read_plan(write_plan(plan)) == plan


BY_HAND = f"""# Mia's "moat"
format = 2
name = "No # comment \\" # here"  # for Theo

# The start
[[section]]
grid = '''
S{"." * 99}
{"#" * 100}'''  # a long walk
# The end
[[ 'section' ]]
grid = \"""
........B.
##########
\"""
objects = [
    # Is it too rude?
    {{ kind = "sign", column = 1, row = 1, text = '[[section]] # Boo' }},
]
# To do: water"""
HEAD, START = ['# Mia\'s "moat"', "# for Theo"], ["# The start", "# a long walk"]
END, NEXT = ["# The end", "# Is it too rude?", "# To do: water"], ["[[section]]"]


@pytest.mark.parametrize(
    ("edit", "outline"),
    [
        (lambda plan: plan, HEAD + START + NEXT + END + NEXT),
        (lambda plan: widen(plan, 5, 80), HEAD + START + NEXT + NEXT + END + NEXT),
        (lambda plan: widen(plan, 50, -60), HEAD + START + END + NEXT),
        (lambda plan: heighten(plan, 0, 100), HEAD + START + END + NEXT * 6),
    ],
)
def test_comments_stay_with_the_part_that_they_are_about(edit, outline):
    plan = edit(read_plan(BY_HAND))
    saved = write_plan(plan)
    assert [line for line in saved.splitlines() if line.startswith(("# ", "[["))] == outline
    assert same(read_plan(saved), plan)


@pytest.mark.parametrize("words", AWKWARD)
def test_a_text_is_never_longer_than_was_foretold(words):
    signs = tuple(Piece("sign", column, 0, {"text": words}) for column in range(100))
    writer = Writer(replace(read_plan(BY_HAND), pieces=signs, preface="# é\n" * 2000))
    assert writer.most_bytes() >= len(writer.text().encode())
