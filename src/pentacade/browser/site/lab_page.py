"""What the lab page is built from: its editor, and each game's first bot, rivals and rules."""

import logging
from pathlib import Path
from typing import Any

from pentacade import catalog
from pentacade.browser.site.bytecode import Files
from pentacade.browser.site.downloads import SiteError, from_npm, npm_folder
from pentacade.core.options import Choice, Flag, Option, Whole
from pentacade.core.table_game import AnyTableGame, TableGame
from pentacade.core.trials import example_named, trials_for

ACE = "ace-builds", "1.45.2"
ACE_FILES = [f"src-min-noconflict/{name}.js" for name in ("ace", "mode-python", "ext-searchbox")]
EDITOR, EDITOR_LICENCE = "lab/ace.js", "lab/ace-licence.txt"
PLAIN_EDITOR = "The lab page gets a plain text box, since only npm can fetch its code editor."

log = logging.getLogger(__name__)


def editor_files(may_fetch: bool) -> Files:
    """Return the code editor as one script, with its licence. The page can do without them."""
    names, folder = [*ACE_FILES, "LICENSE"], npm_folder(*ACE)
    try:
        if may_fetch:
            from_npm(*ACE, names)
        *scripts, licence = (Path(folder, name).read_bytes() for name in names)
    except (SiteError, FileNotFoundError):
        log.warning(PLAIN_EDITOR)
        return {}
    return {EDITOR: b"\n".join(scripts), EDITOR_LICENCE: licence}


def lab_games() -> list[dict[str, Any]]:
    """Describe each game that a bot can play, as `LabGame` in `web/types.ts`."""
    return [_described(game) for game in catalog.GAMES if isinstance(game, TableGame)]


def _described(game: AnyTableGame) -> dict[str, Any]:
    file, trials = f"{game.id}_bot.py", trials_for(game, game.settle({}))
    chosen = (option for option in game.options if option.name not in game.together)
    rivals = ["optimal", *reversed(game.computers.levels), "random"]
    return {
        "id": game.id,
        "title": game.title,
        "accent": game.accent,
        "file": file,
        "starter": example_named(trials, file),
        "hasExact": trials.has_exact,
        "rivals": list(dict.fromkeys(rivals)),
        "options": [field for option in chosen if (field := _field(option))],
    }


def _field(option: Option) -> dict[str, Any] | None:
    field = {"name": option.name, "help": option.help, "default": option.default}
    match option:
        case Whole():
            return field | {"choices": [], "least": option.least, "most": option.most}
        case Flag():
            return field | {"choices": ["no", "yes"]}
        case Choice():
            return field | {"choices": list(option.choices)}
    return None
