"""Mastermind's own states, beside those that every table game has."""

from tools.screens.screen import PROFILE, Screen
from tools.screens.steps import Played, press, type_in, wait
from tools.screens.tables import MODES, RESULTS

SOLO, DUEL = MODES["mastermind"], MODES["mastermind-duel"]
REVERSE = Played("mastermind", (PROFILE, "bot:expert"), 2, {"mode": "reverse"})
ENTER = press("Enter")
CONTRADICTION = ENTER, wait(3), type_in("30"), ENTER, wait(3), type_in("02"), ENTER

SCREENS = (
    Screen("mastermind-entering", "Okay", SOLO.resume, type_in("ro")),
    Screen("mastermind-hiding", "Keep on paper", DUEL.start, type_in("ro")),
    Screen("mastermind-reverse-start", "Ready", REVERSE.start),
    Screen("mastermind-reverse-answer", "right place", REVERSE.start, ENTER, wait(3)),
    Screen("mastermind-reverse-conflict", "Correct row 1", REVERSE.start, *CONTRADICTION),
    Screen("mastermind-reverse-finished", "Undo", REVERSE.resume, settle=0),
    Screen("mastermind-reverse-results", "Results", REVERSE.resume, *RESULTS),
)
