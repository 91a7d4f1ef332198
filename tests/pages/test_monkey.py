from pentacade import catalog
from tests.pages import monkey


def test_a_random_player_meets_no_crash_and_no_dead_end(tmp_path):
    seen = monkey.run(1, 1800, tmp_path, sizes=monkey.SIZES[:2], visit=100)
    for game in catalog.GAMES:
        assert any(screen.startswith(f"games.{game.id}.") for screen in seen)
