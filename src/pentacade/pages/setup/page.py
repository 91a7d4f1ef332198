"""The page on which players and rules are chosen."""

from functools import partial
from pathlib import Path

from pentacade.career.backups import is_restorable
from pentacade.career.levels import recommend
from pentacade.core.errors import PentacadeError
from pentacade.core.game import Game
from pentacade.core.options import Options
from pentacade.core.table_game import TableGame
from pentacade.core.words import listed, printable
from pentacade.kit.actions import PAUSE, Action
from pentacade.kit.canvas import OWL, OWL_POINTING, Canvas
from pentacade.kit.layout import Layout
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, HEADING, INK, LILAC, SOUNDS, Rect
from pentacade.kit.widgets import PRIMARY, Button, TopBar, Widget
from pentacade.pages import game_scenes
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.lesson import draw_lesson, draw_picture
from pentacade.pages.parts.owl_says import draw_owl_saying, draw_speech
from pentacade.pages.parts.stall import draw_stall
from pentacade.pages.setup.banner import Banner
from pentacade.pages.setup.draft import Draft
from pentacade.pages.setup.layout import OPTIONS, PLAYERS, places
from pentacade.pages.setup.offer import OFFER, GuideOffer
from pentacade.pages.setup.options import OptionsForm
from pentacade.pages.setup.poster import draw_poster, draw_to_beat, to_beat
from pentacade.pages.setup.seats import SeatsForm
from pentacade.pages.setup.unfinished import Unfinished

