from dataclasses import replace
from pathlib import Path

import pytest

from pentacade.core.progress import unwatched
from pentacade.games.ninja import stages
from pentacade.games.ninja.solver.verdict import can_it_be_won
from pentacade.games.ninja.stagefile.plan import Piece
from pentacade.games.ninja.stagefile.reader import parse_stage, read_plan
from pentacade.games.ninja.workshop.templates import NAMES, template
from pentacade.games.ninja.workshop.writer import write_plan
from tests.games.ninja.workshop.benches import AWKWARD, FIELD, STANDING, same, text_of

BUILT_IN = sorted(Path(stages.__file__).parent.glob("*.toml"))
NOT_PLAY = ("source", "file_format")


def all_that_plays(stage):
    return {name: value for name, value in vars(stage).items() if name not in NOT_PLAY}


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_a_built_in_stage_is_the_same_after_a_load_and_a_save(path):
    text = path.read_text(encoding="utf-8")
    saved = write_plan(read_plan(text))
    assert all_that_plays(parse_stage(saved)) == all_that_plays(parse_stage(text))
    assert write_plan(read_plan(saved)) == saved
    assert max(map(len, saved.splitlines())) <= 100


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
