"""A model answer: a running mean, over a table of three rows.

python train.py [GAMES] [EXPLORATION]
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import gymnasium

import pentacade.envs  # noqa: F401 (Importing it tells Gymnasium about the games.)

HIGHER, LOWER = 0, 1
REPORTS = 4


def position(observation):
    """Name the row of the table that an observation belongs to."""
    card, _round, *unseen = observation.tolist()
    above, below = sum(unseen[card:]), sum(unseen[:card])
    return "more above" if above > below else "more below" if below > above else "level"


def updated(value, reward, visits):
    """Return an action's new value, after its try number `visits` earned this reward."""
    return value + (reward - value) / visits


def train(games=200, exploration=0.1):
    """Play, learn, and return each position's value of each action."""
    env, rng = gymnasium.make("Pentacade/HighLow-v0", regret=True), Random(1)
    values, visits, regrets = defaultdict(lambda: [0.0, 0.0]), Counter(), []
    for game in range(1, games + 1):
        observation, info = env.reset(seed=game)
        regrets.append(0)
        over = False
        while not over:
            here = position(observation)
            action = values[here].index(max(values[here]))
            if rng.random() < exploration:
                action = rng.choice((HIGHER, LOWER))
            observation, reward, over, _, info = env.step(action)
            visits[here, action] += 1
            values[here][action] = updated(values[here][action], reward, visits[here, action])
            regrets[-1] += info["regret"]
        if len(regrets) >= games / REPORTS:
            print(f"By game {game}: gave away {sum(regrets) / len(regrets):.1f} points a game")
            regrets = []
    return values


if __name__ == "__main__":
    table = train(*map(json.loads, sys.argv[1:]))
    Path("table.json").write_text(json.dumps(table, sort_keys=True, indent=1))
