from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.catalog import load_record
from pentacade.core.errors import BadFile
from pentacade.core.record import parse_record
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.records import from_record, ruleset, summarise, to_record
from pentacade.games.ninja.run import Hold, Playback, Run
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.stages import SIZE_LIMIT, built_in, stage_value
from pentacade.games.ninja.world.buttons import RIGHT, THROW
from pentacade.games.ninja.world.state import Assists
from pentacade.games.ninja.world.step import LONGEST_RUN
from tests.games.ninja.regenerate_runs import run_file
from tests.games.ninja.yard import text_of

ASSISTS = st.builds(Assists, st.booleans(), st.integers(0, 7), st.integers(50, 100))
INPUTS = st.lists(st.builds(Hold, st.integers(0, 127), st.integers(1, 60)) | ASSISTS, max_size=20)
DUEL = text_of("S.....B..", "#########")
OLD_DUEL = DUEL.replace("format = 2", "format = 1")


def feed(run, inputs):
    for entry in inputs:
        if isinstance(entry, Assists):
            run.assist(entry)
        else:
            for _ in range(entry.steps):
                run.step(entry.buttons)
    return run


def reopened(text):
    return from_record(GAME.complete(parse_record(text)))


@given(INPUTS, INPUTS, st.sampled_from([1, 2]))
def test_a_run_left_midway_continues_as_if_never_left(before, after, version):
    whole = feed(Run(built_in(1, version), 5, seed=-7, physics=version), before)
    continued = reopened(str(to_record(whole, "Ada")))
    assert feed(continued, after).world == feed(whole, after).world
    assert to_record(continued, "Ada") == to_record(whole, "Ada")


def test_a_playback_switches_assists_when_the_run_did():
    run = feed(Run(built_in(1), 9, 0), [Hold(RIGHT, 9), Assists(hearts=5), Hold(0, 3)])
    playback, hearts = Playback(run), []
    while not playback.finished:
        playback.step()
        hearts.append(playback.world.hearts)
    assert hearts == [1] * 9 + [5] * 3


def test_a_players_own_stage_travels_in_the_record_in_any_letter_case():
    run = feed(Run(parse_stage(DUEL), 1, 0), [Hold(RIGHT | THROW, 60)])
    again = reopened(str(to_record(run, "Ada")).upper())
    assert (again.stage.source, again.world.hero) == (DUEL, run.world.hero)


def test_an_edited_stage_has_its_own_best_times():
    assert ruleset(parse_stage(DUEL), 1) != ruleset(parse_stage(DUEL.replace("S.", ".S")), 1)


def test_times_under_each_physics_are_kept_apart():
    old = parse_stage(OLD_DUEL)
    assert ruleset(old, 4) == f"{ruleset(old, 4, physics=1)}, physics 2"
    assert ruleset(built_in(2, 1), 4, physics=1) == "stage 2, difficulty 4"
    assert ruleset(built_in(2, 1), 4) == "stage 2, difficulty 4, physics 2"
    assert ruleset(built_in(2, 2), 4) == "stage 2.2, difficulty 4"


@pytest.mark.parametrize(
    ("text", "revision", "physics"),
    [("", 2, 2), ("5 right", 1, 1), ("Revision: 2\n5 right", 2, 2), ("Stage: 4\n5 right", 1, 2)],
)
def test_a_new_run_gets_the_latest_rules_and_inputs_get_the_first(text, revision, physics):
    run = reopened(f"Game: ninja\n{text}")
    assert (run.stage.revision, run.physics) == (revision, physics)


def test_a_stage_of_format_1_is_played_anew_under_the_latest_physics():
    stage = stage_value(parse_stage(OLD_DUEL))
    assert reopened(f"Game: ninja\nStage: {stage}").physics == 2


def test_only_the_game_header_is_needed():
    record = parse_record("Game: ninja\n30 Right,JUMP\n\n30")
    summary = GAME.replay(record)
    assert GAME.complete(record).seed == 0
    assert (summary.finished, summary.scores, summary.marks) == (False, (1.0,), ())


