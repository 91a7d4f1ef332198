"""The settings page: sound, sight and motion, the controls, and the way to the player's files."""

from collections.abc import Callable
from functools import partial

from pentacade.core.game import Game
from pentacade.kit.app import App
from pentacade.kit.canvas import OWL, Canvas
from pentacade.kit.layout import UNDER_THE_LIGHTS, Layout, across
from pentacade.kit.preferences import ANIMATION_SPEEDS
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, HEADING, LANTERN, LILAC, Rect
from pentacade.kit.widgets import ROW, Button, Chooser, Paged, Slider, Toggle, TopBar, Widget
from pentacade.pages.dropped_files import openable_suffixes
from pentacade.pages.navigator import Navigator, Place
from pentacade.pages.parts.file_picker import ask_for_file
from pentacade.pages.parts.owl_says import draw_owl_saying
from pentacade.pages.people.owl_row import owl_row, voice_row
from pentacade.pages.settings.controls import ControlsForm

COMFORT, CONTROLS = Rect(24, 92, 590, 604), Rect(630, 92, 626, 604)
OPEN, BACKUPS = Rect(726, 12, 192, 46), Rect(932, 12, 164, 46)  # in the top bar
LEAST_OWL = 64  # The height that the owl needs in a compact layout.
PERCENT = range(0, 101, 5)

EXPLANATIONS = {
    "Backups": "Keep everyone's games safe in one file, or bring them here from another device.",
    "Open a file": "Watch the record of a game, or play with a deck or a stage of your own.",
    "Controls": "Change the keys of a keyboard, or the buttons of a gamepad.",
    "Music": "How loud the themes and victory songs are.",
    "Effects": "How loud the dice, cards and buttons are.",
    "Full screen": "Fills the whole display.",
    "Larger text": "Makes small text larger wherever there is room.",
    "Reduced motion": "Short fades replace tumbles, hops and confetti.",
    "Animation speed": "How fast pieces move and computers take their turns.",
    "Owl": "Each player has their own. Hints come when you ask. The tutor also shows the odds "
    "and warns of costly moves.",
    "Voice": "Each player has their own. The simple owl counts and shows pictures. The full one "
    "gives the figures.",
}
REBINDING = "Choose a key or a button, then press the one that you want in its place."


def _set(app: App, name: str, value: object) -> None:
    setattr(app.preferences, name, value)
    app.apply_preferences()


class Settings(Scene):
    """Every change takes effect at once. A compact layout shows the controls only when asked."""

    def __init__(self, navigator: Navigator, game: Game | None = None) -> None:
        super().__init__(navigator.app)
        self.navigator, self._rebinding = navigator, False
        self._bar = TopBar(self, "Settings", "Kept as you change them", on_back=self._back)
        self._rows, self._comfort = self._comfort_rows(), Paged(self)
        self._comfort.fill(self._rows)
        self.focus = self._rows[0]
        self._controls = ControlsForm(self, game)
        open_file = partial(ask_for_file, self.app, "Which file?", openable_suffixes())
        self._buttons = [
            self.add(Button(Rect(), label, on_press, icon=icon, shortcut=key))
            for label, icon, key, on_press in (
                ("Controls", "keyboard", "C", partial(self._show_controls, True)),
                ("Open a file", "file", "O", open_file),
                ("Backups", "up", "B", partial(navigator.open, Place.BACKUPS)),
            )
        ]

    def _comfort_rows(self) -> list[Widget]:
        app, chosen = self.app, self.app.preferences
        rows: list[Widget] = []
        for label, name in (("Music", "music_volume"), ("Effects", "effects_volume")):
            percent, change = round(100 * getattr(chosen, name)), self._volume_setter(name)
            rows.append(Slider(ROW, label, PERCENT, percent, change, show="{}%".format))
        self._toggles = {
            name: Toggle(ROW, label, getattr(chosen, name), partial(_set, app, name))
            for label, name in (
                ("Full screen", "full_screen"),
                ("Larger text", "larger_text"),
                ("Reduced motion", "reduced_motion"),
            )
        }
        speeds = {speed: f"{speed:g}×" for speed in ANIMATION_SPEEDS}
        set_speed = partial(_set, app, "animation_speed")
        return [
            *rows,
            *self._toggles.values(),
            Chooser(ROW, "Animation speed", speeds, chosen.animation_speed, set_speed),
            owl_row(self.navigator, self.navigator.profile),
            voice_row(self.navigator, self.navigator.profile),
        ]

    def _volume_setter(self, name: str) -> Callable[[int], None]:
        return lambda percent: _set(self.app, name, percent / 100)

    def _show_controls(self, shown: bool) -> None:
        self._rebinding = shown
        self.arrange(self.app.layout)
        self.focus = self.stops[-1] if not shown else None
        self.app.announce(self._bar.title)

    def _back(self) -> None:
        if self._rebinding:
            self._show_controls(False)
        else:
            self.navigator.back()

    def arrange(self, layout: Layout) -> None:
        self._rebinding = rebinding = self._rebinding and layout.compact
        self._bar.title = "Controls" if rebinding else "Settings"
        self._comfort.fill([] if rebinding else self._rows)
        if layout.compact:
            areas, body, columns = (
                across(layout.actions, 3),
                layout.body,
                1 if layout.upright else 2,
            )
            body = body.clip((0, UNDER_THE_LIGHTS, *layout.size))
            room = layout.actions.top - body.top - 8
            height = min(room, self._comfort.height_in(body.width - 16, columns) + 20)
            self._panel = Rect(body.topleft, (body.width, height))
            self._owl = Rect(body.left, self._panel.bottom + 12, body.width, room - height - 16)
            self._comfort.arrange(self._panel.inflate(-16, -20), columns=columns)
            self._controls.arrange(layout, body if rebinding else None)
        else:
            areas, self._panel = [Rect(), OPEN, BACKUPS], COMFORT
            self._comfort.arrange((46, COMFORT.top + 64, 546, 440), 48, gap=7)
            self._controls.arrange(layout, CONTROLS)
        for button, area in zip(self._buttons, areas, strict=True):
            button.rect, button.visible = area, bool(area) and not rebinding
            button.icon_above = layout.upright
            button.icon_colour = LANTERN if layout.compact else None

    def update(self, seconds: float) -> None:
        self._toggles["full_screen"].value = self.app.preferences.full_screen  # It has a key too.

    def describe(self) -> str:
        return REBINDING if self._rebinding else EXPLANATIONS["Owl"]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        self._controls.draw(canvas)
        if self._rebinding:
            return
        canvas.panel(self._panel)
        label = getattr(self.hovered or self.focus, "label", "")
        words = EXPLANATIONS.get(label, "" if canvas.layout.compact else REBINDING)
        if not canvas.layout.compact:
            canvas.text("Sound and sight", (48, COMFORT.top + 38), 24, CREAM, HEADING)
            canvas.art(OWL, (84, COMFORT.bottom - 14), 0.52)
            canvas.paragraph(
                words, (136, COMFORT.bottom - 104, 456, 94), 20, LILAC, valign="middle"
            )
        elif words and self._owl.height >= LEAST_OWL:
            area = self._owl.inflate(0, min(0, 110 - self._owl.height))
            draw_owl_saying(canvas, area, "", words)
