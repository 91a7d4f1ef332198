"""A seeded random player, which looks for crashes and dead ends on every screen.

Start a long run with `python -m tests.pages.monkey --events 100000 --seed 1`. The seed fixes
the events and the dice. The timing of workers, and the daily challenges, still vary.
"""

import argparse
import os
import tempfile
from collections import Counter, deque
from contextlib import chdir
from functools import partial
from pathlib import Path
from random import Random
from unittest import mock

from pentacade import catalog
from pentacade.kit.actions import BACK, BUTTONS, KEYS, PAUSE
from pentacade.kit.platform.events import (
    FocusLost,
    PadRemoved,
    PointerDown,
    PointerUp,
    Resumed,
    Typed,
)
from tests.pages.driver import ArcadeDriver

SIZES = ((640, 360), (800, 600), (1000, 420), (1280, 720), (1366, 768))
ANY_KEYS = sorted(set(KEYS) - {"Esc"})
MOVES = ("Up", "Down", "Left", "Right", "Tab", "Enter", "Space")
TEXTS = ("Zoë", "Юля", "[bold]x", "<b>", "=1+1", "cheat", "royg", "W" * 40, "🎲", "\t", "~no/one")
FILES = {
    "record.txt": "Game: pig\nGoal: 10\nroll 6\nroll 5\n",
    "illegal.txt": "Game: pig\nhold\n",
    "deck.csv": "card\nAS\n2H\n3D\n4C\n",
    "broken.csv": "card\nAS\nAS\n",
    "stage.toml": "grid = 3\n",
    "empty": "",
    "bot.py": "def choose(view, moves, rng):\n    return moves[0]\n",
}
WAYS_OUT = ("Back", "Quit", "Lobby", "New game", "Pause", "Settings")
DRAW_EVERY = 8  # events
LONGEST_WAY_HOME = 14  # screens


