"""After a loss, the results page offers to go on from the last checkpoint."""

from pentacade.games.ninja.world.step import LONGEST_RUN
from tests.games.ninja.scene.player import own_stage

MOAT = own_stage(".S..C.....", "######~~~~", "######~~~~")


def test_going_on_waits_at_the_checkpoint_and_leaves_the_loss_in_the_history(player):
    player.start(MOAT, difficulty=7)
    player.key_down("Right")
    player.see_results()
    assert player.widget("Go on").detail == "Assisted"
    player.click("Go on")
    world = player.world
    assert (player.page, player.scene.waiting) == ("Play", True)
    assert (world.hero.x, world.hearts) == (world.stage.checkpoints[1].x, 1)
    games = [(game.finished, game.assisted) for game in player.saved()]
    assert games == [(False, True), (True, False)]


def test_it_is_not_offered_when_trying_again_would_lose_nothing(player):
    player.drown()
    assert "Go on" not in player.texts()
    assert "Out of hearts" in player.texts()


def test_a_run_that_reaches_the_time_limit_says_so(player):
    player.start(MOAT)
    player.world.steps = LONGEST_RUN - 1
    player.press("Down")
    player.see_results()
    assert player.scene.describe().startswith("Out of time.")
