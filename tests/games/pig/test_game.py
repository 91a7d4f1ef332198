from pentacade.games.pig.game import GAME
from tests.conformance import Conformance


class TestConformance(Conformance):
    game = GAME
