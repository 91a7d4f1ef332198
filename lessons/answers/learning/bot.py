"""Plays by the table that train.py wrote. There is nothing to change here."""

import json
from pathlib import Path

from train import position

from pentacade.envs import as_bot

TABLE = json.loads(Path("table.json").read_text())


def best(observation, mask):
    """Take the action with the higher value."""
    values = TABLE.get(position(observation), [0, 0])
    return values.index(max(values))


choose = as_bot("highlow", best)
