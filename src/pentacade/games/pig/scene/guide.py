"""The guided first game: a race to 30, with one turn lost to a 1."""

from pentacade.core.voices import dice, say
from pentacade.games.pig.scene.table import PigScene
from pentacade.kit.table.guide import LEARNER, RIVAL, Beat, Guide
from pentacade.kit.table.saying import Said


def _roll(said: Said, face: int, meanwhile: Said = "", *then: str) -> Beat[PigScene]:
    return Beat(said, lambda table: table.roll, (str(face), *then), meanwhile, letter="r")


def _hold(said: Said, meanwhile: Said, *then: str) -> Beat[PigScene]:
    return Beat(said, lambda table: table.hold, then, meanwhile)


def _rival_rolls(*faces: int) -> list[str]:
    return [step for face in faces for step in ("roll", str(face))]


ONE = dice(1)

GUIDE = Guide(
    table=PigScene,
    stage=lambda table: table.plan.talk,
    options={"goal": "30"},
    players=(LEARNER, RIVAL),
    beats=(
        _roll("Race your pig to the flag. Press Roll!", 5),
        _roll(say(dice(5), " is 5 points. Roll for more!"), 6),
        _hold(
            say(dice(5, 6), " is 11. Hold to keep them."),
            "Your 11 are safe. Now Truffle rolls.",
            *_rival_rolls(4, 5),
            "hold",
        ),
        _roll("Your turn again. Roll!", 3),
        _roll(
            say("Only ", dice(3), ". Risk another roll!"),
            1,
            say("Oh no! A ", ONE, " loses this turn's points."),
            *_rival_rolls(2, 4),
            "hold",
        ),
        _roll("The 11 that you held are still safe. Roll!", 6),
        _roll(say(dice(6), " is good. Once more!"), 5),
        _hold(
            say("A ", ONE, " would lose all these. Hold!"),
            say("Will greedy Truffle roll a ", ONE, "?"),
            *_rival_rolls(6, 5, 1),
        ),
        _roll(say("Truffle's ", ONE, " lost 11! You need 8."), 4),
        _roll("Just 4 more. Roll!", 4),
    ),
    cheer="You reached the flag. You win!",
    moral=say("Roll for points, and hold before a ", ONE, " comes. A real race is to 100."),
)
