"""Yahtzee's own states, beside those that every table game has."""

from dataclasses import replace

from tools.screens.screen import PROFILE, Screen
from tools.screens.steps import Played, click, prefer, press, type_in, wait
from tools.screens.tables import HINT, MODES, PAUSE

MIDWAY = MODES["yahtzee"]
THREE = Played("yahtzee", (PROFILE, "Theo", "bot:medium"), 5, {}, "medium", MIDWAY.until)
LAST_ROLL = replace(THREE, until=lambda view: view.total > 60 and not view.rolls_left)
RACE = Played("yahtzee", ("bot:champion", PROFILE), 18, until=lambda view: view.is_race)
CROWDED_RACE = replace(RACE, players=("bot:champion", PROFILE, "Theo"))
OFFICIAL = MODES["yahtzee-solo-official"]
FIVE_THREES = type_in("33333"), press("Space"), wait(1)

CHEAT_FROM_PAUSE = PAUSE, click("Cheat mode"), wait(1), click("Resume"), wait(8)

SCREENS = (
    Screen("yahtzee-held", "Yahtzee", MIDWAY.resume, press("1", "3")),
    Screen("yahtzee-cheat", "Cheat", MIDWAY.start, type_in("cheat")),
    Screen(
        "yahtzee-cheat-by-touch",
        "Use these",
        MIDWAY.start,
        *CHEAT_FROM_PAUSE,
        click("Die 2, shows 1"),
    ),
    Screen("yahtzee-three", "Yahtzee", THREE.resume),
    Screen("yahtzee-zero", "Take a 0", MIDWAY.resume, press("Y")),
    Screen("yahtzee-last-roll", "Yahtzee", LAST_ROLL.resume),
    Screen("yahtzee-odds", "Expect", prefer(owl="tutor"), THREE.resume, press("1", "2")),
    Screen("yahtzee-opening-hint", "Yahtzee", THREE.start, press("Space"), wait(1), HINT),
    Screen("yahtzee-race-hint", "win", RACE.resume, HINT),
    Screen("yahtzee-race-odds", "win", prefer(owl="tutor"), RACE.resume, press("1", "2")),
    Screen("yahtzee-race-estimate", "estimate", CROWDED_RACE.resume, HINT),
    Screen("yahtzee-cheer", "Yahtzee!", OFFICIAL.start, type_in("cheat"), *FIVE_THREES, settle=0),
)
