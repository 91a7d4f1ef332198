"""The games' ordinary scenes show a room's game, to a player and to someone who watches."""

import math

import pytest

from pentacade import catalog
from pentacade.core.record import Record
from pentacade.core.rules import Chance
from pentacade.kit.host import Start
from pentacade.pages import game_scenes
from pentacade.pages.game_host import GameHost
from pentacade.rooms import remote
from pentacade.rooms.remote import RemoteSession
from tests.pages.driver import ArcadeDriver


def put_on_screen(device, driver):
    """Let a scene follow a device's game, and make the device's random moves through it."""
    device.session = session = RemoteSession(device.client, driver.platform.thinker())
    match = session.match
    start = Start(Record(match.game.id, match.options, match.players), session=session)
    host = GameHost(driver.arcade, catalog.find(match.game.id))
    driver.app.push(scene := game_scenes.open_scene(host, start))
    shown, animate = [], scene.animate
    scene.animate = lambda step: (shown.append(step), animate(step))

    def step():
        driver.app.step(0.5)
        if driver.app.scene is scene and scene.listening:
            driver.app.draw()
            throws = isinstance(match.pending, Chance) and not match.pending.chosen
            scene.resolve() if throws else scene.submit(device.choose())
        device.house.stirred.set()

    device.step = step
    return scene, shown


@pytest.mark.parametrize("name", ["Ada", None])
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("pig", {"goal": "15"}),
        ("yahtzee", {}),
        ("highlow", {"deck": "2C 3C 4C 5C 6C 7C 8C 9C"}),
        ("mastermind", {"mode": "duel"}),
    ],
)
def test_each_step_is_animated_once_and_the_results_follow(house, game, options, name, monkeypatch):
    monkeypatch.setattr(remote, "FAR_BEHIND", math.inf)  # These players outrun any screen.
    ada, ben = house.table(game, options)
    device = ada if name else house.add(None, ada.link)
    ada.plays = ben.plays = True
    with ArcadeDriver() as driver:
        scene, shown = put_on_screen(device, driver)
        before = len(scene.match.steps)
        house.until(lambda: scene not in driver.app.scenes and ben.client.feed.whole)
        assert len(shown) == len(ben.client.feed.moves) - before
        assert scene.match.record() == ben.client.feed.whole.record()
        assert scene.match.headline in driver.texts()
