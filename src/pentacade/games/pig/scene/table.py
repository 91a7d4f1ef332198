"""The race: two lanes, the die, the owl, and the buttons to roll and hold."""

from functools import partial

from pentacade.core.coach import Advice
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Decision
from pentacade.core.words import plural
from pentacade.games.pig.moves import BUST, HOLD, ROLL, Face, Move
from pentacade.games.pig.rules import State, View
from pentacade.games.pig.scene import odds
from pentacade.games.pig.scene.lane import Lane
from pentacade.games.pig.scene.pigs import BACKDROP, Pose, pig_art
from pentacade.games.pig.scene.tray import SPARKLE_AREA, Tray
from pentacade.games.pig.text import BOLD_TOTAL, Crowd, Event, banked_by, is_near, rolls_of
from pentacade.kit.canvas import OWL, OWL_SMILING, Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.pictures import Art
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import CORAL, MINT, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button

OWL_PANEL = Rect(24, 512, 424, 184)
ROLL_BUTTON, HOLD_BUTTON = Rect(960, 516, 290, 82), Rect(960, 618, 290, 78)
HANDOVER_PAUSE = 1.2  # Seconds before a computer starts its turn, to take in how the last ended.
VICTORY_HOPS = 6
LETTERS = {"r": ROLL, "h": HOLD}
SOUNDS = {Event.LEAD: "lead", Event.BIG_TURN: "big-turn", Event.WARNING: "warning"}
SAID_BY_THE_RIVAL = {Event.BOLD, Event.BUST, Event.EARLY_BUST, Event.BIG_TURN}
PROUD = {Event.LEAD, Event.BIG_TURN}


