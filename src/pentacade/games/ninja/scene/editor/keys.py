"""The editor's keys, and what it says about its tools."""

from pentacade.games.ninja.workshop.bench import Tool
from pentacade.kit.actions import Action


def _action(name: str, label: str, *keys: str, buttons: tuple[str, ...] = ()) -> Action:
    return Action(f"ninja.workshop.{name}", label, keys, buttons)


USE = _action("use", "Use the tool", "Space", "Enter", buttons=("A",))
DELETE = _action("delete", "Erase", "Del", "Bksp", buttons=("X",))
COPY = _action("copy", "Copy", "Ctrl+C")
CUT = _action("cut", "Cut", "Ctrl+X")
PASTE = _action("paste", "Paste", "Ctrl+V")
REDO = _action("redo", "Redo", "Ctrl+Y")
EARLIER = _action("earlier", "Previous piece", "Q", buttons=("LT",))
LATER = _action("later", "Next piece", "W", buttons=("RT",))
OPTIONS = _action("options", "Set a piece", "O", buttons=("Y",))
TO_START = _action("to-start", "Go to the start", "Home")
TO_BOSS = _action("to-boss", "Go to the boss", "End")
CLOSER = _action("closer", "Zoom in", "=")
FURTHER = _action("further", "Zoom out", "-")
PLAY = _action("play", "Play from here", "P", buttons=("Start",))
SHIFT = _action("shift", "Draw a box, or scroll the other way", "Shift")
CTRL = _action("ctrl", "Zoom with the wheel", "Ctrl")

STRIDE = 8  # cells that Shift and an arrow move
TOOLS = {  # each one's icon, key, and what it does
    Tool.DRAW: ("pencil", "D", "Draw, or drag a piece somewhere else."),
    Tool.BOX: ("box", "B", "Drag to fill a whole box."),
    Tool.ERASE: ("rubber", "E", "Rub out anything."),
    Tool.MOVE: ("move", "M", "Drag a piece, or drag the sky to look around."),
    Tool.SELECT: ("select", "A", "Drag around an area, to move or copy it."),
}
HOW_TO_START = {
    "touch": "Pick a piece, and draw on the stage. Two fingers look around.",
    "mouse": "Pick a piece, and draw on the stage. Or use the arrows, Space, Q and W.",
}
