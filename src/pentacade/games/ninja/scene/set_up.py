"""The page before a run: the stage, the difficulty and the assists."""

from functools import partial
from pathlib import Path

from pentacade.core.errors import PentacadeError
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.games.ninja.game import STAGE
from pentacade.games.ninja.records import SECONDS, ruleset
from pentacade.games.ninja.scene.choices import (
    COMPACT_PANEL,
    NO_BEST,
    Assisting,
    DifficultyRows,
    assist_rows,
)
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.scene.poster import draw_poster
from pentacade.games.ninja.stages import stage_of
from pentacade.games.ninja.world.state import Assists
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across, down, grid
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, HEADING, INK, LANTERN, LILAC, MARGIN, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, Hotspot, TopBar

CARDS = Rect(MARGIN, 88, 1232, 226)
DIFFICULTY = Rect(MARGIN, 330, 764, 290)
ASSISTS = Rect(804, 330, 452, 290)
BUTTON_TOP, BUTTON_HEIGHT = 636, 66
COMPACT_ROW = 52
OWN_STAGE = "Drop a stage file on this window to play it."


class PersonButton(Button):
    """Shows who is to play, by their face and name."""

    def __init__(self, host: Host) -> None:
        super().__init__(Rect(), host.profile, host.change_player)
        self.description = f"Player: {host.profile}. Change"
        (self._look,) = host.app.looks([Player(host.profile)])

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        radius = face.height / 2 - 5
        canvas.face(self._look, (face.left + radius + 8, face.centery), radius)
        left, size = face.left + 2 * radius + 16, 18 if self.compact else 24
        canvas.name(self.label, (left, face.centery), size, CREAM, face.right - left - 8)


