"""What opens over a room's pages: reactions, the host's choices, and the way out."""

from collections.abc import Sequence
from functools import partial

from pentacade.core.table_game import TableGame
from pentacade.kit.host import Host
from pentacade.kit.layout import Layout, grid
from pentacade.kit.theme import CREAM, Rect
from pentacade.kit.widgets import ROW, Button, Callback, Style, Toggle, Widget
from pentacade.pages.parts.menu import Line, Menu
from pentacade.pages.rooms.visit import Visit
from pentacade.pages.setup.draft import caption
from pentacade.rooms import messages
from pentacade.rooms.messages import Member, Reaction

REACTION_HEIGHT, GAP = 52, 8


class RoomMenu(Menu):
    """Choosing one of its lines closes it."""

    def __init__(self, visit: Visit, title: str) -> None:
        super().__init__(visit.app, title)
        self.visit = visit

    def closing(self, then: Callback) -> Callback:
        def press() -> None:
            self.close()
            then()

        return press

    def sending(self, command: messages.Command) -> Callback:
        return self.closing(partial(self.visit.client.send, command))

    def hand_over_line(self, member: Member) -> Line:
        press, label = self.sending(messages.HandOver(member.id)), f"{member.player.name} is away"
        return Line(label, press, "Let a computer play for now", icon="robot")


class Reactions(RoomMenu):
    """All that can be said, under any other lines."""

    columns = 2

    def __init__(self, visit: Visit, title: str = "Say something") -> None:
        super().__init__(visit, title)
        self._reactions = [
            self.add(Button(Rect(), said, self.sending(messages.React(said)), style=Style(CREAM)))
            for said in (Reaction if visit.client.me else ())
        ]
        self.focus = next(iter(self._reactions), None)

    def _rows(self, layout: Layout) -> int:
        return 1 if layout.compact and not layout.upright else 2

    def foot_height(self, layout: Layout) -> float:
        return (REACTION_HEIGHT + GAP) * self._rows(layout) + GAP if self._reactions else 0

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        rows, area = self._rows(layout), self.foot.inflate(0, -2 * GAP).move(0, GAP)
        cells = grid(area, len(Reaction) // rows, rows, GAP)
        for button, cell in zip(self._reactions, cells, strict=False):
            button.rect, button.size = cell, 16 if layout.compact else 24


class GameMenu(Reactions):
    """Takes the place of the pause page, since the others play on."""

    def __init__(self, visit: Visit, host: Host, rows: Sequence[Widget]) -> None:
        super().__init__(visit, f"Room {visit.client.link.code}")
        self._sound = Toggle(ROW, "Sound", True, lambda _: self.app.toggle_sound())
        self._request = visit.client.feed.undo if visit.client.feed else None
        absent = filter(visit.can_hand_over, visit.state.seated)
        challenge = visit.setup.challenge
        label, way = ("Scoreboard", visit.ways.scores) if challenge else ("Room", visit.ways.room)
        if visit.setup.cup:
            label, way = "Standings", visit.ways.scores
        self.offer(
            [
                *map(self.hand_over_line, absent),
                *rows,
                self._sound,
                Line(label, way, "Your game will be waiting", icon="people"),
                Line("How to play", host.how_to, icon="help"),
                Line("Settings", host.settings, icon="gear"),
            ]
        )

    def update(self, seconds: float) -> None:
        self._sound.value = not self.app.preferences.muted  # It has a key too.
        feed = self.visit.client.feed
        if feed and feed.undo and feed.undo != self._request:
            self.close()  # The table has a question to ask, and the others wait for the answer.


class ComputerMenu(RoomMenu):
    """The host picks a level for a free seat."""

    tall = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "Add a computer")
        assert isinstance(visit.game, TableGame)
        about = visit.game.computers.strategies
        self.offer(
            [
                Line(caption(n), self.sending(messages.AddComputer(n)), about[n], icon="robot")
                for n in visit.game.computers.levels
            ]
        )


class MemberMenu(RoomMenu):
    """What the host can do about someone."""

    def __init__(self, visit: Visit, member: Member) -> None:
        super().__init__(visit, member.player.name)
        lines = [self.hand_over_line(member)] if visit.can_hand_over(member) else []
        detail = "They lose their seat for good" if member.player.is_person else ""
        lines.append(Line("Remove", self.sending(messages.Remove(member.id)), detail, icon="cross"))
        self.offer(lines)
        self.focus = self.cross


class Leaving(RoomMenu):
    """Asks whether the seat is to be kept."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "Leave the room?")
        at_table = visit.playing and not visit.setup.challenge
        after = "The game goes on without you" if at_table else "Someone else can have it"
        after = "The cup goes on without you" if visit.client.cup else after
        self.offer(
            [
                Line("Keep my seat", visit.navigator.lobby, "Together leads back", icon="clock"),
                Line("Give up my seat", self.closing(visit.ways.give_up_seat), after, icon="cross"),
            ]
        )
