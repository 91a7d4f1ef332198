"""The race: a lane for each pig, the die, the owl, and the buttons to roll and hold."""

from functools import partial

from pentacade.core.coach import Advice
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Decision
from pentacade.core.voices import spaced
from pentacade.core.words import capitalised, listed, plural
from pentacade.games.pig.moves import BUST, HOLD, ROLL, Face, Move
from pentacade.games.pig.rules import State, View
from pentacade.games.pig.scene import odds
from pentacade.games.pig.scene.field import draw_field
from pentacade.games.pig.scene.lane import Lane
from pentacade.games.pig.scene.layout import plan_for
from pentacade.games.pig.scene.pigs import Pose, pig_art
from pentacade.games.pig.scene.tray import Tray
from pentacade.games.pig.text import (
    BOLD_TOTAL,
    Crowd,
    Event,
    banked_by,
    is_near,
    rolls_of,
    standing,
)
from pentacade.kit.canvas import OWL, OWL_SMILING, Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.layout import Layout
from pentacade.kit.pictures import Art
from pentacade.kit.table.saying import Said
from pentacade.kit.table.scene import TableScene
from pentacade.kit.table.speech import draw_speech
from pentacade.kit.theme import CORAL, MINT, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button

HANDOVER_PAUSE = 1.2  # Seconds before a computer starts its turn, to take in how the last ended.
VICTORY_HOPS = 6
LETTERS = {"r": ROLL, "h": HOLD}
SOUNDS = {Event.LEAD: "lead", Event.BIG_TURN: "big-turn", Event.WARNING: "warning"}
SAID_BY_THE_RIVAL = {Event.BOLD, Event.BUST, Event.EARLY_BUST, Event.BIG_TURN}
NEWSWORTHY = {Event.LEAD, Event.WARNING}
PROUD = {Event.LEAD, Event.BIG_TURN}


