"""The Yahtzee table: it joins the tray, the card and the owl to the match."""

from collections.abc import Sequence
from functools import partial

from pentacade.core.coach import Advice
from pentacade.core.match import Step
from pentacade.core.rules import Chance, Decision
from pentacade.core.words import plural
from pentacade.games.yahtzee import notation, text
from pentacade.games.yahtzee.rules import ROLLS_A_TURN, ROUNDS, State, View
from pentacade.games.yahtzee.scene import speech
from pentacade.games.yahtzee.scene.card import BoxRow, sheet_for
from pentacade.games.yahtzee.scene.cheat import Cheat
from pentacade.games.yahtzee.scene.felt import ART, FELT, KEYS_Y, Felt, place_x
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
from pentacade.kit.theme import CORAL, FADE_TIME, INK, LANTERN, Point
from pentacade.kit.widgets import PRIMARY, ROW, Button, Hotspot, Toggle, Widget

ROLL = Action("yahtzee.roll", "Roll the dice", keys=("Space",), buttons=("X",))

KEEP_TIME = 0.45  # Seconds in which to see what a computer holds.
ENTRY_TIME = 0.55  # Seconds in which to see a score beside its dice.
FIRST_ROLL_TIME = 0.3  # seconds


class YahtzeeScene(TableScene[State, View]):
    """`shown` is the state on the screen, which trails the match while the dice are moving."""

    computer_pause = 0.6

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
        self.dice = [self._add_die(place) for place in PLACES]
        area = 250, 618, 324, 76
        self.roller = self.add(
            Button(
                area, "", self.roll, style=PRIMARY, icon="die", shortcut=ROLL, sound=None, size=28
            )
        )
        self.rows = [self.add(BoxRow(self.sheet, box, partial(self.score, box))) for box in BOXES]
        self.focus = self.roller

    def _add_die(self, place: int) -> Hotspot:
        area = place_x(place) - 45, 346, 90, 200
        press, paint = partial(self.touch, place), partial(self._draw_die, place)
        spot = self.add(Hotspot(area, press, paint, shortcut=str(place + 1)))
        spot.click_focuses = False
        return spot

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
            self.submit(notation.roll_move(self.felt.tray.dice))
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
            self.submit(notation.score_move(box))

    def set_cheating(self, on: bool) -> None:
        self.cheat.on = on
        self.match.mark_assisted()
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
        people = any(player.is_person for player in self.match.players)
        return people and not (self.puzzle or self.match.finished)

    # What the table asks

    def waits_for(self, chance: Chance) -> bool:
        cheating = self.cheat.on and self.match.players[chance.seat].is_person
        return cheating or chance.key[-1] == 0

    def pause_before(self, pending: Decision | Chance) -> float:
        return FIRST_ROLL_TIME if isinstance(pending, Chance) else self.computer_pause

    def subtitle(self) -> str:
        if self.sheet.active is None:
            return "Game over"
        return f"Round {self.shown.rounds_done + 1} of {ROUNDS} · {self.name(self.shown.seat)}"

    def caption(self, step: Step[State]) -> str:
        return text.narration(self.name(step.seat), step)

    def on_hint(self, advice: Advice) -> None:
        box = notation.box_in(advice.best)
        self.focus = self.roller if box is None else self.rows[box]

    def pause_rows(self) -> Sequence[Widget]:
        return [Toggle(ROW, "Cheat mode", self.cheat.on, self.set_cheating)] * self._may_cheat

    def winner_art(self) -> Art | None:
        return AVATARS[self.match.winners[0]]

    def celebrate(self) -> None:
        super().celebrate()
        self.speech = Speech(
            self.match.game.headline(self.match), self.match.game.remark(self.match)
        )

    def show_state(self) -> None:
        self.felt.show(tray_after(self.match.steps))
        self.sheet.show(self.match.state)
        self.speech = Speech("")
        self._settle(self.match.state)

    def animate(self, step: Step[State]) -> None:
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
            if self.watching or not self.match.players[step.seat].is_person:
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

    def _show_entry(self, step: Step[State], made: text.Entry) -> None:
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
        person = self.match.players[state.seat].is_person and not self.watching
        self.sheet.active = state.seat if state.card.free else None
        self.sheet.possibles = {}
        if state.rolls_left == ROLLS_A_TURN:
            self.felt.show(Tray())
            self.focus = self.roller
            self.speech = (
                self.speech if self.speech.first else speech.opening(self.name(state.seat), state)
            )
        if len(state.dice) == DICE:
            self.sheet.possibles = state.card.possibles(state.dice, view.jokers)
            rolled = Speech(
                text.rolled(self.name(state.seat), state.dice), text.cheer(state.card, state.dice)
            )
            self.speech = speech.after_roll(state, view.jokers) if person else rolled
        elif self.cheat.on and person and state.card.free:
            self.felt.show(self.cheat.begin(self.felt.tray))
            self.speech = speech.CHOOSE

    def refresh(self) -> None:
        tray, mine = self.felt.tray, self.awaits_person
        can_hold = mine and not self.throwing and self.shown.rolls_left > 0
        for place, spot in enumerate(self.dice):
            spot.enabled = can_hold or (self.choosing and place not in tray.held)
        for box, spot in zip(BOXES, self.rows, strict=True):
            spot.enabled, spot.focusable = mine, box in self.sheet.possibles
        self.roller.enabled = self.throwing or (can_hold and bool(tray.loose))
        self.roller.label = self._roller_label()
        self.roller.shows_key = self.roller.enabled
        advice = self._hint
        aim = str(advice.details.get("aim", "")) if advice else ""
        self.sheet.starred = notation.find_box(aim)

    def _roller_label(self) -> str:
        tray = self.felt.tray
        if self.sheet.active is None:
            return "Game over"
        if self.watching or not self.match.players[self.shown.seat].is_person:
            return f"{self.name(self.shown.seat)} plays"
        if self.choosing:
            return "Use these"
        if tray.loose and self.shown.rolls_left:
            return f"Roll {plural(len(tray.loose), 'die', 'dice')}"
        return "Pick a box"

    @property
    def _hint(self) -> Advice | None:
        return self.owl.advice if self.owl.hinted else None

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
        draw_rolls_left(canvas, self.shown.rolls_left if self.shown.card.free else 0)
        self.sheet.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self.banner.draw(canvas)

    def _words(self) -> Speech:
        if self.owl.hinted:
            return Speech(self.owl.says, speech.AIM)
        advice, tray = self.owl.advice, self.felt.tray
        if advice is None:
            return self.speech
        box = next((w.box for w in (self.hovered, self.focus) if isinstance(w, BoxRow)), None)
        return speech.live_odds(self.match.view(self.seat), advice, tray, box)

    def _draw_die(self, place: int, canvas: Canvas, spot: Hotspot) -> None:
        tray, advice = self.felt.tray, self._hint
        if not tray.dice:
            return
        keeping = advice is not None and notation.box_in(advice.best) is None
        starred = (
            advice is not None
            and keeping
            and place in tray.keeping(notation.dice_in(advice.best)).held
        )
        self.felt.draw_die(canvas, place, spot.hover, starred)
        at = place_x(place), KEYS_Y
        if self.choosing:
            if place == self.cheat.next_place(tray):
                canvas.icon("up", at, 32, LANTERN)
        elif spot.enabled and spot.key_label:
            canvas.key_cap(spot.key_label, at, INK)