@pytest.mark.parametrize("line", ["assists god", "assists speed 50", "Assisted: yes"])
def test_a_record_is_assisted_by_its_events_or_its_header(line):
    assert GAME.replay(parse_record(f"Game: ninja\n{line}\n5 right")).assisted


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Physics: 3", "newer Pentacade"),
        ("Physics: 1", "needs physics 2"),
        ("Revision: 99", "newer Pentacade"),
        ("Physics: new", "must be a version"),
        ("Stage: 7", "must be 1, 2, 3"),
        ("Stage: stage.toml", "must be 1, 2, 3"),
        ("Stage: packed-abc!", "damaged"),
        (f"Stage: {stage_value(parse_stage(DUEL))[:47]}", "cut short"),
        ("Difficulty: 11", "from 1 to 10"),
        ("right", "is no input"),
        ("0 right", "is no input"),
        ("5 fly", "'fly' is no button"),
        ("assists hearts 8", "at most 7 hearts"),
        ("assists speed 49", "from 50 to 100"),
    ],
)
def test_a_faulty_line_is_refused_with_its_number(line, reason):
    with pytest.raises(BadFile, match=f"Line 2: .*{reason}"):
        GAME.replay(parse_record(f"Game: ninja\n{line}"))


def test_a_packed_stage_cannot_unpack_without_limit():
    stage = parse_stage(DUEL)
    stage.source += " " * 4 * SIZE_LIMIT
    with pytest.raises(BadFile, match="too large"):
        reopened(f"Game: ninja\nStage: {stage_value(stage)}")


def test_input_after_the_end_is_refused():
    with pytest.raises(BadFile, match="already won"):
        reopened(run_file(1, 1).read_text() + "5 left")
    with pytest.raises(BadFile, match=r"Line 3: The run is won after \d+ steps"):
        reopened(f"Game: ninja\nStage: {stage_value(parse_stage(OLD_DUEL))}\n99999999999 throw")


WORDS = [
    "7",
    "50",
    "-1",
    "2.5",
    "²",
    "right",
    "jump",
    "assists",
    "god",
    "go on",
    "hearts",
    "speed",
    "\n",
    "\x85",
]


@given(st.lists(st.sampled_from(WORDS), max_size=8))
def test_any_events_replay_or_are_refused_with_a_line(words):
    record = parse_record("Game: ninja\n" + " ".join(words))
    try:
        GAME.replay(record)
    except BadFile as error:
        assert error.line in [event.number for event in record.events]  # noqa: PT017


@pytest.mark.parametrize(
    ("name", "steps", "health"),
    [("stage-1.txt", 8427, 6), ("stage-2.txt", 7785, 4), ("stage-3.txt", 8205, 3)],
)
def test_a_record_of_physics_1_ends_the_same_in_every_release(name, steps, health):
    world = from_record(load_record(Path(__file__).parent / "fixtures" / name)).world
    assert (world.outcome, world.steps, world.health) == ("won", steps, health)


MOAT = text_of(".S..C" + "." * 29, *["#" * 30 + "~~~~"] * 2)


def drowned(physics=2):
    text = MOAT.replace("format = 2", f"format = {physics}")
    run = feed(Run(parse_stage(text), 4, seed=1, physics=physics), [Hold(RIGHT, 600)])
    assert run.world.outcome == "lost"
    return run


@pytest.mark.parametrize("physics", [1, 2])
def test_a_lost_run_goes_on_from_its_checkpoint_with_its_starting_hearts_as_assisted(physics):
    run = reopened(f"{to_record(drowned(physics), 'Ada')}Go  On\n60\n")
    world, summary = run.world, summarise(run)
    assert (world.hero.x, world.health) == (run.stage.checkpoints[1].x, 6)
    assert (summary.finished, summary.helped) == (False, {0})
    assert reopened(str(to_record(run, "Ada"))).world == world


def test_a_playback_does_not_stop_at_a_loss_that_was_gone_on_from():
    run = drowned()
    run.go_on()
    playback = Playback(feed(run, [Hold(RIGHT, 600)]))
    while not playback.world.outcome:
        playback.step()
    assert playback.world == run.world


def test_only_a_run_that_is_out_of_hearts_goes_on():
    with pytest.raises(BadFile, match="Line 3: Only a run that is out of hearts"):
        reopened("Game: ninja\n5 right\ngo on")
    run = Run(built_in(1), 1, seed=1)
    run.world.steps = LONGEST_RUN - 1
    run.step(0)
    run.go_on()
    assert run.world.outcome == "lost"