class SetUp(Scene):
    """It opens as the person left it, but for any options given on the command line."""

    def __init__(self, host: Host, options: Options, seed: int | None) -> None:
        super().__init__(host.app)
        self._host, self._options, self._seed, self._profile = host, options, seed, host.profile
        self.music = host.game.folder / "sounds/theme.tune"
        self._notes = notes = Notes.recall(host)
        notes.stage = options.get("stage", notes.stage)
        notes.difficulty = int(options.get("difficulty", notes.difficulty))
        self._own = None if notes.stage in STAGE.choices else notes.stage
        self._bests: dict[str, str] = {}
        bar = TopBar(self, host.game.title, "Choose a stage", host.game.accent, on_back=host.leave)
        self._help = bar.add("How to play", "help", host.how_to)
        self._cards = {number: self._add_card(number) for number in (*STAGE.choices, None)}
        self._rows = DifficultyRows(self, notes, self._changed)
        self._assists = [self.add(row) for row in assist_rows(notes, self._changed)]
        self._add_buttons()

    def _add_card(self, number: str | None) -> Hotspot:
        press, paint = partial(self._choose, number), partial(self._draw_card, number)
        return self.add(Hotspot(Rect(), press, paint, sound="toggle", radius=22))

    def _add_buttons(self) -> None:
        host = self._host
        self._how_to = self.add(Button(Rect(), "How to play", host.how_to, icon="help"))
        self._person = self.add(PersonButton(host))
        self._more = self.add(Button(Rect(), "Assists", self._open_assists, icon="gear"))
        self._room = self.add(Button(Rect(), "Play in a room", self._open_room, icon="people"))
        left = host.saves.games(host.game.id, finished=False, player=host.profile, limit=1)
        self._mains = [
            Button(Rect(), "Continue", partial(host.resume, saved.id), style=SECONDARY, icon="next")
            for saved in left
        ]
        self._mains.append(Button(Rect(), "Start", self._start, style=PRIMARY, icon="play"))
        for button in self._mains:
            self.focus = self.add(button)

    def arrange(self, layout: Layout) -> None:
        self._help.visible = self._more.visible = self._room.icon_above = layout.compact
        self._room.size = None if layout.compact else 22
        for widget in (self._how_to, *self._assists):
            widget.visible = not layout.compact
        cards, panel = self._arrange_compact(layout) if layout.compact else self._arrange_wide()
        self._caption_cards()
        self._rows.arrange(layout, panel, (-44, -40))
        for card, area in zip(self._cards.values(), cards, strict=True):
            card.rect, card.radius = area, 16 if layout.compact else 22

    def _arrange_wide(self) -> tuple[list[Rect], Rect]:
        for place, row in enumerate(self._assists):
            top = ASSISTS.top + 58 + 55 * place
            row.rect = Rect(ASSISTS.left + 20, top, ASSISTS.width - 40, 48)
        areas = across((MARGIN, BUTTON_TOP, DIFFICULTY.width, BUTTON_HEIGHT), 3, gap=16)
        self._how_to.rect, self._person.rect, self._room.rect = areas
        mains = ASSISTS.left, BUTTON_TOP, ASSISTS.width, BUTTON_HEIGHT
        for button, area in zip(self._mains, across(mains, len(self._mains), 16), strict=True):
            button.rect = area
        return across(CARDS, len(self._cards), gap=12), DIFFICULTY

    def _arrange_compact(self, layout: Layout) -> tuple[list[Rect], Rect]:
        body, gap = layout.body, layout.margin
        if layout.upright:
            heights = COMPACT_PANEL, COMPACT_ROW, ACTION_HEIGHT
            spare = body.height - sum(heights) - 3 * gap
            top, panel, row, actions = down(body, (spare, *heights))
            cards = grid(top, 3, 3)[: len(self._cards)]
        else:
            top, foot = down(body, (body.height - COMPACT_PANEL - gap, COMPACT_PANEL))
            (panel, side), cards = across(foot, (11, 10)), across(top, len(self._cards))
            row, actions = down(side, (4, 5))
        self._person.rect, self._more.rect = across(row, 2)
        buttons = self._room, *self._mains
        for button, area in zip(buttons, across(actions, len(buttons)), strict=True):
            button.rect = area
        return cards, panel

    def _open_assists(self) -> None:
        self.app.push(Assisting(self.app, self._notes, self._changed))

    def on_show(self) -> None:
        """Follow what the page above has changed: the person, or their assists."""
        if self._host.profile != self._profile:
            options = {**self._options, "stage": self._notes.stage}
            self.app.replace(self, SetUp(self._host, options, self._seed))
            return
        self._rows.catch_up()
        for row, now in zip(self._assists, assist_rows(self._notes, self._changed), strict=True):
            row.value = now.value

    def _choose(self, number: str | None) -> None:
        """The player's own card asks for a file, unless it has one that is yet to be chosen."""
        if stage := number or (self._own != self._notes.stage and self._own):
            self._notes.stage = stage
            self._changed()
        elif not self.app.platform.files.ask([STAGE.suffix]):
            self.app.toast(OWN_STAGE)

    def on_drop(self, path: Path) -> None:
        if path.suffix.lower() != STAGE.suffix:
            super().on_drop(path)
            return
        try:
            self._own = STAGE.load(path)
        except PentacadeError as error:
            self.app.play("refuse")
            self.app.toast(str(error))
        else:
            self._notes.stage = self._own
            self._changed()

    def _changed(self) -> None:
        self._notes.keep(self._host)
        self._caption_cards()

    def _caption_cards(self) -> None:
        self._bests = {}
        for stage in filter(None, [*STAGE.choices, self._own]):
            table = ruleset(stage_of(stage), self._notes.difficulty)
            for best in self._host.saves.high_scores(self._host.game.id, table, SECONDS, limit=1):
                self._bests[stage] = f"Best {clock_face(best.value, hundredths=True)}"
        for number, card in self._cards.items():
            card.description = ". ".join(self._card_words(number))
            card.checked = (number or self._own) == self._notes.stage
        self._more.detail = "Switched on" if self._notes.assists != Assists() else ""

    def _card_words(self, number: str | None, numbered: bool = True) -> tuple[str, ...]:
        """Return a card's name, and the facts under it."""
        if not (value := number or self._own):
            dropped = self.app.platform.installed and not self.app.layout.compact
            return "Your own stage", "Drop its file on this window" if dropped else "Open its file"
        stage = stage_of(value)
        name = f"{number}  {stage.name}" if number and numbered else stage.name
        best = [self._bests[value]] if value in self._bests else []
        return name, f"Par {clock_face(stage.par)}", *best

    def _start(self) -> None:
        self._notes.keep(self._host)
        self._host.play(self._chosen, [Player(self._host.profile)], self._seed)

    def _open_room(self) -> None:
        self._host.open_room(self._chosen, self._seed)

    @property
    def _chosen(self) -> Options:
        return {"stage": self._notes.stage, "difficulty": str(self._notes.difficulty)}

    def describe(self) -> str:
        stage = stage_of(self._notes.stage)
        return f"{stage.name} has {self._rows.facts(stage)}. {self._rows.reason}"

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        self._rows.draw(canvas, "Difficulty", stage_of(self._notes.stage))
        if not canvas.layout.compact:
            canvas.panel(ASSISTS)
            canvas.text("Assists", (ASSISTS.left + 22, ASSISTS.top + 34), 24, CREAM, HEADING)
            note = NO_BEST if self._notes.assists != Assists() else "Also on the pause page"
            at = ASSISTS.right - 22, ASSISTS.top + 36
            canvas.text(note, at, 18, LILAC, align="right", width=280)

    def _draw_card(self, number: str | None, canvas: Canvas, card: Hotspot) -> None:
        name, *facts = self._card_words(number, numbered=not card.compact)
        (area, picture), (large, small) = _card_parts(card), (15, 14) if card.compact else (22, 18)
        canvas.panel(area, card.radius, LANTERN if card.checked else None)
        canvas.well(picture)
        left, room = picture.left + large / 3, picture.width - large / 2
        colour, y = LANTERN if card.checked else CREAM, picture.bottom + 0.9 * large
        canvas.text(name, (left, y), large, colour, HEADING, width=room)
        line = ("  " if card.compact else "    ").join(facts)
        canvas.text(line, (left, y + 1.18 * large), small, LILAC, width=room)

    def draw_over(self, canvas: Canvas) -> None:
        """Draw the cards' pictures last: they are slow to make, and no button should wait."""
        for number, card in self._cards.items():
            _, picture = _card_parts(card)
            if value := number or self._own:
                draw_poster(canvas, stage_of(value), picture)
            else:
                canvas.icon("file", picture.center, min(72, picture.height / 2), LILAC)
            if card.checked:
                radius = 12 if card.compact else 17
                tick = picture.left + 1.4 * radius, picture.top + 1.4 * radius
                canvas.circle(tick, radius, LANTERN)
                canvas.icon("ok", tick, 1.4 * radius, INK)


def _card_parts(card: Hotspot) -> tuple[Rect, Rect]:
    """Return where a card is just now, and the place of its picture."""
    edge, words = (6, 54) if card.compact else (10, 78)
    x, y, width, height = area = card.rect.move(0, 3 * card.sink - 3 * card.hover)
    return area, Rect(x + edge, y + edge + 1, width - 2 * edge, height - words)
