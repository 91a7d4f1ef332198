"""What a session asks its `Thinker`. These may run in another process."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING, Any

from pentacade.core.coach import Advice
from pentacade.core.errors import BadMove
from pentacade.core.match import AnyMatch
from pentacade.core.options import Options
from pentacade.core.progress import Progress
from pentacade.core.rules import Decision
from pentacade.core.table_game import AnyTableGame
from pentacade.core.voices import Hint, Saying, Voice, say

if TYPE_CHECKING:  # It starts processes, which a browser has none of.
    from pentacade.botfile import BotProcess

_bot_files: dict[str, BotProcess] = {}


@dataclass(frozen=True)
class Opinion:
    """What the coach makes of one move."""

    loss: float
    better: str
    """The best move, in words."""
    reason: str
    simple: Saying
    """The reason in the simple voice."""

    def said(self, voice: Voice) -> Saying:
        return self.simple if voice == "simple" else say(self.reason)


@dataclass(frozen=True)
class Counsel:
    """What the coach makes of a position."""

    advice: Advice[Any]
    hints: Mapping[Voice, Hint]


def prepare(game: AnyTableGame, options: Options, progress: Progress) -> None:
    """Load or solve what the coach and the computers need."""
    game.coaching.prepare(options, progress)


def advise(game: AnyTableGame, options: Options, view: object, progress: Progress) -> Advice[Any]:
    """Rank the moves."""
    game.coaching.prepare(options, progress)
    return game.coaching.coach(options).advise(view)


def counsel(game: AnyTableGame, options: Options, view: object, progress: Progress) -> Counsel:
    """Rank the moves, and word a hint in each voice."""
    advice = advise(game, options, view, progress)
    return Counsel(advice, game.coaching.hints(view, advice))


def weigh(
    game: AnyTableGame, options: Options, view: object, move: object, progress: Progress
) -> Opinion:
    """Compare a move with the best."""
    advice = advise(game, options, view, progress)
    loss = advice.cost(move)
    right = loss < game.scale.slip
    reason = advice.reason if right else game.coaching.coach(options).explain(view, move)
    simple = game.coaching.simple_verdict(view, advice, move)
    return Opinion(loss, game.coaching.phrase(view, advice.best), reason, simple)


def built_in_move(
    game: AnyTableGame,
    name: str,
    view: object,
    moves: Sequence[object],
    rng: Random,
    progress: Progress,
) -> object:
    """Ask a built-in computer player for its move."""
    return game.computers.strategy(name)(view, moves, rng)


def bot_file_move(spec: str, match: AnyMatch, progress: Progress) -> object:
    """Ask a player's own bot for its move. After a fault its file is read again, mended or not."""
    from pentacade.botfile import BotFault

    assert isinstance(match.pending, Decision)
    bot, view = load_bot_file(spec), match.view(match.seat)
    try:
        return match.check(bot(view, match.pending.spellings, match.rng()))
    except BadMove as refusal:
        fault = bot.blame(refusal).fault
    except BotFault as error:
        fault = error.fault
    _bot_files.pop(spec).close()
    raise BotFault(replace(fault, position=match.game.coaching.describe(view)))


def load_bot_file(spec: str) -> BotProcess:
    """Start a player's own bot unless it is running, or raise with the cause."""
    from pentacade.botfile import BotProcess

    if spec not in _bot_files:
        bot = BotProcess(spec)
        bot.load()
        _bot_files[spec] = bot
    return _bot_files[spec]


def close_bot_files() -> None:
    """End the bots that this process has started."""
    while _bot_files:
        _bot_files.popitem()[1].close()
