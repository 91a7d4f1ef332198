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
from pentacade.core.words import plural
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
    if challenge:
        players = game.seat(options, [Player()])
        people_seats = [seat for seat, p in zip(seats, players, strict=False) if p.is_person]
        if len(people_seats) > 1 or not people_seats[0].scored:
            raise BadOption(f"{title} cannot be a challenge, in which each plays for a score.")
    elif setup.seats is not None:
        seat_everyone(game, options, [Player()] * setup.seats)
    return replace(setup, game=game.id, options=dict(options), challenge=challenge)


def seat_everyone(game: Game, options: Options, players: Sequence[Player]) -> tuple[Player, ...]:
    """Seat the players, with the game's own computers in any seats that must be filled."""
    if not any(player.is_person for player in players):
        raise BadOption("Nobody has taken a seat yet.")
    seated = game.seat(options, players)
    if sum(p.is_person for p in seated) > sum(p.is_person for p in players):
        raise BadOption(f"This game needs {plural(len(seated), 'player')}.")
    return seated