TO_BEAT = Rect(868, 434, 368, 84)
MOST_LISTED = 200  # unfinished games
LEAST_GLIMPSE = 130  # The height below which a picture is not worth showing.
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
        self.draft = self._first_draft(options)
        self.advice, self.fault = self._recommend(), ""
        self._first_page = game_scenes.how_to(game)[0]
        teach = partial(navigator.how_to, game, self.start)
        bar = TopBar(
            self, game.title, "New game", game.accent, on_back=navigator.back, on_hint=teach
        )
        bar.hint.label, bar.hint.icon, bar.widths[bar.hint] = "How to play", "help", 204
        self.seats = SeatsForm(self, navigator, self.draft, self._refresh)
        self._options = OptionsForm(self, navigator, self.draft, self._refresh)
        self._offer = self.add(GuideOffer(navigator, game, self.start))
        self._others = [self.add(button) for button in self._other_buttons()]
        self._play = Button(Rect(), "Play", self.start, style=PRIMARY, icon="play")
        self.focus = self.add(self._play)
        self._refresh()
        self.app.speaker.preload([game.folder / "sounds" / "theme.tune"])

    def _first_draft(self, options: Options) -> Draft:
        store, profile = self.navigator.store, self.navigator.profile
        draft = Draft(
            self.game, profile, store.recall(self._key) or "", self.app.platform.installed
        )
        draft.keep_only([profile, *store.profiles()])
        draft.seat_profile()
        if options and self.seed is not None:  # A game code leaves out the options that are off.
            draft.give({o.name: o.value_in({}) for o in self.game.options if o.quiet})
        draft.give(options)
        draft.seat_profile()  # The mode may have changed.
        return draft

    def _recommend(self) -> tuple[str, str] | None:
        found = recommend(self.navigator.store, self.game, self.navigator.profile)
        if found is None:
            self.draft.advised = ""
            return None
        self.draft.follow(found.level)
        return f"I recommend {found.level.capitalize()}", found.reason

    def _other_buttons(self) -> list[Button]:
        """Make the buttons that stand beside Play. There is room for two."""
        navigator, game, buttons = self.navigator, self.game, []
        if games := navigator.store.games(game.id, finished=False, limit=MOST_LISTED):

            def show() -> None:
                self.app.push(Unfinished(self.app, games, game.accent, navigator.resume))

            buttons.append(Button(Rect(), f"Unfinished ({len(games)})", show, icon="clock"))
        return [*buttons, Button(Rect(), "Play in a room", self._open_room, icon="people")]

    def _open_room(self) -> None:
        try:
            options = self.draft.chosen_options()
            self.navigator.open_room(self.game, options, self.seed, players=self.draft.seated)
        except PentacadeError as error:
            self._refuse(error)

    def _refresh(self) -> None:
        """Follow a change to the draft."""
        self.seats.refresh()
        self._options.refresh()
        last = [self._offer, *self._others, self._play]  # In the order of Tab.
        self.widgets = [widget for widget in self.widgets if widget not in last] + last
        self._best = to_beat(self.navigator.store, self.game, self.draft.options)
        self.fault, self.focus = "", self.focus or self._play
        self.arrange(self.app.layout)
        self.update(0)

    def on_show(self) -> None:
        self._offer.reconsider()
        if self.focus is self._offer:
            self.focus = self._play
        self.update(0)

    def update(self, seconds: float) -> None:
        self._offer.visible = self._speech() == OFFER

    def arrange(self, layout: Layout) -> None:
        at = places(layout, self.seats.rows, self._options.height, len(self._others))
        self.seats.arrange(at.seats)
        self._options.arrange(at.options)
        self._offer.place(layout, at.owl)
        self._at, self._play.rect, self._play.size = at, at.play, 28 if layout.compact else 34
        for button, area in zip(self._others, at.others, strict=True):
            button.rect, button.icon_above = area, layout.compact
            button.size = None if layout.compact else 22

    def start(self) -> None:
        try:
            options, players = self.draft.chosen_options(), self.draft.players()
            self.game.check_seating(options, len(players))
        except PentacadeError as error:
            self._refuse(error)
            return
        self.navigator.store.remember(self._key, self.draft.to_text())
        self.navigator.play(self.game, options, players, self.seed)

    def _refuse(self, error: PentacadeError) -> None:
        self.fault = str(error)
        self.app.play("refuse")
        self.app.announce(self.fault)

    def on_action(self, action: Action) -> bool:
        if action == PAUSE and self.app.controls.device == "buttons":  # The gamepad's Start.
            self.start()
            return True
        return False

    def on_drop(self, path: Path) -> None:
        try:
            if is_restorable(path) or not self.draft.load_file(path, self.seats.seat_for_file):
                super().on_drop(path)
                return
        except PentacadeError as error:
            self._refuse(error)
        else:
            self.app.play("toggle")
            self._refresh()
            self.app.announce(f"Opened {printable(path.name)}.")

    def on_input(self) -> None:
        self.fault, self.seats.seat_for_file = "", None

    def _about(self, widget: Widget | None) -> str | None:
        if isinstance(widget, Banner) and widget in self.seats.banners:
            return self.seats.about(widget) if self.app.shows_focus else None
        return self._options.about.get(widget) if widget else None

    def _speech(self) -> tuple[str, str]:
        """Return the owl's heading and words."""
        if self.fault:
            return "That will not work", self.fault
        about = self._about(self.hovered) or self._about(self.focus)
        if self._options.fair and (not about or isinstance(self.focus, Banner)):
            return "Make it fair?", self._options.fair.reason
        if about:
            return "", about
        if self._offer.is_due and not self.advice:
            return OFFER
        levels = self.game.computers.levels if isinstance(self.game, TableGame) else ()
        if self.advice and any(entry.kind in levels for entry in self.draft.entries):
            return self.advice
        return (
            f"Welcome to {self.game.title}!",
            "Pick a banner to change who plays, then press Play.",
        )

    def describe(self) -> str:
        names = listed(player.name for player in self.draft.seated)
        heading, words = self._speech()
        return f"For {names}. {heading}{'.' * heading[-1:].isalnum()} {words}"

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        canvas.panel(self._at.panel)
        heading, words = self._speech()
        pose = OWL_POINTING if heading and self.advice else OWL
        colour, bubble = ALARM if self.fault else INK, self._offer.leaves(self._at.owl)
        if canvas.layout.compact:
            draw_owl_saying(canvas, bubble, heading, words, pose, colour)
            if self._at.poster:
                draw_poster(canvas, self.game, self._best, self._at.poster)
            return
        canvas.glow((142, 330), 220, self.game.accent, 0.35)
        draw_stall(canvas, self.game, (142, 510))
        canvas.panel(PLAYERS)
        for panel, title in ((PLAYERS, "Players"), (OPTIONS, "Options")):
            canvas.text(title, (panel.left + 24, panel.top + 38), 24, CREAM, HEADING)
        self._fill_spare_room(canvas)
        canvas.art(pose, (338, 698), 0.88)
        canvas.bubble(bubble, (bubble.left - 20, bubble.top + 52))
        draw_speech(canvas, bubble.inflate(-44, -18), heading, words, 20, colour)

    def _fill_spare_room(self, canvas: Canvas) -> None:
        """Show the record and the first page of How to Play, as far as the panels have room."""
        left, _, width, _ = options = self._at.options
        spare = Rect(left, options.bottom + 10, width, OPTIONS.bottom - 26 - options.bottom)
        if self._best and spare.top <= TO_BEAT.top:
            draw_to_beat(canvas, self._best, TO_BEAT)
            spare.height = TO_BEAT.top - 8 - spare.top
        if spare.height >= LEAST_GLIMPSE:
            draw_picture(canvas, self._first_page, spare)
        elif spare.height >= 50 and self._options.about:
            row, about = next(iter(self._options.about.items()))
            canvas.paragraph(f"{row.label}: {about}", spare.inflate(-12, 0), 18, LILAC)
        if self.seats.rows == 1:
            top = self._at.seats.bottom + 6
            area = Rect(PLAYERS.left + 24, top, PLAYERS.width - 48, PLAYERS.bottom - 10 - top)
            draw_lesson(canvas, self._first_page, area, 18)
