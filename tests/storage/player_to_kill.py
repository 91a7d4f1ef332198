"""Plays saved games without end, and shows each move after making it, as a front end does."""

import sys
from itertools import count

from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.thinking import InlineThinker
from pentacade.games.pig.game import GAME
from pentacade.session.events import Moved
from pentacade.session.session import Session
from pentacade.storage import Store

store = Store()
for seed in count(int(sys.argv[1])):
    match, save = Match.new(GAME, {"goal": "10"}, [Player(), Player()], seed), store.save()
    session = Session(match, InlineThinker(), save)
    while not match.finished:
        if not session.advance():
            session.move(match.seat, match.rng().choice(match.pending.moves))
        for event in session.events():
            if isinstance(event, Moved):
                print(save.id, event.move, flush=True)
