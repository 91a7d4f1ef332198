"""What the pages tell of one stage. Nothing is read until it is wanted."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from pentacade.core.errors import PentacadeError
from pentacade.core.own_stages import OwnStage
from pentacade.core.saves import HighScore
from pentacade.games.ninja.records import SECONDS, ruleset
from pentacade.games.ninja.scene.editor.judge import FILE_TALK
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.stagefile.checks import problems
from pentacade.games.ninja.stagefile.plan import Plan
from pentacade.games.ninja.stagefile.reader import read_plan
from pentacade.games.ninja.stages import SIZE_LIMIT, stage_of, text_value
from pentacade.games.ninja.workshop.ghosts import Ghost, Proof
from pentacade.games.ninja.world.difficulty import LEVELS
from pentacade.games.ninja.world.stage import Stage
from pentacade.kit.host import Host

PROVING_TIME = 0.01  # seconds of each frame


class Entry:
    """Its text may come from anyone's backup, and so may not be a stage at all."""

    def __init__(self, host: Host, own: OwnStage) -> None:
        self._host, self.own = host, own

    @cached_property
    def _reading(self) -> Plan | str:
        if len(self.own.text) > SIZE_LIMIT:
            return f"A stage is at most {SIZE_LIMIT:,} characters long."
        try:
            return read_plan(self.own.text)
        except PentacadeError as error:
            return str(error)

    @property
    def plan(self) -> Plan | None:
        return None if isinstance(self._reading, str) else self._reading

    @property
    def name(self) -> str:
        return self.plan.name if self.plan else "A damaged stage"

    @cached_property
    def value(self) -> str:
        """The stage as an option takes it."""
        return text_value(self.own.text)

    @cached_property
    def _playing(self) -> Stage | str:
        if isinstance(self._reading, str):
            return self._reading
        for problem in problems(self._reading):
            return FILE_TALK.sub("", problem.reason)
        try:
            return stage_of(self.value)
        except PentacadeError as error:
            return str(error)

    @property
    def stage(self) -> Stage | None:
        return None if isinstance(self._playing, str) else self._playing

    @property
    def fault(self) -> str:
        """Why it cannot be played, if it cannot."""
        return self._playing if isinstance(self._playing, str) else ""

    def bests(self, difficulty: int, limit: int = 1) -> list[HighScore]:
        if self.stage is None:
            return []
        table = ruleset(self.stage, difficulty)
        return [*self._host.saves.high_scores(self._host.game.id, table, SECONDS, limit)]

    @cached_property
    def caption(self) -> str:
        """A short line for its card. The best time is that at the hardest difficulty won."""
        if self.fault:
            return "Not ready to play"
        bests = (best for level in reversed(LEVELS) for best in self.bests(level))
        best = next(bests, None)
        return f"Best {clock_face(best.value, hundredths=True)}" if best else "No best time yet"

    def prove(self, *more: Ghost) -> Proof | None:
        """Start looking for the maker's best win that still wins the stage as it is now."""
        if self.stage is None:
            return None
        stored = filter(None, [Ghost.stored(self.own.ghost)])
        proof = Proof(self.stage, [*more, *stored, *self._recorded_wins()])
        proof.advance(PROVING_TIME)
        return proof

    def _recorded_wins(self) -> Iterator[Ghost]:
        owner = self.own.owner.casefold()
        for level in () if self.own.maker else LEVELS:
            own = [best for best in self.bests(level, 50) if best.player.casefold() == owner]
            for best in own[:1]:
                with suppress(PentacadeError):
                    yield Ghost.recorded(self._host.saves.record(best.saved_id))
