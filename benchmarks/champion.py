"""How much more often playing Yahtzee to win does win. Run `python -m benchmarks.champion`."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from benchmarks.champion_estimate import estimate_gains
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.games.yahtzee.game import GAME

OPTIONS = {"rules": "classic"}
DEALS = 400
TRIALS = (  # Seats, the first and last round played by the estimate, and deals.
    (2, 8, 10, 16_000),
    (2, 1, 10, 6_000),
    (3, 11, 13, 6_000),
    (4, 11, 13, 6_000),
    (6, 11, 13, 2_000),
    (3, 1, 10, 3_000),
)
Z95 = 1.96


def expert_s_losses(seed: int) -> float:
    """Play one deal with `champion` in each seat, and give the mean chance that `expert` wastes.

    Both play alike until the race begins, and there the two seats' exact chances add up to 1. So
    this has the same mean as the champion's share of wins less a half, without the dice's noise.
    """
    coach, expert = GAME.coaching.coach(OPTIONS), GAME.computers.strategy("expert")
    opening = Match.new(GAME, OPTIONS, [Player(), Player()], seed)
    opening.draw()
    while not opening.view(opening.seat).is_race:
        opening.play(expert(opening.view(opening.seat), (), opening.rng()))
        opening.draw()
    wasted = 0.0
    for champion in (0, 1):
        match = opening.rewound(len(opening.steps))
        while not match.finished:
            view = match.view(match.seat)
            advice = coach.advise(view)
            move = advice.best if match.seat == champion else expert(view, (), match.rng())
            wasted += advice.loss(move)
            match.play(move)
            if not match.finished:
                match.draw()
    return wasted / 2


def show(name: str, gains: Sequence[float]) -> None:
    """Print a mean gain in the share of wins, with its 95% interval."""
    margin = Z95 * stdev(gains) / sqrt(len(gains))
    print(
        f"| {name} | {len(gains):,} | {100 * fmean(gains):+z.2f} ± {100 * margin:.2f} |", flush=True
    )


def main() -> None:
    """Measure the exact endgame, and then the estimate wherever it has been tried."""
    print("| Played to win | Deals | Gain, in points of 100 |\n|---|---|---|")
    show("2 players, rounds 11 to 13, exact", [expert_s_losses(seed) for seed in range(DEALS)])
    for seats, first, last, deals in TRIALS:
        name = f"{seats} players, rounds {first} to {last}, estimate"
        show(name, estimate_gains(deals, seats, range(first - 1, last)))


if __name__ == "__main__":
    main()
