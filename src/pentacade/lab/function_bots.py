"""Making a bot of a plain function, such as one in a notebook."""

import inspect
import io
import linecache
import marshal
import pickle
import sys
from contextlib import ExitStack
from types import CodeType
from typing import Any

import cloudpickle

from pentacade.botfile import Bot
from pentacade.core.errors import BadOption
from pentacade.core.rules import Strategy


class CodePickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Keeps the file name of code, which cloudpickle drops, so that a fault can give its line."""

    def reducer_override(self, thing: object) -> Any:
        if isinstance(thing, CodeType):
            return marshal.loads, (marshal.dumps(thing),)
        return super().reducer_override(thing)


def bot_from_function(function: Strategy[Any, Any]) -> Bot:
    """Pack a function with all that it refers to."""
    name = getattr(function, "__name__", type(function).__name__)
    code = getattr(getattr(function, "func", function), "__code__", None)
    file = code.co_filename if code else name
    pickled = io.BytesIO()
    with ExitStack() as undo:
        # A cluster's workers have no copy of the function's module, so it goes by value.
        if code and (module := inspect.getmodule(function)):
            cloudpickle.register_pickle_by_value(module)
            undo.callback(cloudpickle.unregister_pickle_by_value, module)
        try:
            CodePickler(pickled).dump(function)
        except (TypeError, pickle.PicklingError) as error:
            raise BadOption(
                f"{name} cannot be sent to a worker ({error}). Put it in a file, and name the file."
            ) from None
    text = "".join(linecache.getlines(file))
    return Bot(file, text, name, pickled=pickled.getvalue(), folders=tuple(sys.path))
