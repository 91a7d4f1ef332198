"""Runs as records. Each event is some steps with the buttons held, or a choice of help.

42 right
12 right jump
assists god hearts 7 speed 50
30
go on
"""

import re
import zlib
from collections.abc import Iterator
from functools import lru_cache

from pentacade.core.errors import BadFile, IllegalMove, UnreadableMove
from pentacade.core.options import whole_number
from pentacade.core.players import Player
from pentacade.core.record import Line, Record, at_line, plain
from pentacade.core.summary import Mark, Summary
from pentacade.core.words import listed, plural, quoted
from pentacade.games.ninja.run import GoOn, Hold, Input, Run, can_go_on
from pentacade.games.ninja.stages import REVISIONS, built_in, stage_of, stage_value
from pentacade.games.ninja.world import PHYSICS
from pentacade.games.ninja.world.buttons import BUTTONS
from pentacade.games.ninja.world.difficulty import MOST_HEARTS
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import FULL_SPEED, SLOWEST_SPEED, Assists, World

SECONDS = "seconds"  # the name of the high-score table
COINS, SCROLLS, DAMAGE = "coins", "scrolls", "damage"  # marks that have no table
FIRST_PHYSICS = {1: 1, 2: 2}  # that can play a stage, by the format of its file
GO_ON = "go on"
ASSISTS = re.compile(r"assists( god)?(?: hearts ([0-9]{1,9}))?(?: speed ([0-9]{1,9}))?")


def to_record(run: Run, player: Player | str) -> Record:
    """Write down a run, finished or not."""
    options = {"stage": stage_value(run.stage), "difficulty": str(run.difficulty)}
    if run.stage.number is not None:
        options["revision"] = str(run.stage.revision)
    return Record(
        game="ninja",
        options=options | {"physics": str(run.physics)},
        players=(Player(player) if isinstance(player, str) else player,),
        seed=run.seed,
        assisted=run.world.assisted,
        events=tuple(map(_line, run.inputs)),
    )


@lru_cache(maxsize=4096)  # A run is written whole every few seconds, within a frame.
def _line(entry: Input) -> Line:
    return Line(write_input(entry))


def from_record(record: Record) -> Run:
    """Play a record whose headers are complete. An unfinished run can then simply go on."""
    stage = _stage(record)
    run = Run(stage, int(record.options["difficulty"]), record.seed or 0, _physics(record, stage))
    run.world.assisted = record.assisted
    for line in record.events:
        with at_line(line.number):
            _play(run, read_input(plain(line.text)))
    return run


def summarise(run: Run) -> Summary:
    """Say what a run comes to. Its score is its time, which is a mark only after a win."""
    world = run.world
    won, seconds = world.outcome == "won", round(world.seconds, 2)
    return Summary(
        ruleset=ruleset(run.stage, run.difficulty, run.physics),
        finished=world.outcome is not None,
        scores=(seconds,),
        winners=(0,) if won else (),
        helped=frozenset({0} if world.assisted else ()),
        marks=tuple(marks_of(world)),
        progress=world.progress,
    )


def marks_of(world: World) -> Iterator[Mark]:
    """Give a win's time, and all that medals need, so that no run is played again for them."""
    if world.outcome == "won":
        yield Mark(0, round(world.seconds, 2), SECONDS, lower_is_better=True)
    if world.outcome and world.stage.number and world.physics > 1:
        yield Mark(0, world.coins, COINS, listed=False)
        yield Mark(0, sum(1 << place for place in world.scrolls), SCROLLS, listed=False)
        yield Mark(0, world.damage, DAMAGE, listed=False)


def ruleset(stage: Stage, difficulty: int, physics: int = PHYSICS) -> str:
    """Name a table of best times. An edit or new physics starts another, so ghosts stay true."""
    if stage.number is None:
        name = f"{stage.name} ({zlib.crc32(stage.source.encode()):08x})"
    else:
        name = f"stage {stage.number}" + (f".{stage.revision}" if stage.revision > 1 else "")
    later = f", physics {physics}" if physics > FIRST_PHYSICS[stage.file_format] else ""
    return f"{name}, difficulty {difficulty}{later}"


def _stage(record: Record) -> Stage:
    stage = stage_of(record.options["stage"])
    if stage.number is None:
        return stage
    return built_in(stage.number, _version(record, "revision", REVISIONS[stage.number]))


def _physics(record: Record, stage: Stage) -> int:
    first = FIRST_PHYSICS[stage.file_format]
    physics = _version(record, "physics", PHYSICS, first)
    if physics < first:
        reason = f"This stage needs physics {first} or later. Correct the Physics line."
        raise BadFile(reason, record.header_lines.get("physics"))
    return physics


def _version(record: Record, header: str, latest: int, first: int = 1) -> int:
    """Read a version. Left out, it is the first for inputs, whose meaning must never move.

    A record with no inputs is a new run, and gets the latest.
    """
    usual = first if record.events else latest
    text, line = record.options.get(header, str(usual)), record.header_lines.get(header)
    version, name = whole_number(text), header.capitalize()
    if version is None or version < 1:
        raise BadFile(f"{name} must be a version such as {latest}, not {quoted(text)}.", line)
    if version > latest:
        raise BadFile(f"{name} {version} comes from a newer Pentacade. Update to open it.", line)
    return version


def _play(run: Run, entry: Input) -> None:
    if isinstance(entry, GoOn):
        if not can_go_on(run.world):
            raise IllegalMove("Only a run that is out of hearts can go on. Remove this line.")
        run.go_on()
        return
    if run.world.outcome:
        raise IllegalMove(f"The run is already {run.world.outcome}. Remove the lines from here on.")
    if isinstance(entry, Assists):
        run.assist(entry)
        return
    for played in range(entry.steps):
        if run.world.outcome:
            after = plural(played, "step")
            raise IllegalMove(f"The run is {run.world.outcome} after {after} of this line.")
        run.step(entry.buttons)


def write_input(entry: Input) -> str:
    """Write one line of a record."""
    if isinstance(entry, GoOn):
        return GO_ON
    if isinstance(entry, Assists):
        god = " god" if entry.god else ""
        return f"assists{god} hearts {entry.hearts} speed {entry.speed}"
    held = (name for name, button in BUTTONS.items() if entry.buttons & button)
    return " ".join([str(entry.steps), *held])


def read_input(text: str) -> Input:
    """Read one line of a record, or raise with the cause."""
    if text == GO_ON:
        return GoOn()
    if found := ASSISTS.fullmatch(text):
        return _assists(found)
    count, *names = text.split(" ")
    steps = whole_number(count)
    if steps is None or steps < 1:
        raise UnreadableMove(
            f"{quoted(text)} is no input. Write steps and buttons, as in '12 right jump', "
            "or assists, as in 'assists god hearts 7 speed 50'."
        )
    for name in names:
        if name not in BUTTONS:
            raise UnreadableMove(f"{quoted(name)} is no button. Use {listed(BUTTONS, 'or')}.")
    return Hold(sum(BUTTONS[name] for name in set(names)), steps)


def _assists(found: re.Match[str]) -> Assists:
    assists = Assists(bool(found[1]), int(found[2] or 0), int(found[3] or FULL_SPEED))
    if assists.hearts > MOST_HEARTS or not SLOWEST_SPEED <= assists.speed <= FULL_SPEED:
        raise IllegalMove(
            f"Assists give at most {MOST_HEARTS} hearts, "
            f"and a speed from {SLOWEST_SPEED} to {FULL_SPEED}."
        )
    return assists
