import pytest

from pentacade.kit.preferences import Preferences


def test_preferences_survive_being_written_down():
    chosen = Preferences(0.1, 0.0, True, True, True, True, 2.0, "tutor", {"a": "B", "c": "ë"})
    assert Preferences.from_text(chosen.to_text()) == chosen


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[1]",
        '{"music_volume": 7, "effects_volume": NaN, "animation_speed": 0}',
        '{"owl": "loud", "muted": "yes", "bindings": {"back keys": 3}, "later": 1}',
    ],
)
def test_stored_nonsense_leaves_the_defaults(text):
    assert Preferences.from_text(text) == Preferences()


def test_one_bad_setting_does_not_cost_the_others():
    assert Preferences.from_text('{"owl": 3, "music_volume": 1}') == Preferences(music_volume=1.0)
