from unittest import mock

import pytest

from pentacade.games.ninja.scene import legend


def shown(player):
    with mock.patch.object(legend, "draw_once") as strip:
        player.app.frames.survey(player.scene.render)
    return strip.called


def use(player, *keys):
    for key in keys:
        player.press(key)
    player.advance(1)


@pytest.fixture
def beginner(player):
    player.start()
    return player


def test_the_legend_stays_until_the_keys_have_been_tried(beginner):
    use(beginner, "Right", "Up", "M")
    assert shown(beginner)
    use(beginner, "Space")
    assert not shown(beginner)


def test_it_goes_in_the_end_for_a_player_who_never_rolls(beginner, monkeypatch):
    monkeypatch.setattr(legend, "PATIENCE", 20)
    use(beginner, "Right")
    assert not shown(beginner)


def test_a_pause_brings_it_back_until_the_next_move(beginner):
    use(beginner, "Up", "M", "Space")
    use(beginner, "F4")
    use(beginner, "Esc")
    assert shown(beginner)
    use(beginner, "Left")
    assert not shown(beginner)


def test_in_later_runs_it_goes_at_the_first_move(beginner):
    use(beginner, "Up", "M", "Space")
    beginner.start()
    assert shown(beginner)
    use(beginner, "Right")
    assert not shown(beginner)
