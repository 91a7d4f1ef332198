"""The editor's buttons: where they lie, and how they follow the state of the work."""

from collections.abc import Callable
from functools import partial

from pentacade.core.words import plural
from pentacade.games.ninja.scene.editor import keys
from pentacade.games.ninja.scene.editor.buttons import NAME_FIELD, IconButton, Plain, float_beside
from pentacade.games.ninja.scene.editor.commands import Commands
from pentacade.games.ninja.scene.editor.lens import ZOOMS, Lens
from pentacade.games.ninja.scene.editor.places import Places
from pentacade.games.ninja.scene.editor.settings import offered
from pentacade.games.ninja.stagefile.plan import Piece
from pentacade.games.ninja.workshop.bench import Bench, Tool
from pentacade.kit.actions import UNDO
from pentacade.kit.layout import TARGET, Layout
from pentacade.kit.scene import Scene
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import DANGER, PRIMARY, QUIET, SECONDARY, Button, Callback, TopBar
from pentacade.kit.widgets.base import Shortcut

WIDE_NAME = Rect(346, 12, 310, 46)
NAME_LEFT, LONGEST_NAME, BESIDE_NAME = 170, 390, 160  # In the bar of a sideways screen.
NARROW = 100  # design units; a main button with less than this shows only its icon
SHORT = 150  # and with less than this, a shorter label


class Panel:
    """Adds them all to a scene, in the order of Tab."""

    def __init__(
        self,
        scene: Scene,
        bar: TopBar,
        bench: Bench,
        commands: Commands,
        take_up: Callable[[Tool], object],
    ) -> None:
        self._scene, self._bar, self._bench, self._commands = scene, bar, bench, commands

        def plain(label: str, icon: str | None, on_press: Callback, key: Shortcut = None) -> Button:
            return scene.add(Plain(label, icon, on_press, key))

        def stacked(label: str, icon: str, on_press: Callback, key: Shortcut = None) -> Button:
            return scene.add(IconButton(label, icon, on_press, key))

        self._tools = {
            tool: stacked(tool, icon, partial(take_up, tool), key)
            for tool, (icon, key, _) in keys.TOOLS.items()
        }
        self._paste = stacked("Paste", "paste", partial(commands.do, bench.paste), keys.PASTE)
        self._set = stacked("Set", "gear", commands.set_piece, keys.OPTIONS)
        self._on_chosen = [
            self._set,
            stacked("Copy", "copy", commands.copy),
            stacked("Cut", "cut", partial(commands.do, bench.cut)),
            stacked("Delete", "bin", partial(commands.do, bench.delete)),
        ]
        self._set.style = PRIMARY
        self._problems = plain("", None, commands.judge.show_problem, "N")
        self._problems.style = DANGER
        self._zooms = [
            plain("Zoom out", "minus", partial(commands.zoom, -1)),
            plain("Zoom in", "plus", partial(commands.zoom, 1)),
        ]
        self._size = stacked("Size", "size", commands.resize, "Z")
        self._from_start = stacked("Play all", "first", commands.play_all, "R")
        self._from_start.description = "Play from the start"
        self._play = plain("Play from here", "play", commands.play_here, keys.PLAY)
        self._check = plain("Can it be won?", "help", commands.check, "C")
        self._share = plain("Share", "share", commands.share, "S")
        self._play.style, self._play.description = PRIMARY, "Play from here"
        self._check.style, self._share.enabled = SECONDARY, commands.can_share
        self._redo = bar.add("Redo", "redo", partial(commands.step_through, bench.redo), "Y", 130)
        self._undo = bar.add("Undo", "undo", partial(commands.step_through, bench.undo), UNDO, 138)
        self._gear = bar.add("Stage settings", "gear", commands.set_stage, "G")
        self._name = plain("", "pencil", commands.set_stage, "G")
        self._name.style = NAME_FIELD
        self._name.description = "Stage settings"

    def arrange(self, layout: Layout, places: Places) -> None:
        for button, place in zip((*self._tools.values(), self._paste), places.tools, strict=True):
            button.rect = place
        main = self._from_start, self._play, self._check, self._share
        for button, place in zip(main, places.actions, strict=True):
            button.rect, button.size = place, 17 if layout.compact else 26
        self._share.icon_only = self._share.rect.width < NARROW - 20
        self._play.label = "Play from here" if self._play.rect.width >= SHORT else "Play here"
        self._size.rect = places.size
        corner, side = places.board.inflate(-12, -12), TARGET + 1
        for number, button in enumerate(reversed(self._zooms), 1):
            button.rect = Rect(corner.right - number * (side + 4) + 4, corner.top, side, side)
            button.icon_only = True
        self._problems.rect = Rect(corner.topleft, (112 if layout.compact else 176, side))
        self._gear.visible, self._name.visible = layout.upright, not layout.upright
        self._name.rect = WIDE_NAME
        if layout.compact:
            room = layout.width - NAME_LEFT - BESIDE_NAME
            self._name.rect = Rect(NAME_LEFT, 4, min(LONGEST_NAME, room), TARGET)
        self._bar.fit(layout)

    def refresh(self, lens: Lens, hidden: Rect) -> None:
        """Follow the bench. Nothing floats over the stage during a stroke, or in a hidden area."""
        bench, judge = self._bench, self._commands.judge
        for tool, button in self._tools.items():
            button.style, button.checked = (
                SECONDARY if tool == bench.tool else QUIET,
                tool == bench.tool,
            )
        self._paste.enabled = bench.copied is not None
        self._undo.enabled, self._redo.enabled = bool(bench.draft.done), bool(bench.draft.undone)
        self._name.label = bench.plan.name
        self._check.label, self._check.icon = (
            ("Stop", "cross") if judge.check else ("Can it be won?", "help")
        )
        self._problems.label = plural(len(judge.problems), "problem")
        self._problems.visible = bool(judge.problems)
        for button, limit in zip(self._zooms, (ZOOMS[0], ZOOMS[-1]), strict=True):
            button.visible, button.enabled = True, lens.cell != limit
        self._float_beside_chosen(lens)
        for button in (self._problems, *self._zooms, *self._on_chosen):
            button.visible &= not button.rect.colliderect(hidden)

    def _float_beside_chosen(self, lens: Lens) -> None:
        bench, chosen, block = self._bench, self._bench.chosen, self._bench.chosen_block
        settable = isinstance(chosen, Piece) and bool(offered(chosen))
        area = lens.rect(block) if block and not bench.gesture else Rect()
        for button in self._on_chosen:
            button.visible = area.colliderect(lens.area) and (settable or button is not self._set)
        if shown := [button for button in self._on_chosen if button.visible]:
            float_beside(shown, area, lens.area, self._scene.app.layout.compact)
