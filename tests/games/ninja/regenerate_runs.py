"""Solves every built-in stage at every difficulty: python -m tests.games.ninja.regenerate_runs"""

from pathlib import Path

from pentacade.core.progress import unwatched
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.stages import STAGE_NUMBERS
from pentacade.games.ninja.world.difficulty import LEVELS

COMBINATIONS = [(stage, level) for stage in STAGE_NUMBERS for level in LEVELS]


def run_file(stage, level):
    return Path(__file__).parent / "runs" / f"stage-{stage}-difficulty-{level}.txt"


if __name__ == "__main__":
    for stage, level in COMBINATIONS:
        answer = GAME.solve({"stage": str(stage), "difficulty": str(level)}, level, True, unwatched)
        run_file(stage, level).write_text(str(answer.record), encoding="utf-8", newline="\n")
        print(f"Stage {stage}, difficulty {level}: {answer.fields['value']} seconds")
