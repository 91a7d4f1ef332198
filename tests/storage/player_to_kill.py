"""Plays saved games without end, and shows each move after making it, as a front end does."""

import sys
from itertools import count

from pentacade.core.match import Match
from pentacade.core.rules import Chance
from pentacade.games.pig.game import GAME
from pentacade.storage import Store

store = Store()
for seed in count(int(sys.argv[1])):
    match, save = Match.new(GAME, {"goal": "10"}, seed=seed), store.save()
    match.keep_in(save)
    while not match.finished:
        if isinstance(match.pending, Chance):
            step = match.draw()
        else:
            step = match.play(match.rng().choice(match.pending.moves))
        print(save.id, step.move, flush=True)
