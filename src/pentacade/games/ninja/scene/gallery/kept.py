"""The page of a stage that is in My stages."""

from pentacade.core.errors import PentacadeError
from pentacade.games.ninja.scene.gallery.editing import edit
from pentacade.games.ninja.scene.gallery.keeper import Keeper, begin_stage
from pentacade.games.ninja.scene.gallery.sending import Sending
from pentacade.games.ninja.scene.gallery.showing import Showing
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import SECONDARY, Button


class Kept(Showing):
    """A friend's stage stays as it was sent: only a copy of it is edited."""

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper.host, "My stages")
        self._keeper = keeper
        share = Button(Rect(), "Share", self._share, icon="share")
        copy = Button(Rect(), "Copy", self._copy, icon="copy")
        delete = Button(Rect(), "Delete", self._ask_to_delete, icon="bin")
        label = "Edit a copy" if keeper.own.maker else "Edit"
        build = Button(Rect(), label, self._edit, style=SECONDARY, icon="pencil")
        copy.enabled = build.enabled = keeper.entry.plan is not None
        self.offer([share, copy, self.room, delete], build)
        self.show(keeper.entry)
        if not keeper.entry.stage:
            self.focus = build if build.enabled else delete

    def on_show(self) -> None:
        if self._keeper.entry is not self.entry:
            self.show(self._keeper.entry)

    def _share(self) -> None:
        self.app.push(Sending(self._keeper, self.slider.value))

    def _edit(self) -> None:
        if self._keeper.own.maker:
            keeper = self._copy()
        else:
            keeper = self._keeper
            keeper.haunt(self.ghost)  # A recorded win is found only by the text that it was on.
        edit(keeper)

    def _copy(self) -> Keeper:
        assert self.entry.plan is not None
        ghost = str(self.ghost) if self.ghost and not self.entry.own.maker else ""
        keeper = begin_stage(self.host, self.entry.plan, ghost)
        self.app.replace(self, Kept(keeper))
        self.app.toast(f"This is your copy, {keeper.entry.name}.")
        return keeper

    def _ask_to_delete(self) -> None:
        words = (
            f"{self.entry.name} will be gone. Only a backup, its link or its file brings it back."
        )
        self.host.ask("Delete this stage?", words, "Keep it", "Delete", self._delete)

    def _delete(self) -> None:
        try:
            self.host.saves.stages.drop(self._keeper.own)
        except PentacadeError as error:
            self.app.toast(f"The stage is not deleted. {error}")
        else:
            self.close()
