"""Plays Ninja Fight in the real arcade, through keys."""

from dataclasses import replace
from functools import cache

from pentacade.catalog import load_record
from pentacade.core.players import Player
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.records import from_record, summarise, to_record
from pentacade.games.ninja.scene.keys import MOVES
from pentacade.games.ninja.solver.search import find_win
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.stages import stage_of, stage_value
from pentacade.games.ninja.world.buttons import BUTTONS
from tests.games.ninja.regenerate_runs import run_file
from tests.games.ninja.yard import text_of
from tests.pages.driver import ArcadeDriver

STEP = 1 / 60
SMALL = (640, 360)  # Its pictures are the quickest to render.


def own_stage(*rows, objects=""):
    """Make a small stage, as the value of the option."""
    return stage_value(parse_stage(text_of(*rows, objects=objects)))


def winning_run(stage, difficulty):
    return from_record(GAME.complete(load_record(run_file(stage, difficulty))))


@cache
def solved(stage, difficulty, seed=1):
    """Find a win of a small stage, which must not be changed."""
    return find_win(stage_of(stage), difficulty, seed)


FIELD = own_stage(".S" + "." * 38, *["#" * 40] * 5)
POOL = own_stage(".S......", "###~~~~~", "###~~~~~")
DUEL = own_stage(".S......B...", *["#" * 12] * 5)


class NinjaPlayer(ArcadeDriver):
    def __init__(self):
        super().__init__(SMALL)

    @property
    def world(self):
        return next(s for s in reversed(self.app.scenes) if hasattr(s, "world")).world

    def start(self, stage=FIELD, difficulty=3, seed=1):
        options = {"stage": stage, "difficulty": str(difficulty)}
        self.arcade.play(GAME, options, [Player("Mia")], seed)
        self.wait_for_pictures()

    def wait_for_pictures(self):
        while not self.scene.view.prepare(self.platform.screen):
            pass

    def texts(self):
        """Add the words among the figures, which are written on a canvas of the stage's own."""
        written = super().texts()
        lines = (line.text.text for line in self.app.frames.survey(self.scene.render))
        return [*written, *(line for line in lines if line not in written)]

    def steps(self, count):
        self.advance(count * STEP, STEP)

    def follow(self, run):
        """Press and release real keys, as a run did."""
        down = 0
        for buttons, steps in run.inputs:
            for name, button in BUTTONS.items():
                if (buttons ^ down) & button:
                    (self.key_down if buttons & button else self.key_up)(MOVES[name].keys[0])
            down = buttons
            self.steps(steps)

    def see_results(self):
        self.until(lambda: self.page == "Results")
        self.advance(1)

    def saved(self):
        return self.arcade.store.games(GAME.id)

    def win_duel(self, difficulty=1):
        self.finish(solved(DUEL, difficulty))

    def finish(self, run, assisted=False):
        """Go on with a run that was left just short of its end, and wait for its results."""
        record = replace(to_record(run, "Mia"), assisted=assisted)
        save = self.arcade.store.save()
        unfinished = replace(summarise(run), finished=False, winners=(), marks=())
        save.write(replace(record, events=record.events[:-1]), unfinished)
        self.arcade.resume(save.id)
        self.wait_for_pictures()
        self.press_on(run.inputs[-1])
        self.see_results()

    def press_on(self, hold):
        """Wake a run that waits for a move, and hold some buttons."""
        self.scene.buttons = lambda: hold.buttons
        self.press("Down")

    def open_map(self, **options):
        """Go to the map, past any of the story."""
        self.arcade.set_up(GAME, options)
        self.advance(0.1)
        if self.page == "Storybook":
            self.press("Esc")
        self.advance(1)

    def drown(self, difficulty=7):
        self.start(POOL, difficulty)
        self.key_down("Right")
        self.see_results()
