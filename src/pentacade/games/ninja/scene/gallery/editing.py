"""Opening the editor on a stage that is kept."""

from pentacade.games.ninja.scene.editor import Desk, Editor
from pentacade.games.ninja.scene.gallery.keeper import Keeper
from pentacade.games.ninja.scene.gallery.sending import Sending


def edit(keeper: Keeper) -> None:
    """Open it over the present page."""
    host = keeper.host
    keeper.catch_up()
    desk = Desk(
        save=keeper.save,
        safe=lambda: host.saves.stages.is_safe,
        won=keeper.won,
        share=lambda _: host.app.push(Sending(keeper, editor.judge.difficulty)),
    )
    editor: Editor = Editor(host, keeper.own.text, desk)
    host.app.push(editor)
