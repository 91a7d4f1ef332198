"""The pages of a stage that has just come, in a link or a file, and is not kept yet."""

from dataclasses import replace
from pathlib import Path

from pentacade.core.errors import BadFile, PentacadeError
from pentacade.core.own_stages import OwnStage
from pentacade.core.textfile import read_text
from pentacade.core.words import printable
from pentacade.games.ninja.scene.gallery.entry import Entry
from pentacade.games.ninja.scene.gallery.keeper import Keeper
from pentacade.games.ninja.scene.gallery.kept import Kept
from pentacade.games.ninja.scene.gallery.showing import Showing
from pentacade.games.ninja.scene.gallery.speech import Speech
from pentacade.games.ninja.scene.own_file import OwnFile
from pentacade.games.ninja.stagefile.reader import read_plan
from pentacade.games.ninja.stages import SIZE_LIMIT, stage_of
from pentacade.games.ninja.workshop.links import Parcel, write_link
from pentacade.kit.canvas import OWL_POINTING
from pentacade.kit.host import Host
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import SECONDARY, Button

UNSIGNED = "Mystery Ninja"
NO_WIN = "The run that came with it does not win it."


class Received(Showing):
    """Keeping it leads to its page in My stages."""

    def __init__(self, host: Host, title: str, own: OwnStage) -> None:
        super().__init__(host, title)
        self.room.label = self.room.description
        self._keep = Button(Rect(), "Keep it", self._keep_and_show, style=SECONDARY, icon="star")
        self.offer([self.room], self._keep)
        self.show(Entry(host, own))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._keep.enabled = self.proof is None or self.proof.done

    def keep(self) -> Keeper:
        """Add it to My stages, unless it is there. Only a ghost that wins goes with it."""
        own, shelf = self.entry.own, self.host.saves.stages
        for twin in shelf.of(own.owner):
            if twin.text == own.text and twin.maker in (own.maker, ""):
                keeper = Keeper(self.host, twin)
                keeper.haunt(self.ghost if twin.maker else None)
                return keeper
        shelf.keep(own := replace(own, ghost=str(self.ghost or "")))
        return Keeper(self.host, own)

    def _keep_and_show(self) -> None:
        self.app.replace(self, Kept(self.keep()))
        self.app.toast("It is in My stages.")


class FromLink(Received):
    """Playing it keeps it too, so that its best time has a place. It raises `BadFile`."""

    def __init__(self, host: Host, parcel: Parcel) -> None:
        own = OwnStage.new(
            host.profile, parcel.text, parcel.maker or UNSIGNED, str(parcel.ghost or "")
        )
        super().__init__(host, "A stage for you", own)
        if self.entry.plan is None:
            raise BadFile(f"The stage in this link cannot be used. {self.entry.fault}")
        self._ghost_fault = parcel.ghost_fault or (NO_WIN if parcel.ghost else "")
        self.link = write_link(parcel, None)

    def play(self) -> None:
        self.keep()
        super().play()

    def speech(self) -> Speech:
        if self._ghost_fault and self.proof and self.proof.done and not self.ghost:
            return Speech("There is no ghost", self._ghost_fault, OWL_POINTING)
        return super().speech()


class FromFile(Received):
    """It follows the file as that changes. An unfinished stage can be kept, and then edited."""

    def __init__(self, host: Host, path: Path) -> None:
        read_plan(text := read_text(path, "stage", SIZE_LIMIT))
        super().__init__(host, "A stage's file", OwnStage.new(host.profile, text))
        self.bar.subtitle = printable(path.name)
        self._file: OwnFile | None = OwnFile(host)
        try:
            self._file.take(path)
        except PentacadeError:  # The page says what it lacks.
            self._file = None

    def speech(self) -> Speech:
        if self.proof is None:
            return Speech(
                "Not ready to play", f"{self.entry.fault} Keep it, to edit it.", OWL_POINTING
            )
        follows = " Save the file again, and it changes here." * self.app.platform.installed
        return Speech("Can you win it?", f"Keep it to edit it in the workshop.{follows}")

    def update(self, seconds: float) -> None:
        if self._file and self._file.poll(seconds) and self._file.value:
            text = stage_of(self._file.value).source
            self.show(Entry(self.host, replace(self.entry.own, text=text)))
            self.redraw()
        super().update(seconds)
