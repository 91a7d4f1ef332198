"""Every code of one size as arrays, so that thousands can be compared at once."""

from collections.abc import Iterable
from functools import cache, cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from pentacade.games.mastermind.codes import MARKS, Clue, Code, Feedback, Marks, Row, Size

Numbers = NDArray[np.intp]  # Codes, each by its place in `Size.codes`, in rising order.
Counts = NDArray[np.intp]
Replies = NDArray[np.uint8]  # Feedback, each as one small number.

MOST_TABULATED = 1296  # codes; a table of every reply for 32,768 codes would take a gigabyte.
PAIRS_AT_ONCE = 1 << 18  # Few enough to stay in the processor's cache.
CRACKED = 0  # The reply to the secret itself.


class Space:
    """The codes of one size, and the reply that any of them gives to any other."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.codes = size.codes
        self.number = {code: number for number, code in enumerate(self.codes)}
        self.everything: Numbers = np.arange(len(self.codes))
        digits = {ord(letter): colour for colour, letter in enumerate(size.letters)}
        flat = np.frombuffer("".join(self.codes).translate(digits).encode(), np.uint8)
        self.pegs = flat.reshape(-1, size.pegs)
        self.feedbacks: list[Clue] = [
            Feedback(size.pegs - wrong, misplaced)
            for wrong in range(size.pegs + 1)
            for misplaced in range(wrong, -1, -1)
        ]
        # The colours that two codes share depend only on their mixtures, which are few.
        tallies = (self.pegs[:, :, None] == np.arange(size.colours)).sum(axis=1, dtype=np.uint8)
        mixtures, self._mixture = np.unique(tallies, axis=0, return_inverse=True)
        self._shared = np.minimum(mixtures[:, None], mixtures).sum(axis=2, dtype=np.uint8)

    @cached_property
    def table(self) -> Replies:
        """The reply for every pair of codes. Feedback is the same either way round."""
        return self._compare(self.everything, self.everything)

    def replies(self, secrets: Numbers, guesses: Numbers) -> Replies:
        """Return the replies, a line for each secret and a column for each guess."""
        if len(self.codes) > MOST_TABULATED:
            return self._compare(secrets, guesses)
        lines = self.table[secrets]
        return lines if guesses is self.everything else lines[:, guesses]

    def replies_to(self, guess: int, secrets: Numbers) -> Replies:
        if len(self.codes) > MOST_TABULATED:
            return self._compare(np.array([guess]), secrets).ravel()
        replies: Replies = self.table[guess].take(secrets)
        return replies

    def _compare(self, secrets: Numbers, guesses: Numbers) -> Replies:
        wrong = np.zeros((len(secrets), len(guesses)), np.uint8)
        for place in self.pegs.T:
            wrong += place[secrets, None] != place[guesses]
        shared = self._shared[self._mixture[secrets]].take(self._mixture[guesses], axis=1)
        # Before the replies with this many wrong places come 1 + 2 + ... + wrong others.
        replies: Replies = wrong * (wrong + 1) // 2 + (self.size.pegs - shared)
        return replies

    def possible(self, rows: Iterable[Row]) -> Numbers:
        """Return the secrets that would have given all this feedback."""
        secrets = self.everything
        for guess, feedback in rows:
            replies = self.replies_to(self.number[guess], secrets)
            secrets = secrets[replies == self.feedbacks.index(feedback)]
        return secrets

    def groups(self, guess: int, secrets: Numbers) -> dict[int, Numbers]:
        """Sort the secrets by their reply to a guess, leaving out the one that it cracks."""
        replies = self.replies_to(guess, secrets)
        given = set(replies.tolist()) - {CRACKED}
        return {reply: secrets[replies == reply] for reply in sorted(given)}

    def group_sizes(self, secrets: Numbers, guesses: Numbers) -> Counts:
        """Count the secrets that give each reply: a line for each guess, a column a reply."""
        kinds = len(self.feedbacks)
        offsets = np.arange(len(guesses)) * kinds
        sizes = np.zeros(len(guesses) * kinds, np.intp)
        step = max(1, PAIRS_AT_ONCE // len(guesses))
        for first in range(0, len(secrets), step):
            cells = self.replies(secrets[first : first + step], guesses) + offsets
            sizes += np.bincount(cells.ravel(), minlength=len(sizes))
        return sizes.reshape(-1, kinds)

    def spell(self, numbers: Numbers) -> tuple[Code, ...]:
        return tuple(self.codes[number] for number in numbers.tolist())


class JuniorSpace(Space):
    """A reply is a guess's marks, read as digits in base three. It is not the same both ways."""

    def __init__(self, size: Size) -> None:
        super().__init__(size)
        self.feedbacks = [Marks("".join(marks)) for marks in product(MARKS, repeat=size.pegs)]

    def replies_to(self, guess: int, secrets: Numbers) -> Replies:
        return self.replies(secrets, np.array([guess])).ravel()

    def _compare(self, secrets: Numbers, guesses: Numbers) -> Replies:
        hidden, tried = self.pegs[secrets].T[:, :, None], self.pegs[guesses].T[:, None, :]
        wrong = hidden != tried
        replies = np.zeros(wrong.shape[1:], np.uint8)
        for place, colour in enumerate(tried):
            unmatched = (wrong & (hidden == colour)).sum(axis=0, dtype=np.uint8)
            taken = (wrong[:place] & (tried[:place] == colour)).sum(axis=0, dtype=np.uint8)
            replies = replies * len(MARKS) + wrong[place] + (wrong[place] & (unmatched <= taken))
        return replies

    def group_sizes(self, secrets: Numbers, guesses: Numbers) -> Counts:
        # With so many kinds of reply, the counts for all guesses would not stay in the cache.
        parts = np.array_split(guesses, -(-len(guesses) * len(self.feedbacks) // PAIRS_AT_ONCE))
        return np.concatenate([Space.group_sizes(self, secrets, part) for part in parts])


@cache
def space_of(size: Size) -> Space:
    """Return the one space of this size."""
    return JuniorSpace(size) if size.junior else Space(size)
