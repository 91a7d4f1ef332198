"""The standings of a cup, wherever it is played."""

from collections.abc import Mapping, Sequence
from functools import partial

from pentacade import catalog
from pentacade.career.cup import words
from pentacade.career.cup.standings import Cup
from pentacade.career.ribbons import news_of
from pentacade.core.game import Game
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.table_game import TableGame
from pentacade.kit.actions import HINT
from pentacade.kit.canvas import OWL, Canvas
from pentacade.kit.faces import Look
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across
from pentacade.kit.motion import EASE_IN_OUT
from pentacade.kit.scene import Scene
from pentacade.kit.table.prompt import Prompt, Way
from pentacade.kit.theme import SOUNDS, Rect
from pentacade.kit.widgets import PRIMARY, Button, Callback, TopBar
from pentacade.pages.cup.ceremony import Ceremony
from pentacade.pages.cup.dressing import draw_fairground
from pentacade.pages.cup.panels import draw_latest, draw_next, draw_stage, latest_news
from pentacade.pages.cup.table import Table
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.question import Question

SHUFFLE_TIME = 1.1  # seconds for the rows to find their new places
BUNTING, GAP, NEXT_HEIGHT = 16, 8, 56  # In a compact layout.


class Board(Scene):
    """Shows who leads and who plays next. Each kind says what `main` and `lesser` do."""

    music = SOUNDS / "theme.tune"

    def __init__(
        self, navigator: Navigator, cup: Cup, looks: Mapping[str, Look], on_back: Callback
    ) -> None:
        super().__init__(navigator.app)
        self.navigator, self.cup, self._looks = navigator, cup, looks
        self._news = latest_news(cup)
        self._table, self._shuffle = Table(cup, looks), self.motion.tween(1, 1, 0)
        self.bar = TopBar(self, words.TITLE, on_back=on_back)
        self.bar.add("Rules", "help", self._show_rules, HINT, 146)
        self.lesser = self.add(Button(Rect(), "", tuple, shortcut="G"))
        self.lesser.shows_key = False
        self.main = self.focus = self.add(
            Button(Rect(), "", tuple, style=PRIMARY, icon="play", shortcut="Enter")
        )

    # Following the games

    def follow(self, cup: Cup) -> None:
        """Show the cup as it now stands, once the buttons have been set for it."""
        before, self.cup, self._table = self._table, cup, Table(cup, self._looks)
        self.bar.subtitle, self._news = words.progress(cup), latest_news(cup)
        self.arrange(self.app.layout)
        self.redraw()
        if self._news != latest_news(before.cup):
            self.app.announce(self.describe())
        if cup.finished and not before.cup.finished:
            self.hold_ceremony()  # The table would give the winner away.
        elif len(cup.done) > len(before.cup.done):
            self._table.follow(before)
            self._shuffle = self.motion.tween(0, 1, SHUFFLE_TIME, EASE_IN_OUT)
            self.app.play("fanfare")
            self.particles.confetti(50)

    def hold_ceremony(self) -> None:
        self.app.push(Ceremony(self.navigator, self.cup, self._looks))

    def offer_to_stop(self, name: str, stop: Callback) -> None:
        label = self.lesser.label
        said = f"{name}'s turn ends where it stands. With nothing to show, it takes last place."
        self.app.push(Question(self.app, f"{label}, {name}?", said, "Not yet", label, stop))

    def take_result(self, record: Record, saved_id: int | None, here: Sequence[Player]) -> None:
        """Have a game graded, as its own results page would have. `here` played it here."""
        tell = partial(self._tell_of_ribbons, saved_id, here)
        if isinstance(catalog.game_of(record), TableGame):
            self.navigator.reviewer.request(catalog.match_of(record), saved_id, then=tell)
        else:
            tell()

    def _tell_of_ribbons(self, saved_id: int | None, here: Sequence[Player]) -> None:
        """Give one notice at most, however many people have earned something."""
        news = [] if saved_id is None else news_of(self.navigator.store, saved_id, here)
        if news:
            several = f"{len(news)} of you have new ribbons. They are in Records."
            self.app.toast(several if news[1:] else news[0])

    def _show_rules(self) -> None:
        text, ways = words.rules(self.cup), [Way("Got it", "ok")]
        if turn := self.cup.next_turn:
            game = turn.event.game
            fairness = partial(self._show_terms, game, turn.event.fairness)
            ways.append(Way(game.title, "help", fairness))
        self.app.push(Prompt(self.app, "How the cup works", text, ways, owl=OWL))

    def _show_terms(self, game: Game, text: str) -> None:
        how_to = Way("How to play", "help", partial(self.navigator.how_to, game))
        self.app.push(
            Prompt(self.app, f"{game.title} in a cup", text, [Way("Got it", "ok"), how_to], owl=OWL)
        )

    # Showing it

    def on_input(self) -> None:
        self.motion.skip()

    def arrange(self, layout: Layout) -> None:
        if not layout.compact:
            table, self._latest = Rect(24, 94, 876, 430), Rect(24, 540, 876, 156)
            self._stage, self._next = Rect(924, 96, 332, 430), Rect(924, 540, 332, 66)
            self.main.rect, self.main.size = Rect(928, 622, 324, 72), 30
        else:
            table = self._arrange_compact(layout)
        self._table.arrange(layout, table)
        if self.lesser.visible:
            self.lesser.rect, self.main.rect = across(
                self.main.rect, (4, 7), 8 if layout.compact else 16
            )
            self.lesser.size, self.main.size = 20, 22 if layout.compact else 26
        self.main.shows_key = self.main.enabled and not self.lesser.visible

    def _arrange_compact(self, layout: Layout) -> Rect:
        body = layout.body
        body = Rect(body.left, body.top + BUNTING / 2, body.width, body.height - BUNTING / 2)
        table, side = (body, body.copy()) if layout.upright else across(body, (5, 3))
        foot = side.bottom - ACTION_HEIGHT
        self.main.rect, self.main.size = Rect(side.left, foot, side.width, ACTION_HEIGHT), 24
        if self.cup.next_turn:
            foot -= NEXT_HEIGHT + GAP
        self._next = Rect(side.left, foot, side.width, NEXT_HEIGHT)
        news = self.app.frames.canvas().paragraph_height(self._news, side.width - 20, 15) + 14
        self._latest = Rect(side.left, foot - GAP - news, side.width, news)
        top = side.top
        if layout.upright:
            table.height = min(self._table.height_in(layout), self._latest.top - GAP - top)
            self._latest.top = table.bottom + GAP
            top, foot = self._latest.bottom + GAP, foot - GAP
        else:
            foot = self._latest.top - GAP
        self._stage = Rect(side.left, top, side.width, max(0, foot - top))
        return table

    def describe(self) -> str:
        cup, turn = self.cup, self.cup.next_turn
        said = [self._news]
        if cup.done:
            said += [f"{' '.join(words.headline(cup))}.", words.table(cup), words.outlook(cup)]
        if turn:
            said.append(words.coming(turn))
        return " ".join(filter(None, said))

    def draw(self, canvas: Canvas) -> None:
        draw_fairground(canvas)
        self._table.draw(canvas, self._shuffle.value)
        draw_latest(canvas, self.cup, self._looks, self._latest)
        draw_stage(canvas, self.cup, self._stage)
        if turn := self.cup.next_turn:
            draw_next(canvas, turn, self._looks[turn.players[0]], self._next)
