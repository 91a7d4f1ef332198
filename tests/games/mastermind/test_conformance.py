from pentacade.games.mastermind.game import GAME
from tests.conformance import Conformance


class TestConformance(Conformance):
    game = GAME
