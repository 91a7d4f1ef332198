"""The page on which players and rules are chosen."""

from functools import partial
from pathlib import Path

from pentacade.career.backups import is_restorable
from pentacade.career.levels import recommend
from pentacade.core.errors import PentacadeError
from pentacade.core.game import Game
from pentacade.core.options import Options
from pentacade.core.table_game import TableGame
from pentacade.kit.actions import HINT, PAUSE, Action
from pentacade.kit.canvas import OWL, OWL_POINTING, Canvas
from pentacade.kit.host import PICTURE_SIZE
from pentacade.kit.scene import Scene
from pentacade.kit.theme import HEADING, INK, SOUNDS, Rect
from pentacade.kit.widgets import PRIMARY, Button, TopBar, Widget
from pentacade.pages import game_scenes
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.lesson import draw_lesson
from pentacade.pages.parts.stall import draw_stall
from pentacade.pages.setup.draft import Draft
from pentacade.pages.setup.options import OptionsForm
from pentacade.pages.setup.players import PlayersForm
from pentacade.pages.setup.unfinished import Unfinished

BUBBLE = Rect(428, 562, 512, 130)
MOST_LISTED = 200  # unfinished games
LEAST_GLIMPSE = 200  # The height below which a picture is not worth showing.
ALARM = "#B3264B"


class SetUp(Scene):
    """Starts with the last choices, so that Enter alone plays the same again."""

    music = SOUNDS / "theme.tune"

    def __init__(
        self, navigator: Navigator, game: Game, options: Options, seed: int | None
    ) -> None:
        super().__init__(navigator.app)
        self.navigator, self.game, self.seed = navigator, game, seed
        self._key = f"set-up {game.id}"
        self.draft = Draft(game, navigator.profile, navigator.store.recall(self._key) or "")
        self.draft.give(options)
        self.draft.seat_profile()
        self.advice = self._recommend()
        self.fault = ""
        self._first_page = game_scenes.how_to(game)[0]
        TopBar(self, game.title, "New game", game.accent, on_back=navigator.back)
        self._forms = (
            PlayersForm(self.draft, self._rebuild),
            OptionsForm(self.draft, self._rebuild, navigator.store),
        )
        self._parts: dict[Widget, tuple[str, str]] = {}
        self._add_buttons()
        self._rebuild()
        self.app.speaker.preload([game.folder / "sounds" / "theme.tune"])

    def _recommend(self) -> tuple[str, str] | None:
        found = recommend(self.navigator.store, self.game, self.navigator.profile)
        if found is None:
            self.draft.advised = ""
            return None
        self.draft.follow(found.level)
        return f"I recommend {found.level.capitalize()}", found.reason

    def _add_buttons(self) -> None:
        navigator, game = self.navigator, self.game
        area = 964, 600, 292, 88
        start = Button(area, "Play", self.start, style=PRIMARY, icon="play", size=34)
        self.focus = self.add(start)
        area, teach = (24, 556, 236, 60), partial(navigator.how_to, game)
        self.add(Button(area, "How to play", teach, icon="help", shortcut=HINT, size=22))
        if games := navigator.store.games(game.id, finished=False, limit=MOST_LISTED):

            def show() -> None:
                self.app.push(Unfinished(self.app, games, game.accent, navigator.resume))

            label = f"Unfinished ({len(games)})"
            self.add(Button((24, 632, 236, 60), label, show, icon="clock", size=22))

    def _rebuild(self) -> None:
        """Make the forms' widgets again, keeping the focus on the same one."""
        focused = self._parts[self.focus][0] if self.focus in self._parts else None
        self.remove(*self._parts)
        self._parts, self.fault = {}, ""
        for form in self._forms:
            for name, widget, about in form.parts():
                self._parts[self.add(widget)] = name, about
                if name == focused:
                    self.focus, widget.glow = widget, 1.0
        if not (self.focus and self.focus.usable):
            self.focus = next(widget for widget in self._parts if widget.usable)

    def start(self) -> None:
        try:
            options, players = self.draft.chosen_options(), self.draft.players()
        except PentacadeError as error:
            self._refuse(error)
            return
        self.navigator.store.remember(self._key, self.draft.to_text())
        self.navigator.play(self.game, options, players, self.seed)

    def _refuse(self, error: PentacadeError) -> None:
        self.fault = str(error)
        self.app.play("refuse")

    def on_action(self, action: Action) -> bool:
        if action == PAUSE and self.app.controls.device == "buttons":  # The gamepad's Start.
            self.start()
            return True
        return False

    def on_drop(self, path: Path) -> None:
        try:
            if is_restorable(path) or not self.draft.load_file(path):
                super().on_drop(path)
                return
        except PentacadeError as error:
            self._refuse(error)
        else:
            self.app.play("toggle")
            self._rebuild()

    def on_input(self) -> None:
        self.fault = ""

    def _speech(self) -> tuple[str, str]:
        """Return the owl's heading and words."""
        if self.fault:
            return "That will not work", self.fault
        widget = self.hovered if self.hovered in self._parts else self.focus
        if widget in self._parts:
            return "", self._parts[widget][1]
        levels = self.game.computers.levels if isinstance(self.game, TableGame) else ()
        if self.advice and any(entry.kind in levels for entry in self.draft.entries):
            return self.advice
        return f"Welcome to {self.game.title}!", "Choose who plays and how, then press Play."

    def _draw_glimpse(self, canvas: Canvas) -> None:
        """Show the first page of How to Play, as far as the panels have room for it."""
        other, room = sorted(
            (form.spare for form in self._forms), key=lambda spare: spare.size[::-1]
        )
        if other.height >= LEAST_GLIMPSE:
            draw_lesson(canvas, self._first_page, other.inflate(-12, 0), 19)
        if room.height >= LEAST_GLIMPSE:
            place = Rect((0, 0), PICTURE_SIZE).fit(room)
            with canvas.clipped(place), canvas.moved(*place.topleft, place.width / PICTURE_SIZE[0]):
                self._first_page.picture(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        canvas.glow((142, 330), 220, self.game.accent, 0.35)
        draw_stall(canvas, self.game, (142, 510))
        for form in self._forms:
            form.draw(canvas)
        self._draw_glimpse(canvas)
        heading, words = self._speech()
        canvas.art(OWL_POINTING if heading and self.advice else OWL, (338, 698), 0.88)
        canvas.bubble(BUBBLE, (BUBBLE.left - 20, BUBBLE.top + 52))
        area = BUBBLE.inflate(-44, -18)
        if heading:
            spare = area.height - 38 - canvas.paragraph_height(words, area.width)
            area = area.inflate(0, -max(0, spare))
            colour = ALARM if self.fault else INK
            canvas.text(heading, (area.left, area.top + 19), 22, colour, HEADING, width=area.width)
            area = Rect(area.left, area.top + 36, area.width, area.height - 36)
        canvas.paragraph(words, area, 20, INK, valign="top" if heading else "middle")
