"""The page before a run: the stage, the difficulty and the assists."""

from functools import partial
from pathlib import Path

from pentacade.core.errors import PentacadeError
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.games.ninja.game import STAGE
from pentacade.games.ninja.records import SECONDS, ruleset
from pentacade.games.ninja.scene.choices import DifficultyRows, assist_rows
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.scene.poster import draw_poster
from pentacade.games.ninja.stages import stage_of
from pentacade.games.ninja.world.state import Assists
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, HEADING, INK, LANTERN, LILAC, MARGIN, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, Hotspot, TopBar

CARD = Rect(MARGIN, 88, 296, 226)
CARD_PITCH = 312
DIFFICULTY = Rect(MARGIN, 330, 764, 290)
ASSISTS = Rect(804, 330, 452, 290)
BUTTON_TOP, BUTTON_HEIGHT = 636, 66
OWN_STAGE = "Drop a stage file on this window to play it."


class SetUp(Scene):
    """It opens as the person left it, but for any options given on the command line."""

    def __init__(self, host: Host, options: Options, seed: int | None) -> None:
        super().__init__(host.app)
        self._host, self._seed = host, seed
        self.music = host.game.folder / "sounds/theme.tune"
        self._notes = notes = Notes.recall(host)
        notes.stage = options.get("stage", notes.stage)
        notes.difficulty = int(options.get("difficulty", notes.difficulty))
        self._own = None if notes.stage in STAGE.choices else notes.stage
        self._bests: dict[str, str] = {}
        TopBar(self, host.game.title, "Choose a stage", host.game.accent, on_back=host.leave)
        for place, number in enumerate([*STAGE.choices, None]):
            press, paint = partial(self._choose, number), partial(self._draw_card, number)
            area = CARD.move(place * CARD_PITCH, 0)
            self.add(Hotspot(area, press, paint, sound="toggle", radius=22))
        self._rows = DifficultyRows(self, DIFFICULTY.inflate(-44, -40), notes, self._changed)
        for place, row in enumerate(assist_rows(notes, self._changed)):
            row.rect = Rect(
                ASSISTS.left + 20, ASSISTS.top + 58 + 55 * place, ASSISTS.width - 40, 48
            )
            self.add(row)
        self._add_buttons()
        self._find_bests()

    def _add_buttons(self) -> None:
        host = self._host
        area = Rect(MARGIN, BUTTON_TOP, 296, BUTTON_HEIGHT)
        self.add(Button(area, "How to play", host.how_to, icon="help"))
        for saved in host.saves.games(host.game.id, finished=False, player=host.profile, limit=1):
            resume = partial(host.resume, saved.id)
            self.add(
                Button(area.move(CARD_PITCH, 0), "Continue", resume, style=SECONDARY, icon="next")
            )
        area = Rect(ASSISTS.left, BUTTON_TOP, ASSISTS.width, BUTTON_HEIGHT)
        self.focus = self.add(Button(area, "Start", self._start, style=PRIMARY, icon="play"))

    def _choose(self, number: str | None) -> None:
        if stage := number or self._own:
            self._notes.stage = stage
            self._changed()
        else:
            self.app.toast(f"{OWN_STAGE} docs/stages.md shows how to make one.")

    def on_drop(self, path: Path) -> None:
        if path.suffix.lower() != ".toml":
            super().on_drop(path)
            return
        try:
            self._own = STAGE.load(path)
        except PentacadeError as error:
            self.app.play("refuse")
            self.app.toast(str(error))
        else:
            self._choose(None)

    def _changed(self) -> None:
        self._notes.keep(self._host)
        self._find_bests()

    def _find_bests(self) -> None:
        self._bests = {}
        for stage in filter(None, [*STAGE.choices, self._own]):
            table = ruleset(stage_of(stage), self._notes.difficulty)
            for best in self._host.saves.high_scores(self._host.game.id, table, SECONDS, limit=1):
                self._bests[stage] = f"Best {clock_face(best.value, hundredths=True)}"

    def _start(self) -> None:
        self._notes.keep(self._host)
        options = {"stage": self._notes.stage, "difficulty": str(self._notes.difficulty)}
        self._host.play(options, [Player(self._host.profile)], self._seed)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        canvas.panel(DIFFICULTY)
        self._rows.draw(canvas, "Difficulty", stage_of(self._notes.stage))
        canvas.panel(ASSISTS)
        canvas.text("Assists", (ASSISTS.left + 22, ASSISTS.top + 34), 24, CREAM, HEADING)
        helped = self._notes.assists != Assists()
        note = "Assisted runs set no best time" if helped else "Also on the pause page"
        at = ASSISTS.right - 22, ASSISTS.top + 36
        canvas.text(note, at, 18, LILAC, align="right", width=280)

    def _draw_card(self, number: str | None, canvas: Canvas, card: Hotspot) -> None:
        value = number or self._own
        chosen = value == self._notes.stage
        area = card.rect.move(0, 3 * card.sink - 3 * card.hover)
        canvas.panel(area, outline=LANTERN if chosen else None)
        picture = Rect(area.left + 10, area.top + 11, area.width - 20, 148)
        left, room = area.left + 18, area.width - 36
        if value is None:
            canvas.well(picture)
            canvas.icon("file", picture.center, 72, LILAC)
            name, facts = "Your own stage", "Drop its file on this window"
        else:
            stage = stage_of(value)
            draw_poster(canvas, stage, picture)
            name = f"{number}  {stage.name}" if number else stage.name
            facts = f"Par {clock_face(stage.par)}    {self._bests.get(value, '')}"
        canvas.text(
            name, (left, area.top + 179), 22, LANTERN if chosen else CREAM, HEADING, width=room
        )
        canvas.text(facts, (left, area.top + 205), 18, LILAC, width=room)
        if chosen:
            tick = picture.left + 24, picture.top + 24
            canvas.circle(tick, 17, LANTERN)
            canvas.icon("ok", tick, 24, INK)
