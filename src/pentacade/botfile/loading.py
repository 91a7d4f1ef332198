"""Turns a bot's text into a function. This runs the bot's code, so only its own process may."""

import ast
import inspect
import pickle
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from pentacade.botfile.source import Bot, Setting

Choose: TypeAlias = Callable[..., object]

MODULE = "pentacade_bot"  # Not `__main__`, so that the file's own experiments stay out of it.
ARGUMENTS = ("view", "moves", "rng")


class Unusable(Exception):
    """The file runs, but is no bot."""


def load(bot: Bot) -> Choose:
    """Run the bot's file from the top, and return its function with any setting made."""
    _forget_helpers(bot)
    sys.path += [folder for folder in bot.folders if folder not in sys.path]
    if bot.pickled is not None:
        return _ready(pickle.loads(bot.pickled), bot.function, bot.setting)
    tree = ast.parse(bot.text, bot.file)
    is_constant = bot.setting is not None and _set_constant(tree, bot.setting)
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = bot.file
    exec(compile(tree, bot.file, "exec"), vars(module))
    function = vars(module).get(bot.function)
    return _ready(function, bot.function, None if is_constant else bot.setting)


def is_inside_a_bot() -> bool:
    """Say whether this is the process of a bot's file."""
    return MODULE in sys.modules


def _forget_helpers(bot: Bot) -> None:
    """Drop the modules that came from beside the file, so that they too start afresh."""
    folder = Path(bot.file).parent
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__file__", None)
        if file and file.startswith(str(folder)) and Path(file) == folder / f"{name}.py":
            del sys.modules[name]


def _ready(function: object, name: str, setting: Setting | None) -> Choose:
    wanted = f"def {name}({', '.join(ARGUMENTS)}):"
    if not callable(function):
        raise Unusable(f"it has no function called {name}. Start one with `{wanted}`")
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
