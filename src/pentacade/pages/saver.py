"""Saves what had to wait for a busy or full disk, whichever page is showing."""

from pentacade.storage import Store


class Saver:
    """A background worker of the app."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def poll(self) -> bool:
        self._store.retry()
        return False

    def close(self) -> None:
        """Leave the last try to the store's owner, who can wait once the window has gone."""
