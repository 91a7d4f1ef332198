"""The arcade's own pages."""

from pentacade import catalog
from pentacade.career.codes import Challenge, daily
from pentacade.kit.text_field import TextField
from pentacade.pages import game_scenes
from tests.pages.driver import ArcadeDriver
from tools.screens import career
from tools.screens.screen import NOW, PROFILE, Screen, Step
from tools.screens.steps import (
    Played,
    choose,
    click,
    drop,
    focus,
    pick,
    prefer,
    press,
    set_up,
    type_in,
    wait,
)

HIGHLOW = catalog.find("highlow")
TODAY = daily(HIGHLOW, NOW.date())
CODE = str(Challenge(HIGHLOW, {"deck": "fair"}, 77).code)
RESULTS = f"Today's results in {HIGHLOW.title}"
AGAINST_COMPUTER = PROFILE, "bot:medium"

CAREER: tuple[Step, ...] = (
    Played("yahtzee", (PROFILE, "Theo"), until=lambda view: view.total > 60).store,
    Played("pig", AGAINST_COMPUTER, 9, until=lambda view: view.score > 20).store,
    Played("highlow", ("Theo",), TODAY.seed).store,
    Played("highlow", seed=TODAY.seed, strategy="midpoint").store,
    *(
        Played("pig", AGAINST_COMPUTER, seed, strategy=level).store_reviewed
        for seed, level in enumerate(("easy", "medium", "easy", "hard"), start=5)
    ),
)
CONTROLS = (press("S", "C"),)
HABITS: tuple[Step, ...] = (
    *(
        Played("pig", AGAINST_COMPUTER, seed, strategy=f"hold-at:{points}").store_reviewed
        for seed, points in enumerate((6, 8, 14, 16))
    ),
    Played("yahtzee", strategy="medium").store_reviewed,
)
PUZZLES: tuple[Step, ...] = (Played("highlow", strategy="random").store_reviewed, press("P"))
PUZZLE = *PUZZLES, press("Space"), wait(2)
ANSWER = press("Up"), wait(1), click("Next"), wait(2)


def _still_downloading(driver: ArcadeDriver) -> None:
    driver.platform.awaited.add("screens")


def _rebind(device: str) -> Step:
    def step(driver: ArcadeDriver) -> None:
        driver.click(next(w for w in driver.scene.widgets if getattr(w, "device", "") == device))

    return step


def _in_a_browser(driver: ArcadeDriver) -> None:
    driver.platform.installed = False
    driver.scene.arrange(driver.app.layout)


def _open_keyboard(driver: ArcadeDriver) -> None:
    driver.pad("A")


SCREENS = (
    Screen("fetching", "One moment", _still_downloading, set_up("ninja")),
    Screen("lobby", "Pick a stall"),
    Screen("lobby-continue", "Continue", *CAREER),
    Screen("lobby-larger-text", "Pick a stall", prefer(larger_text=True)),
    Screen("lobby-gamepad", "Pick a stall", lambda driver: driver.pad("Right")),
    Screen("lobby-notice", "cannot be opened", drop("game.txt", "What is this?")),
    Screen("lobby-in-a-browser", "Pick a stall", _in_a_browser),
    Screen("lobby-quit", "Leave the fair?", press("Esc")),
    Screen("keyboard", "Shift", press("N"), focus(TextField), _open_keyboard),
    Screen("settings", "Reduced motion", press("S")),
    Screen("settings-larger-text", "Reduced motion", press("S"), click("Larger text")),
    Screen("settings-ninja-controls", "Jump", *CONTROLS, choose("Ninja Fight")),
    Screen("settings-controls", "Gamepad", *CONTROLS),
    Screen("settings-open", "Which file?", press("S", "O")),
    Screen("backups", "Moving house?", press("S", "B")),
    Screen("backups-picker", "Which backup?", press("S", "B"), click("Choose a file")),
    Screen("rebinding-key", "Press a key", *CONTROLS, _rebind("keys")),
    Screen("rebinding-button", "Press a gamepad button", *CONTROLS, _rebind("buttons")),
    Screen("challenges", "Be the first today!", press("D")),
    Screen("challenges-played", "Play again", *CAREER, press("D")),
    Screen(
        "challenges-results",
        "Theo",
        *CAREER,
        press("D"),
        click(RESULTS),
    ),
    Screen("challenges-repeated", "met this luck before", *CAREER, press("D", "5")),
    Screen("challenges-code", "Nobody has finished", press("D"), focus(TextField), type_in(CODE)),
    Screen(
        "challenges-wrong-code",
        "has a mistake",
        press("D"),
        focus(TextField),
        type_in(CODE[:-1]),
        press("Enter"),
    ),
    Screen("practice-empty", "No puzzles are waiting", press("P")),
    Screen("practice", "Your costliest habit", *PUZZLES, wait(1)),
    Screen("practice-habits", "Fading", *HABITS, press("P"), wait(1)),
    Screen("practice-puzzle", "Puzzle 1 of", *PUZZLE),
    Screen("practice-right", "That's right!", *PUZZLE, press("Up")),
    Screen("practice-wrong", "Not quite", *PUZZLE, press("Down")),
    Screen("practice-done", "of 3 right!", *PUZZLE, *ANSWER * 3),
    Screen("records-progress-empty", "I will chart", press("R")),
    Screen("records-scores-empty", "No high scores yet", press("R", "2")),
    Screen("records-history-empty", "is kept here", press("R", "3")),
    Screen("records-dice-empty", "No dice", press("R", "4")),
    Screen("records-progress", "game by game", *CAREER, press("R")),
    Screen("records-scores", "Theo", *CAREER, press("R", "2"), pick(HIGHLOW.title)),
    Screen("records-history", "Review", *CAREER, press("R", "3")),
    *career.SCREENS,
    Screen("records-open", "Which record?", press("R", "3", "O")),
    Screen("records-dice", "Expected", *CAREER, press("R", "4")),
    *(
        Screen(
            f"how-to-{game.id}-{turns + 1}",
            page.title,
            set_up(game.id),
            click("How to play"),
            press(*["Right"] * turns),
        )
        for game in catalog.GAMES
        for turns, page in enumerate(game_scenes.how_to(game))
    ),
)
