"""Checking what a new room is to play. Options are only ever data: none is taken as a path."""

from collections.abc import Sequence
from dataclasses import replace

from pentacade import catalog
from pentacade.core.errors import BadOption
from pentacade.core.game import Game
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.core.progress import Progress, unwatched
from pentacade.core.table_game import TableGame
from pentacade.core.words import plural, quoted
from pentacade.rooms import limits
from pentacade.rooms.cup import cup_setup
from pentacade.rooms.messages import Setup


def checked(setup: Setup, progress: Progress = unwatched) -> Setup:
    """Return a set-up with its options settled, or raise with the cause."""
    if setup.cup:
        return replace(cup_setup(setup.cup, setup.gentle, setup.seats), hints=setup.hints)
    if len(setup.ghost) > limits.GHOST:
        raise BadOption(f"A room's ghost is at most {limits.GHOST:,} characters long.")
    game = catalog.find(setup.game)
    options = game.settle(setup.options)
    challenge = setup.challenge or not isinstance(game, TableGame)
    seats, title = game.seats(options), f"{game.title} ({game.ruleset(options)})"
    most = limits.CHALLENGERS if challenge else sum(seat.person for seat in seats)
    if setup.seats is not None and not 1 <= setup.seats <= most:
        people = plural(most, "person", "people")
        other = "" if challenge else " A challenge room gives everyone a game of their own."
        raise BadOption(f"This room for {title} seats 1 to {people}, not {setup.seats}.{other}")
    _check_lineup(game, options, setup.lineup)
    setup = replace(setup, game=game.id, options=dict(options), challenge=challenge)
    if challenge:
        players = seat_challenger(game, setup, Player())
        people_seats = [seat for seat, p in zip(seats, players, strict=False) if p.is_person]
        if len(people_seats) > 1 or not people_seats[0].scored:
            raise BadOption(f"{title} cannot be a challenge, in which each plays for a score.")
    elif setup.seats is not None:
        players = (*[Player()] * setup.seats, *_computers(setup))[: len(seats)]
        seat_everyone(game, options, lined_up(setup.lineup, players))
    return setup


def _check_lineup(game: Game, options: Options, lineup: Sequence[str | None]) -> None:
    built_in = game.computers.strategies if isinstance(game, TableGame) else {}
    for strategy in lineup:
        if strategy is not None and (strategy not in built_in or ":" in strategy):
            raise BadOption(f"{game.title} has no computer {quoted(strategy)} for a room.")
    if lineup:
        game.seat(options, [Player(strategy=strategy) for strategy in lineup])


def lined_up(lineup: Sequence[str | None], players: Sequence[Player]) -> list[Player]:
    """Put people and computers where a line-up has them, and any others after those."""
    waiting, placed = list(players), []
    for strategy in lineup:
        if player := next((p for p in waiting if p.is_person == (strategy is None)), None):
            waiting.remove(player)
            placed.append(player)
    return placed + waiting


def seat_challenger(game: Game, setup: Setup, person: Player) -> tuple[Player, ...]:
    """Seat one person against the computers of a challenge."""
    players = [person, *_computers(setup)][: len(game.seats(setup.options))]
    return game.seat(setup.options, lined_up(setup.lineup, players))


def _computers(setup: Setup) -> list[Player]:
    return [Player(strategy=strategy) for strategy in setup.lineup if strategy]


def seat_everyone(game: Game, options: Options, players: Sequence[Player]) -> tuple[Player, ...]:
    """Seat the players, with the game's own computers in any seats that must be filled."""
    if not any(player.is_person for player in players):
        raise BadOption("Nobody has taken a seat yet.")
    seated = game.seat(options, players)
    if sum(p.is_person for p in seated) > sum(p.is_person for p in players):
        raise BadOption(f"This game needs {plural(len(seated), 'player')}.")
    return seated
