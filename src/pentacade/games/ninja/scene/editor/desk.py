"""What the editor needs from whoever opens it."""

from collections.abc import Callable
from dataclasses import dataclass

from pentacade.games.ninja.run import Run


@dataclass(frozen=True)
class Desk:
    """The editor stores nothing itself."""

    # Given the text after every edit, playable or not. It raises `PentacadeError` if it fails.
    save: Callable[[str], object]
    # Given the maker's own win from the start, on the text that was last given to `save`.
    won: Callable[[Run], object] | None = None
    share: Callable[[str], object] | None = None  # Only a stage with no problems is shared.
    safe: Callable[[], bool] = lambda: True  # False while what was saved may yet be lost.
    close: Callable[[], object] | None = None  # Called once Back has closed the editor.
