"""The Yahtzee table: it joins the tray, the card and the owl to the match."""

from collections.abc import Sequence
from functools import partial

from pentacade.core.coach import Advice
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Decision
from pentacade.core.words import plural
from pentacade.games.yahtzee import text
from pentacade.games.yahtzee.box_names import find_box
from pentacade.games.yahtzee.moves import Keep, Move, Roll, Score
from pentacade.games.yahtzee.rules import ROLLS_A_TURN, ROUNDS, State, View
from pentacade.games.yahtzee.scene import speech
from pentacade.games.yahtzee.scene.card import BoxRow, sheet_for
from pentacade.games.yahtzee.scene.cheat import Cheat
from pentacade.games.yahtzee.scene.felt import ART, FELT, DieSpot, Felt
from pentacade.games.yahtzee.scene.marks import Banner, draw_rolls_left
from pentacade.games.yahtzee.scene.speech import Speech
from pentacade.games.yahtzee.scoring import BOXES, DICE, FACES, Box, is_yahtzee
from pentacade.games.yahtzee.tray import PLACES, Tray, tray_after
from pentacade.kit.actions import Action
from pentacade.kit.canvas import AVATARS, OWL_SMILING, Canvas
from pentacade.kit.controls import Press
from pentacade.kit.host import Host, Start
from pentacade.kit.pictures import Art
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import CORAL, FADE_TIME, INK, LANTERN, LILAC, Point
from pentacade.kit.widgets import PRIMARY, ROW, Button, Toggle, Widget

ROLL = Action("yahtzee.roll", "Roll the dice", keys=("Space",), buttons=("X",))

KEEP_TIME = 0.45  # Seconds in which to see what a computer holds.
ENTRY_TIME = 0.55  # Seconds in which to see a score beside its dice.
FIRST_ROLL_TIME = 0.3  # seconds


