"""Environments for reinforcement learning. Importing this registers them with Gymnasium.

    env = gymnasium.make("Pentacade/Pig-v0", goal=30, regret=True)
    observation, info = env.reset(seed=1)

`aec` gives a PettingZoo environment for several seats, and `as_bot` takes a policy to the lab.
"""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'pentacade.envs needs {error.name}. In Pentacade\'s folder, run: pip install ".[rl]"',
        name=error.name,
    ) from None

from pentacade.envs.bots import as_bot
from pentacade.envs.several_seats import aec

__all__ = ["aec", "as_bot"]

for _name in ("Pig", "Yahtzee", "Mastermind", "HighLow"):
    gymnasium.register(
        f"Pentacade/{_name}-v0", f"{__name__}.one_seat:TableEnv", kwargs={"game": _name.lower()}
    )
gymnasium.register(
    "Pentacade/Ninja-v0",
    f"{__name__}.real_time:RealTimeEnv",
    kwargs={"game": "ninja"},
    max_episode_steps=9000,  # ten minutes
)
