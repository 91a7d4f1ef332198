import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pentacade import catalog
from pentacade.catalog import load_record
from pentacade.core.errors import BadFile
from pentacade.core.handwritten.reader import read_record
from pentacade.core.record import SIZE_LIMIT
from tests.released import RECORDS

PIG = "Game: pig\nGoal: 100\nPlayer: Zoë\nPlayer: Ben\n\nroll 4\nroll 6\nhold\nroll 1\n"

SAVED_OTHERWISE = {
    "utf-8 with a mark": PIG.encode("utf-8-sig"),
    "utf-16": PIG.encode("utf-16"),
    "utf-16 with no mark": PIG.encode("utf-16-le"),
    "big-endian utf-16": PIG.encode("utf-16-be"),
    "windows-1252": PIG.encode("cp1252"),
    "windows line ends": PIG.replace("\n", "\r\n").encode(),
    "old mac line ends": PIG.replace("\n", "\r").encode(),
    "decomposed accents": PIG.replace("ë", "e\u0308").encode(),
    "tabs": PIG.replace(" ", "\t").encode(),
    "hard spaces": PIG.replace(" ", "\xa0").encode(),
    "commas": PIG.replace(" ", ",").replace("\n", ",,\n").encode(),
    "semicolons": PIG.replace(" ", ";").encode(),
    "quoted cells": "".join(f'"{line}"\n' for line in PIG.splitlines()).encode(),
    "equals signs": PIG.replace(":", " =").encode(),
    "wide digits": PIG.replace("100", "\uff11\uff10\uff10").encode(),
    "pasted from a chat": f"```\n{PIG}```\n".encode(),
    "comments": f"# Sunday\n{PIG}  # the end".encode(),
    "capitals": PIG.replace("Game: pig", "GAME: PIG").replace("roll", "Roll").encode(),
}


def replay(text):
    record = read_record(text, catalog.find)
    return catalog.game_of(record).replay(record)


@pytest.mark.parametrize("way", SAVED_OTHERWISE)
def test_a_record_reads_the_same_however_it_was_saved(way, tmp_path):
    path = tmp_path / "game.txt"
    path.write_bytes(SAVED_OTHERWISE[way])
    match = catalog.match_of(load_record(path))
    assert [player.name for player in match.players] == ["Zoë", "Ben"]
    assert (match.scores, len(match.steps)) == ((10, 0), 7)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no Game header"),
        ("Game: chess", "Line 1: There is no game 'chess'"),
        ("Game: pig\nGame: pig", "Line 2: Game is given twice"),
        ("Game: pig\nFormat: 2", "Line 2: Format 2 comes from a newer"),
        ("Game: pig\nSeed: lucky", "Line 2: Seed must be a whole number"),
        ("Game: pig\nGoal: 5", "Line 2: Goal must be a whole number from 10 to 200"),
        ("Game: pig\nColour: red", "Line 2: .* no option 'colour'. Try goal"),
        ("Game: pig" + "\nPlayer: A" * 7, "Line 8: This game seats 6"),
        ("Game: pig\nroll 4\nGoal: 50", "Line 3: The Goal header comes after 'roll 4' on line 2"),
        ("Game: pig\nroll 4" + " 4" * 500, "Line 2: A move is at most 1,000 characters"),
        ("Game: pig\nGoal: " + "0" * 10_001, "Line 2: Goal must be at most 10,000 characters"),
        ("Game: pig\nPlayer: bot:" + ".py:" * 2000, "Line 2: .* at most 4,096 characters"),
        ("Game: pig\n\n# first\nhold", "Line 4: "),
        ("Game: pig\nroll 7", "Line 2: "),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_record_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(BadFile, match=message):
        replay(text)


def test_a_file_past_the_limit_is_refused_without_being_read(tmp_path):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.truncate(SIZE_LIMIT * 10)
    tracemalloc.start()
    with pytest.raises(BadFile, match="at most 2,000 kB"):
        load_record(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < SIZE_LIMIT / 4


@st.composite
def damaged_records(draw):
    """The start of a real record, with a few of its words or lines changed."""
    lines = draw(st.sampled_from(RECORDS)).read_text(encoding="utf-8").splitlines()[:40]
    words = sorted({word for line in lines for word in line.split()})
    noise = st.sampled_from([*words, "", "0", "-1", "?", "²", "9" * 5000]) | st.text(max_size=4)
    for _ in range(draw(st.integers(1, 3))):
        row = draw(st.integers(0, len(lines) - 1))
        parts = draw(st.sampled_from([lines[row], *lines])).split() or [""]
        parts[draw(st.integers(0, len(parts) - 1))] = draw(noise)
        lines[row] = " ".join(parts)
    return "\n".join(lines)


@settings(max_examples=400)
@given(damaged_records())
def test_a_damaged_record_replays_or_is_refused_briefly(text):
    try:
        outcome = str(replay(text).scores)
    except BadFile as refusal:
        outcome = str(refusal)
    assert 0 < len(outcome) < 500
