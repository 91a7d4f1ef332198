"""What a device keeps of rooms: the tokens of its seats, and finished games."""

import secrets
from dataclasses import replace
from urllib.parse import urlsplit

from pentacade import catalog
from pentacade.core.match import AnyMatch
from pentacade.core.players import Player, recast, tidy_name, without_bot_files
from pentacade.core.record import parse_record
from pentacade.core.saves import Saves
from pentacade.rooms.links import Link
from pentacade.session.repeats import who_has_seen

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
    players = tuple(replace(p, remote=p.is_person) for p in without_bot_files(record.players))
    return catalog.match_of(replace(record, players=players))


def keep_once(saves: Saves, match: AnyMatch, seat: int, name: str) -> int | None:
    """Make a finished game someone's own, put it in the history once, and return its id.

    They keep their own name, which in the room may have been another's. Only this device knows
    whether they had met the game's luck before, which counts as help.
    """
    players = [replace(p, remote=False) if n == seat else p for n, p in enumerate(match.players)]
    own = {p.name.casefold(): tidy_name(name) or p.name for p in players if p.is_local}
    match.players = recast(players, own)
    for saved in saves.games(match.game.id, finished=True, seed=match.seed):
        is_twin = saved.players == match.players and saved.players[seat].is_local
        if is_twin and saves.record(saved.id).events == match.record().events:
            match.helped = set(saved.helped)
            return saved.id
    if match.players[seat].name.casefold() in who_has_seen(match, saves):
        match.helped.add(seat)
    save = saves.save()
    save.write(match.record(), match.summary())
    return save.id
