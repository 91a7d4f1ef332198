"""Short ways to reach a position."""

from functools import cache

from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.games.yahtzee.game import GAME
from pentacade.games.yahtzee.position import read_position
from pentacade.games.yahtzee.scoring import BOXES, Box
from tests.conformance import play_out


def played(*moves, rules="classic", names=("Ada",), seed=1):
    match = Match.new(GAME, {"rules": rules}, [Player.read(name) for name in names], seed)
    for move in moves:
        match.play(move)
    return match


@cache
def gambled():
    """Play a game in which Ben once gives up 4.8 points, to win 59% of the time and not 50%."""
    return play_out(played(names=("Ada", "Ben"), seed=18), "champion")


def turns(**boxes):
    """Spell turns of one roll: `turns(sixes=11666)`."""
    return [move for box, dice in boxes.items() for move in (f"roll {dice}", f"score {box}")]


def position(dice, rolls_left=2, card="", rules="classic"):
    return read_position(dice, rolls_left, card, rules)


def all_but(*free):
    used = [box for box in BOXES if box not in free]
    return ",".join(f"{box.word}={5 if box is Box.CHANCE else 0}" for box in used)
