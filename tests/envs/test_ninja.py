import gymnasium
import numpy as np
import pytest

import pentacade
from pentacade import envs  # noqa: F401
from pentacade.games.ninja import senses
from pentacade.games.ninja.game import STAGE
from tests.cli.command import answer

CELLS = senses.DOWN, senses.ACROSS
MIDDLE = ROW, COLUMN = senses.DOWN // 2, senses.ACROSS // 2


def make(**options):
    return gymnasium.make("Pentacade/Ninja-v0", **options).unwrapped


def layers(observation):
    return observation[: -len(senses.HERO_HIGHS)].reshape(2, *CELLS)


@pytest.mark.parametrize("stage", STAGE.choices)
def test_an_episode_is_a_run_that_replays(stage, tmp_path):
    env, total, rng = make(stage=stage, difficulty=10), 0, np.random.default_rng(1)
    onward = [n for n, move in enumerate(env.moves) if "left" not in move and "down" not in move]
    env.reset(seed=1)
    for action in rng.choice(onward, 100):
        observation, reward, over, _, info = env.step(action)
        assert observation in env.observation_space
        total += reward
        if over:
            break
    (file := tmp_path / "run.txt").write_text(env.record())
    replayed = answer("replay", file)
    assert (replayed["scores"], replayed["finished"]) == ([round(info["seconds"], 2)], over)
    assert total == pytest.approx(100 * info["progress"] - env._episode.world.damage)


def test_the_cells_follow_the_hero_and_the_text_shows_them():
    env = make(render_mode="ansi")
    tiles, marks = layers(env.reset(seed=1)[0])
    assert senses.TILES[tiles[MIDDLE]] + senses.TILES[tiles[ROW + 1, COLUMN]] == ".#"
    assert marks[MIDDLE] == senses.Mark.CHECKPOINT
    assert env.render().splitlines()[1 + ROW][COLUMN] == "@"
    rewards = [env.step(env.moves.index("right"))[1] for _ in range(6)]
    assert sum(rewards) > 0
    assert "C" in env.render().splitlines()[1 + ROW][:COLUMN]


def test_a_lost_run_ends_the_episode():
    env = make(difficulty=10)
    env.reset(seed=1)
    steps = (env.step(env.moves.index("right jump" if n % 8 else "right")) for n in range(3000))
    *_, info = next(step for step in steps if step[2])
    assert not info["won"]
    assert not info["action_mask"].any()
    with pytest.raises(pentacade.IllegalMove, match="reset"):
        env.step(0)


def test_there_is_no_regret():
    with pytest.raises(pentacade.PentacadeError, match="no regret"):
        make(regret=True)
