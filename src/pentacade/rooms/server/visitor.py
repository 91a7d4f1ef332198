"""One connection, as a room sees it."""

import time
from collections import deque
from collections.abc import Callable
from hashlib import sha256

from pentacade.core.errors import PentacadeError
from pentacade.rooms import limits, wire
from pentacade.rooms.messages import Cause, TurnedAway

LETTERS_HELD = 200  # More pile up only while the disk is failing.


class Refusal(PentacadeError):
    """A reason to end a connection."""

    def __init__(self, cause: Cause, reason: str) -> None:
        super().__init__(reason)
        self.message = TurnedAway(cause, reason)


class Allowance:
    """Counts things against a rate."""

    def __init__(self, rate: limits.Rate) -> None:
        self._rate, self._left, self._counted = rate, float(rate.burst), time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        earned = (now - self._counted) * self._rate.per_second
        self._left, self._counted = min(self._rate.burst, self._left + earned), now
        return self._left

    def take(self, amount: int = 1) -> bool:
        if allowed := self.left >= amount:
            self._left -= amount
        return allowed


class Visitor:
    """What a room tells it is held in `letters`, until the hall has saved the room."""

    def __init__(self, address: str, deliver: Callable[[str | None], None]) -> None:
        """`deliver` sends a text without waiting. None ends the connection."""
        self.address, self.deliver = address, deliver
        self.key, self.visit = "", 0
        self.member: int | None = None
        self.letters: deque[str] = deque(maxlen=LETTERS_HELD)
        self.told: dict[str, object] = {}
        """The last that it was sent of each kind of news."""
        self.messages, self.reactions = Allowance(limits.MESSAGES), Allowance(limits.REACTIONS)

    def tell(self, message: object) -> None:
        self.letters.append(wire.write(message))

    def is_new(self, kind: str, version: object) -> bool:
        """Say whether some news has changed since it was last sent, and note it as sent."""
        if self.told.get(kind) == version:
            return False
        self.told[kind] = version
        return True


def key_of(token: str) -> str:
    """Hash a token, so that the server's file cannot give a seat away."""
    return sha256(token.encode(errors="replace")).hexdigest()
