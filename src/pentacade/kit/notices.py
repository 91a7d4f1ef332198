"""The program's warnings, such as a save that failed, shown as toasts."""

import logging

from pentacade.kit.toasts import Toasts


class Notices(logging.Handler):
    """Add one to the `pentacade` logger."""

    def __init__(self, toasts: Toasts) -> None:
        super().__init__(logging.WARNING)
        self._toasts = toasts

    def emit(self, record: logging.LogRecord) -> None:
        self._toasts.add(record.getMessage())
