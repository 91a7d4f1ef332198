"""What a device keeps of rooms: the tokens of its seats, and finished games."""

import secrets
from dataclasses import replace
from urllib.parse import urlsplit

from pentacade import catalog
from pentacade.core.match import AnyMatch
from pentacade.core.players import Player, tidy_name, without_bot_files
from pentacade.core.record import parse_record
from pentacade.core.saves import Saves
from pentacade.rooms.links import Link

TOKEN_BYTES = 18


def token_for(saves: Saves, link: Link, player: Player | None) -> str:
    """Return a person's token for a room. It is stored before any server can know it."""
    name = f"as {tidy_name(player.name).casefold()}" if player else "watching"
    key = f"room {urlsplit(link.server).hostname} {link.code} {name}"
    if (token := saves.recall(key)) is None:
        saves.remember(key, token := secrets.token_urlsafe(TOKEN_BYTES))
    return token


def whole_match(text: str) -> AnyMatch:
    """Play a server's record through. A server cannot make this device run a file."""
    record = parse_record(text)
    return catalog.match_of(replace(record, players=without_bot_files(record.players)))


def keep_once(saves: Saves, match: AnyMatch) -> int | None:
    """Put a finished game in the history unless it is there, and return its id."""
    record = match.record()
    for saved in saves.games(match.game.id, finished=True, seed=match.seed):
        if saved.players == match.players and saves.record(saved.id).events == record.events:
            return saved.id
    save = saves.save()
    save.write(record, match.summary())
    return save.id
