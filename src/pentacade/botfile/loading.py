"""Turns a bot's text into a function. This runs the bot's code, so only its own process may."""

import ast
import inspect
import os
import pickle
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from pentacade.botfile.hints import ARGUMENTS, SIGNATURE, for_a_missing_function
from pentacade.botfile.source import Bot, Setting

Choose: TypeAlias = Callable[..., object]

MODULE = "pentacade_bot"  # Not `__main__`, so that the file's own experiments stay out of it.


class Unusable(Exception):
    """The file runs, but is no bot."""


def load(bot: Bot) -> Choose:
    """Run the bot's file from the top, and return its function with any setting made."""
    for name in helper_files(bot):  # They too start afresh.
        del sys.modules[name]
    sys.path += [folder for folder in bot.folders if folder not in sys.path]
    if bot.pickled is not None:
        return _ready(pickle.loads(bot.pickled), bot.function, bot.setting)
    file = Path(bot.place or bot.file)
    if bot.place or bot.beside.data:  # Otherwise its paths mean what the user's do.
        os.chdir(file.parent)
    tree = ast.parse(bot.text, bot.file)
    is_constant = bot.setting is not None and _set_constant(tree, bot.setting)
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = str(file)
    exec(compile(tree, bot.file, "exec"), vars(module))
    if not callable(function := vars(module).get(bot.function)):
        raise Unusable(
            f"it has no function called {bot.function}. "
            f"{for_a_missing_function(bot.function, vars(module))}"
            f"Start one with `def {bot.function}{SIGNATURE}:`"
        )
    return _ready(function, bot.function, None if is_constant else bot.setting)


def is_inside_a_bot() -> bool:
    """Say whether this is the process of a bot's file."""
    return MODULE in sys.modules


def helper_files(bot: Bot) -> dict[str, str]:
    """Find the modules that came from beside the bot's file: each one's file, by its name."""
    folders = bot.folders if bot.pickled is None else (str(Path(bot.file).parent),)
    found = {}
    for name, module in list(sys.modules.items()):
        file, package = getattr(module, "__file__", None), name.partition(".")[0]
        if file and file.startswith(folders) and package != "pentacade":
            homes = [Path(folder, package) for folder in folders]
            if any(Path(file).is_relative_to(h) or file == f"{h}.py" for h in homes):
                found[name] = file
    return found


def _ready(function: Choose, name: str, setting: Setting | None) -> Choose:
    wanted = f"def {name}{SIGNATURE}:"
    choose = _with_setting(function, setting)
    try:
        inspect.signature(choose).bind(*ARGUMENTS)
    except TypeError:
        raise Unusable(f"{name} must take three arguments, as in `{wanted}`") from None
    return choose


def _set_constant(tree: ast.Module, setting: Setting) -> bool:
    """Rewrite a line such as `LIMIT = 20`, so that what is worked out from it follows too."""
    for statement in tree.body:
        match statement:
            case (
                ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name))
            ) if name == setting.name:
                statement.value = ast.copy_location(ast.Constant(setting.value), statement)
                return True
    return False


def _with_setting(function: Choose, setting: Setting | None) -> Choose:
    if setting is None:
        return function
    extras = list(inspect.signature(function).parameters)[len(ARGUMENTS) :]
    name = setting.name or (extras[0] if len(extras) == 1 else "")
    if name in extras:
        return partial(function, **{name: setting.value})
    if name:
        raise Unusable(
            f"it has no constant or parameter called {name}. "
            f"Add a line such as `{name} = {setting.value}` at the top"
        )
    raise Unusable("name the constant or parameter to set, as in FILE.py:LIMIT=10..40")
