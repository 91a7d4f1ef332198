"""The generator that a bot is given."""

from _random import Random as Generator  # What `Random` wraps. It is called at every move.
from random import Random
from typing import Any


class LazyRandom(Random):
    """Starts from a new seed at every move, but pays for seeding only if it is used."""

    next_seed: int | None = None
    """The seed for this move, until the first number is drawn."""
    drawn = False
    """True once a number has come from such a seed."""
    put_off = 0
    """How many times this move has chosen one thing out of one, which needed no number yet."""

    def _seed_if_due(self) -> None:
        if self.next_seed is not None:
            Generator.seed(self, self.next_seed)
            self.next_seed, self.gauss_next, self.drawn = None, None, True
            while self.put_off:  # Those choices use up numbers all the same.
                self.put_off -= 1
                super().choice([None])

    def seed(self, *args: Any, **kwargs: Any) -> None:
        self.next_seed = None
        super().seed(*args, **kwargs)

    def random(self) -> float:
        self._seed_if_due()
        return Generator.random(self)

    def getrandbits(self, k: int, /) -> int:
        self._seed_if_due()
        return Generator.getrandbits(self, k)

    def choice(self, seq: Any) -> Any:
        if self.next_seed is None or len(seq) != 1:
            return super().choice(seq)
        self.put_off += 1
        return seq[0]

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        self._seed_if_due()  # Or it would hand over a spare number from an earlier move.
        return super().gauss(mu, sigma)

    def getstate(self) -> tuple[Any, ...]:
        self._seed_if_due()
        return super().getstate()
