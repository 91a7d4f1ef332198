"""Wins a small stage in a program that runs elsewhere, with its clock stopped between inputs."""

from pentacade.games.ninja.solver.search import find_win
from pentacade.games.ninja.stagefile.reader import parse_stage
from tests.games.ninja.yard import text_of

# The wall is too high for a jump, so the way to the boss is by wall jumps.
SHAFT = text_of(
    "..#" + "." * 21 + "B.....",
    *["..#..." + "#" * 24] * 4,
    *["......" + "#" * 24] * 2,
    "S....." + "#" * 24,
    "#" * 30,
)


def let_pass(python, steps):
    python(f"any(app.step(1 / 60) for _ in range({steps}))")


def win(python, hold):
    """Play the open run as the solver would, and return what its results page says.

    `python` evaluates an expression in the program. `hold` makes the real keys or fingers hold
    some buttons, and returns when the program has heard of it.
    """
    difficulty, seed = python("app.scene.run.difficulty"), int(python("str(app.scene.run.seed)"))
    run = find_win(parse_stage(SHAFT), difficulty, seed)
    for buttons, steps in run.inputs:
        hold(buttons)
        let_pass(python, steps)
    assert python("repr(app.scene.run.inputs)") == repr(run.inputs)
    hold(0)
    let_pass(python, 180)
    return python("app.scene.describe()")
