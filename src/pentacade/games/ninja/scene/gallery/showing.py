"""What every page about one stage has: its picture, the owl's word, the difficulty and Play."""

from collections.abc import Sequence
from dataclasses import replace

from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.games.ninja.scene.gallery.entry import PROVING_TIME, Entry
from pentacade.games.ninja.scene.gallery.pictures import draw_poster
from pentacade.games.ninja.scene.gallery.speech import Speech, draw_speech
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.scene.rivals import Rival, race
from pentacade.games.ninja.workshop.ghosts import Ghost, Proof
from pentacade.games.ninja.world.difficulty import LEVELS
from pentacade.kit.canvas import OWL_POINTING, OWL_SMILING, Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across, down
from pentacade.kit.scene import Scene
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import PRIMARY, ROW, Button, Slider, TopBar

WIDE_POSTER, WIDE_SIDE = Rect(24, 92, 700, 604), Rect(744, 92, 512, 604)


class Showing(Scene):
    """A subclass gives its own buttons to `offer`, and then an entry to `show`."""

    def __init__(self, host: Host, title: str) -> None:
        super().__init__(host.app)
        self.host, self.music = host, host.game.folder / "sounds/map.tune"
        self.bar = TopBar(self, title, "", host.game.accent, on_back=self.close)
        self.entry: Entry
        self.proof: Proof | None = None
        difficulty = Notes.recall(host).difficulty
        self.slider = self.add(Slider(ROW, "Difficulty", LEVELS, difficulty, self._slide))
        self._slid = False
        self._best = ""
        self.room = Button(Rect(), "Room", self._open_room, icon="people")
        self.room.description = "Play in a room"
        self.start = Button(Rect(), "Play", self.play, style=PRIMARY, icon="play")

    def offer(self, minor: Sequence[Button], beside_play: Button) -> None:
        self._minor, self._main = (
            [*map(self.add, minor)],
            [*map(self.add, (beside_play, self.start))],
        )
        self.focus = self.start

    def show(self, entry: Entry) -> None:
        self.entry, self.proof = entry, entry.prove()
        self._refresh()

    def close(self) -> None:
        self.app.close(self)

    @property
    def ghost(self) -> Ghost | None:
        """The maker's win, once it is proved."""
        return self.proof.winner if self.proof else None

    def arrange(self, layout: Layout) -> None:
        gap, main, minor, row = 16, 84, 84, 96.0
        if not layout.compact:
            self._poster, side = WIDE_POSTER, WIDE_SIDE
        else:
            gap, main, minor, row = 8, ACTION_HEIGHT, 60, self.slider.height_in(layout.width / 2)
            if layout.low:
                gap, main, minor = 5, 56, 56
            self._poster, side = layout.panes(main + minor + row + 3 * gap + 108)
        heights = side.height - main - minor - row - 3 * gap, row, minor, main
        self._speech, self.slider.rect, *rows = down(side, heights, gap)
        for buttons, area in zip((self._minor, self._main), rows, strict=True):
            for button, place in zip(buttons, across(area, len(buttons), gap), strict=True):
                button.rect, button.icon_above = place, buttons is self._minor and len(buttons) > 2

    def update(self, seconds: float) -> None:
        if self.proof and not self.proof.done:
            self.proof.advance(PROVING_TIME)
            self._refresh()
            self.redraw()

    def _slide(self, _: int) -> None:
        self._slid = True
        self._refresh()

    def _refresh(self) -> None:
        ready = bool(self.proof and self.proof.done)
        self.start.enabled = self.room.enabled = self.slider.enabled = ready
        self.start.label = "Race" if self.ghost and self.entry.own.maker else "Play"
        if self.ghost and not self._slid:
            self.slider.value = self.ghost.difficulty
        self._best = "No best time yet" if self.entry.stage and not self.ghost else ""
        for best in self.entry.bests(self.slider.value) if ready else ():
            self._best = f"Best {clock_face(best.value, hundredths=True)}, by {best.player}"

    @property
    def _maker(self) -> Rival | None:
        own, stage = self.entry.own, self.entry.stage
        return Rival(own.maker or own.owner, stage, self.ghost) if stage and self.ghost else None

    def _options(self) -> Options:
        """Say what is to be played, having lined up its maker's ghost if that is a friend's."""
        race(self.host, self._maker if self.entry.own.maker else None)
        return {"stage": self.entry.value, "difficulty": str(self.slider.value)}

    def play(self) -> None:
        seed = None
        if self.ghost and self.entry.own.maker:
            seed = self.ghost.seed
            replace(Notes.recall(self.host), ghost=True).keep(self.host)
        self.host.play(self._options(), [Player(self.host.profile)], seed)

    def _open_room(self) -> None:
        self.host.open_room(self._options(), ghost=str(self._maker or ""))

    def speech(self) -> Speech:
        if self.proof is None:
            return Speech("Not ready to play", self.entry.fault, OWL_POINTING)
        if not self.proof.done:
            return Speech("One moment", "I am replaying the win.", progress=self.proof.progress)
        maker = self.entry.own.maker
        if self.ghost:
            time = clock_face(self.ghost.seconds, hundredths=True)
            won = f"won it in {time}, at difficulty {self.ghost.difficulty}."
            if maker:
                return Speech("Can you beat the ghost?", f"{maker} {won}", OWL_SMILING)
            return Speech("Ready to share!", f"You {won} A friend can race you.", OWL_SMILING)
        if maker:
            return Speech("Can you win it?", "It came with no winning run.")
        return Speech("Can you win it?", "Your own win goes into its link, as a ghost to race.")

    def _facts(self) -> str:
        maker = self.entry.own.maker
        return " · ".join(filter(None, [maker and f"From {maker}", self._best]))

    def describe(self) -> str:
        return ". ".join(filter(None, [self.entry.name, self._facts(), str(self.speech())]))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        draw_speech(canvas, self._speech, self.speech())
        draw_poster(canvas, self._poster, self.entry, self._facts())
