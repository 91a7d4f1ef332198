"""The stage file that is being edited by hand, read again whenever it changes."""

from contextlib import suppress
from pathlib import Path
from stat import S_ISREG

from pentacade.core.errors import PentacadeError
from pentacade.core.own_files import recall_file, remember_file
from pentacade.core.words import printable
from pentacade.games.ninja.game import STAGE
from pentacade.kit.host import Host

LOOK_EVERY = 0.5  # seconds


class OwnFile:
    """While the file is missing or has a mistake, its last good reading stands.

    A browser is handed a copy of a file, and so sees no change until it is given again.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self.path: Path | None = None
        self.value: str | None = None  # as the option takes it
        self._readings: set[str] = set()
        self._stamp: tuple[int, int] | None = None
        self._wait = 0.0
        self._catch_up()

    def take(self, path: Path) -> None:
        """Follow this file from now on, or raise `PentacadeError` with what is wrong in it."""
        stamp, value = _stamp_of(path), STAGE.load(path)
        self._note(path.absolute(), value)
        self._stamp = stamp
        remember_file(self._host.saves, STAGE, path, value)

    def poll(self, seconds: float) -> bool:
        """Let time pass, and say whether there is a new `value`."""
        self._wait -= seconds
        if self._wait > 0:
            return False
        self._wait = LOOK_EVERY
        return self._look()

    def newest(self, value: str) -> str:
        """Return what the file holds now if `value` was once read from it, and else `value`."""
        self._look()
        return self.value if self.value and value in self._readings else value

    def _note(self, path: Path, value: str) -> None:
        self._readings = {value, *(self._readings if path == self.path else ())}
        self.path, self.value = path, value

    def _catch_up(self) -> None:
        """Take what another page, or an earlier start, has read."""
        reading = recall_file(self._host.saves, STAGE)
        if reading and reading != (self.path, self.value):
            with suppress(PentacadeError):
                self._note(reading.path, STAGE.read(reading.value))

    def _look(self) -> bool:
        before = self.value
        if self.path and (stamp := _stamp_of(self.path)) not in (None, self._stamp):
            self._catch_up()
            self._stamp, known, name = stamp, self.value, printable(self.path.name)
            try:
                self.take(self.path)
            except PentacadeError as error:
                self._host.app.toast(f"{name} has a mistake, so the stage is as it was. {error}")
            if self.value != known:
                self._host.app.toast(f"{name} has changed, and so has the stage.")
        return self.value != before


def _stamp_of(path: Path) -> tuple[int, int] | None:
    """Return None for a pipe, and for a file that is gone or that an editor has only emptied."""
    with suppress(OSError, ValueError):
        facts = path.stat()
        if S_ISREG(facts.st_mode) and facts.st_size:
            return facts.st_mtime_ns, facts.st_size
    return None
