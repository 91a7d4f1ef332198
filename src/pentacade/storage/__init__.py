"""The only code that touches SQLite."""

from pentacade.storage.store import Store

__all__ = ["Store"]
