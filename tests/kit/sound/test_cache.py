import pytest

from pentacade.kit.sound import synth
from pentacade.kit.sound.cache import samples_of


@pytest.fixture
def tune(tmp_path, empty_cache):
    path = tmp_path / "ping.tune"
    path.write_text("Tempo: 900\nVoice: blip\nblip: A4")
    return path


def test_a_tune_is_synthesised_only_once(tune, monkeypatch):
    first = samples_of(tune)
    monkeypatch.delattr(synth, "render")
    assert samples_of(tune) == first


def test_an_edited_tune_is_synthesised_again(tune):
    first = samples_of(tune)
    tune.write_text(tune.read_text().replace("A4", "B4"))
    assert samples_of(tune) != first


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: bytes(4), lambda b: b[:99], lambda b: b[:-1] + b"?"]
)
def test_a_damaged_copy_is_replaced(tune, empty_cache, damage):
    first = samples_of(tune)
    [stored] = empty_cache.rglob("*.pcm")
    whole = stored.read_bytes()
    stored.write_bytes(damage(whole))
    assert samples_of(tune) == first
    assert stored.read_bytes() == whole


def test_a_cache_that_cannot_be_written_does_no_harm(tune, empty_cache):
    empty_cache.write_text("a file where the folder should be")
    assert len(samples_of(tune)) > 1000
