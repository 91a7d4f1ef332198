"""The real program, in which time passes only when its parent says so.

Each line of its input is an expression, with `app` at hand. The answer is a line of JSON.
"""

import json
import runpy
import sys

from pentacade.window import launch


def obey(app):
    for line in sys.stdin:
        app.step(0)
        print(json.dumps(eval(line, {"app": app}), default=str), flush=True)


if __name__ == "__main__":
    launch.run = obey
    runpy.run_module("pentacade", run_name="__main__")
