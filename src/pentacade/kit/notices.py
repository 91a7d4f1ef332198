"""The program's warnings, such as a save that failed, shown as toasts."""

import logging
from collections.abc import Callable


class Notices(logging.Handler):
    """Add one to the `pentacade` logger."""

    def __init__(self, show: Callable[[str], object]) -> None:
        super().__init__(logging.WARNING)
        self._show = show

    def emit(self, record: logging.LogRecord) -> None:
        self._show(record.getMessage())
