"""The campaign's map, from which every run is started."""

from functools import partial
from pathlib import Path

from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.games.ninja.game import ROAD, STAGE
from pentacade.games.ninja.journey import Journey
from pentacade.games.ninja.scene.campaign import badges, dock
from pentacade.games.ninja.scene.campaign.chart import DIFFICULTY_PANEL, STAGE_PANEL, chart_for
from pentacade.games.ninja.scene.campaign.country import Country
from pentacade.games.ninja.scene.campaign.own_stage import OwnStageButton
from pentacade.games.ninja.scene.campaign.sheet import Sheet
from pentacade.games.ninja.scene.campaign.storybook import tell_all, tell_news
from pentacade.games.ninja.scene.campaign.trials import Trials
from pentacade.games.ninja.scene.choices import Assisting, PersonButton, adviser_marks, facts
from pentacade.games.ninja.scene.gallery import open_my_stages
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.stages import stage_of
from pentacade.games.ninja.world.state import Assists
from pentacade.kit.actions import DOWN, LEFT, UP, Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import Layout, across, down
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, HEADING, LILAC, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, SECONDARY, Button, Hotspot, TopBar, Widget

HOW_TO_PLAY, ROOM = Rect(166, 82, 176, 46), Rect(834, 82, 200, 46)


class Map(Scene):
    """It opens as the person left it, but for any options given on the command line."""

    def __init__(self, host: Host, options: Options, seed: int | None) -> None:
        super().__init__(host.app)
        self._host, self._options, self._seed, self._profile = host, options, seed, host.profile
        self.music = host.game.folder / "sounds/map.tune"
        self._notes = notes = Notes.recall(host)
        notes.stage = options.get("stage", notes.stage)
        notes.difficulty = int(options.get("difficulty", notes.difficulty))
        self._journey = Journey.of(host.saves, host.profile)
        self._has_news = not options and seed is None  # Whoever names a run has come to play it.
        self._add_bar()
        self._country = Country(self, self._journey, self._choose, self._start)
        self._add_doors()
        self._add_dock()
        notes.stage = self._own.file.newest(notes.stage)
        self._catch_up()
        self.focus = self._country.chosen or self._play

    def _add_bar(self) -> None:
        host = self._host
        bar = TopBar(self, host.game.title, accent=host.game.accent, on_back=host.leave)
        self._assists = bar.add("Assists", "gear", self._open_assists, "A", width=150)
        extras = ("How to play", "help", host.how_to), ("Play in a room", "people", self._open_room)
        self._on_bar = [bar.add(*extra) for extra in extras]
        self._on_land = [self.add(Button(Rect(), a, press, icon=icon)) for a, icon, press in extras]
        self._person = self.add(PersonButton(host))

    def _add_doors(self) -> None:
        host = self._host
        self._own = OwnStageButton(host, lambda: self._choose(self._own.file.value or ""))
        self._doors = [
            Button(Rect(), "Story", self._tell_story, icon="speech"),
            Button(Rect(), "Time trial", self._open_trials, icon="clock", shortcut="T"),
            Button(Rect(), "Workshop", partial(open_my_stages, host), icon="pencil", shortcut="W"),
            self._own,
        ]
        for door in self._doors:
            self.add(door)

    def _add_dock(self) -> None:
        host = self._host
        self._panel = self.add(Hotspot(STAGE_PANEL, self._open_sheet, self._draw_panel, radius=22))
        self._panel.label, self._panel.sound = "Medals and times", "press"
        self._slider = self.add(dock.TimesSlider(self._notes.difficulty, self._slide))
        self._more = self.add(Button(Rect(), "", self._open_sheet))
        self._more.detail = self._panel.label
        left = host.saves.games(host.game.id, finished=False, player=host.profile, limit=1)
        self._mains = [
            self.add(Button(Rect(), "Continue", partial(host.resume, saved.id), style=SECONDARY))
            for saved in left
        ]
        self._play = self.add(Button(Rect(), "Play", self._start, style=PRIMARY, icon="play"))
        self._mains.append(self._play)

    def arrange(self, layout: Layout) -> None:
        chart, compact = chart_for(layout), layout.compact
        self._country.arrange(chart)
        for button in (*self._on_bar, self._more):
            button.visible = compact
        for widget in (*self._on_land, self._panel, self._slider):
            widget.visible = not compact
        self._on_land[0].rect, self._on_land[1].rect = HOW_TO_PLAY, ROOM
        self._person.rect, self._totals = chart.person, chart.totals
        for door, area in zip(self._doors, chart.doors, strict=True):
            door.rect, door.icon_above = area, compact
            if door.shortcut:
                door.style = QUIET if compact else SECONDARY
        if compact:
            self._more.rect, *mains = across(chart.actions, (7, *[5] * len(self._mains)), 6)
        else:
            mains = down(chart.actions, len(self._mains), 10)
        for button, area in zip(self._mains, mains, strict=True):
            button.rect = area
        x, y, width, _ = DIFFICULTY_PANEL
        self._slider.rect = Rect(x + 14, y + 40, width - 28, 73)
        self._catch_up()

    # Choices

    def _choose(self, stage: str) -> None:
        self._notes.stage = stage
        self._changed()

    def _slide(self, difficulty: int) -> None:
        self._notes.difficulty = difficulty
        self._changed()

    def _changed(self) -> None:
        self._notes.keep(self._host)
        self._catch_up()

    def _catch_up(self) -> None:
        """Show the notes as they are now."""
        notes = self._notes
        self._stage = stage_of(notes.stage)
        self._standing = self._journey.standing(self._stage)
        self._country.show(self._stage.number, notes.difficulty)
        self._own.show(notes.stage)
        self._slider.value, self._slider.marks = notes.difficulty, adviser_marks(notes)
        self._slider.standing = self._standing
        self._more.label = f"Difficulty {notes.difficulty}"
        assisted = notes.assists != Assists()
        self._assists.style, self._assists.checked = SECONDARY if assisted else QUIET, assisted
        self._play.detail = "Assisted" if assisted else "" if self._stage.number else "Own stage"
        self._play.description = "Play"
        self.redraw()

    def on_show(self) -> None:
        """Follow what the page above has changed, which may be the person."""
        if self._host.profile != self._profile:
            self.app.replace(self, Map(self._host, self._options, self._seed))

    def update(self, seconds: float) -> None:
        if self._has_news:  # Not before now, so that a page that opened over the map comes first.
            self._has_news = False
            tell_news(self._host, self._journey, self._notes)
        if self._own.file.poll(seconds):
            self._choose(self._own.file.newest(self._notes.stage))

    def on_action(self, action: Action) -> bool:
        """Lead the focus past the road and the slider, which keep Left and Right for themselves."""
        road, slider = self._country.entrance, self._slider
        below = slider if slider.visible else self._more
        ways: dict[tuple[Widget | None, Action], Widget] = {
            (road, DOWN): below,
            (slider, UP): road,
            (slider, DOWN): self._mains[0],
            **{(main, LEFT): self._doors[1] for main in self._mains if slider.visible},
            **{(door, UP): road for door in self._doors if not slider.visible},
        }
        if way := ways.get((self.focus, action)):
            self.focus = way
            self.app.play("focus")
        return way is not None

    def on_drop(self, path: Path) -> None:
        if path.suffix.lower() == STAGE.suffix:
            self._own.take(path)
        else:
            super().on_drop(path)

    # Ways on

    @property
    def _chosen(self) -> Options:
        self._choose(self._own.file.newest(self._notes.stage))
        return {"stage": self._notes.stage, "difficulty": str(self._notes.difficulty)}

    def _start(self) -> None:
        self._host.play(self._chosen, [Player(self._host.profile)], self._seed)

    def _open_room(self) -> None:
        self._host.open_room(self._chosen, self._seed)

    def _open_assists(self) -> None:
        self.app.push(Assisting(self.app, self._notes, self._changed))

    def _open_sheet(self) -> None:
        self.app.push(Sheet(self.app, self._journey, self._stage, self._notes, self._changed))

    def _open_trials(self) -> None:
        self.app.push(Trials(self._host, self._stage, self._notes.difficulty))

    def _tell_story(self) -> None:
        tell_all(self._host, self._journey, self._notes)

    # Showing

    @property
    def _remark(self) -> str:
        advice = self._notes.advice.get(self._notes.adviser)
        return advice.reason if advice else facts(self._stage, self._notes.difficulty)

    def describe(self) -> str:
        medals, scrolls, coins = badges.totals(self._journey)
        stage, level = self._stage, self._notes.difficulty
        advice = self._notes.advice.get(self._notes.adviser)
        return (
            f"{self._profile} has won {len(self._journey.won)} of {len(ROAD)} stages, with "
            f"{medals} medals, {scrolls} scrolls and {coins} coins. "
            f"{stage.name} has {facts(stage, level)}. {advice.reason if advice else ''}"
        ).strip()

    def draw(self, canvas: Canvas) -> None:
        self._country.draw(canvas)
        if not canvas.layout.compact:
            canvas.panel(area := DIFFICULTY_PANEL)
            y = area.top + 23
            left = canvas.text("Difficulty", (area.left + 18, y), 20, CREAM, HEADING).right
            at, room = (area.right - 18, y), area.right - left - 30
            canvas.text(self._remark, at, 18, LILAC, align="right", width=room)

    def _draw_panel(self, canvas: Canvas, panel: Hotspot) -> None:
        area = panel.rect.move(0, 3 * panel.sink - 3 * panel.hover)
        dock.draw_stage_panel(canvas, area, self._standing)

    def draw_over(self, canvas: Canvas) -> None:
        badges.draw_totals(canvas, self._totals, self._journey)
        self._country.draw_hero(canvas)
