"""Values that move over time. All of it can be skipped, and obeys the player's settings."""

from collections.abc import Callable
from dataclasses import dataclass

import pytweening

from pentacade.kit.preferences import Preferences
from pentacade.kit.theme import REDUCED_TIME, SCORE_TIME

Ease = Callable[[float], float]

LINEAR: Ease = pytweening.linear
EASE_OUT: Ease = pytweening.easeOutCubic
EASE_IN_OUT: Ease = pytweening.easeInOutQuad
OVERSHOOT: Ease = pytweening.easeOutBack

LONGEST_CHAIN = 100  # Steps that one skip follows, in case an animation restarts itself.


@dataclass(eq=False)
class Tween:
    """A number on its way from a start to an end. `Tween()` is one that has already reached 1."""

    start: float = 0.0
    end: float = 1.0
    seconds: float = 0.0
    ease: Ease = LINEAR
    elapsed: float = 0.0  # Negative while it waits to begin.
    then: Callable[[], object] | None = None
    visible: bool = True  # A plain wait needs no redrawing.

    @property
    def done(self) -> bool:
        return self.elapsed >= self.seconds

    @property
    def progress(self) -> float:
        """The share of its time that has passed, without easing."""
        if self.done or self.elapsed <= 0:
            return float(self.done)
        return self.elapsed / self.seconds

    @property
    def value(self) -> float:
        if self.done:
            return self.end
        return self.start + (self.end - self.start) * self.ease(self.progress)


class Timeline:
    """All that is moving in one scene."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._running: list[Tween] = []

    @property
    def reduced(self) -> bool:
        """Whether the player wants fades in place of travel, shakes and bounces."""
        return self._preferences.reduced_motion

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def tween(
        self,
        start: float,
        end: float,
        seconds: float,
        ease: Ease = EASE_OUT,
        *,
        delay: float = 0.0,
        then: Callable[[], object] | None = None,
    ) -> Tween:
        if self.reduced:
            seconds, delay, ease = min(seconds, REDUCED_TIME), min(delay, REDUCED_TIME), LINEAR
        self._running.append(Tween(start, end, seconds, ease, -delay, then))
        return self._running[-1]

    def after(self, seconds: float, then: Callable[[], object]) -> Tween:
        """Do something later. Reduced motion does not shorten this, as it may be time to read."""
        self._running.append(Tween(seconds=seconds, then=then, visible=False))
        return self._running[-1]

    def counter(self, value: float = 0, seconds: float = SCORE_TIME) -> "Counter":
        return Counter(self, value, seconds)

    def cancel(self, tween: Tween) -> None:
        """Stop a tween where it is, without doing what was to follow."""
        if tween in self._running:
            self._running.remove(tween)

    def clear(self) -> None:
        """Put everything at its end, without doing what was to follow."""
        for tween in self._running:
            tween.elapsed = tween.seconds
        self._running.clear()

    def skip(self) -> None:
        """Put everything at its end, and all that follows from it too."""
        for _ in range(LONGEST_CHAIN):
            if not self._running:
                return
            self._advance(max(tween.seconds - tween.elapsed for tween in self._running) + 1)

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether anything changed."""
        return self._advance(seconds * self._preferences.animation_speed)

    def _advance(self, seconds: float) -> bool:
        changed = False
        for tween in self._running:
            tween.elapsed += seconds
            changed |= tween.done or (tween.visible and tween.elapsed > 0)
        ended = [tween for tween in self._running if tween.done]
        for tween in sorted(ended, key=lambda tween: tween.seconds - tween.elapsed):
            if tween in self._running:  # An earlier one may have cancelled it.
                self._running.remove(tween)
                if tween.then:
                    tween.then()
        return changed


class Counter:
    """A number that glides to whatever it is set to, such as a score counting up."""

    def __init__(self, timeline: Timeline, value: float, seconds: float) -> None:
        self._timeline, self._seconds = timeline, seconds
        self._tween = Tween(value, value)

    @property
    def value(self) -> float:
        return self._tween.value

    @property
    def shown(self) -> int:
        return round(self.value)

    def set(self, target: float, at_once: bool = False) -> None:
        if at_once or target != self._tween.end:
            self._timeline.cancel(self._tween)
            if at_once:
                self._tween = Tween(target, target)
            else:
                self._tween = self._timeline.tween(self.value, target, self._seconds)
