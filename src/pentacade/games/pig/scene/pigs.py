"""The two pigs: their colours, and their pictures in each mood."""

from pathlib import Path
from typing import Literal

from pentacade.kit.theme import MINT

Pose = Literal["happy", "nervous", "sad", "cheering", "run-1", "run-2"]

ART = Path(__file__).parent.parent / "art"
BACKDROP, FLAG = ART / "backdrop.svg", ART / "flag.svg"
COLOURS = ("#FF9EBB", MINT)  # By pig, on dark.
DEEP_COLOURS = ("#B82A5E", "#12706A")  # By pig, on cream.


def pig_art(pig: int, pose: Pose) -> Path:
    """Return the pink pig (0) or its rival (1). The origin is between the feet."""
    return ART / f"{('pig', 'rival')[pig]}-{pose}.svg"
