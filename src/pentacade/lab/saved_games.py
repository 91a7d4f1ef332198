"""`--save-games`: each strategy's costliest and forfeited games, as records."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from pentacade.botfile.fault import one_line
from pentacade.core.errors import BadOption
from pentacade.core.match import Match
from pentacade.core.output_files import File, check_writable, write_text
from pentacade.core.players import Player, named_apart
from pentacade.core.rules import Chance
from pentacade.core.textfile import typed_path
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.coaching import COACHED_GAMES, TIE
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import PERFECT, Entrant
from pentacade.lab.lockstep_referee import finished_games
from pentacade.lab.scoreboard import Transcript
from pentacade.lab.tournament import Tournament
from pentacade.lab.workers import Workers

COSTLIEST_GAMES = 3
LONGEST_STEM = 60  # characters
MARK = "# Saved by the lab."


@dataclass(frozen=True)
class SavedGame:
    """A game, and why it is worth a look."""

    game: Transcript
    note: str


def make_folder(folder: File) -> Path:
    """Make sure now, and not after the games, that records can be written."""
    path = typed_path(os.fspath(folder))
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadOption(f"The folder {folder} cannot be made: {error.strerror}.") from None
    check_writable(path / "game.txt")
    return path


def find_costliest(tournament: Tournament, games: int, workers: Workers) -> list[list[SavedGame]]:
    """List each entrant's costliest games."""
    jobs = [partial(_costliest, tournament.conditions, e, games) for e in tournament.entrants]
    return list(workers.gather("Finding the costliest games", jobs, tournament.progress))


def _costliest(
    conditions: Conditions, entrant: Entrant, games: int, bot_cache: BotCache
) -> list[SavedGame]:
    """Of the games that the coach goes through, keep those in which most was given away."""
    if entrant.retired or entrant.player == PERFECT:
        return []
    coach = conditions.game.coaching.coach(conditions.options)

    @cache
    def loss(view: Any, move: object) -> float:
        bot_cache.raise_if_closed()
        return coach.advise(view).loss(move)

    played = finished_games(conditions, entrant, min(games, COACHED_GAMES), bot_cache)
    priced = [(sum(loss(*choice) for choice in game.choices), game) for game in played]
    lineup = [entrant, Entrant(PERFECT, PERFECT)]
    return [
        SavedGame(
            Transcript.of(game, lineup),
            f"{entrant.name} gave away {conditions.game.scale.amount(cost)} in this game.",
        )
        for cost, game in sorted(priced, key=lambda pair: -pair[0])[:COSTLIEST_GAMES]
        if cost > TIE
    ]


def write_games(
    folder: Path, tournament: Tournament, costliest: Sequence[Sequence[SavedGame]]
) -> Iterator[Path]:
    """Write each entrant's games in place of its earlier ones, and yield the files."""
    for place, stem in enumerate(_stems(tournament.entrants)):
        forfeited = [
            SavedGame(game, f"The next move forfeited it. {game.fault}")
            for games in tournament.board.lines[place].forfeits.games.values()
            for game in games
        ]
        kinds = {"costliest": costliest[place] if costliest else (), "forfeit": forfeited}
        for kind, games in kinds.items():
            _remove_earlier(folder, f"{stem}-{kind}-")
            for number, saved in enumerate(games, start=1):
                path = folder / f"{stem}-{kind}-{number}.txt"
                write_text(path, _record(tournament.conditions, saved))
                yield path


def _short_name(name: str) -> str:
    return re.split(r"[/\\]", name)[-1]


def _stems(entrants: Sequence[Entrant]) -> list[str]:
    """Start each entrant's file names in a way that is its own, on every system."""
    stems: dict[str, str] = {}
    for entrant in entrants:
        words = re.findall(r"\w+", re.sub(r"(?i)\.py\b", "", _short_name(entrant.name)))
        stem = base = "-".join(words)[:LONGEST_STEM] or "bot"
        copy = 1
        while stem.casefold() in stems:
            copy += 1
            stem = f"{base}-{copy}"
        stems[stem.casefold()] = stem
    return list(stems.values())


def _remove_earlier(folder: Path, start: str) -> None:
    """Remove what an earlier run saved, or a bot that was mended would still seem to forfeit."""
    for path in folder.glob(f"{start}*.txt"):
        if path.stem.removeprefix(start).isdecimal() and path.is_file():
            with path.open("rb") as file:
                is_ours = file.read(len(MARK)) == MARK.encode()
            if is_ours:
                path.unlink()


def _record(conditions: Conditions, saved: SavedGame) -> str:
    """Play a game again from its seed. A bot is seated as a person, who can then play on for it."""
    game = saved.game
    players = named_apart([Player(_short_name(p.name), p.strategy) for p in game.players])
    match = Match(conditions.game, conditions.options, players, game.seed)
    moves = iter(game.moves)
    while not match.finished:
        if isinstance(match.pending, Chance):
            match.draw()
        elif (move := next(moves, None)) is not None:
            match.play(move)
        else:
            break
    return f"{MARK} {one_line(saved.note)}\n{match.record()}"
