import os

from pentacade import catalog
from tests.pages import monkey

VISIT = 100 if os.environ.get("CI") else 50  # events


def test_a_random_player_meets_no_crash_and_no_dead_end(tmp_path):
    seen = monkey.run(1, 18 * VISIT, tmp_path, sizes=monkey.SIZES[:2], visit=VISIT)
    for game in catalog.GAMES:
        assert any(screen.startswith(f"games.{game.id}.") for screen in seen)
