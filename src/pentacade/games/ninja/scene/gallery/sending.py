"""The page that makes a stage's link, or its file."""

import re

from pentacade.core.errors import PentacadeError
from pentacade.core.players import NAME_LENGTH, tidy_name
from pentacade.core.words import printable
from pentacade.games.ninja.game import STAGE
from pentacade.games.ninja.run import Run
from pentacade.games.ninja.scene.editor.judge import SEED
from pentacade.games.ninja.scene.editor.trial import Trial
from pentacade.games.ninja.scene.gallery.entry import PROVING_TIME
from pentacade.games.ninja.scene.gallery.keeper import Keeper
from pentacade.games.ninja.scene.gallery.speech import Speech, draw_speech
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.workshop.ghosts import Ghost
from pentacade.games.ninja.workshop.links import Parcel, write_link
from pentacade.kit.canvas import OWL_POINTING, OWL_SMILING, Canvas
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across, down
from pentacade.kit.modal import Modal
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import PRIMARY, QUIET, SECONDARY, Button

CHAT_LIMIT = 2000  # characters of a message, in the strictest of the usual chat programs
SPEECH_HEIGHT, ROW_HEIGHT = 140, 52
NOBODY = re.compile(r"Player \d+")  # The name of someone who has given none.
SIGNATURE = "ninja signature"  # The key of the name that such a person last sent a link under.


class Sending(Modal):
    """A link carries the maker's win only once that has been seen to win the stage as it is."""

    def __init__(self, keeper: Keeper, difficulty: int) -> None:
        host, own = keeper.host, keeper.own
        super().__init__(host.app, "Share this stage", (760, 450), host.game.accent)
        self._keeper, self._difficulty = keeper, difficulty
        self._proof = keeper.entry.prove()
        self._news: Speech | None = None
        self._nameless = not own.maker and NOBODY.fullmatch(own.owner)
        name = (host.saves.recall(SIGNATURE) or "") if self._nameless else own.maker or own.owner
        self._name = self.add(
            TextField(Rect(), name, label="Made by", placeholder="A name", limit=NAME_LENGTH)
        )
        self._win = self.add(Button(Rect(), "Win it first", self._try, icon="play"))
        self._file = self.add(Button(Rect(), "Save its file", self._save_file, icon="file"))
        self._link = self.add(Button(Rect(), "Copy link", self._copy, style=PRIMARY, icon="share"))
        self._name.enabled = not own.maker
        self._win.visible, self.focus = not own.maker, self._link
        self._refresh()

    @property
    def _ghost(self) -> Ghost | None:
        return self._proof.winner if self._proof else None

    def body_height(self, layout: Layout, width: float) -> float:
        rows = 2 if layout.upright else 1
        return SPEECH_HEIGHT + rows * (ROW_HEIGHT + 8) + 8 + ACTION_HEIGHT

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        gap, minor = min(layout.margin, 16), [b for b in (self._win, self._file) if b.visible]
        heights = [ROW_HEIGHT] * (2 if layout.upright else 1) + [ACTION_HEIGHT]
        spare = self.body.height - sum(heights) - gap * len(heights)
        self._speech, self._name.rect, *rows = down(self.body, (spare, *heights), gap)
        if layout.upright:
            areas = [*across(rows[0], len(minor)), rows[1]]
        else:
            areas = across(rows[0], len(minor) + 1, gap)
        for button, area in zip((*minor, self._link), areas, strict=True):
            button.rect = area

    def update(self, seconds: float) -> None:
        if self._proof and not self._proof.done:
            self._proof.advance(PROVING_TIME)
            self._refresh()
            self.redraw()

    def _refresh(self) -> None:
        self._link.enabled = self._win.enabled = bool(self._proof and self._proof.done)
        self._win.label = "Go faster" if self._ghost else "Win it first"
        self._win.style = QUIET if self._ghost else SECONDARY

    def _try(self) -> None:
        if stage := self._keeper.entry.stage:
            run = Run(stage, self._ghost.difficulty if self._ghost else self._difficulty, SEED)
            self.app.push(Trial(self._keeper.host, run, lambda run, _: self._tried(run)))

    def _tried(self, run: Run) -> None:
        if run.world.outcome == "won":
            self._keeper.won(run)
            self._proof, self._news = self._keeper.entry.prove(), None
            self._refresh()

    def _copy(self) -> None:
        parcel = Parcel(self._keeper.own.text, tidy_name(self._name.text), self._ghost)
        try:
            link = write_link(parcel, site := self._keeper.host.site)
        except PentacadeError as error:
            self._tell(Speech("I could not make a link", str(error), OWL_POINTING))
            return
        self.app.platform.copy(link)
        if self._nameless:
            self._keeper.host.saves.remember(SIGNATURE, parcel.maker)
        words = "Paste it into a message."
        if site is None:
            words += " Your friend pastes it into Ninja Fight's workshop."
        if len(link) > CHAT_LIMIT:
            words += " If it is too long for a chat, send it by mail."
        self._tell(Speech("The link is copied", words, OWL_SMILING))

    def _save_file(self) -> None:
        words = re.findall(r"\w+", self._keeper.entry.name.lower())
        name = "-".join(["stage", *words]) + STAGE.suffix
        try:
            place = self.app.platform.files.keep(name, self._keeper.own.text.encode())
        except PentacadeError as error:
            self._tell(Speech("I could not save it", str(error), OWL_POINTING))
        else:
            self._tell(Speech("Its file is saved", printable(place), OWL_SMILING))

    def _tell(self, news: Speech) -> None:
        self._news = news
        self.app.announce(str(news))

    def _standing(self) -> Speech:
        own, proof = self._keeper.own, self._proof
        if proof is None:
            return Speech("Not ready for a link", self._keeper.entry.fault, OWL_POINTING)
        if not proof.done:
            return Speech("One moment", "I am replaying the win.", progress=proof.progress)
        if proof.winner:
            time = clock_face(proof.winner.seconds, hundredths=True)
            whose = f"{own.maker}'s" if own.maker else "your"
            words = f"The link holds the whole stage, and {whose} win as a ghost to race."
            return Speech(f"Time to beat: {time}", words, OWL_SMILING)
        if own.maker:
            return Speech("Pass it on", "The link holds the whole stage.")
        why = "It has changed since you won it. Win it again" if own.ghost else "Win it yourself"
        return Speech("No ghost yet", f"{why}, and your friend can race you. Or send it as it is.")

    def describe(self) -> str:
        return str(self._news or self._standing())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_speech(canvas, self._speech, self._news or self._standing())
