"""The guided first game: the last three rounds of a close one."""

from collections.abc import Iterator
from functools import partial

from pentacade.core.voices import dice, say
from pentacade.games.yahtzee.scene.table import YahtzeeScene
from pentacade.games.yahtzee.scoring import Box
from pentacade.kit.table.guide import LEARNER, RIVAL, Beat, Guide
from pentacade.kit.table.saying import Said
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import Widget

EARLIER_ROUNDS = {  # The rival's dice, and then the learner's.
    Box.ONES: ("11245", "11123"),
    Box.TWOS: ("22224", "22214"),
    Box.THREES: ("33315", "33356"),
    Box.FOURS: ("44436", "44412"),
    Box.FIVES: ("55512", "55526"),
    Box.THREE_OF_A_KIND: ("55524", "44426"),
    Box.FOUR_OF_A_KIND: ("33336", "22225"),
    Box.SMALL_STRAIGHT: ("23455", "12346"),
    Box.LARGE_STRAIGHT: ("12345", "23456"),
    Box.CHANCE: ("24566", "13456"),
}


def _turn(faces: str, box: Box) -> tuple[str, str]:
    return f"roll {faces}", f"score {box.word}"


def _opening() -> Iterator[str]:
    for box, throws in EARLIER_ROUNDS.items():
        for faces in throws:
            yield from _turn(faces, box)
    yield from _turn("66612", Box.SIXES)


def _roll(said: Said, faces: str) -> Beat[YahtzeeScene]:
    return Beat(said, lambda table: table.controls.roller, [f"roll {faces}"])


def _hold(said: Said, place: int) -> Beat[YahtzeeScene]:
    return Beat(said, lambda table: table.controls.dice[place])


def _way_to_score(box: Box, table: YahtzeeScene) -> Widget:
    controls = table.controls
    return controls.scorer if controls.scorer.usable else controls.rows[box]


def _score(said: Said, box: Box, meanwhile: Said = "", *then: str) -> Beat[YahtzeeScene]:
    return Beat(said, partial(_way_to_score, box), then, meanwhile, until_move=True)


def _stage(table: YahtzeeScene) -> Rect:
    places = table.scenery.places
    return places.speech.union((places.tray.area.left, places.speech.top, 1, 1))


GUIDE = Guide(
    table=YahtzeeScene,
    stage=_stage,
    options={},
    players=(RIVAL, LEARNER),
    opening=tuple(_opening()),
    beats=(
        _roll("Fill your last three boxes to win. Roll!", "62614"),
        _hold(say("Collect sixes. Press a ", dice(6), " to hold it."), 0),
        _hold(say("Hold the other ", dice(6), " too."), 2),
        _roll(say(dice(6, 6), " stay. Roll the rest!"), "63665"),
        _hold(say("Another ", dice(6), "! Hold it."), 3),
        _roll("You get three rolls. This is the last!", "66662"),
        _score(
            say(dice(6, 6, 6, 6), " is 24. Score it in Sixes."),
            Box.SIXES,
            "63 in Ones to Sixes wins a bonus! Now Truffle.",
            *("roll 44135", "keep 44", "roll 44411"),
            "score full-house",
        ),
        _roll("Each box is used once. Two to go!", "33355"),
        _score(
            say(dice(3, 3, 3, 5, 5), " is a Full house. Score it!"),
            Box.FULL_HOUSE,
            "If no box fits, one gets a 0. Watch Truffle.",
            *("roll 22146", "keep 22", "roll 22235", "keep 222", "roll 22216"),
            "score yahtzee",
        ),
        _roll("Your last box needs five alike. Roll!", "41442"),
        _hold(say("Hold all of ", dice(4, 4, 4), "."), 0),
        _hold(say("The next ", dice(4), "."), 2),
        _hold(say("And the last ", dice(4), "."), 3),
        _roll(say("Roll for two more ", dice(4), "!"), "44444"),
        _score(say(dice(4, 4, 4, 4, 4), " Yahtzee! Score 50."), Box.YAHTZEE),
    ),
    cheer="You have the most points. You win!",
    moral=say("Roll, hold the dice you like, and fill one box each turn. A game has 13 turns."),
)
