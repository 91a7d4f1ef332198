"""Results in words, for the terminal and the report alike."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from pentacade import catalog
from pentacade.core.words import listed, plural
from pentacade.lab.results import Coaching, Comparison, Mistake, Problem, Results, Standing, Tuning

RIVALS_SHOWN = 12
EXACT_DECIMALS = 2  # more than an estimate is shown with


class Wording:
    """Writes one run's figures in its game's units."""

    def __init__(self, results: Results) -> None:
        self.results = results
        self.game = game = catalog.table_game(results.game)
        extra = EXACT_DECIMALS if results.exact else 0
        self.scale = replace(game.scale, decimals=game.scale.decimals + extra)

    def figure(self, value: float) -> str:
        return "?" if math.isnan(value) else self.scale.show(value)

    def interval(self, low: float, high: float) -> str:
        return "unknown" if math.isnan(low) else f"{self.figure(low)} to {self.figure(high)}"

    def tick(self, value: float) -> str:
        return f"{value * 100:g}%" if self.scale.is_chance else f"{value:g}"

    def price(self, mistake: Mistake) -> str:
        """Say what a mistake cost."""
        often = f" each of {mistake.times} times" if mistake.times > 1 else ""
        return f"cost {self.loss(mistake.loss)}{often}"

    def loss(self, value: float) -> str:
        return self.game.scale.amount(value)

    @property
    def started(self) -> bool:
        return not math.isnan(self.results[0].mean)

    @property
    def face_to_face(self) -> bool:
        return bool(self.results.meetings)

    @property
    def title(self) -> str:
        return f"{self.game.title} ({self.game.ruleset(self.results.options)})"

    @property
    def measure(self) -> str:
        """Head the column of means."""
        name = self.scale.name
        return name.capitalize() if self.scale.is_chance else f"Mean {name}"

    @property
    def method(self) -> str:
        """Say where the figures come from."""
        results = self.results
        if not self.started:
            return "Stopped before any result was in."
        if results.exact:
            return f"Exact figures{', with the seats averaged' if self.face_to_face else ''}."
        games = plural(next(s.games for s in results.strategies if not s.exact), "game")
        luck = "on the same luck from both seats" if self.face_to_face else "on the same luck"
        played = f"{games} each, {luck}" if len(results.strategies) > 1 else games
        stopped = "Stopped early, after " if results.interrupted else ""
        return f"{stopped}{played}. Seed {results.seed}."

    def verdicts(self) -> Iterator[tuple[bool, str]]:
        """Say whether each strategy is really ahead of the next, and put that in words."""
        pairs = set(pairwise(self.results.ranking))
        steps = [c for c in self.results.comparisons if (c.better, c.worse) in pairs]
        for (real, exact), run in groupby(steps, key=lambda c: (c.real, self._is_exact(c))):
            certainty = "" if exact else " The difference is real."
            if real:
                for c in run:
                    yield True, f"{c.better} is ahead of {c.worse}: {self._lead(c)}.{certainty}"
            else:
                yield False, self._tie(list(run))

    def _is_exact(self, comparison: Comparison) -> bool:
        return self.results[comparison.better].exact and self.results[comparison.worse].exact

    def _tie(self, steps: Sequence[Comparison]) -> str:
        names = listed([steps[0].better, *(step.worse for step in steps)])
        if self._is_exact(steps[0]):
            return f"{names} are exactly as good as each other."
        if len(steps) > 1:  # The first may still be really ahead of the last.
            span = f"From {steps[0].better} down to {steps[-1].worse}"
            return f"{span}, each is too close to the next to call."
        return f"{names} are too close to call: the difference may be luck."

    def _lead(self, comparison: Comparison) -> str:
        if self.face_to_face and len(self.results.strategies) == 2:
            return f"it wins {self.figure(self.results[comparison.better].mean)} of their games"
        lead = self.scale.amount(comparison.difference).replace("%", " percentage points")
        if self._is_exact(comparison):
            return f"by {lead}"
        return f"by {lead} ({self.interval(comparison.low, comparison.high).replace('%', '')})"

    def first_player(self) -> Iterator[str]:
        """Say what it is worth to start."""
        if first := self.results.first_player:
            doubt = "" if self.results.exact else f" ({self.interval(first.low, first.high)})"
            lead = self.figure(abs(first.advantage)).replace("%", " percentage points")
            kind = "an advantage" if first.advantage >= 0 else "a disadvantage"
            is_unclear = not self.results.exact and first.low <= 0.5 <= first.high
            verdict = "too close to half to call" if is_unclear else f"{kind} of {lead}"
            yield f"The first player wins {self.figure(first.mean)}{doubt}: {verdict}."

    def length(self) -> Iterator[str]:
        """Say how long a game between two is."""
        if (turns := self.results.turns) and self.face_to_face:
            mean = f"{turns.mean:.{self.scale.decimals}f}"
            yield f"A game takes {mean} turns on average, counting both players'."

    def turn_spreads(self) -> dict[str, Sequence[float]]:
        """Give the share of games of each length: for all of them, or for each lone strategy."""
        results = self.results
        if self.face_to_face:
            return {"All games": results.turns.shares} if results.turns else {}
        return {name: turns.shares for name in results.ranking if (turns := results[name].turns)}

    def cost(self, problem: Problem) -> str:
        """Say how many games a fault cost."""
        return "every game" if self.results.exact else plural(problem.games, "game")

    def retirement(self, standing: Standing) -> str:
        """Explain the games that a bot was not asked to play, if it had started any."""
        if not standing.unplayed or standing.problems[0].fault.kind == "load":
            return ""
        unplayed = plural(standing.unplayed, "game")
        return f"It kept stalling, so it forfeited {unplayed} without being asked."

    def accuracy(self, coaching: Coaching) -> str:
        """Sum up what the coach found."""
        found = (
            f"In {plural(coaching.games, 'game')} it found the best move in "
            f"{coaching.best_moves:,} of {plural(coaching.decisions, 'decision')}"
        )
        about = "" if coaching.exact else "an estimated "
        lost = f", and gave away {about}{self.loss(coaching.loss_per_game)} a game"
        return f"{found}{lost if coaching.mistakes else ''}."

    def choice(self, tuning: Tuning) -> list[str]:
        """Announce the value that `tune` picked."""
        if tuning.best is None:
            return ["No value finished a game, so there is no best one."]
        best = tuning[tuning.values.index(tuning.best)]
        aim = "Best" if tuning.target is None else f"Nearest to {self.loss(tuning.target)}"
        against = f" against {tuning.against}" if tuning.against else ""
        lines = [f"{aim}{against}: {best.name}, with {self.scale.amount(best.mean)}."]
        if tuning.rivals:
            rivals = tuning.rivals
            shown = listed(rivals) if len(rivals) <= RIVALS_SHOWN else f"{len(rivals)} other values"
            close = "Just as good" if tuning.exact else "Too close to call without more games"
            lines.append(f"{close}: {shown}.")
        return lines
