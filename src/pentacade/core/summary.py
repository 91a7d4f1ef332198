"""How a game stands or ended: the facts that results, high scores and statistics need."""

from dataclasses import dataclass

SCORE = "score"
DIE_FACES = 6


@dataclass(frozen=True)
class Mark:
    """A seat's entry for a high-score table. It counts if a person made it without help."""

    seat: int
    value: float
    name: str = SCORE
    """Which table, as a heading would say it: `score`, `streak`, `seconds`."""
    lower_is_better: bool = False
    listed: bool = True
    """False for a fact that is kept with the game, for ribbons and medals, but has no table."""


@dataclass(frozen=True)
class Summary:
    """What a record comes to."""

    ruleset: str
    finished: bool
    scores: tuple[float, ...]
    winners: tuple[int, ...] = ()
    helped: frozenset[int] = frozenset()
    """The seats that had help."""
    marks: tuple[Mark, ...] = ()
    faces: tuple[tuple[int, ...], ...] = ()
    """For each seat, how often each face of a die came up."""
    contested: bool = True
    """False if there was only a score to make, and nothing to win or lose."""
    progress: float = 0.0
    """The share of the way that a run has come, in a game that has one."""

    @property
    def assisted(self) -> bool:
        return bool(self.helped)
