"""Finding out how good a stage is: its problems, test runs, and the solver's verdict."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, repeat

from pentacade.games.ninja.game import DIFFICULTY
from pentacade.games.ninja.records import to_record
from pentacade.games.ninja.run import Run
from pentacade.games.ninja.scene.editor.bubble import Bubble, Note, Offer
from pentacade.games.ninja.scene.editor.trial import Trial
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.solver.check import Check
from pentacade.games.ninja.solver.verdict import Verdict
from pentacade.games.ninja.stagefile.building import build
from pentacade.games.ninja.stagefile.checks import Problem
from pentacade.games.ninja.stagefile.pieces import LONGEST_PAR
from pentacade.games.ninja.stagefile.plan import Plan
from pentacade.games.ninja.workshop.bench import Bench
from pentacade.games.ninja.workshop.cells import Block, Cell
from pentacade.games.ninja.workshop.lookout import Lookout
from pentacade.games.ninja.workshop.obstacles import obstacle_at
from pentacade.games.ninja.workshop.trails import Trail
from pentacade.games.ninja.world.difficulty import EASIEST
from pentacade.kit.host import Host

TRACED_A_FRAME = 60  # steps of the solver's run, so that its trail grows with no stall
OWN_TRAIL, OWLS_TRAIL = "#FF9EBB", "#F2A154"
SEED = 0  # the solver's too, so that the maker meets the same luck
FILE_TALK = re.compile(r" \([^)]*\)")  # A problem gives the signs of a grid in brackets.


class Judge:
    """It speaks through the owl, and leaves a trail and pins for the editor to draw."""

    def __init__(
        self,
        host: Host,
        bench: Bench,
        bubble: Bubble,
        *,
        go_to: Callable[[Cell], object],
        edit: Callable[[Plan], object],
        won: Callable[[Run], object],
    ) -> None:
        self._host, self._bench, self._bubble = host, bench, bubble
        self._go_to, self._edit, self._won = go_to, edit, won
        self.difficulty = int(DIFFICULTY.default or EASIEST)
        self.check: Check | None = None
        self.trail, self.trail_colour = Trail(), OWN_TRAIL
        self.stuck: Cell | None = None
        self._plan = bench.draft.plan
        self._lookout = Lookout(self._plan)
        self._told = -1  # which problem was shown last
        self._tracing: Iterator[None] = iter(())

    @property
    def problems(self) -> list[Problem]:
        return self._lookout.problems

    def alarms(self) -> list[Cell]:
        """List the cells at which something is wrong."""
        cells = [self.stuck, *(problem.cell for problem in self.problems)]
        return [cell for cell in cells if cell]

    # Problems

    def reconsider(self) -> None:
        """Hear of an edit. The verdict no longer holds, but the maker's own trail is a guide."""
        before, self._plan = self._plan, self._bench.draft.plan
        self.stop()
        self.stuck = None
        if self.trail_colour == OWLS_TRAIL or Block.of(before) != Block.of(self._plan):
            self.trail, self._tracing = Trail(), iter(())
        known = {each[:2] for each in self.problems}
        self._lookout.follow(self._plan)
        self._told = next((n for n, each in enumerate(self.problems) if each[:2] not in known), -1)
        self._bubble.say(self._note_of(self.problems[self._told]) if self._told >= 0 else None)

    def show_problem(self) -> bool:
        """Go to the next problem, and say whether there is one."""
        if self.problems:
            self._told = (self._told + 1) % len(self.problems)
            problem = self.problems[self._told]
            if problem.cell:
                self._go_to(problem.cell)
            self._bubble.say(self._note_of(problem))
        return bool(self.problems)

    def _note_of(self, problem: Problem) -> Note:
        count = len(self.problems)
        onwards = (Offer(f"Next of {count}", "N", self.show_problem),) if count > 1 else ()
        words = FILE_TALK.sub("", problem.reason)
        return Note("Something to mend", words, bad=True, cell=problem.cell, offers=onwards)

    # Test runs

    def play(self, at: Cell | None) -> None:
        """Try the stage, problems and all, from a cell or else from its start."""
        self.stop()
        at = None if at == self._bench.find("start") else at
        run = Run(build(self._plan, self._bench.draft.text), self.difficulty, SEED, at=at)
        self._host.app.push(Trial(self._host, run, self._played))

    def _played(self, run: Run, trail: Trail) -> None:
        self._bubble.say(None)
        if run.world.steps:
            self.trail, self.trail_colour, self._tracing = trail, OWN_TRAIL, iter(())
        if run.world.outcome == "won" and run.at is None and not self.problems:
            time = clock_face(run.world.seconds, hundredths=True)
            self._bubble.say(Note("You won it!", f"From the start to the boss in {time}."))
            self._won(run)

    # The solver

    def ask(self) -> None:
        """Set the solver going, or stop it."""
        if self.check:
            self.stop()
        elif not self.show_problem():
            thinker, text = self._host.app.platform.thinker(), self._bench.draft.text
            self.check = check = Check(thinker, text, self.difficulty)
            self.stuck, self.trail, self._tracing = None, Trail(), iter(())
            words = f"I am trying it at difficulty {self.difficulty}."
            self._bubble.say(Note("Let me see…", words, progress=lambda: check.progress.fraction))

    def stop(self) -> None:
        if self.check:
            self.check.stop()
            self.check = None
            self._bubble.say(None)

    def update(self) -> bool:
        """Take any news, trace a little more, and say whether there is anything new to draw."""
        traced = bool(list(islice(self._tracing, TRACED_A_FRAME)))
        if not ((check := self.check) and check.poll()):
            return traced
        if not check.running:
            self.check = None
            if check.verdict:
                self._tell(check.verdict)
            else:
                self._bubble.say(Note("I could not try it", check.fault or "", bad=True))
        return True

    def _tell(self, verdict: Verdict) -> None:
        stage = build(self._plan, self._bench.draft.text)
        self.trail, self.trail_colour = Trail(), OWLS_TRAIL
        self._tracing = _trace(Run(stage, verdict.difficulty, verdict.seed), verdict, self.trail)
        offers = [Offer("Watch", "V", lambda: self._watch(verdict.run(stage)))]
        if verdict.par and (par := min(verdict.par, LONGEST_PAR)) != self._plan.par:
            with_par = partial(self._edit, replace(self._plan, par=par))
            offers.append(Offer(f"Set par to {clock_face(par)}", "U", with_par))
        self.stuck = verdict.stuck and Block.of(self._plan).nearest(verdict.stuck)
        if self.stuck:
            self._go_to(self.stuck)
        title, words = (
            self._explain(self.stuck, verdict) if self.stuck else ("Yes!", verdict.message)
        )
        self._bubble.say(Note(title, words, not verdict.won, self.stuck, tuple(offers)))

    def _explain(self, stuck: Cell, verdict: Verdict) -> tuple[str, str]:
        """Blame a gap or a wall towards the boss, unless the way there is a climb."""
        if verdict.in_fight:
            return "The boss beat me!", verdict.message
        column, row = self._bench.find("boss") or stuck
        across = column - stuck[0]
        sideways = abs(across) > abs(row - stuck[1])
        obstacle = obstacle_at(self._plan, stuck, 1 if across > 0 else -1) if sideways else None
        return obstacle or ("I got stuck here", verdict.message)

    def _watch(self, run: Run) -> None:
        self._host.watch(to_record(run, "The owl"))


def _trace(run: Run, verdict: Verdict, trail: Trail) -> Iterator[None]:
    for buttons, steps in verdict.inputs:
        for held in repeat(buttons, steps):
            run.step(held)
            trail.follow(run.world)
            yield
