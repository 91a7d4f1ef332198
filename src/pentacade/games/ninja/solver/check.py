"""One search in the background, for a scene to start, watch and stop."""

from pentacade.core.thinking import Report, Thinker
from pentacade.games.ninja.solver.verdict import Verdict, can_it_be_won

STARTING = Report("Getting ready", 0.0)


class Check:
    """Asks whether a stage can be won. It takes a new thinker, and closes it at the end."""

    def __init__(self, thinker: Thinker, source: str, difficulty: int) -> None:
        self.running = True
        self.verdict: Verdict | None = None
        self.fault: str | None = None  # why there is no verdict, such as a mistake in the file
        self._thinker = thinker
        thinker.ask(can_it_be_won, source, difficulty, then=self._answer, failed=self._fail)

    @property
    def progress(self) -> Report:
        return self._thinker.progress or STARTING

    def poll(self) -> bool:
        """Take any news, and say whether there was some. Call this once a frame."""
        heard = self.running and self._thinker.poll()
        if heard and (self.verdict or self.fault):
            self.stop()
        return heard

    def stop(self) -> None:
        """End the search, if it is still going."""
        if self.running:
            self.running = False
            self._thinker.close()

    def _answer(self, verdict: Verdict) -> None:
        self.verdict = verdict

    def _fail(self, fault: str) -> None:
        self.fault = fault
