import pytest

from tests.games.ninja.scene.player import NinjaPlayer


@pytest.fixture
def player():
    with NinjaPlayer() as player:
        yield player
