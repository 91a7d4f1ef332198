"""The Yahtzee table: it joins the tray, the card and the owl to the match."""

from collections.abc import Sequence
from functools import partial

from pentacade.core.coach import Advice
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Decision
from pentacade.games.yahtzee import text
from pentacade.games.yahtzee.moves import Keep, Move, Roll, Score
from pentacade.games.yahtzee.rules import ROLLS_A_TURN, ROUNDS, State, View
from pentacade.games.yahtzee.scene import speech, spoken
from pentacade.games.yahtzee.scene.cheat import Cheat
from pentacade.games.yahtzee.scene.controls import Controls, Turn
from pentacade.games.yahtzee.scene.felt import Felt
from pentacade.games.yahtzee.scene.form import BoxRow
from pentacade.games.yahtzee.scene.layout import wide
from pentacade.games.yahtzee.scene.marks import Banner
from pentacade.games.yahtzee.scene.scenery import Scenery, draw_owl
from pentacade.games.yahtzee.scene.sheet import ScoreSheet
from pentacade.games.yahtzee.scene.speech import Speech
from pentacade.games.yahtzee.scoring import DICE, FACES, Box, is_yahtzee
from pentacade.games.yahtzee.tray import PLACES, Tray, tray_after
from pentacade.kit.canvas import OWL_SMILING, Canvas
from pentacade.kit.controls import Press
from pentacade.kit.host import Host, Start
from pentacade.kit.layout import Layout
from pentacade.kit.pictures import Art
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import CORAL, FADE_TIME, LANTERN, Point
from pentacade.kit.widgets import ROW, PlayerStrip, Toggle, Widget
from pentacade.session.events import Refused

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
        self._cheat_row = Toggle(ROW, "Cheat mode", False, self.set_cheating)
        self.felt = Felt(self.motion, self.decor, wide().tray)
        self.banner = Banner(self.decor)
        self.sheet = ScoreSheet([p.name for p in match.players], self.looks, rules, self.decor)
        if start.save and (best := host.saves.high_scores(match.game.id, rules)):
            self.sheet.high_score = round(best[0].value)
        self.controls = Controls(
            self.felt,
            self.sheet,
            on_die=self.touch,
            on_box=self.pick,
            on_roll=self.roll,
            on_score=self.score,
        )
        for widget in self.controls.widgets:
            self.add(widget)
        chips = PlayerStrip(self, self.view_card if len(match.players) > 1 else None)
        self.scenery = Scenery(self.felt, self.sheet, self.controls, chips)
        self.scenery.place(self.app.layout, talking=False)
        self.focus = self.controls.roller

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
            self.submit(Roll(self.felt.tray.dice, lying=self.felt.tray.dice))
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
        self.sheet.chosen = None
        self.view_card(self.seat)
        self.app.announce(spoken.die(self.felt.tray, place, starred=False))
        self._tell_odds()

    def pick(self, box: Box) -> None:
        """Choose a box for the Score button. Without one, score it, but ask before a 0."""
        sheet, two_steps = self.sheet, self.app.layout.compact
        if self.throwing:
            self.hear(Refused(self.seat, "Roll the dice first."))
        elif box not in sheet.possibles:
            self.submit(Score(box))  # The rules say why not.
        elif not two_steps and (sheet.possibles[box] or box is sheet.chosen):
            self.submit(Score(box))
        else:
            sheet.chosen = box
            self.app.play("tick")
            self.focus = self.controls.scorer if two_steps else self.focus
            self.refresh()
            self.app.announce(self.controls.scorer.spoken_name if two_steps else str(self._words()))
            self._tell_odds()

    def score(self) -> None:
        if self.sheet.chosen is not None:
            self.submit(Score(self.sheet.chosen))

    def view_card(self, seat: int) -> None:
        if seat != self.sheet.viewed:
            self.sheet.viewed, self.sheet.chosen = seat, None
        self.refresh()

    def _tell_odds(self) -> None:
        if self.owl.advice and not self.owl.hinted:
            self.app.announce(str(self._words()))

    def set_cheating(self, on: bool) -> None:
        seat = self.seat if self.seat in self.here else min(self.here)
        if on:
            self.with_help(seat, partial(self._switch_cheat, seat, on), self._cheat_declined)
        else:
            self._switch_cheat(seat, on)

    def _cheat_declined(self) -> None:
        self._cheat_row.value = False

    def _switch_cheat(self, seat: int, on: bool) -> None:
        self.cheat.on = self._cheat_row.value = on
        if on:
            self.session.cheat(seat)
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
        if self.throwing and not self.cheat.on and self.felt.layout.felt.collidepoint(point):
            self.resolve()

    @property
    def _may_cheat(self) -> bool:
        playing = bool(self.here) and not (self.puzzle or self.match.finished)
        return playing and self.session.allows_cheats

    # What the table asks

    def waits_for(self, chance: Chance[Move]) -> bool:
        cheating = self.cheat.on and chance.seat in self.here
        return cheating or chance.key[-1] == 0

    def pause_before(self, pending: Decision[Move] | Chance[Move]) -> float:
        return FIRST_ROLL_TIME if isinstance(pending, Chance) else self.computer_pause

    def subtitle(self) -> str:
        if self.sheet.active is None:
            return "Game over"
        round_ = f"Round {self.shown.rounds_done + 1} of {ROUNDS}"
        if not self.app.layout.compact:
            return f"{round_} · {self.name(self.shown.seat)}"
        return f"Cheat mode · {round_}" if self.cheat.on else f"{round_} · {self.sheet.rules}"

    def caption(self, step: Step[State, Move]) -> str:
        return text.narration(self.name(step.seat), step)

    def on_hint(self, advice: Advice[Move]) -> None:
        best, controls = advice.best, self.controls
        self.focus = controls.rows[best.box] if isinstance(best, Score) else controls.roller
        self.sheet.viewed, self.sheet.chosen = self.seat, None

    def pause_rows(self) -> Sequence[Widget]:
        return [self._cheat_row] * self._may_cheat

    def winner_art(self) -> Art | None:
        return self.looks[self.match.winners[0]].art

    def celebrate(self) -> None:
        super().celebrate()
        self.speech = Speech(self.match.headline, self.match.remark)

    def show_state(self) -> None:
        self.felt.show(tray_after(self.match.steps))
        self.sheet.show(self.match.state)
        self.speech = Speech("")
        self._settle(self.match.state)

    def animate(self, step: Step[State, Move]) -> None:
        self.sheet.offer({})
        name, settle = self.name(step.seat), partial(self._settle, step.after)
        if made := text.entry(step):
            self._show_entry(step, made)
            self.motion.after(ENTRY_TIME + FADE_TIME, settle)
        elif isinstance(step.pending, Chance):
            self.effect("roll")
            self.sheet.viewed = step.seat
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
            self.particles.burst(
                self.scenery.form.cell(made.box, step.seat).center, (LANTERN, CORAL)
            )
        if cheers:
            self.app.announce(" ".join(cheers))
            self.banner.show(f"Bonus +{made.upper_bonus + made.yahtzee_bonus}!")
            self.particles.confetti(70)

    def _settle(self, state: State) -> None:
        """Catch the screen up with a state, once the way there has been shown."""
        self.shown, view = state, self.match.rules.view(state, state.seat)
        name, person = self.name(state.seat), state.seat in self.here
        self.sheet.active = state.seat if state.card.free else None
        self.sheet.viewed = state.seat if state.card.free else self.match.ranking[0]
        self.sheet.offer({})
        if state.rolls_left == ROLLS_A_TURN:
            self.felt.show(Tray())
            self.focus = self.controls.roller
            opening = speech.opening(name, state, person)
            self.speech = self.speech if self.speech.first else opening
            if person:
                self.app.announce(str(opening.first))
        if len(state.dice) == DICE:
            self.sheet.offer(state.card.possibles(state.dice, view.jokers))
            self.speech = speech.after_roll(view) if person else speech.onlooking(name, state)
            if person:
                self.app.announce(spoken.after_roll(self.sheet, view))
        elif self.cheat.on and person and state.card.free:
            self.felt.show(self.cheat.begin(self.felt.tray))
            self.speech = speech.CHOOSE

    def refresh(self) -> None:
        felt = self.felt
        felt.pointer = self.cheat.next_place(felt.tray) if self.choosing else None
        self._star(self.owl.advice if self.owl.revealed else None)
        talking = self.guided or self.owl.helping or self.speech.needed
        self.scenery.place(self.app.layout, talking=talking)
        self.scenery.show_chips(self.match.players)
        self.keep_clear = [felt.layout.felt]
        self.controls.refresh(
            Turn(
                here=self.shown.seat in self.here,
                waiting=self.awaits_person,
                throwing=self.throwing,
                choosing=self.choosing,
                rolls_left=self.shown.rolls_left,
            )
        )

    def _star(self, hint: Advice[Move] | None) -> None:
        """Mark what a hint would do now: the box to score, or else the dice to keep."""
        self.sheet.starred = hint.best.box if hint and isinstance(hint.best, Score) else None
        kept = hint.best.dice if hint and isinstance(hint.best, Keep) else ()
        self.felt.starred = self.felt.tray.keeping(kept).held

    # Placing and drawing

    def arrange(self, layout: Layout) -> None:
        self.view_card(self.sheet.viewed if layout.compact else self.shown.seat)

    def draw(self, canvas: Canvas) -> None:
        self.scenery.draw(canvas, self.shown.rolls_left, self.cheat.on)
        owl = OWL_SMILING if self.banner.showing else self.owl.art
        if not self.guided:
            draw_owl(canvas, self.scenery.places, owl, self._words(), speech.aim_of(self.owl))

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self.banner.draw(canvas, self.scenery.places.banner)

    def describe(self) -> str:
        return f"{spoken.table(self.sheet, self.felt.tray, self.shown.rolls_left)} {self._words()}"

    def _words(self) -> Speech:
        advice, chosen = self.owl.advice, self.sheet.chosen
        if chosen is not None and not (self.sheet.possibles[chosen] or self.app.layout.compact):
            return speech.sure_of_zero(chosen)
        if self.owl.hinted:
            return speech.hint(self.owl, self.felt.tray)
        if advice is None:
            return self.speech
        pointed = (self.hovered, self.focus if self.app.shows_focus else None)
        box = next((widget.box for widget in pointed if isinstance(widget, BoxRow)), chosen)
        tell = speech.live_counts if self.owl.simple else speech.live_odds
        return tell(self.match.view(self.seat), advice, self.felt.tray, box)
