"""The page on which a room is opened, over a game's set-up page or a new cup's."""

from collections.abc import Sequence
from dataclasses import replace

from pentacade.core.errors import PentacadeError
from pentacade.core.game import Game
from pentacade.core.options import Options, PerSeat
from pentacade.core.players import Player
from pentacade.core.table_game import TableGame
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import ACTION_HEIGHT, Layout
from pentacade.kit.modal import PADDING, TITLE_HEIGHT, Modal
from pentacade.kit.theme import CORAL, LANTERN, LILAC, Colour, Rect
from pentacade.kit.widgets import PRIMARY, ROW, Button, Chooser, Paged, Toggle, Widget
from pentacade.pages.navigator import Navigator
from pentacade.pages.rooms.entrance import enter
from pentacade.pages.rooms.introductions import Introductions
from pentacade.pages.setup.draft import caption
from pentacade.rooms.limits import CHALLENGERS, GHOST
from pentacade.rooms.links import new_link
from pentacade.rooms.messages import Setup

KINDS = {False: "One table", True: "Challenge"}
ABOUT = {
    False: "Everyone takes turns in one game, each on their own screen.",
    True: f"Up to {CHALLENGERS} people play a game each, with the same luck, for one scoreboard.",
}
ABOUT_A_CUP = "Two to six people play the cup, each on their own screen."
ONLY_SHOWS = " This screen only shows it, as on a projector."
WIDTH, ROW_HEIGHT, GAP, WORDS = 680, 52, 8, 62


class RoomForm(Modal):
    """Asks who opens a room, and where. The rules are those of the page below."""

    def __init__(self, navigator: Navigator, title: str, accent: Colour) -> None:
        super().__init__(navigator.app, title, (WIDTH, 0), accent)
        self._navigator = navigator
        self._who, self.fault = Introductions(self, navigator, self._open), ""
        self._hints = Toggle(ROW, "Allow hints", True, self._changed)
        self._plays = Toggle(ROW, "I am playing", True, self._changed)
        self._rows = Paged(self)

    def _ask(self, *own: Widget) -> None:
        self._rows.fill([*own, self._plays, *self._who.fields])
        self._go = self.add(
            Button(Rect(), "Open the room", self._open, style=PRIMARY, icon="people")
        )
        self.focus = self._who.first_blank or self._go

    def _wanted(self) -> tuple[Setup, int | None]:
        """Return what the room is to play, and any game code's seed."""
        raise NotImplementedError

    def _about(self) -> str:
        raise NotImplementedError

    def _changed(self, _: bool) -> None:
        self._who.name_field.enabled = self._plays.value

    def on_input(self) -> None:
        self.fault = ""

    def _open(self) -> None:
        try:
            name = self._who.name() if self._plays.value else None
            link = new_link(self._who.server())
        except PentacadeError as error:
            self.fault = str(error)
            self.app.play("refuse")
            self.app.announce(self.fault)
        else:
            enter(self._navigator, link, name, *self._wanted())

    def _columns(self, layout: Layout) -> int:
        return 2 if layout.compact and not layout.upright else 1

    def body_height(self, layout: Layout, width: float) -> float:
        rows = -(-len(self._rows.items) // self._columns(layout))
        return (ROW_HEIGHT + GAP) * rows + WORDS + ACTION_HEIGHT

    def arrange(self, layout: Layout) -> None:
        self.wide_size = WIDTH, TITLE_HEIGHT + self.body_height(layout, WIDTH) + PADDING
        super().arrange(layout)
        left, top, width, _ = self.body
        self._go.rect = Rect(left, self.body.bottom - ACTION_HEIGHT, width, ACTION_HEIGHT)
        self._words = Rect(left + 6, self._go.rect.top - WORDS - 4, width - 12, WORDS)
        area = left, top, width, self._words.top - top
        self._rows.arrange(area, ROW_HEIGHT, self._columns(layout), GAP)

    def describe(self) -> str:
        return self.fault or self._about() + ONLY_SHOWS * (not self._plays.value)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        size, colour = canvas.layout.smallest_text + 1, CORAL if self.fault else LILAC
        canvas.paragraph(self.describe(), self._words, size, colour, valign="middle")


class NewRoom(RoomForm):
    """For one game. The computers of the page below can come along. Its people must join."""

    def __init__(
        self,
        navigator: Navigator,
        game: Game,
        options: Options,
        seed: int | None,
        ghost: str,
        players: Sequence[Player],
    ) -> None:
        super().__init__(navigator, f"A room for {game.title}", game.accent)
        self._game, self._options, self._seed = game, options, seed
        self._ghost = ghost if len(ghost) <= GHOST else ""
        if ghost != self._ghost:
            self.app.toast("The ghost's run is too long to go into a room.")
        several = sum(seat.person for seat in game.seats(options)) > 1
        challenge = seed is not None or not several
        self._kind = Chooser(ROW, "Room", KINDS, challenge, self._changed)
        own: list[Widget] = [self._kind, self._hints] if isinstance(game, TableGame) else []
        self._lineup = [None if p.has_bot_file else p.strategy for p in players]
        self._brings = Toggle(ROW, "", False, self._changed)
        self._ask(*own, *self._offer_computers(players))

    def _offer_computers(self, players: Sequence[Player]) -> list[Widget]:
        """The game's usual opponent is there for want of company, so it stays behind at first."""
        if any(player.has_bot_file for player in players):
            self.app.toast("A bot file cannot play in a room.")
        seats = zip(self._game.seats(self._options), players, self._lineup, strict=False)
        spare = [(seat, player) for seat, player, strategy in seats if strategy and seat.person]
        if not spare:
            return []
        _, first = spare[0]
        who = (
            f"{len(spare)} computers"
            if spare[1:]
            else f"computer ({caption(first.strategy or '')})"
        )
        self._brings.label = f"With {who}"
        self._brings.value = any(seat.optional or p.strategy != seat.default for seat, p in spare)
        return [self._brings]

    def _wanted(self) -> tuple[Setup, int | None]:
        challenge = self._kind.value
        per_seat = {o.name for o in self._game.options if isinstance(o, PerSeat) and challenge}
        options = {name: value for name, value in self._options.items() if name not in per_seat}
        seats = zip(self._game.seats(options), self._lineup, strict=False)
        lineup = tuple(s if self._brings.value or not seat.person else None for seat, s in seats)
        setup = Setup(self._game.id, options, None, self._hints.value, challenge)
        setup = replace(setup, ghost=self._ghost, lineup=lineup)
        return setup, self._seed if challenge else None

    def _about(self) -> str:
        return ABOUT[self._kind.value]


class NewCupRoom(RoomForm):
    """For a cup."""

    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator, "A room for the cup", LANTERN)
        self._setup = setup
        self._ask(self._hints)

    def _wanted(self) -> tuple[Setup, int | None]:
        return replace(self._setup, hints=self._hints.value), None

    def _about(self) -> str:
        return ABOUT_A_CUP
