import pytest

from tests.kit.sound.recording import recording


@pytest.fixture
def tape(tmp_path, monkeypatch):
    with recording(tmp_path / "mix.raw", monkeypatch) as tape:
        yield tape
