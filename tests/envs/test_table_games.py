import doctest
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import pentacade
from pentacade import envs
from tests.cli.command import answer
from tests.lab.shorthand import patient_lab

NAMES = ["Pig", "Yahtzee", "Mastermind", "HighLow"]
ROLL, HOLD = 0, 1


def make(name, **options):
    return gymnasium.make(f"Pentacade/{name}-v0", **options).unwrapped


def at_random(env, seed):
    """Play legal moves at random, and return the sum of the rewards and each step's info."""
    (observation, info), total, infos, over = env.reset(seed=seed), 0, [], False
    env.action_space.seed(seed)
    while not over:
        observation, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert observation in env.observation_space
        total += reward
        infos.append(info)
    return total, infos


@pytest.mark.parametrize("name", NAMES)
def test_rewards_add_up_to_the_result_and_regret_is_what_a_review_finds(name, tmp_path):
    env = make(name, regret=True, **({"goal": 40} if name == "Pig" else {}))
    total, infos = at_random(env, seed=5)
    game = pentacade.load(env.record())
    results = {"Pig": env.seat in game.winners, "Mastermind": -game.scores[0] - (not game.winners)}
    assert total == results.get(name, game.scores[0])
    (file := tmp_path / "game.txt").write_text(env.record())
    losses = [m["loss"] for m in answer("review", file)["moves"] if m["player"] == "Agent"]
    assert sum(info["regret"] for info in infos) == pytest.approx(sum(losses))
    assert sum(losses) > 0
    assert all(info["regret_is_exact"] and not info["illegal"] for info in infos)


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_seed_and_a_mask_mean_what_they_do_in_a_game(name):
    env, game = make(name, regret=True), pentacade.new(name, seed=9)
    _, info = env.reset(seed=9)
    while not game.finished:
        assert {env.moves[n] for n in info["action_mask"].nonzero()[0]} == set(game.moves)
        game.play(best := game.advice().best)
        *_, info = env.step(env.moves.index(best))
        assert info["regret"] == 0
    assert pentacade.load(env.record()).scores == game.scores
    assert not info["action_mask"].any()


@pytest.mark.parametrize(
    ("name", "options"), [("Pig", {"players": 3}), ("Mastermind", {"mode": "duel"})]
)
def test_an_estimate_is_not_called_exact(name, options):
    env = make(name, regret=True, opponent="random", **options)
    env.reset(seed=1)
    assert env.step(0)[-1]["regret_is_exact"] is False


def test_yahtzees_regret_stays_in_points_late_in_a_race():
    env = make("Yahtzee", players=2, opponent="random", seat=0, regret=True)
    assert max(info["regret"] for info in at_random(env, seed=1)[1][-6:]) > 1


def test_the_agent_takes_each_seat_and_always_has_a_move():
    env, seats = make("Pig", goal=10), set()
    env.reset(seed=1)
    for _ in range(30):
        assert env.reset()[1]["action_mask"].tolist() == [1, 0]
        seats.add(env.seat)
    assert seats == {0, 1}


def test_an_illegal_action_forfeits_all_that_was_earned():
    env = make("Yahtzee", regret=True)
    env.reset(seed=1)
    chance = env.moves.index("score chance")
    points = env.step(chance)[1]
    _, reward, over, _, info = env.step(chance)
    assert (reward, over, info["illegal"]) == (-points, True, True)
    assert info["regret"] > 200
    with pytest.raises(pentacade.IllegalMove, match="reset"):
        env.step(0)


@pytest.mark.parametrize("action", [-1, 2, 0.5, "roll", None])
def test_what_is_no_action_is_refused(action):
    env = make("Pig")
    env.reset(seed=1)
    with pytest.raises(pentacade.UnreadableMove, match="from 0 to 1"):
        env.step(action)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: make("Pig", opponent="clever"), "clever"),
        (lambda: make("Pig", seat=2), "from 0 to 1"),
        (lambda: make("Pig", gaol=50), "no option 'gaol'"),
        (lambda: make("Pig").step(0), "reset"),
        (lambda: make("Yahtzee", opponent="easy"), "no opponent"),
        (lambda: make("Mastermind", mode="notepad"), "solo or a duel"),
        (lambda: envs.aec("ninja"), "not played in turns"),
        (lambda: envs.aec("yahtzee", players=1), "several seats"),
        (lambda: envs.aec("mastermind", mode="solo"), "seats 1 player"),
        (lambda: envs.aec("pig", render_mode="window"), "ansi, human or rgb_array"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(pentacade.PentacadeError, match=cause):
        call()


@pytest.mark.parametrize("name", NAMES)
def test_a_frame_shows_the_move_that_was_made(name):
    env = make(name, render_mode="rgb_array")
    env.reset(seed=1)
    before = env.render()
    env.step(0)
    assert env.render().shape == before.shape
    assert (env.render() != before).any()


def returns(env, choose):
    env.reset(seed=3)
    totals = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        observation, reward, over, cut, _ = env.last()
        totals[agent] += reward
        env.step(None if over or cut else choose(observation["action_mask"]))
    return list(totals.values())


def test_each_of_several_agents_is_paid_its_own_result():
    env = envs.aec("yahtzee", players=3)
    assert returns(env, np.argmax) == list(pentacade.load(env.record()).scores)
    env = envs.aec("pig", goal=20)
    assert returns(env, np.argmax) == [n in pentacade.load(env.record()).winners for n in (0, 1)]
    assert returns(envs.aec("pig", players=3), lambda mask: HOLD) == [0, 0.5, 0.5]


def test_a_duel_that_would_never_end_is_cut_short(monkeypatch):
    monkeypatch.setattr("pentacade.envs.episode.MOST_STEPS", 50)
    assert returns(envs.aec("mastermind", pegs=3, colours=4), np.argmax) == [0, 0]


@patient_lab()
def test_the_manuals_examples_give_what_they_show():
    page = Path(__file__).parents[2] / "docs" / "learning.md"
    failed, attempted = doctest.testfile(str(page), False, encoding="utf-8")
    assert attempted > failed == 0
