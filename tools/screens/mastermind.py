"""Mastermind's own states, beside those that every table game has."""

from dataclasses import replace

from tools.screens.screen import PROFILE, Screen
from tools.screens.steps import Played, press, type_in, wait
from tools.screens.tables import HINT, MODES, RESULTS

SOLO, DUEL = MODES["mastermind"], MODES["mastermind-duel"]
REVERSE = Played("mastermind", (PROFILE, "bot:expert"), 2, {"mode": "reverse"})
ENTER = press("Enter")
CONTRADICTION = ENTER, wait(3), type_in("30"), ENTER, wait(3), type_in("02"), ENTER

LARGEST = {"pegs": "5", "colours": "8", "repeats": "yes"}
LONG_NAMES = "Wolfgang Amadeus", PROFILE
LONG_DUEL = Played(
    "mastermind",
    LONG_NAMES,
    5,
    {"mode": "duel", **LARGEST},
    "easy",
    lambda view: len(view.rows) == 6,
)
THREE_MORE_EACH = [step for peg in "rroogg" for step in (type_in(peg * 5), ENTER, wait(1))]
LAST_GUESS = Played(
    "mastermind", LONG_NAMES, 5, {"equal-turns": "yes"}, "medium", lambda view: view.last_guess
)
LARGEST_REVERSE = replace(REVERSE, options={"mode": "reverse", **LARGEST})
LARGEST_JUNIOR = replace(
    SOLO, options={"junior": "yes", **LARGEST}, until=lambda view: len(view.rows) == 2
)
IMPOSSIBLE = ENTER, wait(3), type_in("00"), ENTER
ANSWERED = ENTER, wait(3), type_in("12"), ENTER, wait(3)

SCREENS = (
    Screen("mastermind-notes", "crossed out", SOLO.resume, type_in("vgboxryx3")),
    Screen("mastermind-crossing", "Your notes", SOLO.resume, type_in("xr")),
    Screen("mastermind-long-duel", "Okay", LONG_DUEL.resume, HINT),
    Screen("mastermind-tenth-guess", "Okay", LONG_DUEL.resume, *THREE_MORE_EACH),
    Screen("mastermind-last-guess", "Last guess!", LAST_GUESS.resume),
    Screen("mastermind-junior-largest", "Okay", LARGEST_JUNIOR.resume, type_in("ro")),
    Screen("mastermind-largest-opening", "estimate", MODES["mastermind-largest"].start, HINT),
    Screen("mastermind-largest-answer", "Okay", LARGEST_REVERSE.start, *ANSWERED, type_in("2")),
    Screen("mastermind-impossible", "No secret gives", REVERSE.start, *IMPOSSIBLE),
    Screen("mastermind-showing", "Cancel", REVERSE.start, *ANSWERED, press("S"), type_in("ro")),
    Screen("mastermind-entering", "Okay", SOLO.resume, type_in("ro")),
    Screen("mastermind-hiding", "Keep on paper", DUEL.start, type_in("ro")),
    Screen("mastermind-reverse-start", "Ready", REVERSE.start),
    Screen("mastermind-reverse-answer", "right place", REVERSE.start, ENTER, wait(3)),
    Screen("mastermind-reverse-conflict", "Change row 1", REVERSE.start, *CONTRADICTION),
    Screen("mastermind-reverse-finished", "Undo", REVERSE.resume, settle=0),
    Screen("mastermind-reverse-results", "Results", REVERSE.resume, *RESULTS),
)
