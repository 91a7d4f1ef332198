from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.core.errors import BadFile
from pentacade.core.textfile import ENCODINGS, decode, read_text
from tests.cli.command import run

TEXT = "Game: pig\nPlayer: Zoë\n\nroll 4\n"
TEXTS = [TEXT, "card\nAS\nKH", f"BMX club\n{TEXT}", "Player: André", "....#\n" * 99]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_text_reads_the_same_however_it_was_saved(text, encoding, end):
    assert decode(text.replace("\n", end).encode(encoding), "record") == text


def test_an_accent_at_the_end_of_a_long_file_decides_its_encoding():
    text = "roll 4\n" * 50_000 + TEXT
    assert decode(text.encode("cp1252"), "record") == text


def test_an_empty_file_and_an_end_of_file_mark_are_text():
    assert (decode(b"", "deck"), decode(b"card\nAS\n\x1a", "deck")) == ("", "card\nAS\n")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("padding", ["", " ", "roll 4\n" * 100])
def test_a_nul_byte_is_named_with_its_line(encoding, padding):
    with pytest.raises(BadFile, match=r"Line 4: .* holds a NUL byte"):
        decode((TEXT.replace("4", "\x004") + padding).encode(encoding), "record")


@given(st.binary())
def test_any_bytes_become_text_with_plain_line_ends_or_are_refused(content):
    with suppress(BadFile):
        assert "\r" not in decode(content, "record")


def test_a_missing_file_a_folder_and_a_picture_are_each_named(tmp_path):
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01")
    for name, cause in [("no", "There is no record"), ("", "folder"), ("picture.png", "not plain")]:
        with pytest.raises(BadFile, match=cause):
            read_text(tmp_path / name, "record", 1000)


@pytest.mark.parametrize("command", ["replay", "solve highlow --deck", "solve ninja --stage"])
@pytest.mark.parametrize("name", ["\x1b[2J\x07.txt", "\udcff.txt", "~nobody-here/x.txt", "x" * 999])
def test_any_name_of_a_missing_file_is_shown_as_plain_text(command, name):
    result = run(command, name)
    assert result.exit_code == 2
    assert result.stderr.strip().isprintable()
