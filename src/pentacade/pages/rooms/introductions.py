"""What a device must say before it can be in a room: who is there, and on which server."""

from pentacade.core.errors import BadOption
from pentacade.core.players import NAME_LENGTH, tidy_name
from pentacade.kit.scene import Scene
from pentacade.kit.text_field import TextField
from pentacade.kit.widgets import ROW, Callback
from pentacade.pages.navigator import Navigator
from pentacade.pages.rooms.ticket import plain_address
from pentacade.rooms.links import EXAMPLE, LAST_SERVER, LONGEST_LINK

NO_NAME = "Type your name first, so that the others know who you are."
NO_SERVER = f"Type the address that 'pentacade serve' printed, such as {plain_address(EXAMPLE)}."


class Introductions:
    """A browser's server is its own site, so only a program of its own has a field for one."""

    def __init__(self, scene: Scene, navigator: Navigator, on_submit: Callback) -> None:
        self._scene, self._site, store = scene, navigator.app.platform.address, navigator.store
        name, server = store.roster.current or "", plain_address(store.recall(LAST_SERVER) or "")
        self.name_field = TextField(
            ROW, name, label="Your name", limit=NAME_LENGTH, on_submit=on_submit
        )
        self.server_field = TextField(
            ROW, server, label="Server", limit=LONGEST_LINK, on_submit=on_submit
        )
        self.fields = [self.name_field] if self._site else [self.name_field, self.server_field]

    @property
    def first_blank(self) -> TextField | None:
        return next((field for field in self.fields if not field.text), None)

    @property
    def known_server(self) -> str | None:
        return self._site or self.server_field.text.strip() or None

    def name(self) -> str:
        """Return the name, or go to its field and raise."""
        if not (name := tidy_name(self.name_field.text)):
            self._scene.focus = self.name_field
            raise BadOption(NO_NAME)
        return name

    def server(self) -> str:
        """Return the server as it was typed, or go to its field and raise."""
        if self.known_server is None:
            self._scene.focus = self.server_field
            raise BadOption(NO_SERVER)
        return self.known_server
