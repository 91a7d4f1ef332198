"""What is on the canvas, told to `web/mirror.js`, which makes real HTML controls of it."""

import json

from pentacade.browser.page import Message, PageMirror
from pentacade.kit import access
from pentacade.kit.app import App
from pentacade.kit.scene import Scene

MOVING_PAUSE, REAL_TIME_PAUSE = 0.1, 0.5  # Seconds between reflections while frames are drawn.


class Mirror:
    """Keeps the page's controls like the scene's, and does what they ask."""

    def __init__(self, page: PageMirror, app: App) -> None:
        self._page, self._app = page, app
        self._shown = ""
        self._stale = True
        self._pause = 0.0

    def update(self, seconds: float, drawn: bool) -> None:
        while self._app.announcements:
            self._page.announce(self._app.announcements.popleft())
        self._stale |= drawn
        self._pause -= seconds
        if self._stale and (self._pause <= 0 or not drawn):
            self.reflect()

    def reflect(self) -> None:
        app = self._app
        real_time = bool(app.scene and app.scene.real_time)
        self._stale, self._pause = False, REAL_TIME_PAUSE if real_time else MOVING_PAUSE
        links = (scene.link for scene in app.scenes if isinstance(scene, Scene) and scene.link)
        reflection = json.dumps(
            {
                "title": access.title(app),
                "description": access.describe(app),
                "controls": [control._asdict() for control in access.controls(app)],
                "density": app.platform.screen.density,
                "depth": len(app.scenes) - 1,
                "link": next(links, ""),
                "realTime": real_time,
                "pinches": isinstance(app.scene, Scene) and app.scene.pinches,
            }
        )
        if reflection != self._shown:
            self._shown = reflection
            self._page.show(reflection)

    def obey(self, message: Message) -> bool:
        """Do what a control asks, and say whether the message came from one."""
        match message:
            case ["activate", key]:
                access.activate(self._app, key)
            case ["focus", key, by_key]:
                self._app.keyed |= by_key  # A compact layout shows the focus only then.
                access.focus(self._app, key)
            case ["choose", key, position]:
                access.choose(self._app, key, position)
            case ["write", key, text]:
                access.set_text(self._app, key, text)
            case _:
                return False
        return True
