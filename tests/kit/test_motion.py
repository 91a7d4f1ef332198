import pytest

from pentacade.kit.motion import LINEAR, OVERSHOOT, Timeline
from pentacade.kit.particles import Particles
from pentacade.kit.preferences import Preferences


def test_a_tween_waits_for_its_delay_and_stops_at_its_end():
    timeline, values = Timeline(Preferences()), []
    tween = timeline.tween(10, 20, 1, LINEAR, delay=0.5)
    for _ in range(4):
        timeline.update(0.5)
        values.append(tween.value)
    assert values == [10, 15, 20, 20]
    assert not timeline.busy


def test_animation_speed_scales_time():
    timeline = Timeline(Preferences(animation_speed=2.0))
    tween = timeline.tween(0, 1, 1, LINEAR)
    timeline.update(0.25)
    assert tween.value == 0.5


def test_reduced_motion_shortens_tweens_but_not_time_to_read():
    timeline = Timeline(Preferences(reduced_motion=True))
    tween, wait = timeline.tween(0, 1, 2, OVERSHOOT), timeline.after(2, print)
    timeline.update(0.05)
    assert tween.value == pytest.approx(0.5)
    timeline.update(0.05)
    assert (tween.done, wait.done) == (True, False)


def test_reduced_motion_has_no_confetti():
    for reduced in (False, True):
        particles = Particles(Preferences(reduced_motion=reduced))
        particles.confetti()
        assert particles.update(0.1) is not reduced


def test_skipping_does_everything_that_was_to_follow_in_order():
    timeline, done = Timeline(Preferences()), []
    timeline.after(3, lambda: timeline.after(9, lambda: done.append("last")))
    timeline.after(2, lambda: done.append("second"))
    timeline.after(1, lambda: done.append("first"))
    timeline.cancel(timeline.after(1, lambda: done.append("never")))
    timeline.skip()
    assert done == ["first", "second", "last"]


def test_a_counter_turns_towards_a_new_target_without_a_jump():
    timeline = Timeline(Preferences())
    score = timeline.counter(0)
    score.set(100)
    timeline.update(0.1)
    midway = score.shown
    score.set(10)
    assert 10 < score.shown == midway < 100
    timeline.skip()
    assert score.shown == 10
