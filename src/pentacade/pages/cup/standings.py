"""The cup's own page, to which every event comes back."""

from functools import partial

from pentacade import catalog
from pentacade.career.cup import words
from pentacade.career.cup.standings import Cup, Turn, give_up
from pentacade.career.cup.terms import terms_of
from pentacade.career.ribbons import news_of
from pentacade.core.cup_plan import CupPlan
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.table_game import TableGame
from pentacade.kit.actions import HINT
from pentacade.kit.canvas import OWL, Canvas
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across
from pentacade.kit.motion import EASE_IN_OUT
from pentacade.kit.scene import Scene
from pentacade.kit.table.prompt import Prompt, Way
from pentacade.kit.theme import SOUNDS, Rect
from pentacade.kit.widgets import PRIMARY, Button, Callback, TopBar
from pentacade.pages.cup.ceremony import Ceremony
from pentacade.pages.cup.dressing import TITLE, draw_fairground
from pentacade.pages.cup.panels import draw_latest, draw_next, draw_stage, latest_news
from pentacade.pages.cup.table import Table
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.question import Question

SHUFFLE_TIME = 1.1  # seconds for the rows to find their new places
BUNTING, GAP, NEXT_HEIGHT = 16, 8, 56  # In a compact layout.


class Standings(Scene):
    """Shows who leads and who plays next. `new_cup` opens the page that makes another."""

    music = SOUNDS / "theme.tune"

    def __init__(self, navigator: Navigator, plan: CupPlan, new_cup: Callback) -> None:
        super().__init__(navigator.app)
        self.navigator, self._plan, self._new_cup = navigator, plan, new_cup
        looks = self.app.looks([Player(name) for name in plan.people])
        self._looks = dict(zip(plan.people, looks, strict=True))
        self.cup = Cup(navigator.store, plan)
        self._news = latest_news(self.cup)
        self._keeping_tutor: set[str] = set()
        self._table, self._shuffle = Table(self.cup, self._looks), self.motion.tween(1, 1, 0)
        self.bar = TopBar(self, TITLE, on_back=navigator.back)
        self.bar.add("Rules", "help", self._show_rules, HINT, 146)
        self.bar.add("New cup", "plus", self._start_afresh, "N", 170)
        self._pass = self.add(Button(Rect(), "", self._offer_to_stop, shortcut="G"))
        self._pass.shows_key = False
        self._go = self.focus = self.add(
            Button(Rect(), "", self._go_on, style=PRIMARY, icon="play", shortcut="Enter")
        )

    # Following the games

    def on_show(self) -> None:
        before, self.cup = self._table, Cup(self.navigator.store, self._plan)
        cup, turn = self.cup, self.cup.next_turn
        self._table = Table(cup, self._looks)
        self.bar.subtitle, self._news = words.progress(cup), latest_news(cup)
        if turn is None:
            self._go.label, self._go.icon = "Ceremony", "cup"
        elif turn.saved_id is not None:
            self._go.label = "Continue"
        else:
            self._go.label = "Start event" if turn.event.shared else "Start"
        self._pass.visible = turn is not None and not turn.event.shared
        self._pass.label = "Give up" if turn and turn.saved_id else "Pass"
        self.arrange(self.app.layout)
        if self._news != latest_news(before.cup):
            self.app.announce(self.describe())
        if cup.finished and not before.cup.finished:
            self._go_on()  # The table would give the winner away.
        elif len(cup.done) > len(before.cup.done):
            self._table.follow(before)
            self._shuffle = self.motion.tween(0, 1, SHUFFLE_TIME, EASE_IN_OUT)
            self.app.play("fanfare")
            self.particles.confetti(50)

    def _go_on(self) -> None:
        turn = self.cup.next_turn
        if turn is None:
            self.app.push(Ceremony(self.navigator, self.cup, self._looks))
        elif tutored := [name for name in turn.players if self._has_unasked_tutor(name)]:
            self._ask_about_tutor(tutored[0])
        else:
            players, event = [Player(name) for name in turn.players], turn.event
            start = event.game, event.plan.options, players, turn.seed, turn.saved_id
            self.navigator.play_over(*start, on_end=self._take_result)

    def _has_unasked_tutor(self, name: str) -> bool:
        owl = self.navigator.store.person(name).owl or self.app.preferences.owl
        return owl == "tutor" and name not in self._keeping_tutor

    def _ask_about_tutor(self, name: str) -> None:
        """A tutor that was left on would cost its person every event, without a word."""
        store = self.navigator.store

        def answer(keep: bool) -> None:
            if keep:
                self._keeping_tutor.add(name)
            else:
                store.keep_person(store.person(name).choosing(owl="hints"))
            self._go_on()

        ways = [
            Way("Tutor off", "ok", partial(answer, False)),
            Way("Keep it on", "hint", partial(answer, True)),
        ]
        self.app.push(Prompt(self.app, f"{name} has the tutor on", words.HELP, ways, owl=OWL))

    def _offer_to_stop(self) -> None:
        turn = self.cup.next_turn
        assert turn is not None
        name, label = turn.players[0], self._pass.label
        said = f"{name}'s turn ends where it stands. With nothing to show, it takes last place."
        stop = partial(self._stop, turn)
        self.app.push(Question(self.app, f"{label}, {name}?", said, "Not yet", label, stop))

    def _stop(self, turn: Turn) -> None:
        self._plan = give_up(self.navigator.store, self.cup, turn)
        self.on_show()

    def _take_result(self, record: Record, saved_id: int | None) -> None:
        """Have a game graded, as its own results page would have."""
        tell = partial(self._tell_of_ribbons, record, saved_id)
        if isinstance(catalog.game_of(record), TableGame):
            self.navigator.reviewer.request(catalog.match_of(record), saved_id, then=tell)
        else:
            tell()

    def _tell_of_ribbons(self, record: Record, saved_id: int | None) -> None:
        """Give one notice at most, however many people have earned something."""
        news = [] if saved_id is None else news_of(self.navigator.store, saved_id, record.players)
        if news:
            several = f"{len(news)} of you have new ribbons. They are in Records."
            self.app.toast(several if news[1:] else news[0])

    def _show_rules(self) -> None:
        text, ways = words.rules(len(self.cup.people)), [Way("Got it", "ok")]
        if turn := self.cup.next_turn:
            game = turn.event.game
            fairness = partial(self._show_terms, f"{game.title} in a cup", terms_of(game).fairness)
            ways.append(Way(game.title, "help", fairness))
        self.app.push(Prompt(self.app, "How the cup works", text, ways, owl=OWL))

    def _show_terms(self, title: str, text: str) -> None:
        assert self.cup.next_turn is not None
        how_to = Way(
            "How to play", "help", partial(self.navigator.how_to, self.cup.next_turn.event.game)
        )
        self.app.push(Prompt(self.app, title, text, [Way("Got it", "ok"), how_to], owl=OWL))

    def _start_afresh(self) -> None:
        if self.cup.finished:
            self._new_cup()
            return
        said = "This cup ends unfinished when you start the new one. Its games stay in Records."
        self.app.push(Question(self.app, "A new cup?", said, "Keep this", "New cup", self._new_cup))

    def on_input(self) -> None:
        self.motion.skip()

    # Showing it

    def arrange(self, layout: Layout) -> None:
        if not layout.compact:
            table, self._latest = Rect(24, 94, 876, 430), Rect(24, 540, 876, 156)
            self._stage, self._next = Rect(924, 96, 332, 430), Rect(924, 540, 332, 66)
            self._go.rect, self._go.size = Rect(928, 622, 324, 72), 30
        else:
            table = self._arrange_compact(layout)
        self._table.arrange(layout, table)
        if self._pass.visible:
            self._pass.rect, self._go.rect = across(
                self._go.rect, (4, 7), 8 if layout.compact else 16
            )
            self._pass.size, self._go.size = 20, 22 if layout.compact else 26
        self._go.shows_key = not self._pass.visible

    def _arrange_compact(self, layout: Layout) -> Rect:
        body = layout.body
        body = Rect(body.left, body.top + BUNTING / 2, body.width, body.height - BUNTING / 2)
        table, side = (body, body.copy()) if layout.upright else across(body, (5, 3))
        foot = side.bottom - ACTION_HEIGHT
        self._go.rect, self._go.size = Rect(side.left, foot, side.width, ACTION_HEIGHT), 24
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
            game = turn.event.game
            said.append(f"Next is {game.title}. {words.who_is_next(turn)}. {terms_of(game).aim}.")
        return " ".join(filter(None, said))

    def draw(self, canvas: Canvas) -> None:
        draw_fairground(canvas)
        self._table.draw(canvas, self._shuffle.value)
        draw_latest(canvas, self.cup, self._looks, self._latest)
        draw_stage(canvas, self.cup, self._stage)
        if turn := self.cup.next_turn:
            draw_next(canvas, turn, self._looks[turn.players[0]], self._next)
