"""The standings of a room's cup, which lie under each of its games."""

from pentacade.core.words import listed
from pentacade.kit.widgets import Callback
from pentacade.pages.cup.board import Board
from pentacade.pages.parts.question import Question
from pentacade.pages.rooms.menus import Reactions
from pentacade.pages.rooms.visit import Visit
from pentacade.rooms.cup import cup_at


class RoomCup(Board):
    """The host starts each event. Someone who comes after the end is given the ceremony too."""

    def __init__(self, visit: Visit) -> None:
        cup, state = cup_at(visit.client), visit.client.cup
        assert cup is not None
        assert state is not None
        looks = dict(zip(cup.people, visit.app.looks(state.players), strict=True))
        super().__init__(visit.navigator, cup, looks, visit.ways.room)
        self.visit, self.link = visit, str(visit.client.link)
        if visit.client.me:
            self.bar.add("React", "speech", lambda: self.app.push(Reactions(visit)))
        self._owes_ceremony = cup.finished
        self._shown: object = None
        self._taken: int | None = None  # The last stored game that was graded.

    def on_show(self) -> None:
        self._refresh()

    def update(self, seconds: float) -> None:
        if self._owes_ceremony:
            self._owes_ceremony = False
            self.hold_ceremony()
        elif self._shown != self.visit.news:
            self._refresh()

    def _refresh(self) -> None:
        client, self._shown = self.visit.client, self.visit.news
        cup, feed = cup_at(client), client.feed
        assert cup is not None
        if feed and feed.whole and feed.saved_id not in (None, self._taken):
            self._taken = feed.saved_id
            own = [player for player in feed.whole.players if player.is_local]
            self.take_result(feed.whole.record(), feed.saved_id, own)
        main, lesser = self._main_offer(cup.finished), self._lesser_offer(cup.finished)
        self.main.label, self.main.icon, press = main
        self.main.on_press, self.main.enabled = press or tuple, press is not None
        self.lesser.visible = lesser is not None
        self.lesser.label, self.lesser.on_press = lesser or ("", tuple)
        self.focus = self.focus if self.focus and self.focus.usable else self.main
        self.follow(cup)

    def _main_offer(self, finished: bool) -> tuple[str, str, Callback | None]:
        visit = self.visit
        if finished:
            return "Ceremony", "cup", self.hold_ceremony
        if visit.has_game:
            return "Play on" if visit.seated else "Watch", "next", visit.ways.game
        if visit.playing:
            return "Waiting", "clock", None
        if visit.client.is_host:
            return "Start event", "play", self._start
        return f"Waiting for {visit.host_name}", "clock", None

    def _lesser_offer(self, finished: bool) -> tuple[str, Callback] | None:
        visit, me = self.visit, self.visit.client.me
        if me and visit.has_game and visit.setup.challenge:
            return "Give up", lambda: self.offer_to_stop(me.player.name, visit.ways.give_up_turn)
        if visit.client.is_host and visit.playing:
            return "End it", visit.ask_to_end
        return ("Again", self._start) if visit.client.is_host and finished else None

    def _start(self) -> None:
        """On another day, not everyone is back at once."""
        visit = self.visit
        if away := [member.player.name for member in visit.state.seated if member.away]:
            said = (
                f"{listed(away)} {'are' if away[1:] else 'is'} away. The game will wait for them."
            )
            self.app.push(Question(self.app, "Start now?", said, "Wait", "Start", visit.start))
        else:
            visit.start()
