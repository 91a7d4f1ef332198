"""A playthrough that knows its game, and so can be written as a record and summed up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from pentacade.core.options import Options, PerSeat
from pentacade.core.players import Player
from pentacade.core.playthrough import Playthrough
from pentacade.core.record import Line, Record
from pentacade.core.rules import Move, State, View
from pentacade.core.summary import Summary
from pentacade.core.table_game import TableGame


class Match(Playthrough[State, View, Move]):
    """One game, finished or not. People play it through a `Session`."""

    def __init__(
        self,
        game: TableGame[State, View, Move],
        options: Options,
        players: Sequence[Player],
        seed: int | None = None,
    ) -> None:
        """Start a match with settled options and seated players. See also `new`."""
        super().__init__(game.rules(options, len(players)), options, players, seed)
        self.game = game

    @classmethod
    def new(
        cls,
        game: TableGame[State, View, Move],
        options: Options | None = None,
        players: Sequence[Player] = (),
        seed: int | None = None,
    ) -> Match[State, View, Move]:
        """Start a match, checking what was given and using the defaults for the rest."""
        settled = game.settle(options or {})
        seated = game.seat(settled, [player.located() for player in players])
        for player in seated:
            if player.strategy is not None and not player.has_bot_file:
                game.computers.strategy(player.strategy)
        return cls(game, settled, seated, seed)

    @classmethod
    def from_record(
        cls, game: TableGame[State, View, Move], record: Record
    ) -> Match[State, View, Move]:
        """Play a record through, or raise `BadFile` with the line and the reason."""
        record = game.complete(record)
        match = cls(game, record.options, record.players, record.seed)
        match.helped, match.challenge = set(record.helped), record.challenge
        game.notation.play_through(match, record.events)
        return match

    @property
    def ranking(self) -> list[int]:
        """List the seats that play for a result: winners first, then those closest to them."""
        seats, scores = self.game.seats(self.options), self.scores
        scored = [seat for seat in range(len(self.players)) if seats[seat].scored]
        best = scores[self.winners[0]] if self.winners else max(scores)
        return sorted(scored, key=lambda seat: (seat not in self.winners, abs(scores[seat] - best)))

    @property
    def headline(self) -> str:
        return self.game.results.headline(self)

    @property
    def remark(self) -> str:
        return self.game.results.remark(self)

    def rewound(self, steps: int) -> Match[State, View, Move]:
        """Return a copy that has made only the first steps."""
        copy = Match(self.game, self.options, self.players, self.seed)
        copy.helped, copy.challenge = set(self.helped), self.challenge
        copy.steps = list(self.steps)
        copy.rewind(steps)
        return copy

    def rematch(self) -> Match[State, View, Move]:
        """Return a new match between the same players, with new luck, all on one device."""
        players, options = self.game.rematch_order(self.options, self.players), dict(self.options)
        for option in self.game.options:
            if isinstance(option, PerSeat) and (numbers := option.listed_in(options)):
                own = dict(zip(self.players, numbers, strict=True))
                options[option.name] = option.spell([own[player] for player in players])
        return Match(self.game, options, [replace(player, remote=False) for player in players])

    def record(self) -> Record:
        events = tuple(map(Line, self.game.notation.write_events(self)))
        start = self.game.id, self.options, self.players, self.seed
        return Record(*start, events=events, challenge=self.challenge).with_help(self.helped)

    def summary(self) -> Summary:
        return self.game.results.summary(self, self.game.ruleset(self.options))


AnyMatch: TypeAlias = Match[Any, Any, Any]
