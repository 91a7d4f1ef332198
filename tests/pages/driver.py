"""Plays the whole arcade without a display."""

from pentacade.pages.arcade import Arcade
from pentacade.storage import Store
from tests.kit.driver import Driver
from tests.kit.recording import RecordingPlatform


class ArcadeDriver(Driver):
    """Opens on the lobby, with the store in the test's own data folder."""

    def __init__(self, size=(1280, 720), platform=None, touch=False):
        self.arcade = Arcade(Store(), platform or RecordingPlatform(size, touch=touch))
        super().__init__(self.arcade.app)

    def __exit__(self, *error):
        super().__exit__(*error)
        self.arcade.store.close()

    @property
    def page(self):
        """The name of the scene on top."""
        return type(self.scene).__name__
