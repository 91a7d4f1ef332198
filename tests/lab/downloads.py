"""Made-up downloads from course sites."""

import io
import json
import zipfile


def holding_at(limit):
    move = f"'hold' if view.turn_total >= {limit} else 'roll'"
    return f"def choose(view, moves, rng):\n    return {move}\n"


BOT = holding_at(10)
USES_HELPERS = "from helpers import LIMIT\n" + holding_at("LIMIT")
USES_DATA = "LIMIT = int(open('limit.txt').read())\n" + holding_at("LIMIT")


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def notebook(*sources):
    cells = [{"cell_type": "code", "source": text.splitlines(True)} for text in sources]
    title = {"cell_type": "markdown", "source": ["# My bot"]}
    return json.dumps({"cells": [title, *cells], "metadata": {}, "nbformat": 4}, indent=1)


def written(folder, files):
    """Write files by their paths. One that ends in a slash is an empty folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (folder / name).mkdir()
        else:
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
