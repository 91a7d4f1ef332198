"""A room's passing news, told in the top bar of whichever page is open, where it hides no play."""

import time
from typing import NamedTuple

from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, DUSK, HEADING, INK, LANTERN, LILAC, SLATE, Rect
from pentacade.kit.widgets import TopBar
from pentacade.pages.rooms.visit import Visit
from pentacade.rooms.messages import Member, Reacted, RoomState

SHOWN_FOR = 3.0  # seconds
PATIENCE = 1.0  # Seconds without a connection before that is worth saying.
WIDEST = 420


class Item(NamedTuple):
    """A few words, and a smaller line to go with them."""

    words: str
    note: str
    look: Look | None = None
    spoken: bool = False  # Whether somebody said it.

    def draw(self, canvas: Canvas, room: Rect) -> None:
        compact, small = canvas.layout.compact, canvas.layout.smallest_text
        area = room.inflate(6, -6) if compact else room.inflate(0, -10)
        area.width = min(area.width, WIDEST)
        radius = small + (0 if compact else 6)
        canvas.box(area, CREAM if self.spoken else DUSK, 14)
        centre = area.left + radius + 4, area.centery
        if self.look:
            canvas.face(self.look, centre, radius)
        else:
            canvas.icon("clock", centre, radius * 1.7, LANTERN)
        left = centre[0] + radius + (4 if compact else 12)
        width, (loud, soft) = area.right - left - 4, (INK, SLATE) if self.spoken else (CREAM, LILAC)
        size = small * 1.3
        at = left, area.centery + small * 0.62
        canvas.name(self.note, (left, area.centery - small * 0.7), small, soft, width)
        canvas.text(self.words, at, size, loud, HEADING, width=width)


LOST = Item("Reconnecting", "One moment")


class Bulletin:
    """Tells of reactions, of who comes and goes, and of a lost connection."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._app, self._state = visit, visit.app, visit.state
        self.item: Item | None = None
        self._passing: Item | None = None
        self._until = 0.0
        self._connected_at = time.monotonic()

    def hear(self, reacted: Reacted) -> None:
        if member := self._visit.state.member(reacted.member):
            self._app.play("toggle")
            self._app.announce(f"{member.player.name} says: {reacted.reaction}")
            self._pass(member, reacted.reaction, spoken=True)

    def update(self, awaited: str | None, undisturbed: bool) -> bool:
        """Follow the room, and say whether the bar has changed. `awaited` is whoever is to move."""
        visit, now, before = self._visit, time.monotonic(), self.item
        if self._state is not visit.state and not undisturbed:
            self._compare(self._state, visit.state)
        self._state = visit.state
        if visit.client.connected:
            self._connected_at = now
        if now - self._connected_at > PATIENCE:
            self.item = LOST
        else:
            self.item = self._passing if now < self._until else self._missed(awaited)
        if (before is LOST) != (self.item is LOST):
            self._app.announce("Reconnecting." if self.item is LOST else "Connected again.")
        for scene in self._app.scenes[1:]:
            for widget in scene.widgets if isinstance(scene, Scene) else ():
                if isinstance(widget, TopBar):
                    widget.instead = self.item.draw if self.item else None
        return self.item != before

    def _missed(self, name: str | None) -> Item | None:
        for member in self._visit.state.seated:
            if member.player.name == name and member.away and not member.stood_in_for:
                return self._about(member, "is away")
        return None

    def _compare(self, before: RoomState, state: RoomState) -> None:
        for member in state.seated:
            if not self._visit.is_me(member.id) and (words := _change(before, member)):
                self._app.announce(f"{member.player.name} {words}.")
                self._pass(member, words)
                if before.member(member.id) is None:
                    self._app.play("hint")
        for member in before.seated:
            if state.member(member.id) is None:
                self._app.announce(f"{member.player.name} has left.")
                self._pass(member, "has left")

    def _about(self, member: Member, words: str, spoken: bool = False) -> Item:
        look = self._visit.looks.get(member.id) or self._app.looks([member.player])[0]
        return Item(words, member.player.name, look, spoken)

    def _pass(self, member: Member, words: str, spoken: bool = False) -> None:
        self._passing = self._about(member, words, spoken)
        self._until = time.monotonic() + SHOWN_FOR


def _change(before: RoomState, member: Member) -> str:
    was = before.member(member.id)
    if was is None:
        return "has joined"
    if member.stood_in_for and not was.stood_in_for:
        return "has a stand-in"
    if member.away != was.away:
        return "is away" if member.away else "is back"
    return ""