class PigScene(TableScene[State, View, Move]):
    """Draws `shown`, which lags behind the match while the die is in the air."""

    finale = 2.6

    def __init__(self, host: Host, start: Start) -> None:
        super().__init__(host, start)
        self.goal = self.match.view(0).goal
        self.shown = self.match.state
        self.lanes = [
            Lane(player, look, self.goal, self.motion, self.decor)
            for player, look in zip(self.match.players, self.looks, strict=True)
        ]
        self.tray = Tray(self.motion)
        self._crowd = Crowd(self.match)
        self._feeling: dict[int, Pose] = {}  # What a seat's last turn left it with.
        self._odds: Advice[Move] | None = None
        self._simply: Said = ""  # Why the odds are so, in the simple voice.
        roll, hold = partial(self.submit, ROLL), partial(self.submit, HOLD)
        self.roll = self.add(
            Button(Rect(), "Roll", roll, style=PRIMARY, icon="die", shortcut="Space", sound=None)
        )
        self.hold = self.add(
            Button(Rect(), "Hold", hold, style=SECONDARY, icon="coins", shortcut="H", sound=None)
        )
        self.roll.shows_key = self.hold.shows_key = bool(self.here)
        self.arrange(self.app.layout)

    def arrange(self, layout: Layout) -> None:
        self.plan = plan = plan_for(layout, len(self.lanes))
        for lane, place in zip(self.lanes, plan.lanes, strict=True):
            lane.plan = place
        self.tray.plan, self.roll.rect, self.hold.rect = plan.tray, plan.roll, plan.hold
        self.ambient = self.tray.twinkling
        self.keep_clear = [self.ambient]
        self.refresh()

    @property
    def over(self) -> bool:
        return max(self.shown.scores) >= self.goal

    @property
    def persons_turn(self) -> bool:
        return not self.over and self.shown.seat in self.here

    # Following the match

    def show_state(self) -> None:
        self.shown, self._feeling, self._odds = self.match.state, {}, None
        for seat, lane in enumerate(self.lanes):
            lane.place(self.shown.scores[seat], self.shown.at_risk(seat))
        self.tray.show(self.shown.rolls)
        self.tray.total.set(self.shown.turn_total, at_once=True)
        moves = (step.move for step in reversed(self.match.steps))
        thrown = (move.pips for move in moves if isinstance(move, Face))
        self.tray.face = next(thrown, self.tray.face)
        self.focus = self.roll

    def animate(self, step: Step[State, Move]) -> None:
        if isinstance(step.move, Face):
            self.effect("roll")
            self.tray.throw(step.move.pips, then=partial(self._land, step))
        elif step.move == ROLL:
            self._feeling.pop(step.seat, None)
            self.tray.show(step.before.rolls)
            self._cheer(step)
        else:
            self._land(step)

    def show(self, step: Step[State, Move]) -> None:
        super().show(step)
        if step.move != ROLL:
            names = [player.name for player in self.match.players]
            self.app.announce(standing(step, names, self.goal))

    def _land(self, step: Step[State, Move]) -> None:
        self.shown, lane = step.after, self.lanes[step.seat]
        lane.race_to(step.after.scores[step.seat], self.shown.at_risk(step.seat))
        name, rolls = self.name(step.seat), rolls_of(step)
        if step.move == BUST:
            self.effect("bust")
            lane.speech = []  # A warning counted the points that are now lost.
            self.tray.show(rolls, name, "lost", CORAL)
            self._feeling[step.seat] = "sad"
        elif banked_by(step):
            self.effect("hold")
            self.tray.show(rolls, name, "banked", MINT)
            lane.hop()
        else:
            self.tray.show(rolls)
        if step.after.turn != step.before.turn:
            self._feeling = {seat: f for seat, f in self._feeling.items() if seat == step.seat}
            self.focus = self.roll
        self._cheer(step)

    def _cheer(self, step: Step[State, Move]) -> None:
        cheers = self._crowd.cheers(step)
        for lane in self.lanes if cheers else ():
            lane.make_way()
        for cheer in cheers:
            speaker = (
                (step.seat + 1) % len(self.lanes) if cheer.event in SAID_BY_THE_RIVAL else step.seat
            )
            self.lanes[speaker].say(cheer)
            if cheer.event in NEWSWORTHY:
                self.app.announce(str(cheer))
            if cheer.event in PROUD:
                self.particles.burst(self.lanes[step.seat].heart)
                self._feeling[step.seat] = "cheering"
        # Three tunes at once would be a din, so only the most important is played.
        if sounds := [SOUNDS[cheer.event] for cheer in cheers if cheer.event in SOUNDS]:
            self.effect(sounds[-1])

    def celebrate(self) -> None:
        super().celebrate()
        self.lanes[self.match.winners[0]].hop(VICTORY_HOPS)

    def winner_art(self) -> Art:
        return pig_art(self.lanes[self.match.winners[0]].breed, "cheering")

    def pause_before(self, pending: Decision[Move] | Chance[Move]) -> float:
        return self.computer_pause if self.match.state.rolls else HANDOVER_PAUSE

    def caption(self, step: Step[State, Move]) -> str:
        if step.move == ROLL:
            return f"{self.name(step.seat)} rolls with {step.before.turn_total} at risk."
        if step.move == HOLD:
            return f"{self.name(step.seat)} holds and banks {banked_by(step)}."
        return f"It is a {step.move}{'!' if step.move == BUST else '.'}"

    def describe(self) -> str:
        scores = listed(f"{self.name(seat)} {n}" for seat, n in enumerate(self.shown.scores))
        heading, words = self._news()
        rolls = f" Rolled so far: {listed(self.shown.rolls)}." if self.shown.rolls else ""
        advice = ""
        if self.owl.advice and not self.owl.hinted:
            advice = f" {self._simply if self.owl.simple else self.owl.advice.reason}"
        return f"Banked: {scores}. {heading.rstrip('!')}.{rolls} {words}{advice}".replace("\n", " ")

    # Input

    def refresh(self) -> None:
        total = self.shown.turn_total
        self.roll.enabled = self.persons_turn
        self.hold.enabled = self.persons_turn and total > 0
        self.hold.label = f"Hold {total}" if self.hold.enabled else "Hold"
        for seat, lane in enumerate(self.lanes):
            lane.mood = self._mood(seat)
        # The tutor's last odds stay, faded, while the die is in the air, so the panel never blinks.
        if self.owl.advice or not (self.owl.tutoring and self.persons_turn):
            self._odds = self.owl.advice
        if self.owl.advice:
            hint = self.owl.hints["simple"]
            self._simply = spaced((hint.move, hint.reason))
        odds_shown = self._odds if self.app.layout.compact or self.owl.simple else None
        for move, button, icon in ((ROLL, self.roll, "die"), (HOLD, self.hold, "coins")):
            button.detail = odds.on_a_button(odds_shown, move, self.owl.simple)
            button.icon = "star" if odds_shown and odds_shown.best == move else icon

    def on_hint(self, advice: Advice[Move]) -> None:
        self.focus = self.roll if advice.best == ROLL else self.hold

    def on_text(self, text: str) -> None:
        """Take R as well as Space, and explain an H that comes too soon."""
        if move := LETTERS.get(text.lower()):
            self.submit(move)

    # Drawing

    def subtitle(self) -> str:
        nearly = not self.over and is_near(self._furthest(), self.goal)
        return f"First to {self.goal}" + (" · Nearly over!" if nearly else "")

    def _furthest(self, but: int | None = None) -> int:
        return max(self.shown.reach(seat) for seat in range(len(self.lanes)) if seat != but)

    def _mood(self, seat: int) -> Pose:
        mine, theirs = self.shown.scores[seat], max(self.shown.rivals(seat))
        if self.over:
            return "cheering" if mine > theirs else "sad"
        if seat in self._feeling:
            return self._feeling[seat]
        rival_reach = self._furthest(but=seat)
        threatened = rival_reach > self.shown.reach(seat) and (
            is_near(rival_reach, self.goal) or theirs <= mine > 0
        )
        return "nervous" if threatened or self.shown.at_risk(seat) >= BOLD_TOTAL else "happy"

    def _status(self, seat: int) -> tuple[str, bool]:
        """Return a seat's label, and whether its card is lit."""
        if self.over:
            won = self.shown.scores[seat] >= self.goal
            return "Winner!" if won else "", won
        if seat != self.shown.seat:
            return "Waiting", False
        return "Your turn" if self.persons_turn else "Playing", True

    def _news(self) -> tuple[str, Said]:
        """Return a heading and a paragraph for the owl's panel, when it has no odds to show."""
        if self.over:
            return self.match.headline, self.match.remark
        seat, total = self.shown.seat, self.shown.turn_total
        heading, score = f"{self.name(seat)} to play", self.shown.scores[seat]
        if self.owl.hinted:
            return self.owl.heading, self.owl.saying
        if not total:
            left = plural(self.goal - score, "point")
            return heading, f"{left} to go.\nRoll as often as you dare, but a 1 ends the turn!"
        return heading, f"Hold to reach {score + total}, or risk {total} points on another roll."

    def _compact_news(self) -> tuple[str, Said]:
        """Choose what one bubble says: a hint, else a cheer, else the tutor's advice."""
        cheers = [cheer for lane in self.lanes for cheer in lane.speech]
        if cheers and not self.owl.hinted:
            cheer = max(cheers, key=lambda cheer: cheer.event.value)
            return cheer.flourish, cheer.fact
        if self.owl.hinted and not self._odds_speak:
            return "", self.owl.saying
        if self._odds and self.owl.simple:
            return "", self._simply
        if advice := self._odds:
            heading = advice.action or "A close call"
            why = capitalised(advice.why)
            return heading + ("" if advice.exact else " (an estimate)"), why
        heading, words = self._news()
        return heading, str(words).replace("\n", " ")

    @property
    def _odds_speak(self) -> bool:
        """Whether the odds take the place of a hint's words."""
        return self._odds is not None and (self.owl.revealed or not self.owl.hinted)

    def draw(self, canvas: Canvas) -> None:
        draw_field(canvas, self.plan.lanes)
        for seat, lane in enumerate(self.lanes):
            status, active = self._status(seat)
            lane.draw(canvas, status, active)
            if active and (seat == 0 or lane.has_headroom):
                lane.draw_status(canvas, status)
        for lane in self.lanes:
            lane.draw_pig(canvas)
        for lane in self.lanes:
            lane.draw_risk(canvas) if canvas.layout.compact else lane.draw_speech(canvas)
        if self.plan.board:
            canvas.panel(self.plan.board)
        if not self.guided:
            self._draw_owl(canvas)
        self.tray.draw(canvas, self.app.clock)

    def _draw_owl(self, canvas: Canvas) -> None:
        pose = OWL_SMILING if self.owl.hinted or self.over else OWL  # There is no room to point.
        owl = pose if self.helping.is_wanted or self.puzzle or not self.here else None
        if canvas.layout.compact:
            draw_speech(canvas, self.plan.talk, owl, *self._compact_news())
            return
        room = odds.draw_panel(canvas, self.plan.talk, owl)
        if self._odds and self._odds_speak:
            with canvas.faded(1 if self.owl.advice else 0.4):
                if self.owl.simple:
                    odds.draw_words(canvas, room, self._news()[0], self._simply)
                else:
                    odds.draw_odds(canvas, room, self._odds)
        else:
            odds.draw_words(canvas, room, *self._news())
