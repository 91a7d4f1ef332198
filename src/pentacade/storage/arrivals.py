"""Taking in an archive's people, who may be here already, and even under other names."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from sqlite3 import Connection

from pentacade.core.own_stages import OwnStage
from pentacade.core.players import Player, recast
from pentacade.core.record import parse_record
from pentacade.storage.archive import Archive, KeptGame
from pentacade.storage.cups import add_cup
from pentacade.storage.deletions import undo_deletions
from pentacade.storage.profiles import add_person, admit, find_person
from pentacade.storage.recasting import recast_record
from pentacade.storage.seats import sitter
from pentacade.storage.stages import Arrival, owner_here, put_stage


def names_here(
    db: Connection, games: Iterable[KeptGame], stages: Iterable[OwnStage]
) -> dict[str, str]:
    """Map names in `casefold` that nobody here has to whoever has their seat, or their stage."""
    stored = dict(db.execute("SELECT revision, id FROM games").fetchall())
    names: dict[str, str] = {}
    for stage in stages:
        if (owner := owner_here(db, stage)) and find_person(db, stage.owner) is None:
            names[stage.owner.casefold()] = owner
    for game in games:
        if game.revision not in stored:
            continue
        for theirs, ours in zip(*sitters(db, stored[game.revision], game), strict=False):
            differs = theirs.name.casefold() != ours.name.casefold()
            is_pair = theirs.has_profile and ours.has_profile
            if differs and is_pair and find_person(db, theirs.name) is None:
                names[theirs.name.casefold()] = ours.name
    return names


def sitters(db: Connection, saved_id: int, game: KeptGame) -> tuple[list[Player], list[Player]]:
    """List the players of an arriving game, and those of its stored twin."""
    query = "SELECT name, strategy FROM seats WHERE game_id = ? ORDER BY seat"
    ours = [sitter(seat) for seat in db.execute(query, (saved_id,)).fetchall()]
    return [*parse_record(game.record).players], ours


def write_people(db: Connection, archive: Archive, names: Mapping[str, str]) -> None:
    """Add the people, their cups and what they have seen. What has been chosen here stays."""
    had_nobody = db.execute("SELECT 1 FROM profiles").fetchone() is None
    for person in archive.profiles:
        name = person if isinstance(person, str) else person.name
        if name.casefold() in names or not Player(name).has_profile:
            continue
        # An empty database takes all as they come, so that a mended one is like the old.
        here = None if had_nobody else find_person(db, name)
        if isinstance(person, str):
            admit(db, name)
        elif here is None:
            add_person(db, person)
        else:
            query = "SELECT 1 FROM seats WHERE name = ? AND strategy IS NULL"
            has_played = db.execute(query, (here.name,)).fetchone()
            settings = {**person.settings, **here.settings}
            add_person(
                db, replace(here if has_played else person, name=here.name, settings=settings)
            )
    for cup in archive.cups:
        add_cup(db, cup.recast(names))
    db.executemany(
        "INSERT OR IGNORE INTO sightings VALUES (?, ?, ?)",
        [
            (s.game, str(s.seed), names.get(s.player.casefold(), s.player))
            for s in archive.sightings
        ],
    )


def write_stages(
    db: Connection, stages: Iterable[OwnStage], names: Mapping[str, str]
) -> Counter[Arrival]:
    """Add the stages, or the edits of them, that are not here yet."""
    owned = [replace(s, owner=names.get(s.owner.casefold(), s.owner)) for s in stages]
    undo_deletions(db, owned)
    return Counter(put_stage(db, stage) for stage in owned)


def renamed(game: KeptGame, names: Mapping[str, str]) -> KeptGame:
    """Return a game, with its grades and puzzles, under other names."""
    before = parse_record(game.record).players
    seats = zip(before, recast(before, names), strict=True)
    now = {old.name.casefold(): new.name for old, new in seats}
    return replace(
        game,
        record=recast_record(game.record, names),
        grades=[replace(grade, player=now[grade.player.casefold()]) for grade in game.grades],
        puzzles=[
            replace(p, player=now[p.player.casefold()], record=recast_record(p.record, names))
            for p in game.puzzles
        ],
    )
