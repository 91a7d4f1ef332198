"""The ninjas' poses. Angles are degrees clockwise, for a figure that faces right."""

from dataclasses import dataclass, replace
from math import cos, sin, tau

Limb = tuple[int, int]  # At the shoulder or hip (0 hangs down, -90 points ahead), then the bend.


@dataclass(frozen=True)
class Pose:
    """How a figure holds itself. Distances are in the units of its own drawing."""

    arm_near: Limb = (25, -25)
    arm_far: Limb = (-22, -30)
    leg_near: Limb = (14, 4)
    leg_far: Limb = (-12, 8)
    lean: int = 0
    sink: int = 0
    nod: int = 0
    duck: int = 0
    scarf: int = 0
    shrink: float = 1
    wincing: bool = False
    showing: tuple[str, ...] = ()  # groups that the art hides

    def joints(self) -> dict[str, int]:
        """Give each limb group's angle, by its name in the art."""
        limbs = {
            "arm-near": self.arm_near,
            "arm-far": self.arm_far,
            "leg-near": self.leg_near,
            "leg-far": self.leg_far,
        }
        uppers = {name: upper for name, (upper, _) in limbs.items()}
        return uppers | {f"{name}-lower": lower for name, (_, lower) in limbs.items()}


def phases(frames: int) -> list[float]:
    """Divide a cycle among so many frames."""
    return [tau * frame / frames for frame in range(frames)]


def _breath(phase: float) -> Pose:
    swell = sin(phase)
    return Pose(
        arm_near=(25 + round(4 * swell), -35),
        arm_far=(-28 - round(4 * swell), -50),
        duck=round(1.5 + 1.5 * swell),
        scarf=-32 + round(7 * cos(phase)),
    )


def _stride(phase: float) -> Pose:
    """Swing the legs in turn, folding each knee as it comes forward, and the arms against them."""

    def leg(phase: float) -> Limb:
        return round(-18 + 58 * sin(phase)), round(48 - 44 * cos(phase - 0.5))

    swing = round(58 * sin(phase))
    return Pose(
        arm_near=(10 - swing, -75),
        arm_far=(-10 + swing, -75),
        leg_near=leg(phase),
        leg_far=leg(phase + tau / 2),
        lean=13,
        sink=round(-1 + 4 * cos(2 * phase)),
        nod=-8,
        scarf=-8 + round(9 * sin(2 * phase)),
    )


def throwing(pose: Pose) -> Pose:
    """Let a pose throw, whatever its legs are doing."""
    return replace(pose, arm_far=(-92 - pose.lean, 0), arm_near=(70, -30))


IDLE = tuple(map(_breath, phases(6)))
RUN = tuple(map(_stride, phases(8)))
JUMP = Pose((62, -18), (-125, -25), (30, 42), (-88, 85), lean=4, nod=-6, scarf=-28)
FALL = Pose((115, 25), (-110, -30), (22, 30), (-40, 35), lean=-3, nod=6, scarf=34)
# A sliding hero faces the wall, with both hands and a foot on it, and leans clear of it.
SLIDE = tuple(
    Pose((-62, -45), (-78, -60), (-12, 50), (-62, 75), -15, 0, 8, scarf=scarf) for scarf in (44, 58)
)
KICK = Pose((75, -20), (-120, -15), (38, 8), (-95, 100), lean=20, nod=-14, scarf=-22)
SKID = Pose((120, 20), (-115, -20), (30, 10), (8, 25), lean=20, nod=-16, scarf=40)
CROUCH = Pose((20, -80), (-55, -50), (-75, 125), (-95, 115), 52, 14, -46, 14, -48, 0.8)
_TUCKED = Pose((-50, -70), (-60, -60), (-105, 130), (-120, 125), 0, 14, 24, 24, 50, 0.76, True)
ROLL = tuple(replace(_TUCKED, lean=angle) for angle in range(30, 390, 45))
HURT = Pose((110, 30), (-130, 20), (-25, 30), (-60, 30), -20, -2, -10, scarf=20, wincing=True)
DEFEAT = tuple(
    replace(HURT, lean=lean, sink=sink, scarf=scarf)
    for lean, sink, scarf in ((-35, -8, 20), (-55, -4, 40), (-75, 8, 45), (-88, 18, 70))
)
CHEER = (
    Pose((115, 30), (-105, -35), (20, 10), (-20, 10), nod=-8, scarf=-15),
    Pose((110, 35), (-100, -45), (30, 50), (-50, 70), sink=-14, nod=-10, scarf=5),
)

HOVER = tuple(
    Pose((40, -70), (-60 + round(8 * sin(p)), -40), (22 + round(9 * sin(p)), 55), (-65, 80))
    for p in phases(4)
)
WIND_UP = Pose((135, 35), (-80, -15), (30, 50), (-70, 70), lean=-14, nod=8)
RELEASE = Pose((-80, -10), (35, -40), (45, 50), (-40, 80), lean=16, nod=-8)

_ARMED = (IDLE[0], *RUN, JUMP, FALL, CROUCH, KICK, SKID)
HERO = (*_ARMED, *map(throwing, _ARMED), *IDLE[1:], *ROLL, *SLIDE, HURT, *DEFEAT, *CHEER)
ENEMY = (*HOVER, WIND_UP, RELEASE, HURT)
