"""The page of a cup on one device, to which every event comes back."""

from functools import partial

from pentacade.career.cup.standings import Cup, Turn, give_up
from pentacade.core.cup_plan import CupPlan
from pentacade.core.players import Player
from pentacade.kit.widgets import Callback
from pentacade.pages.cup.board import Board
from pentacade.pages.cup.tutor import ask_about_tutor, has_tutor
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.question import Question


class Standings(Board):
    """`new_cup` opens the page that makes another."""

    def __init__(self, navigator: Navigator, plan: CupPlan, new_cup: Callback) -> None:
        looks = navigator.app.looks([Player(name) for name in plan.people])
        by_name = dict(zip(plan.people, looks, strict=True))
        super().__init__(navigator, Cup(navigator.store, plan), by_name, navigator.back)
        self._plan, self._new_cup = plan, new_cup
        self._asked_about_tutor: set[str] = set()
        self.bar.add("New cup", "plus", self._start_afresh, "N", 170)

    def on_show(self) -> None:
        cup = Cup(self.navigator.store, self._plan)
        main, lesser, turn = self.main, self.lesser, cup.next_turn
        lesser.visible = turn is not None and not turn.event.shared
        if turn is None:
            main.label, main.icon, main.on_press = "Ceremony", "cup", self.hold_ceremony
        else:
            start = "Start event" if turn.event.shared else "Start"
            main.label, lesser.label = ("Continue", "Give up") if turn.saved_id else (start, "Pass")
            main.on_press = partial(self._play, turn)
            lesser.on_press = partial(
                self.offer_to_stop, turn.players[0], partial(self._stop, turn)
            )
        self.follow(cup)

    def _play(self, turn: Turn) -> None:
        for name in () if self._plan.gentle else turn.players:
            if name not in self._asked_about_tutor and has_tutor(self.navigator, name):
                self._asked_about_tutor.add(name)
                ask_about_tutor(self.navigator, name, then=partial(self._play, turn))
                return
        players, event = [Player(name) for name in turn.players], turn.event
        start = event.game, event.plan.options, players, turn.seed, turn.saved_id
        self.navigator.play_over(*start, on_end=partial(self.take_result, here=players))

    def _stop(self, turn: Turn) -> None:
        self._plan = give_up(self.navigator.store, self.cup, turn)
        self.on_show()

    def _start_afresh(self) -> None:
        if self.cup.finished:
            self._new_cup()
            return
        said = "This cup ends unfinished when you start the new one. Its games stay in Records."
        self.app.push(Question(self.app, "A new cup?", said, "Keep this", "New cup", self._new_cup))