class PigScene(TableScene[State, View, Move]):
    """Draws `shown`, which lags behind the match while the die is in the air."""

    ambient = SPARKLE_AREA
    finale = 2.6

    def __init__(self, host: Host, start: Start) -> None:
        super().__init__(host, start)
        self.goal = self.match.view(0).goal
        self.shown = self.match.state
        pigs = self.match.game.avatars(self.match.players)
        self.lanes = [Lane(seat, pigs[seat], self.goal, self.motion, self.decor) for seat in (0, 1)]
        self.tray = Tray(self.motion)
        self._crowd = Crowd(self.match)
        self._feeling: dict[int, Pose] = {}  # What a seat's last turn left it with.
        self._odds: Advice[Move] | None = None
        roll, hold = partial(self.submit, ROLL), partial(self.submit, HOLD)
        self.roll = self.add(
            Button(
                ROLL_BUTTON, "Roll", roll, style=PRIMARY, icon="die", shortcut="Space", sound=None
            )
        )
        self.hold = self.add(
            Button(
                HOLD_BUTTON, "Hold", hold, style=SECONDARY, icon="coins", shortcut="H", sound=None
            )
        )
        self.roll.shows_key = self.hold.shows_key = not self.watching

    @property
    def over(self) -> bool:
        return max(self.shown.scores) >= self.goal

    @property
    def persons_turn(self) -> bool:
        return not (self.over or self.watching) and self.match.players[self.shown.seat].is_person

    def _at_risk(self, seat: int) -> int:
        return self.shown.turn_total if seat == self.shown.seat else 0

    # Following the match

    def show_state(self) -> None:
        self.shown, self._feeling, self._odds = self.match.state, {}, None
        for seat, lane in enumerate(self.lanes):
            lane.place(self.shown.scores[seat], self._at_risk(seat))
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

    def _land(self, step: Step[State, Move]) -> None:
        self.shown, lane = step.after, self.lanes[step.seat]
        lane.race_to(step.after.scores[step.seat], self._at_risk(step.seat))
        name, rolls = self.name(step.seat), rolls_of(step)
        if step.move == BUST:
            self.effect("bust")
            self.tray.show(rolls, f"{name} lost", CORAL)
            self._feeling[step.seat] = "sad"
        elif banked_by(step):
            self.effect("hold")
            self.tray.show(rolls, f"{name} banked", MINT)
            lane.hop()
        else:
            self.tray.show(rolls)
        if step.after.turn != step.before.turn:
            self._feeling.pop(1 - step.seat, None)
            self.focus = self.roll
        self._cheer(step)

    def _cheer(self, step: Step[State, Move]) -> None:
        cheers = self._crowd.cheers(step)
        for lane in self.lanes if cheers else ():
            lane.make_way()
        for cheer in cheers:
            speaker = 1 - step.seat if cheer.event in SAID_BY_THE_RIVAL else step.seat
            self.lanes[speaker].say(cheer)
            if cheer.event in PROUD:
                x, y = self.lanes[step.seat].feet
                self.particles.burst((x, y - 80))
                self._feeling[step.seat] = "cheering"
        # Three tunes at once would be a din, so only the most important is played.
        if sounds := [SOUNDS[cheer.event] for cheer in cheers if cheer.event in SOUNDS]:
            self.effect(sounds[-1])

    def celebrate(self) -> None:
        super().celebrate()
        self.lanes[self.match.winners[0]].hop(VICTORY_HOPS)

    def winner_art(self) -> Art:
        return pig_art(self.lanes[self.match.winners[0]].pig, "cheering")

    def pause_before(self, pending: Decision[Move] | Chance[Move]) -> float:
        return self.computer_pause if self.match.state.rolls else HANDOVER_PAUSE

    def caption(self, step: Step[State, Move]) -> str:
        if step.move == ROLL:
            return f"{self.name(step.seat)} rolls with {step.before.turn_total} at risk."
        if step.move == HOLD:
            return f"{self.name(step.seat)} holds and banks {banked_by(step)}."
        return f"It is a {step.move}{'!' if step.move == BUST else '.'}"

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

    def on_hint(self, advice: Advice[Move]) -> None:
        self.focus = self.roll if advice.best == ROLL else self.hold

    def on_text(self, text: str) -> None:
        """Take R as well as Space, and explain an H that comes too soon."""
        if move := LETTERS.get(text.lower()):
            self.submit(move)

    # Drawing

    def subtitle(self) -> str:
        nearly = not self.over and is_near(max(self.shown.scores), self.goal)
        return f"First to {self.goal}" + (" · Nearly over!" if nearly else "")

    def _mood(self, seat: int) -> Pose:
        mine, theirs = self.shown.scores[seat], self.shown.scores[1 - seat]
        if self.over:
            return "cheering" if mine > theirs else "sad"
        if seat in self._feeling:
            return self._feeling[seat]
        rival_reach = theirs + self._at_risk(1 - seat)
        threatened = rival_reach > mine + self._at_risk(seat) and (
            is_near(rival_reach, self.goal) or theirs <= mine > 0
        )
        return "nervous" if threatened or self._at_risk(seat) >= BOLD_TOTAL else "happy"

    def _status(self, seat: int) -> tuple[str, bool]:
        """Return a seat's label, and whether its card is lit."""
        if self.over:
            won = self.shown.scores[seat] >= self.goal
            return "Winner!" if won else "", won
        if seat != self.shown.seat:
            return "Waiting", False
        return "Your turn" if self.persons_turn else "Playing", True

    def _news(self) -> tuple[str, str]:
        """Return a heading and a paragraph for the owl's panel, when it has no odds to show."""
        if self.over:
            return self.match.headline, self.match.remark
        seat, total = self.shown.seat, self.shown.turn_total
        heading, score = f"{self.name(seat)} to play", self.shown.scores[seat]
        if self.owl.hinted:
            return heading, self.owl.says
        if not total:
            left = plural(self.goal - score, "point")
            return heading, f"{left} to go.\nRoll as often as you dare, but a 1 ends the turn!"
        return heading, f"Hold to reach {score + total}, or risk {total} points on another roll."

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(BACKDROP)
        for seat, lane in enumerate(self.lanes):
            lane.draw(canvas, self.name(seat), *self._status(seat))
        for lane in self.lanes:
            lane.draw_pig(canvas)
        for lane in self.lanes:
            lane.draw_speech(canvas)
        owl = OWL_SMILING if self.owl.hinted or self.over else OWL  # There is no room to point.
        room = odds.draw_panel(
            canvas, OWL_PANEL, None if self.app.preferences.owl == "off" else owl
        )
        if self._odds:
            with canvas.faded(1 if self.owl.advice else 0.4):
                odds.draw_odds(canvas, room, self._odds)
        else:
            odds.draw_words(canvas, room, *self._news())
        self.tray.draw(canvas, self.app.clock)
