"""Reading all that can still be read in a database file, however it is damaged."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pentacade.storage.archive import LARGEST_ID, Archive, archive_of, is_name
from pentacade.storage.carving import Found, Shape, carve
from pentacade.storage.values import Row

UNREADABLE = "\ufffd"
PLAYER = re.compile(r"^(Player: )(.*?)((?: \(bot:.*)?)$", re.MULTILINE)
STAGE_KEY = re.compile("[0-9a-f]{32}")
DAY = re.compile(r"\d{4}-\d\d-\d\d")


def _shape(has_rowid: bool = True, **columns: str) -> Shape:
    return Shape(columns, has_rowid)


_BETWEEN = ("game", "ruleset", "seed", "finished", "assisted", "counted", "revision", "touched")
SHAPES = {
    # Only the record matters, so damage to the columns before it must not hide a game.
    "games": Shape(
        {"id": "id", **dict.fromkeys(_BETWEEN, "any"), "played": "any", "record": "text"}
    ),
    "seats": _shape(
        has_rowid=False,
        game_id="integer",
        seat="integer",
        name="text",
        strategy="any",
        score="number",
        won="integer",
        faces="text",
        game="text",
        finished="integer",
        touched="integer",
    ),
    "grades": _shape(
        has_rowid=False,
        player="text",
        game="text",
        game_id="integer",
        decisions="integer",
        correct="integer",
        loss="number",
    ),
    "puzzles": _shape(
        id="id",
        player="text",
        game_id="integer",
        step="integer",
        solved="integer",
        misses="integer",
        record="text",
    ),
    "profiles": _shape(
        name="text", folded="text", face="integer", colour="integer", settings="text"
    ),
    "cups": _shape(key="text", plan="text"),
    "sightings": _shape(has_rowid=False, game="text", seed="text", player="text"),
    "stages": _shape(
        key="any", edits="any", owner="text", changed="any", maker="any", ghost="any", text="text"
    ),
    "memory": _shape(has_rowid=False, key="text", value="text"),
}
FIRST_PROFILES = _shape(name="text")  # as the first release had them


def salvage(content: bytes) -> Archive:
    """Gather the people, games, grades, puzzles, cups and stages in a database's bytes."""
    tables = {name: _rows(content, SHAPES[name]) for name in SHAPES.keys() - {"games", "memory"}}
    people = [row for row in tables["profiles"] if row["settings"].startswith("{")]
    people = people or _rows(content, FIRST_PROFILES)
    tables["profiles"] = [row for row in people if UNREADABLE not in row["name"]]
    tables["cups"] = [row for row in tables["cups"] if UNREADABLE not in row["plan"]]
    tables["games"] = _latest(carve(content, SHAPES["games"]))
    states = {(row["touched"], row["id"]) for row in tables["games"]}
    states |= {(row["touched"], row["game_id"]) for row in tables["seats"]}
    tables["grades"] = [row for row in tables["grades"] if _is_a_grade(row, states)]
    names = {row["name"] for row in (*tables["profiles"], *tables["seats"])}
    whole_names = sorted(name for name in names if is_name(name) and UNREADABLE not in name)
    for row in (*tables["games"], *tables["puzzles"]):
        row["record"] = _with_names_mended(row["record"], whole_names)
    tables["stages"] = [row for row in tables["stages"] if _is_a_stage(row)]
    for row in tables["stages"]:
        row["owner"] = _mended_name(row["owner"], whole_names)
    # A seat that is itself damaged may hold any id, but it still holds its game's last move.
    found = {row["id"] for row in tables["games"]}
    moves = {row["touched"] for row in tables["games"]}
    traces = {seat["game_id"] for seat in tables["seats"] if seat["touched"] not in moves}
    lost = frozenset(trace for trace in traces - found if 0 < trace <= LARGEST_ID)
    return replace(archive_of(tables), lost=lost)


def salvage_memory(content: bytes) -> dict[str, str]:
    """Gather the settings and remembered choices in a database's bytes."""
    return {
        row["key"]: row["value"]
        for row in _rows(content, SHAPES["memory"])
        if UNREADABLE not in row["key"] + row["value"]
        and not DAY.fullmatch(row["value"])  # The rows of `days` have the same shape.
    }


def _rows(content: bytes, shape: Shape) -> list[Row]:
    framed = (found for found in carve(content, shape) if found.is_framed)
    return [found.values for found in sorted(framed, key=lambda found: found.rowid or 0)]


def _is_a_grade(row: Row, states: set[tuple[object, object]]) -> bool:
    """Tell a grade from an entry of `seats_by_state`, which can pass for a grade of game 1.

    Such an entry has a seat's number for its loss, and its game's `touched` and id for its counts.
    """
    if row["game_id"] != 1 or isinstance(row["loss"], float):
        return True
    counts = row["decisions"], row["correct"]
    return row["loss"] == 0 and counts[0] == counts[1] and counts not in states


def _is_a_stage(row: Row) -> bool:
    """Its shape is loose, so that one bad value hides no stage. Its key or its date tells it."""
    return bool(STAGE_KEY.fullmatch(str(row["key"])) or DAY.match(str(row["changed"])))


def _latest(games: Iterable[Found]) -> list[Row]:
    """Keep the last state of each game, since earlier ones can linger in unused parts of a file."""
    rows: list[Row] = [
        found.values | {"id": found.rowid}
        for found in games
        if str(found.values["record"]).startswith("Game: ")
    ]
    rows.sort(key=lambda row: row["touched"] if isinstance(row["touched"], int) else 0)
    # With its seed, because damage can give one game the id of another.
    latest = {(row["id"], row["seed"]): row for row in rows}
    numbered = {seed for saved_id, seed in latest if saved_id is not None}
    return [
        row
        for row in rows
        if latest[row["id"], row["seed"]] is row
        and (row["id"] is not None or row["seed"] not in numbered)
    ]


def _with_names_mended(record: str, names: Sequence[str]) -> str:
    def mended(line: re.Match[str]) -> str:
        return line[1] + _mended_name(line[2], names) + line[3]

    return PLAYER.sub(mended, record) if UNREADABLE in record else record


def _mended_name(found: str, names: Sequence[str]) -> str:
    """Where a bad byte is in a name, put back the one known name that fits."""
    if UNREADABLE not in found:
        return found
    start, end = found.partition(UNREADABLE)[0], found.rpartition(UNREADABLE)[2]
    fitting = [
        name
        for name in names
        if name.startswith(start) and name.endswith(end)
        if len(start) + len(end) < len(name) <= len(found)
    ]
    return fitting[0] if len(fitting) == 1 else found
