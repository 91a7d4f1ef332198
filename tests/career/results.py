"""Stores results of any shape, without playing for them."""

from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.summary import Summary


def note(store, game, scores, *, seed=1, winners=None, helped="", finished=True, **options):
    """Store a game. `scores` is by name, and the highest wins unless `winners` are named."""
    names = list(scores)
    best = [name for name in names if scores[name] == max(scores.values())]
    won = tuple(map(names.index, best if winners is None else winners.split()))
    seats = frozenset(map(names.index, helped.split()))
    record = Record(game, options, tuple(map(Player.read, names)), seed).with_help(seats)
    save = store.save()
    save.write(record, Summary(str(options), finished, tuple(scores.values()), won, seats))
    return save.id
