"""Keeps rendered tunes on disk, so that each is synthesised only once."""

import hashlib
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from pentacade.core.folders import cache_folder, write_whole

CHECKSUM_BYTES = 4


def samples_of(tune: Path) -> bytes:
    """Return a tune as 16-bit stereo samples, from the cache if it holds an undamaged copy."""
    score = tune.read_bytes()
    name = hashlib.sha256(_synthesiser_version() + score).hexdigest()[:24]
    stored = cache_folder() / "sound" / f"{name}.pcm"
    with suppress(OSError), stored.open("rb") as file:
        checksum, samples = file.read(CHECKSUM_BYTES), file.read()
        if samples and checksum == _checksum(samples):
            return samples
    samples = _synthesise(score.decode())
    write_whole(stored, _checksum(samples) + samples)
    return samples


def _synthesise(score: str) -> bytes:
    # Imported here so that a launch with a warm cache never waits for NumPy.
    from pentacade.kit.sound.notation import read_tune
    from pentacade.kit.sound.synth import render

    return render(read_tune(score)).tobytes()


@cache
def _synthesiser_version() -> bytes:
    """Hash this package's source, so that a changed instrument can never leave a stale tune."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).digest()


def _checksum(samples: bytes) -> bytes:
    return zlib.crc32(samples).to_bytes(CHECKSUM_BYTES)
