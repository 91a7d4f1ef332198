"""Draw the README's pictures. Run it as `python -m tools.pictures`."""

from pathlib import Path

from tools.screens import SCREENS

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
PICTURES = {
    "lobby": "lobby",
    "pig": "pig-tutor",
    "yahtzee": "yahtzee-tutor",
    "mastermind": "mastermind-duel-tutor",
    "highlow": "highlow-tutor",
    "ninja": "ninja-boss-1",
    "workshop": "workshop-stuck",
    "review": "review",
    "cup": "cup-standings",
}
PHONE = (488, 875)
PHONE_PICTURES = {
    "phone-lobby": "lobby",
    "phone-pig": "pig-hint",
    "phone-yahtzee": "yahtzee-hint",
    "phone-mastermind": "mastermind-midway",
    "phone-highlow": "highlow-hint",
}

if __name__ == "__main__":
    for picture, screen in PICTURES.items():
        with SCREENS[screen].visit() as driver:
            driver.screenshot(FOLDER / f"{picture}.png")
    for picture, screen in PHONE_PICTURES.items():
        with SCREENS[screen].visit(PHONE, touch=True) as driver:
            driver.screenshot(FOLDER / f"{picture}.png")
