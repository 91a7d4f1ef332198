"""Stores what a run came to, without the minutes of play that a real one takes."""

from pentacade.games.ninja.records import summarise, to_record
from pentacade.games.ninja.run import Run
from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.world import PHYSICS
from pentacade.games.ninja.world.units import SECOND


def keep_feat(
    store,
    person,
    stage,
    difficulty=3,
    seconds=200.0,
    *,
    coins=0,
    scrolls=(),
    damage=1,
    outcome="won",
    assisted=False,
    revision=None,
):
    """Its record has no inputs, so it can be neither raced nor restored."""
    stage = built_in(stage, revision)
    run = Run(stage, difficulty, seed=7, physics=1 if stage.file_format == 1 else PHYSICS)
    world = run.world
    world.steps, world.outcome, world.assisted = round(seconds * SECOND), outcome, assisted
    world.coins, world.damage = coins, damage
    world.taken = frozenset(stage.scrolls[place] for place in scrolls)
    save = store.save()
    save.write(to_record(run, person), summarise(run))
    return save.id
