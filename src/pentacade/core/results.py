"""What a turn-based game comes to, for results pages, high scores and statistics."""

from collections.abc import Sequence
from typing import Generic

from pentacade.core.draws import draw
from pentacade.core.playthrough import Playthrough, Step
from pentacade.core.record import SEEN
from pentacade.core.rules import Chance, Move, State, View
from pentacade.core.summary import DIE_FACES, Mark, Summary


class Results(Generic[State, View, Move]):
    """The highest score is the mark to beat. Override what a game does otherwise."""

    can_lose_alone = False
    """True if a lone player wins or loses, and does not just make a score."""

    def marks(self, match: Playthrough[State, View, Move]) -> Sequence[Mark]:
        """List a finished match's entries for the high scores."""
        return [Mark(seat, score) for seat, score in enumerate(match.scores)]

    def faces(self, step: Step[State, Move]) -> Sequence[int]:
        """List the dice that a chance step rolled."""
        return ()

    def headline(self, match: Playthrough[State, View, Move]) -> str:
        """Announce the result of a finished match in a few words."""
        names = [match.players[seat].name for seat in match.winners]
        if len(names) > 1:
            return "It's a tie!"
        return f"{names[0]} wins!" if names else "Game over"

    def remark(self, match: Playthrough[State, View, Move]) -> str:
        """Add a sentence to the result of a finished match. It must need no solver."""
        return ""

    def notes(self, match: Playthrough[State, View, Move], seat: int) -> Sequence[str]:
        """Add up to three short lines to a seat's review."""
        return ()

    def summary(self, match: Playthrough[State, View, Move], ruleset: str) -> Summary:
        return Summary(
            ruleset=ruleset,
            finished=match.finished,
            scores=match.scores,
            winners=match.winners,
            helped=frozenset(match.helped),
            marks=tuple(self.marks(match)) if match.finished and match.challenge != SEEN else (),
            faces=self._face_counts(match),
            contested=len(match.players) > 1 or self.can_lose_alone,
        )

    def _face_counts(self, match: Playthrough[State, View, Move]) -> tuple[tuple[int, ...], ...]:
        counts = [[0] * DIE_FACES for _ in match.players]
        for step in match.steps:
            for face in self._rolled(match, step):
                counts[step.seat][face - 1] += 1
        return tuple(map(tuple, counts))

    def _rolled(
        self, match: Playthrough[State, View, Move], step: Step[State, Move]
    ) -> Sequence[int]:
        """List a step's dice, unless a cheat picked them: those tell nothing about fairness."""
        if not isinstance(step.pending, Chance):
            return ()
        faces = self.faces(step)
        if not (faces and match.assisted):
            return faces
        honest = Step(step.before, step.pending, draw(match.seed, step.pending), step.after)
        return faces if sorted(self.faces(honest)) == sorted(faces) else ()
