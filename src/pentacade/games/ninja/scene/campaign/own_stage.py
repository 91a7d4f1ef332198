"""The map's button for a stage of the player's own."""

from pathlib import Path

from pentacade.core.errors import PentacadeError
from pentacade.games.ninja.game import STAGE
from pentacade.games.ninja.scene.own_file import OwnFile
from pentacade.games.ninja.stages import stage_of
from pentacade.kit.host import Host
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import PRIMARY, QUIET, Button
from pentacade.kit.widgets.base import Callback

LABEL = "Stage file"


class OwnStageButton(Button):
    """It offers the remembered file. Once that is chosen, or if there is none, it asks for one."""

    def __init__(self, host: Host, choose: Callback) -> None:
        super().__init__(Rect(), LABEL, self._press, icon="file")
        self._host, self._choose, self.file = host, choose, OwnFile(host)

    def show(self, chosen: str) -> None:
        """Follow the choice of stage."""
        self.checked = chosen == self.file.value
        self.style = PRIMARY if self.checked else QUIET
        name = stage_of(self.file.value).name if self.file.value else ""
        self.label = name if name and not self.compact else LABEL
        self.description = f"{LABEL}: {name}" if name else LABEL

    def take(self, path: Path) -> None:
        """Choose a file's stage, or say what is wrong with it."""
        try:
            self.file.take(path)
        except PentacadeError as error:
            self._host.app.play("refuse")
            self._host.app.toast(str(error))
        else:
            self._choose()

    def _press(self) -> None:
        if self.file.value and not self.checked:
            self._choose()
        else:
            self._host.ask_for_file("Open a stage file", [STAGE.suffix])
