"""Results that must not depend on which Python works them out. Both run this very file."""

import json
from dataclasses import asdict

from pentacade import catalog
from pentacade.core.options import with_defaults
from pentacade.core.progress import unwatched
from pentacade.core.record import parse_record
from pentacade.core.review import review


def replayed(text, progress=unwatched):
    record = parse_record(text)
    return json.dumps(asdict(catalog.game_of(record).replay(record)), default=sorted)


def reviewed(text, progress=unwatched):
    splits = review(catalog.match_of(parse_record(text)), progress).splits
    return json.dumps([asdict(split) for split in splits])


def advised(question, progress=unwatched):
    game_id, options, position = json.loads(question)
    game = catalog.find(game_id)
    position = with_defaults(game.position, position)
    return json.dumps(game.advise(game.settle(options), position, progress).fields)
