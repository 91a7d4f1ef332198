"""Ninja Fight, as the arcade sees it. The world is imported on use, to keep the lobby quick."""

import re
from dataclasses import replace
from pathlib import Path

from pentacade.core.game import Answer, Game
from pentacade.core.options import ChoiceOrFile, Flag, Number, Options, Whole
from pentacade.core.progress import Progress
from pentacade.core.record import Record
from pentacade.core.summary import Summary

LONGEST_PACKED = 1_250_000  # characters: the largest stage in base 32, if it does not compress
ROAD = (1, 4, 2, 5, 3, 6)  # the stages, in the order in which they lie on the map
FIRST_RELEASED = (1, 2, 3)
# The name of a built-in stage's table of best times: its number, any revision, and a difficulty.
BUILT_IN = re.compile(r"stage ([1-6])(\.\d+)?, difficulty (\d{1,2})(?:, physics \d+)?")


def _load(path: Path) -> str:
    from pentacade.games.ninja.stages import load_stage, stage_value

    return stage_value(load_stage(path))


def _check(value: str) -> str:
    from pentacade.games.ninja.stages import stage_of

    stage_of(value)
    return value.lower()


STAGE = ChoiceOrFile(
    "stage",
    "A built-in stage's number, or a TOML stage file.",
    default="1",
    choices={
        "1": "Moonlit Rooftops",
        "2": "Misty Bamboo River",
        "3": "Frostwind Fortress",
        "4": "Lantern Pagoda",
        "5": "Thunder Falls",
        "6": "Icicle Pass",
    },
    longest=LONGEST_PACKED,
    suffix=".toml",
    load=_load,
    check=_check,
)
DIFFICULTY = Whole(
    "difficulty", "1 suits a young child, and 10 is hard.", default="3", least=1, most=10
)


class NinjaFight(Game):
    """The platform game. It has no moves to rank: its advice is the next difficulty."""

    score_unit = ("second", "seconds")
    options = (STAGE, DIFFICULTY)
    solve_options = (Flag("scrolls", "Take every scroll on the way."),)
    other_headers = ("revision", "physics")
    position = (
        Flag("won", "The run was won."),
        Flag("lost", "The run was lost."),
        Number("minutes", "Play time without pauses, such as 2.5.", least=0, most=120),
        Whole("hearts", "Hearts left.", default="0", least=0, most=7),
        Whole("health", "Health left, if not 3 for each heart.", default="", least=0, most=21),
        Whole("damage", "Health lost, even if regained.", default="0", least=0, most=9999),
        Number("progress", "How far a lost run got, from 0 to 1.", default="0.5", least=0, most=1),
    )

    def complete(self, record: Record) -> Record:
        # The seed times the boss, so inputs without one must always meet the same.
        seed = 0 if record.seed is None and record.events else record.seed
        return replace(super().complete(record), seed=seed)

    def ruleset(self, options: Options) -> str:
        from pentacade.games.ninja.records import ruleset
        from pentacade.games.ninja.stages import stage_of

        return ruleset(stage_of(options["stage"]), int(options["difficulty"]))

    def table_heading(self, ruleset: str) -> tuple[tuple[int, ...], str]:
        """Put the map's stages first, then those of release 1.0.0, and then people's own."""
        if not (found := BUILT_IN.fullmatch(ruleset)):
            return (2,), ruleset
        number, level = int(found[1]), int(found[3])
        old = number in FIRST_RELEASED and not found[2]
        title = f"{STAGE.choices[found[1]]}{' (1.0.0)' * old}, difficulty {level}"
        return (old, ROAD.index(number), level), title

    def replay(self, record: Record) -> Summary:
        from pentacade.games.ninja.records import from_record, summarise

        return summarise(from_record(self.complete(record)))

    def advise(self, options: Options, position: Options, progress: Progress) -> Answer:
        from pentacade.games.ninja.answers import advise

        return advise(options, position)

    def solve(self, options: Options, seed: int, fresh: bool, progress: Progress) -> Answer:
        from pentacade.games.ninja.answers import solve

        return solve(options, seed, progress)  # Nothing is stored, so every search is fresh.


GAME = NinjaFight()