class Monkey:
    """Plays in visits. After each, it must be able to get back to the lobby on one device."""

    def __init__(self, seed, folder, sizes=SIZES):
        self.random, self.sizes = Random(seed), sizes
        self.files = [folder / "missing.csv", folder]
        for name, text in FILES.items():
            self.files.append(folder / name)
            self.files[-1].write_text(text, encoding="utf-8")
        self.events = self.visits = 0
        self.seen = Counter()
        self.recent = deque(maxlen=20)
        self.weights = {
            self.click_a_widget: 300,
            self.use_a_shortcut: 120,
            self.move_the_focus: 150,
            self.press_any_key: 80,
            self.hold_a_key: 30,
            self.press_a_button: 80,
            self.tilt_the_stick: 20,
            self.click_anywhere: 50,
            self.drag: 15,
            self.scroll: 10,
            self.type_text: 10,
            self.wait: 120,
            self.go_back: 6,
            self.interrupt: 3,
            self.drop_a_file: 2,
            self.resize: 1,
        }

    def play(self, events, visit=400):
        while self.events < events:
            with ArcadeDriver(self.sizes[0]) as self.driver:
                while self.driver.scene and self.events < events:
                    self.visit(min(visit, events - self.events))

    def visit(self, events):
        """Start in each game and from each of the lobby's widgets in turn, leaving none to luck."""
        driver = self.driver
        doors = [partial(driver.arcade.play, game, {}, [], self.visits) for game in catalog.GAMES]
        doors += [partial(driver.click, w) for w in driver.scene.stops if w.click_focuses]
        doors[self.visits % len(doors)]()
        self.look(changed=True)
        self.visits += 1
        for _ in range(events):
            before = driver.scene
            (act,) = self.random.choices(list(self.weights), list(self.weights.values()))
            self.recent.append(f"{self.events}: {act.__name__} on {driver.page}")
            self.events += 1
            act()
            if driver.scene is None:
                return
            self.look(changed=driver.scene is not before)
        self.go_home()
        driver.resize(self.sizes[0])  # The smallest is the quickest to draw.

    def look(self, changed):
        scene = self.driver.scene
        self.seen[f"{type(scene).__module__.removeprefix('pentacade.')}.{self.driver.page}"] += 1
        assert scene.stops, f"Nothing can be chosen on {self.driver.page}"
        if changed or self.events % DRAW_EVERY == 0:
            self.driver.draw()

    def go_home(self):
        driver, device = self.driver, self.random.choice(("keys", "buttons", "mouse"))
        for _ in range(LONGEST_WAY_HOME):
            if driver.page == "Lobby":
                return
            self.recent.append(f"going home by {device} from {driver.page}")
            exits = {getattr(w, "label", None): w for w in reversed(driver.scene.stops)}
            pauses = [widget for widget in driver.scene.stops if widget.shortcut == PAUSE]
            if "Lobby" in exits:
                self.choose(exits["Lobby"], device)
            elif driver.scene.real_time and pauses:
                self.choose(pauses[0], device)
            elif driver.scene.modal:
                self.choose(driver.scene.cross, device)
            else:
                self.choose(exits.get("Back") or exits["Build"], device)
            driver.advance(0.2)
        raise AssertionError(f"There is no way from {driver.page} to the lobby by {device}")

    def choose(self, widget, device):
        """Reach a widget with the usual keys or buttons, whatever they were rebound to since."""
        driver, scene = self.driver, self.driver.scene
        if device == "mouse":
            driver.click(widget)
            return
        driver.app.preferences.bindings.clear()
        press, onward = (driver.press, "Tab") if device == "keys" else (driver.pad, "RB")
        if widget.label != "Lobby":
            press(driver.app.controls.bound(widget.shortcut or BACK, device)[0])
            return
        for _ in scene.widgets:
            if scene.focus is not widget:
                press(onward)
        press("Enter" if device == "keys" else "A")

    def some_widget(self):
        """Favour those that stay on the screen, or no game would ever be finished."""
        widgets = [widget for widget in self.driver.scene.widgets if widget.usable]
        weights = [
            0.03 if getattr(w, "label", "") in WAYS_OUT or not w.click_focuses else 1
            for w in widgets
        ]
        return self.random.choices(widgets, weights)[0]

    def some_point(self, area=(-40, -40, 1360, 800)):
        x, y, width, height = area
        return x + self.random.random() * width, y + self.random.random() * height

    def click_a_widget(self):
        self.driver.click(self.some_point(self.some_widget().rect))

    def use_a_shortcut(self):
        key = self.some_widget().key_label
        self.driver.press(key if key in KEYS else "Enter")

    def move_the_focus(self):
        self.driver.press(self.random.choice(MOVES))

    def press_any_key(self):
        held = self.random.choice(({}, {}, {"shift": True}, {"command": True}))
        self.driver.press(self.random.choice(ANY_KEYS), **held)

    def hold_a_key(self):
        key = self.random.choice(("Right", "Right", "Up", "Left", "Bksp", "M"))
        self.driver.key_down(key)
        self.driver.advance(self.random.random(), step=0.1)
        self.driver.key_up(key)

    def press_a_button(self):
        self.driver.pad(self.random.choice([*BUTTONS, *["A", "RB", "Down", "Right"] * 8]))

    def tilt_the_stick(self):
        self.driver.stick(self.random.uniform(-1, 1), self.random.uniform(-1, 1))
        self.driver.stick()

    def click_anywhere(self):
        self.driver.click(self.some_point())

    def drag(self):
        driver = self.driver
        driver.send(PointerDown(driver.hover(self.some_point())))
        driver.send(PointerUp(driver.hover(self.some_point())))

    def scroll(self):
        self.driver.scroll(self.random.choice((-1, 1)))

    def type_text(self):
        self.driver.send(Typed(self.random.choice(TEXTS)))

    def wait(self):
        self.driver.advance(self.random.uniform(0.1, 1.5), step=0.1)

    def go_back(self):
        self.driver.press("Esc")

    def interrupt(self):
        self.driver.send(PadRemoved())
        self.driver.send(FocusLost())
        self.driver.send(Resumed())

    def drop_a_file(self):
        self.driver.drop(self.random.choice(self.files))

    def resize(self):
        self.driver.resize(self.random.choice(self.sizes))


def run(seed, events, folder, sizes=SIZES, visit=400):
    """Play in a folder of its own, and return how many events each screen saw."""
    monkey = Monkey(seed, folder, sizes)
    dice = Random(f"dice {seed}")
    with chdir(folder), mock.patch("pentacade.core.draws.SystemRandom", return_value=dice):
        try:
            monkey.play(events, visit)
        except Exception as error:
            error.add_note("\n".join([f"Seed {seed}, after:", *monkey.recent]))
            raise
    return monkey.seen


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PENTACADE_HOME=folder)
        seen = run(arguments.seed, arguments.events, Path(folder))
    for screen, count in seen.most_common():
        print(f"{count:7,}  {screen}")
    print(f"No crash and no dead end in {arguments.events:,} events.")


if __name__ == "__main__":
    main()