class YahtzeeScene(TableScene[State, View, Move]):
    """`shown` is the state on the screen, which trails the match while the dice are moving."""

    computer_pause = 0.6
    finale = 3.5  # The results show only the totals, so this is the last look at the cards.

    def __init__(self, host: Host, start: Start) -> None:
        super().__init__(host, start)
        match = self.match
        rules = match.game.ruleset(match.options)
        self.shown = match.state
        self.speech = Speech("")
        self.cheat = Cheat()
        self.felt = Felt(self.motion, self.decor)
        self.banner = Banner(self.decor)
        self.sheet = sheet_for([player.name for player in match.players], rules, self.decor)
        if start.save and (best := host.saves.high_scores(match.game.id, rules)):
            self.sheet.high_score = round(best[0].value)
        self.dice = [self.add(DieSpot(self.felt, n, partial(self.touch, n))) for n in PLACES]
        area = 250, 618, 324, 76
        self.roller = self.add(
            Button(
                area, "", self.roll, style=PRIMARY, icon="die", shortcut=ROLL, sound=None, size=28
            )
        )
        self.rows = [self.add(BoxRow(self.sheet, box, partial(self.score, box))) for box in BOXES]
        self.focus = self.roller

    # What a person does

    @property
    def throwing(self) -> bool:
        """Whether a person is to set off a roll."""
        return self.awaits_person and isinstance(self.match.pending, Chance)

    @property
    def choosing(self) -> bool:
        """Whether a person is choosing the dice."""
        return self.throwing and self.cheat.on

    def roll(self) -> None:
        if self.choosing:
            self.submit(Roll(self.felt.tray.dice))
        elif self.throwing:
            self.resolve()
        else:
            self.submit(self.felt.tray.move)

    def touch(self, place: int) -> None:
        """Hold or release a die, or turn it if it is being chosen."""
        tray = self.felt.tray
        self.effect("release" if place in tray.held else "hold")
        if self.choosing:
            self.felt.hold(self.cheat.turn(tray, place))
        else:
            self.felt.hold(tray.holding(tray.held ^ {place}))

    def score(self, box: Box) -> None:
        if self.throwing:
            self.app.play("refuse")
            self.refuse("Roll the dice first.")
        else:
            self.submit(Score(box))

    def set_cheating(self, on: bool) -> None:
        self.cheat.on = on
        self.session.cheat(self.seat)
        self.app.toast(text.CHEAT_ON if on else text.CHEAT_OFF)
        if self.throwing:
            self.jump_to(self.match)

    def press(self, press: Press) -> bool:
        if press.device == "keys" and self.cheat.hear(press.label):
            if self._may_cheat:
                self.set_cheating(not self.cheat.on)
            return True
        if self.choosing and press.label in map(str, FACES):
            self.effect("hold")
            self.felt.hold(self.cheat.enter(self.felt.tray, int(press.label)))
            return True
        return super().press(press)

    def on_click(self, point: Point) -> None:
        if self.throwing and not self.cheat.on and FELT.collidepoint(point):
            self.resolve()

    @property
    def _may_cheat(self) -> bool:
        return bool(self.here) and not (self.puzzle or self.match.finished)

    # What the table asks

    def waits_for(self, chance: Chance[Move]) -> bool:
        cheating = self.cheat.on and chance.seat in self.here
        return cheating or chance.key[-1] == 0

    def pause_before(self, pending: Decision[Move] | Chance[Move]) -> float:
        return FIRST_ROLL_TIME if isinstance(pending, Chance) else self.computer_pause

    def subtitle(self) -> str:
        if self.sheet.active is None:
            return "Game over"
        return f"Round {self.shown.rounds_done + 1} of {ROUNDS} · {self.name(self.shown.seat)}"

    def caption(self, step: Step[State, Move]) -> str:
        return text.narration(self.name(step.seat), step)

    def on_hint(self, advice: Advice[Move]) -> None:
        best = advice.best
        self.focus = self.rows[best.box] if isinstance(best, Score) else self.roller

    def pause_rows(self) -> Sequence[Widget]:
        return [Toggle(ROW, "Cheat mode", self.cheat.on, self.set_cheating)] * self._may_cheat

    def winner_art(self) -> Art | None:
        return AVATARS[self.match.winners[0]]

    def celebrate(self) -> None:
        super().celebrate()
        self.speech = Speech(self.match.headline, self.match.remark)

    def show_state(self) -> None:
        self.felt.show(tray_after(self.match.steps))
        self.sheet.show(self.match.state)
        self.speech = Speech("")
        self._settle(self.match.state)

    def animate(self, step: Step[State, Move]) -> None:
        self.sheet.possibles = {}
        name, settle = self.name(step.seat), partial(self._settle, step.after)
        if made := text.entry(step):
            self._show_entry(step, made)
            self.motion.after(ENTRY_TIME + FADE_TIME, settle)
        elif isinstance(step.pending, Chance):
            self.effect("roll")
            self.felt.throw(self.felt.tray.after(step), partial(self._land, step.after))
        else:
            self.felt.hold(self.felt.tray.after(step))
            if step.seat not in self.here:
                self.effect("hold")
                self.speech = Speech(text.narration(name, step))
                self.motion.after(KEEP_TIME, settle)
            else:
                settle()

    def _land(self, state: State) -> None:
        self._settle(state)
        if is_yahtzee(state.dice):
            # Held, so that one press of Roll too many does not throw it away.
            self.felt.hold(self.felt.tray.holding(PLACES))
            self.effect("yahtzee")
            self.banner.show("Yahtzee!")
            self.particles.confetti(70)

    def _show_entry(self, step: Step[State, Move], made: text.Entry) -> None:
        cheers = text.bonuses(made)
        self.speech = Speech(text.narration(self.name(step.seat), step), " ".join(cheers))
        self.sheet.fill(step.after, step.seat, made.box)
        self.felt.sweep(ENTRY_TIME)
        self.effect("bonus" if cheers else "score" if made.points else "zero")
        if made.points:
            self.particles.burst(self.sheet.cell(made.box, step.seat).center, (LANTERN, CORAL))
        if cheers:
            self.banner.show(f"Bonus +{made.upper_bonus + made.yahtzee_bonus}!")
            self.particles.confetti(70)

    def _settle(self, state: State) -> None:
        """Catch the screen up with a state, once the way there has been shown."""
        self.shown, view = state, self.match.rules.view(state, state.seat)
        name, person = self.name(state.seat), state.seat in self.here
        self.sheet.active = state.seat if state.card.free else None
        self.sheet.possibles = {}
        if state.rolls_left == ROLLS_A_TURN:
            self.felt.show(Tray())
            self.focus = self.roller
            if not self.speech.first:
                self.speech = speech.opening(name, state, person)
        if len(state.dice) == DICE:
            self.sheet.possibles = state.card.possibles(state.dice, view.jokers)
            self.speech = speech.after_roll(view) if person else speech.onlooking(name, state)
        elif self.cheat.on and person and state.card.free:
            self.felt.show(self.cheat.begin(self.felt.tray))
            self.speech = speech.CHOOSE

    def refresh(self) -> None:
        tray, mine = self.felt.tray, self.awaits_person
        can_hold = mine and not self.throwing and self.shown.rolls_left > 0
        for place, spot in enumerate(self.dice):
            spot.enabled = can_hold or (self.choosing and place not in tray.held)
        for row in self.rows:
            row.enabled, row.focusable = mine, row.box in self.sheet.possibles
        self.roller.enabled = self.throwing or (can_hold and bool(tray.loose))
        self.roller.label = self._roller_label()
        self.roller.shows_key = self.roller.enabled
        self.felt.pointer = self.cheat.next_place(tray) if self.choosing else None
        self._star(self.owl.advice if self.owl.hinted else None)

    def _star(self, hint: Advice[Move] | None) -> None:
        """Mark the box that a hint aims for, and the dice that it keeps."""
        self.sheet.starred = find_box(str(hint.details.get("aim", ""))) if hint else None
        kept = hint.best.dice if hint and isinstance(hint.best, Keep) else ()
        self.felt.starred = self.felt.tray.keeping(kept).held

    def _roller_label(self) -> str:
        tray = self.felt.tray
        if self.sheet.active is None:
            return "Game over"
        if self.shown.seat not in self.here:
            return f"{self.name(self.shown.seat)} plays"
        if self.choosing:
            return "Use these"
        if tray.loose and self.shown.rolls_left:
            return f"Roll {plural(len(tray.loose), 'die', 'dice')}"
        return "Pick a box"

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(ART / "backdrop.svg")
        canvas.ground_shadow((92, 243), 120)
        canvas.art(OWL_SMILING if self.banner.showing else self.owl.art, (88, 246), 0.9)
        speech.draw_speech(canvas, self._words())
        self.felt.draw_tray(canvas)
        if not self.felt.tray.dice:
            over = self.sheet.active is None
            self.felt.draw_cup(
                canvas,
                "Well played!" if over else f"{self.name(self.shown.seat)} to roll",
                self.roller.hover,
            )
        if self.cheat.on:
            canvas.pill("Cheat mode", (FELT.centerx, FELT.top - 10), CORAL)
        if self.owl.advice:
            canvas.pill(speech.AIM, (FELT.centerx, FELT.bottom + 14), INK, LILAC)
        draw_rolls_left(canvas, self.shown.rolls_left if self.shown.card.free else 0)
        self.sheet.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self.banner.draw(canvas)

    def _words(self) -> Speech:
        advice, tray = self.owl.advice, self.felt.tray
        if self.owl.hinted:
            return speech.hint(advice) if advice else Speech(self.owl.says)
        if advice is None:
            return self.speech
        box = next((w.box for w in (self.hovered, self.focus) if isinstance(w, BoxRow)), None)
        return speech.live_odds(self.match.view(self.seat), advice, tray, box)
