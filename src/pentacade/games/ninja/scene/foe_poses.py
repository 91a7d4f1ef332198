"""The frames of the guard, the boar and the crow, for each thing that they do."""

from dataclasses import replace
from math import cos, sin

from pentacade.games.ninja.scene.poses import Limb, Pose, phases
from pentacade.games.ninja.world.things import FoeKind

_GUARD = Pose((-20, -65), (-35, -50), (22, 4), (-20, 16))
_BOAR = Pose((4, -4), (-14, 10), (16, -12), (-8, 10))
_CROW = Pose((-18, -6), (16, 4), (-10, -25), (-20, -25), sink=30)


def _march(phase: float) -> Pose:
    def leg(swing: float, lift: float) -> Limb:
        return round(-2 + 26 * swing), round(18 - 16 * lift)

    near, far = leg(sin(phase), cos(phase)), leg(-sin(phase), -cos(phase))
    return replace(_GUARD, leg_near=near, leg_far=far, sink=round(1.5 * cos(2 * phase)))


def _gallop(phase: float) -> Pose:
    def leg(lag: float) -> Limb:
        return round(48 * sin(phase + lag)), round(22 + 22 * cos(phase + lag))

    legs = leg(0), leg(0.7), leg(3.1), leg(3.8)
    return Pose(*legs, lean=round(3 + 5 * cos(phase)), sink=round(-5 + 5 * sin(phase)), nod=12)


def _flap(phase: float, body: Pose = _CROW) -> Pose:
    wing, tip = round(-62 + 62 * cos(phase)), round(24 * sin(phase))
    lift = round(4 * cos(phase))
    return replace(body, arm_near=(wing - 12, tip), arm_far=(wing + 22, tip), sink=body.sink + lift)


_PAWING = replace(_BOAR, nod=12, lean=5, showing=("wind-up",))
_CAWING = replace(_CROW, lean=-16, nod=14, leg_near=(-55, -10), leg_far=(-65, -10))

FRAMES: dict[FoeKind, dict[str, tuple[Pose, ...]]] = {
    "guard": {
        "idle": (_GUARD, replace(_GUARD, duck=2)),
        "march": tuple(map(_march, phases(6))),
        "turn": (replace(_GUARD, nod=-14, lean=-3), replace(_GUARD, nod=-6, lean=-3, duck=-2)),
        "warn": (replace(_GUARD, lean=-14, sink=6, nod=12, leg_near=(5, 55), leg_far=(-50, 30)),),
        "attack": (replace(_GUARD, lean=16, nod=-8, leg_near=(42, 12), leg_far=(-62, 55)),),
        "rest": tuple(replace(_GUARD, lean=8, nod=12, duck=d, wincing=True) for d in (4, 8)),
        "down": (replace(_GUARD, lean=-30, arm_near=(110, 30), leg_far=(-60, 30), wincing=True),),
    },
    "boar": {
        "idle": tuple(replace(_BOAR, nod=nod) for nod in (0, 3, 14, 18, 14, 18, 3)),
        "warn": tuple(replace(_PAWING, leg_near=leg) for leg in ((-20, 0), (30, 10), (70, 30))),
        "attack": tuple(map(_gallop, phases(6))),
        "rest": tuple(
            Pose((-40, 0), (-50, 0), (-65, 0), (-75, 0), -14, 9, nod, wincing=True)
            for nod in (6, 14, 20, 14)
        ),
        "down": (Pose((-40, 20), (-60, 20), (50, 0), (30, 0), -150, wincing=True),),
    },
    "crow": {
        "idle": tuple(map(_flap, phases(6))),
        "warn": tuple(_flap(phase, _CAWING) for phase in phases(3)),
        "dive": (Pose((-52, -20), (-30, -20), (60, 10), (50, 10), lean=32, sink=30),),
        "attack": (Pose((-70, -14), (-52, -14), (70, 10), (60, 10), sink=30),),
        "rest": tuple(_flap(phase, replace(_CROW, nod=16, wincing=True)) for phase in phases(4)),
        "down": (replace(_CROW, lean=-120, wincing=True),),
    },
}
