"""Learn Pig by tabular Q-learning, and plot the distance from perfect play. Needs the `rl` extra.

    python examples/learn_pig.py [GAMES]
    pentacade lab run pig q_pig.py optimal --goal 50 --exact

It writes its chart to `learn_pig.png`, and the policy that it learned to the bot `q_pig.py`.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import gymnasium
from matplotlib.figure import Figure

from pentacade import envs, lab

GOAL = 50  # A race to 100 has eight times the positions. Up to 30, it is best never to hold.
BAND = 10  # Opponent's scores within one band share a row of the table, so that it fills sooner.
GAMES = 20_000
CHECKS = 6  # The games double from each to the next.
EXPLORATION = 0.2  # How often it tries a move at random.
FORGETTING = 0.7  # The nth visit moves a value 1 / n ** FORGETTING of the way.
ROLL, HOLD = 0, 1

BOT = '''\
"""A Pig policy for --goal {goal}, found by Q-learning."""

from pentacade.envs import as_bot

# The positions in which it holds, as (score, opponent // {band}, turn total).
HOLDS = {holds}


def learned(observation, mask):
    score, opponent, turn_total, _ = observation
    return int((score, opponent // {band}, turn_total) in HOLDS)


choose = as_bot("pig", learned, goal={goal})
'''


class Learner:
    """Keeps a table of each move's chance of winning, in each position that it has met."""

    def __init__(self, seed):
        self.values = defaultdict(lambda: [0.5, 0.5])
        self.visits = Counter()
        self.rng = Random(seed)

    def play(self, env):
        """Play one game, and then learn from its moves."""
        observation, info = env.reset()
        moves, over = [], False
        while not over:
            here, action = position(observation), ROLL
            if info["action_mask"][HOLD]:
                exploring = self.rng.random() < EXPLORATION
                action = self.rng.choice((ROLL, HOLD)) if exploring else self.best(here)
            observation, reward, over, _, info = env.step(action)
            moves.append((here, action))
        target = reward  # Only the last move earns one. Going backwards passes it on sooner.
        for here, action in reversed(moves):
            self.visits[here, action] += 1
            step = self.visits[here, action] ** -FORGETTING
            self.values[here][action] += step * (target - self.values[here][action])
            target = self.values[here][self.best(here)]

    def best(self, here):
        """Pick the action with the higher value. There is no holding before a roll."""
        roll, hold = self.values[here]
        return HOLD if here[2] and hold > roll else ROLL

    def holds(self):
        """List the positions in which it holds."""
        return {here for here in self.values if self.best(here) == HOLD}


def position(observation):
    """Name an observation's row of the table."""
    score, opponent, turn_total, _ = observation.tolist()
    return score, opponent // BAND, turn_total


def as_bot(holds):
    """Make a policy a bot that the lab can measure."""

    def learned(observation, mask):
        return HOLD if position(observation) in holds else ROLL

    return envs.as_bot("pig", learned, goal=GOAL)


def distance(strategy):
    """Find exactly how far short of half of its games a strategy wins against perfect play."""
    results = lab.run("pig", strategy, options={"goal": GOAL}, exact=True, coach=False, jobs=1)
    return 100 * (0.5 - results[0].mean)


def plot(distances, file):
    """Chart the distance against the games played, beside two rules of thumb."""
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.semilogx(list(distances), list(distances.values()), marker="o", label="Q-learning")
    for limit, line in ((20, "--"), (25, ":")):
        level = distance(f"hold-at:{limit}")
        axes.axhline(level, color="grey", linestyle=line, label=f"Hold at {limit}")
    axes.set_xticks(list(distances), [f"{games:,}" for games in distances])
    axes.minorticks_off()
    axes.set(title=f"Learning Pig, to {GOAL} points", xlabel="Games played", ylim=0)
    axes.set(ylabel="Distance from perfect play\n(percentage points)")
    axes.legend()
    figure.savefig(file)


def main(games=GAMES, checks=CHECKS):
    """Train, measuring every so often, and write the chart and the bot."""
    env, learner, distances = gymnasium.make("Pentacade/Pig-v0", goal=GOAL), Learner(seed=1), {}
    env.reset(seed=1)
    for played in range(1, games + 1):
        learner.play(env)
        if played in (games // 2**check for check in range(checks)):
            distances[played] = distance(as_bot(learner.holds()))
            print(f"{played:>7,} games: {distances[played]:4.1f} points from perfect play")
    plot(distances, "learn_pig.png")
    holds = f"set({sorted(learner.holds())})"
    Path("q_pig.py").write_text(BOT.format(goal=GOAL, band=BAND, holds=holds))
    print("Wrote learn_pig.png and q_pig.py.")
    return distances


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
