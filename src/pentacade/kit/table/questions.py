"""What a table asks its `Thinker`. These run in the other process."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random
from typing import Any

from pentacade.botfile import BotProcess
from pentacade.core.coach import Advice
from pentacade.core.errors import BadMove
from pentacade.core.options import Options
from pentacade.core.progress import Progress
from pentacade.core.record import plain
from pentacade.core.rules import Move
from pentacade.core.table_game import AnyTableGame

_bot_files: dict[str, BotProcess] = {}


@dataclass(frozen=True)
class Opinion:
    """What the coach makes of one move."""

    loss: float
    better: str
    """The best move, in words."""
    reason: str


def prepare(game: AnyTableGame, options: Options, progress: Progress) -> None:
    """Load or build the game's tables."""
    game.coaching.prepare(options, progress)


def advise(game: AnyTableGame, options: Options, view: object, progress: Progress) -> Advice[Any]:
    """Rank the moves."""
    game.coaching.prepare(options, progress)
    return game.coaching.coach(options).advise(view)


def weigh(
    game: AnyTableGame, options: Options, view: object, move: Move, progress: Progress
) -> Opinion:
    """Compare a move with the best."""
    advice = advise(game, options, view, progress)
    loss = advice.loss(move)
    right = loss < game.scale.slip
    reason = advice.reason if right else game.coaching.coach(options).explain(view, move)
    return Opinion(loss, game.coaching.phrase(view, advice.best), reason)


def built_in_move(
    game: AnyTableGame,
    options: Options,
    name: str,
    view: object,
    moves: Sequence[Move],
    rng: Random,
    progress: Progress,
) -> object:
    """Ask a built-in computer player for its move."""
    return game.computers.strategy(name)(view, moves, rng)


def bot_file_move(
    spec: str,
    parse: Callable[[str], Move],
    view: object,
    moves: Sequence[Move],
    rng: Random,
    progress: Progress,
) -> Move:
    """Ask a player's own bot for its move. After a fault its file is read again, mended or not."""
    bot = _bot_files.pop(spec, None) or BotProcess(spec)
    with ExitStack() as on_fault:
        on_fault.callback(bot.close)
        try:
            move = parse(plain(bot(view, tuple(map(str, moves)), rng)))
        except BadMove as refusal:
            raise bot.blame(refusal) from None
        on_fault.pop_all()
    _bot_files[spec] = bot
    return move
