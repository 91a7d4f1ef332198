"""The bosses' poses, by the names that their acts give. All six have the same joints."""

from dataclasses import dataclass, replace
from functools import cache

from pentacade.games.ninja.scene.poses import Limb, Pose

TOPPLED = 45  # degrees of lean, past which the feet leave the floor


@dataclass(frozen=True)
class BossPose(Pose):
    """A pose that also spreads wings, or sways tails."""

    wings: int = 0

    def joints(self) -> dict[str, int]:
        return super().joints() | {"wing-near": self.wings, "wing-far": self.wings}


def _pose(
    near: Limb, far: Limb, legs: tuple[Limb, Limb], lean: int = 0, sink: int = 0, wings: int = 0
) -> BossPose:
    """The legs are given against the floor, so that they keep their footing under a lean."""
    footing = lean if abs(lean) < TOPPLED else 0
    leg_near, leg_far = ((hip - footing, knee) for hip, knee in legs)
    return BossPose(
        near, far, leg_near, leg_far, lean=lean, sink=sink, wings=wings, showing=("weapon",)
    )


def _bare(pose: BossPose) -> BossPose:
    return replace(pose, showing=())


def _dazed(pose: BossPose, duck: int = 0) -> BossPose:
    return replace(pose, wincing=True, duck=duck, showing=())


STANDING = ((18, -18), (-14, 14))
WIDE = ((38, -30), (-36, 30))
SQUATTING = ((70, -85), (-70, 85))
TUCKED = ((40, 40), (-60, 80))
TRAILING = ((30, 30), (5, 45))
SITTING = ((-70, 5), (-85, 5))

STAND = _pose((32, -62), (-40, -112), STANDING)
FRAMES: dict[str, tuple[BossPose, ...]] = {
    "idle": (STAND, replace(STAND, arm_near=(36, -62), arm_far=(-45, -110), duck=3, wings=-6)),
    "walk": (
        _pose((45, -62), (-36, -115), ((34, 10), (-34, 25)), 3, 2, -6),
        _pose((22, -62), (-46, -110), ((-12, 40), (8, 0)), 3, -3, 2),
    ),
    "wind-up": (_pose((150, 30), (-40, -112), STANDING, -8),),
    "release": (_pose((-75, -10), (-25, -120), WIDE, 8, 4),),
    # The signals, each with an outline of its own: low, back, forward and tall.
    "crouch": (replace(_pose((65, -30), (-70, -80), SQUATTING, 6, 20, -25), duck=12),),
    "rear": (_pose((75, -40), (-112, -30), WIDE, -17, 2, 22),),
    "brace": (replace(_pose((95, 20), (-70, -50), ((60, 0), (-55, 70)), 24, 8, -18), duck=6),),
    "howl": (replace(_pose((145, 20), (-145, -20), STANDING, 0, -4, 28), duck=-5),),
    # The attacks.
    "leap": (_pose((125, 25), (-150, -35), TUCKED, -5, -4, 25),),
    "slam": (replace(_pose((20, -40), (-60, -18), SQUATTING, 12, 17, -30), duck=12),),
    "hurl": (_bare(_pose((70, -30), (-95, 0), WIDE, 13, 5, -20)),),
    "blow": (replace(_bare(_pose((60, -30), (20, -30), WIDE, 20, 8)), duck=8),),
    "spin": (replace(_pose((92, 0), (-88, 0), TUCKED, 0, -34), shrink=0.92),),
    "slide": (
        replace(_bare(_pose((10, 0), (-170, 0), ((5, 5), (0, 5)), 84, 22, -10)), shrink=0.7),
    ),
    "fly": tuple(_pose((45, -50), (-45, -100), TRAILING, 8, -up, 20 - 9 * up) for up in (0, 5)),
    "dive": (_bare(_pose((30, 0), (15, 0), TRAILING, 58, 0, -40)),),
    # What follows.
    "dizzy": tuple(
        _dazed(_pose((22, -5), (-22, 5), SITTING, lean, 32, -42), 10) for lean in (-9, -2)
    ),
    "puffed": tuple(
        replace(_dazed(_pose((arm, 20), (-arm, -20), TRAILING, 0, 0, arm - 90)), showing=("puff",))
        for arm in (70, 105)
    ),
    "shielded": (
        replace(_dazed(_pose((-50, -40), (-70, -30), WIDE, 0, 6, -20), 12), showing=("shield",)),
    ),
    "guard": (replace(_pose((-45, -95), (-35, -135), WIDE, -5, 6, -10), duck=8),),
    "hurt": (_dazed(_pose((100, -30), (-110, -30), SITTING, -20, 24, 15)),),
    "gloat": tuple(
        replace(_pose((50, -95), (-125, -35), STANDING, -9, sink, 10), duck=sink, wincing=True)
        for sink in (-5, 2)
    ),
    "roar": tuple(
        replace(_pose((arm, 55), (-arm, -55), WIDE, -4, 3, 26), duck=-6, shrink=1.08)
        for arm in (100, 108)
    ),
    "down": tuple(
        replace(_dazed(_pose((48, 0), (arm, -35), SITTING, -14, 28, -45), 12), showing=("flag",))
        for arm in (-105, -120)
    ),
}

SHARED = (
    *("idle", "wind-up", "release", "leap", "slam", "rear", "brace", "howl"),
    *("dizzy", "guard", "hurt", "gloat", "roar", "down"),
)
OWN = {
    "ember": ("walk", "crouch", "hurl", "spin"),
    "bullfrog": ("crouch", "blow", "puffed"),
    "frost": ("walk", "crouch", "blow", "slide", "shielded"),
    "tengu": ("fly", "dive", "hurl", "puffed"),
    "catfish": ("crouch", "blow", "shielded"),
    "kitsune": ("walk", "crouch", "hurl", "slide"),
}
HEM = 14  # how far a long gown can sink before it meets the floor
TAIL_SWAY = 3  # A tail moves one part in this many of what a wing does.


def used_by(kind: str) -> tuple[str, ...]:
    """Name the poses that a boss takes."""
    return SHARED + OWN[kind]


@cache
def of(kind: str, name: str) -> tuple[BossPose, ...]:
    """Return the frames of one of a boss's poses."""
    if kind == "tengu":
        return FRAMES["fly" if name == "idle" else name]
    frames = (replace(pose, wings=max(pose.wings, -10) // TAIL_SWAY) for pose in FRAMES[name])
    if kind == "kitsune" and name != "slide":
        return tuple(replace(pose, sink=min(pose.sink, HEM)) for pose in frames)
    return tuple(frames)
