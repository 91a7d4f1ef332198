"""One game of a turn-based environment: its luck, computers, rewards and regret."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

from pentacade.core import overview
from pentacade.core.draws import thinking_rng
from pentacade.core.errors import IllegalMove
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.rules import Chance, Decision
from pentacade.envs.common import OVER, Pixels
from pentacade.envs.setup import Mask, Observation, Setup, checked_action

MOST_STEPS = 5000  # Two agents can race for ever, as by repeating one guess.


class Episode:
    """It is always over, or waiting for an agent. Like the lab, it has no use for a `Session`."""

    def __init__(self, setup: Setup, players: Sequence[Player], seed: int) -> None:
        self.setup, self.match = setup, Match(setup.game, setup.options, players, seed)
        self.forfeiter: int | None = None
        self._paid = [0.0] * len(players)
        self._computers = {
            seat: (setup.game.computers.strategy(player.strategy), thinking_rng(seed, seat))
            for seat, player in enumerate(players)
            if player.strategy
        }
        self._play_on()

    @property
    def terminated(self) -> bool:
        return self.match.finished or self.forfeiter is not None

    @property
    def truncated(self) -> bool:
        return len(self.match.steps) >= MOST_STEPS and not self.terminated

    def observe(self, seat: int) -> Observation:
        return self.setup.observe(self.match.view(seat))

    def mask(self, seat: int) -> Mask:
        pending = self.match.pending
        if isinstance(pending, Decision) and pending.seat == seat and not self.terminated:
            return self.setup.mask(pending.spellings)
        return self.setup.mask(())

    def act(self, action: SupportsIndex, regret: bool) -> dict[str, Any]:
        """Make an agent's move, and tell of it. As in the lab, an illegal one forfeits the game."""
        pending = self.match.pending
        if self.terminated or not isinstance(pending, Decision):
            raise IllegalMove(OVER)
        move = pending.spelled.get(self.setup.moves[checked_action(action, self.setup.moves)])
        info = {"illegal": move is None, **(self._regret(move) if regret else {})}
        if move is None:
            self.forfeiter = pending.seat
        else:
            self.match.make(move)
            self._play_on()
        return info

    def pay(self, seat: int) -> float:
        """Return what a seat has earned since it was last paid."""
        before, self._paid[seat] = self._paid[seat], self._earned(seat)
        return self._paid[seat] - before

    def text(self) -> str:
        return overview.text(self.match)

    def pixels(self) -> Pixels:
        from pentacade.window.pixels import from_svg

        return from_svg(overview.picture(self.match))

    def record(self) -> str:
        return str(self.match.record())

    def _earned(self, seat: int) -> float:
        if seat == self.forfeiter:
            return 0.0
        if not self.setup.encoding.rewards_the_win:
            return float(self.setup.encoding.earned(self.match, seat))
        if self.forfeiter is not None:
            return 1 / (self.setup.seats - 1)
        return 1 / len(self.match.winners) if seat in self.match.winners else 0.0

    def _regret(self, move: object) -> dict[str, Any]:
        setup = self.setup
        advice = setup.game.coaching.coach(setup.options).advise(self.match.view(self.match.seat))
        advice = advice.on_scale or advice  # Late in a race, the coach itself plays for the win.
        return {
            "regret": advice.options[0].value if move is None else advice.loss(move),
            "regret_is_exact": advice.exact and setup.encoding.coach_values_rewards,
        }

    def _play_on(self) -> None:
        match = self.match
        while True:
            pending = match.pending
            if isinstance(pending, Chance):
                match.draw()
            elif isinstance(pending, Decision) and pending.seat in self._computers:
                strategy, rng = self._computers[pending.seat]
                match.make(strategy(match.view(pending.seat), pending.moves, rng))
            else:
                return
