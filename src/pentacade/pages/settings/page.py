"""The settings page: sound, sight and motion on the left, and the controls on the right."""

from collections.abc import Callable, Sequence
from functools import partial

from pentacade import catalog
from pentacade.core.game import Game
from pentacade.kit.actions import COMMON, Action
from pentacade.kit.app import App
from pentacade.kit.canvas import OWL, Canvas
from pentacade.kit.controls import Device
from pentacade.kit.preferences import ANIMATION_SPEEDS, OWL_SETTINGS
from pentacade.kit.scene import Scene
from pentacade.kit.theme import BOLD, CREAM, HEADING, LILAC, Area, Rect
from pentacade.kit.widgets import Button, Chooser, Slider, Toggle, TopBar
from pentacade.pages import game_scenes
from pentacade.pages.navigator import Navigator, Place
from pentacade.pages.settings.rebinding import Binding, Listening

COMFORT, CONTROLS = Rect(24, 92, 590, 604), Rect(630, 92, 626, 604)
BACKUPS = Rect(932, 12, 164, 46)  # in the top bar
ROW_PITCH = 62
BINDINGS_TOP, BINDINGS_HEIGHT = CONTROLS.top + 112, 480
KEYS_LEFT, BUTTONS_LEFT = CONTROLS.left + 270, CONTROLS.left + 468
PERCENT = range(0, 101, 5)
EVERY_SCREEN = "Every screen"

EXPLANATIONS = {
    "Backups": "Keep everyone's games safe in one file, or bring them here from another device.",
    "Music": "How loud the themes and victory songs are.",
    "Effects": "How loud the dice, cards and buttons are.",
    "Full screen": "Fills the whole display.",
    "Larger text": "Makes small text larger wherever there is room.",
    "Reduced motion": "Short fades replace tumbles, hops and confetti.",
    "Animation speed": "How fast pieces move and computers take their turns.",
    "Owl": "Hints come when you ask. The tutor also shows the odds and warns of costly moves. "
    "Help marks a game as assisted.",
}
REBINDING = "Choose a key or a button on the right, then press the one that you want in its place."


def _set(app: App, name: str, value: object) -> None:
    setattr(app.preferences, name, value)
    app.apply_preferences()


class Settings(Scene):
    """Every change takes effect at once, and is remembered."""

    def __init__(self, navigator: Navigator, game: Game | None = None) -> None:
        super().__init__(navigator.app)
        self.navigator = navigator
        TopBar(self, "Settings", "Changes are kept as you make them", on_back=navigator.back)
        backups = partial(navigator.open, Place.BACKUPS)
        self.add(Button(BACKUPS, "Backups", backups, icon="file", shortcut="B"))
        self._add_comfort()
        self._groups: dict[str, Sequence[Action]] = {EVERY_SCREEN: COMMON}
        self._groups |= {g.title: own for g in catalog.GAMES if (own := game_scenes.actions(g))}
        first = game.title if game and game.title in self._groups else EVERY_SCREEN
        captions = {name: name for name in self._groups}
        area = CONTROLS.left + 160, CONTROLS.top + 18, 310, 48
        self._group = self.add(Chooser(area, "", captions, first, self._show_bindings))
        area = CONTROLS.right - 142, CONTROLS.top + 19, 120, 46
        self.add(Button(area, "Reset", self._reset, icon="undo"))
        self._bindings: list[Binding] = []
        self._show_bindings(first)

    def _add_comfort(self) -> None:
        app, chosen = self.app, self.app.preferences
        areas = (Rect(46, COMFORT.top + 64 + ROW_PITCH * row, 546, 52) for row in range(7))
        for label, name in (("Music", "music_volume"), ("Effects", "effects_volume")):
            percent, change = round(100 * getattr(chosen, name)), self._volume_setter(name)
            slider = self.add(
                Slider(next(areas), label, PERCENT, percent, change, show="{}%".format)
            )
            self.focus = self.focus or slider
        self._toggles = {
            name: self.add(
                Toggle(next(areas), label, getattr(chosen, name), partial(_set, app, name))
            )
            for label, name in (
                ("Full screen", "full_screen"),
                ("Larger text", "larger_text"),
                ("Reduced motion", "reduced_motion"),
            )
        }
        speeds = {speed: f"{speed:g}×" for speed in ANIMATION_SPEEDS}
        set_speed = partial(_set, app, "animation_speed")
        self.add(Chooser(next(areas), "Animation speed", speeds, chosen.animation_speed, set_speed))
        self.add(Chooser(next(areas), "Owl", OWL_SETTINGS, chosen.owl, partial(_set, app, "owl")))

    def _volume_setter(self, name: str) -> Callable[[int], None]:
        return lambda percent: _set(self.app, name, percent / 100)

    def _show_bindings(self, group: str) -> None:
        self.remove(*self._bindings)
        actions = self._groups[group]
        pitch = min(52, BINDINGS_HEIGHT / len(actions))
        self._bindings = []
        for row, action in enumerate(actions):
            top = BINDINGS_TOP + pitch * row
            self._bindings += [
                self._add_binding((KEYS_LEFT, top, 186, pitch - 6), action, "keys"),
                self._add_binding((BUTTONS_LEFT, top, 136, pitch - 6), action, "buttons"),
            ]

    def _add_binding(self, area: Area, action: Action, device: Device) -> Binding:
        def listen() -> None:
            self.app.push(Listening(self.app, action, device, self._groups[self._group.value]))

        return self.add(Binding(area, self.app.controls, action, device, listen))

    def _reset(self) -> None:
        self.app.controls.reset(self._groups[self._group.value])
        self.app.apply_preferences()
        self.app.toast("These controls are back as they began.")

    def update(self, seconds: float) -> None:
        self._toggles["full_screen"].value = self.app.preferences.full_screen  # It has a key too.

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        for panel, title in ((COMFORT, "Sound and sight"), (CONTROLS, "Controls")):
            canvas.panel(panel)
            canvas.text(title, (panel.left + 24, panel.top + 38), 24, CREAM, HEADING)
        label = getattr(self.hovered or self.focus, "label", "")
        canvas.art(OWL, (84, COMFORT.bottom - 14), 0.52)
        words = 136, COMFORT.bottom - 104, 456, 94
        canvas.paragraph(EXPLANATIONS.get(label, REBINDING), words, 20, LILAC, valign="middle")
        for title, x in (("Keyboard", KEYS_LEFT + 93), ("Gamepad", BUTTONS_LEFT + 68)):
            canvas.text(title, (x, BINDINGS_TOP - 20), 18, LILAC, BOLD, align="centre")
        for binding in self._bindings[::2]:
            at = CONTROLS.left + 24, binding.rect.centery
            canvas.text(binding.action.label, at, 20, width=KEYS_LEFT - at[0] - 12)
