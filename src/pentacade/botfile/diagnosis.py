"""Turning what a bot raised into a fault that its author can mend."""

import traceback
from pathlib import Path

from pentacade.botfile.fault import Fault, Kind
from pentacade.botfile.hints import for_a_missing_file
from pentacade.botfile.memory import TOO_BIG
from pentacade.botfile.source import Bot
from pentacade.botfile.withholding import Withheld


def fault_from(error: BaseException, bot: Bot, kind: Kind, hint: str = "") -> Fault:
    """Describe an error, at the last line of the bot's own file that it came through."""
    if isinstance(error, SyntaxError) and error.filename == bot.file:
        return bot.fault(kind, f"could not be loaded: {error.msg}", error.lineno)
    places = [(frame.f_code.co_filename, n) for frame, n in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    own = [line for file, line in places if file == bot.file]
    folder = Path(bot.place or bot.file).parent
    hint = hint or for_a_missing_file(error, folder)
    reason = _reason(error, hint, _in_a_helper(bot, folder, places))
    reason = f"while loading, {reason}" if kind == "load" else reason
    return bot.fault(kind, reason, own[-1] if own else None)


def _reason(error: BaseException, hint: str, where: str) -> str:
    match error:
        case SystemExit():
            return f"tried to exit the program{where}"
        case MemoryError():
            return f"{TOO_BIG}{where}"
        case Withheld():
            return f"{error}{where}"
        case EOFError() if "reading a line" in str(error):
            return f"called input(){where}, but nobody is there to type"
        case SyntaxError():
            return f"raised {type(error).__name__}: {error.msg}{where}"
        case TypeError() if hint and "LazyRandom" in str(error):  # The name would only puzzle.
            return f"raised TypeError{where}. {hint}"
    if hint:  # From Python 3.12 on, `traceback` would add a second one.
        return f"raised {type(error).__name__}: {error}{where}. {hint}"
    return f"raised {traceback.format_exception_only(error)[0].strip()}{where}"


def _in_a_helper(bot: Bot, folder: Path, places: list[tuple[str, int]]) -> str:
    """Name the line at fault, if it is in a module beside the bot's file."""
    mine = [
        (file, line)
        for file, line in places
        if file == bot.file or (Path(file).is_relative_to(folder) and "site-packages" not in file)
    ]
    if not mine or Path(mine[-1][0]) == Path(bot.file):
        return ""
    file, line = mine[-1]
    return f" (in {Path(file).relative_to(folder).as_posix()}, line {line})"
