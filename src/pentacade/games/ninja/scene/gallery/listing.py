"""The page that lists one person's stages."""

from collections.abc import Sequence
from pathlib import Path

from pentacade.core.own_stages import OwnStage
from pentacade.games.ninja.game import STAGE
from pentacade.games.ninja.scene.editor import Templates
from pentacade.games.ninja.scene.gallery.editing import edit
from pentacade.games.ninja.scene.gallery.keeper import Keeper, begin_stage
from pentacade.games.ninja.scene.gallery.kept import Kept
from pentacade.games.ninja.scene.gallery.opening import Opening, follow_file, follow_link
from pentacade.games.ninja.scene.gallery.pictures import draw_card
from pentacade.games.ninja.scene.gallery.speech import Speech, draw_speech
from pentacade.games.ninja.stagefile.reader import read_plan
from pentacade.kit.canvas import OWL_SMILING, Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import TARGET, Layout, across
from pentacade.kit.scene import Scene
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import PRIMARY, Button, Hotspot, Paged, TopBar

WIDE_CARDS, WIDE_BUTTONS = Rect(24, 92, 1232, 524), Rect(24, 632, 1232, 70)
NARROWEST, LOWEST = 205, 146  # of a card, where there is a choice, with its gap
WELCOME = Speech(
    "Build a stage of your own!",
    "Draw the ground, add foes and coins, and try it out. Then send it to a friend.",
    OWL_SMILING,
)


class Card(Hotspot):
    """A stage's picture, name and best time. Those on other pages are not read."""

    def __init__(self, host: Host, own: OwnStage, listed: Sequence[OwnStage]) -> None:
        self.keeper = Keeper(host, own)
        versions = [other for other in reversed(listed) if other.key == own.key]
        self._version = f"Version {versions.index(own) + 1}" if len(versions) > 1 else ""
        super().__init__(Rect(), lambda: host.app.push(Kept(self.keeper)), sound="press")

    @property
    def spoken_name(self) -> str:
        entry = self.keeper.entry
        sender = entry.own.maker and f"From {entry.own.maker}"
        return ". ".join(filter(None, [entry.name, self._version, sender, entry.caption]))

    def draw(self, canvas: Canvas) -> None:
        area = self.rect.move(0, 3 * self.sink - 3 * self.hover)
        draw_card(canvas, area, self.keeper.entry, self.radius, self._version)


class MyStages(Scene):
    """It lists them afresh whenever it comes to the top."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.app)
        self._host, self.music = host, host.game.folder / "sounds/map.tune"
        self._bar = TopBar(self, "My stages", "", host.game.accent, on_back=self._leave)
        self._cards = Paged(self)
        self._listed: list[OwnStage] = []
        self._person = Button(Rect(), "", host.change_player, icon="person")
        sent = Button(Rect(), "Open a link or file", self._ask_for_one, icon="paste")
        new = Button(Rect(), "New stage", self._ask_for_template, style=PRIMARY, icon="plus")
        self._buttons = [self.add(button) for button in (self._person, sent, new)]
        self.focus = new

    def _leave(self) -> None:
        self.app.close(self)

    def on_show(self) -> None:
        profile = self._host.profile
        self._bar.subtitle = self._person.label = profile
        self._person.description = f"Player: {profile}. Change"
        listed = list(self._host.saves.stages.of(profile))
        if listed != self._listed:
            self._listed, cards = listed, [Card(self._host, own, listed) for own in listed]
            self._cards.fill(cards)
            self.focus = next(iter(cards), self._buttons[-1])
            self._cards.reveal(self.focus)

    def arrange(self, layout: Layout) -> None:
        area, row, gap = WIDE_CARDS, WIDE_BUTTONS, 16
        if layout.compact:
            area, row, gap = layout.body, layout.actions, 8
            area.height -= row.height + gap
        self._area, self._person.icon_only = area, layout.upright
        shares = (3, 7, 8) if layout.upright else (3, 4, 4)
        for button, place in zip(self._buttons, across(row, shares, gap), strict=True):
            button.rect = place
        columns = min(4, max(2, int(area.width // NARROWEST)))
        rows = max(1, int((area.height - TARGET) // LOWEST)) if layout.compact else 2
        self._cards.arrange(area, (area.height - TARGET) // rows - gap, columns, gap)

    def on_scroll(self, steps: int) -> None:
        self._cards.turner.turn(steps)

    def _ask_for_template(self) -> None:
        host = self._host
        self.app.push(Templates(host, lambda text: edit(begin_stage(host, read_plan(text)))))

    def _ask_for_one(self) -> None:
        self.app.push(Opening(self._host))

    def on_paste(self, text: str) -> None:
        follow_link(self._host, text)

    def on_drop(self, path: Path) -> None:
        if path.suffix.lower() == STAGE.suffix:
            follow_file(self._host, path)
        else:
            super().on_drop(path)

    def describe(self) -> str:
        return "" if self._listed else str(WELCOME)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        if not self._listed:
            area = Rect(0, 0, min(760, self._area.width), 140 if canvas.layout.compact else 190)
            area.center = self._area.center
            draw_speech(canvas, area, WELCOME)
