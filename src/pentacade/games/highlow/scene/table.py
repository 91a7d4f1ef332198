"""The fortune teller's table."""

from functools import partial

from pentacade.core.coach import Advice
from pentacade.core.playthrough import Step
from pentacade.core.summary import SCORE
from pentacade.core.words import listed
from pentacade.games.highlow import text
from pentacade.games.highlow.moves import CALLS, HIGHER, LOWER, Call, Deal, Move, Turn
from pentacade.games.highlow.options import has_stakes
from pentacade.games.highlow.results import STREAK
from pentacade.games.highlow.rules import State, View
from pentacade.games.highlow.scene import bubbles, panels, tracker
from pentacade.games.highlow.scene.artwork import teller_art
from pentacade.games.highlow.scene.buttons import CallButton
from pentacade.games.highlow.scene.cloth import Cloth
from pentacade.games.highlow.scene.layout import plan_for
from pentacade.games.highlow.scene.panels import Figure
from pentacade.games.highlow.scene.stakes import StakeCard, draw_question
from pentacade.games.highlow.scene.teller import VERDICT_TIME, Teller
from pentacade.games.highlow.scene.tent import draw_tent
from pentacade.games.highlow.stakes import STAKES
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.layout import Layout, across
from pentacade.kit.motion import Tween
from pentacade.kit.pictures import Art
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import CORAL, LANTERN, MINT, Rect
from pentacade.kit.widgets import Button, Chip, PlayerStrip


class HighLowScene(TableScene[State, View, Move]):
    """Deals, takes a call, turns the card, and only then lets the score know."""

    computer_pause = 0.5
    finale = 1.2

    def __init__(self, host: Host, start: Start) -> None:
        super().__init__(host, start)
        self.shown = self.match.state  # It lags behind the match while a card turns.
        self.stake = 1
        self.cloth, self.teller = Cloth(self.motion, self.shown), Teller(self.decor)
        self.scores = [self.decor.counter(score) for score in self.match.scores]
        self._records = {name: self._record(name) for name in (SCORE, STREAK)}
        self._words, self._rest = text.invitation(self.shown), Tween()
        self._add_widgets()
        self.arrange(self.app.layout)
        for mood in ("pleased", "sorry"):
            self.app.frames.prepare(teller_art(mood), self.plan.booth.size)

    def _add_widgets(self) -> None:
        self.strip = PlayerStrip(self)
        self.strip.visible = self._shared
        self.opener = self.add(Button(Rect(), "", self._open_cards, shortcut="C"))
        self.opener.icon_above, self.opener.click_focuses = True, False
        stakes = STAKES if has_stakes(self.match.options) else ()
        self.stake_cards = [self.add(StakeCard(n, partial(self._choose, n))) for n in stakes]
        self.buttons = {
            side: self.add(CallButton(self, side, partial(self._call, side)))
            for side in (LOWER, HIGHER)
        }
        self.focus = self.buttons[HIGHER]

    def arrange(self, layout: Layout) -> None:
        self.plan = plan = plan_for(layout, len(self.scores), bool(self.stake_cards))
        self.strip.place(plan.scores)
        self.opener.rect, self.opener.visible = plan.opener, bool(plan.opener)
        self.buttons[LOWER].rect, self.buttons[HIGHER].rect = plan.lower, plan.higher
        places = across(plan.stakes, len(STAKES), 8 if layout.compact else 16)
        for card, place in zip(self.stake_cards, places, strict=False):
            card.rect = place
        self.ambient = plan.lower.union(plan.higher).inflate(80, 80)
        self.keep_clear = [spot.area for spot in plan.spread.pair]
        self.refresh()

    def _record(self, name: str) -> int:
        game = self.match.game
        best = self.host.saves.high_scores(game.id, game.ruleset(self.match.options), name, limit=1)
        return round(best[0].value) if best else 0

    def _best(self, name: str, this_game: float) -> float:
        """Return the record for this deck, which an unassisted person may be raising right now."""
        counts = 0 in self.here and self.match.is_ranked(0)
        return max(self._records[name], this_game if counts else 0)

    @property
    def _shared(self) -> bool:
        return len(self.match.players) > 1

    @property
    def _caller(self) -> int:
        """The seat whose round is on the table."""
        return self.shown.last_seat if self.teller.gain is not None else self.shown.seat

    @property
    def _aided(self) -> bool:
        """Whether the odds may show. An onlooker has them only if no player could see them too."""
        nobody_plays = not any(player.is_person for player in self.match.players)
        return self.owl.reasoning or self.watching or nobody_plays

    @property
    def _tracking(self) -> bool:
        return self._aided or self.owl.hinted or self.puzzle is not None

    # Showing the match

    def show_state(self) -> None:
        self.teller.wait()
        self._reveal(self.match.state)
        self.cloth.show(self.shown)
        self.stake = self.shown.call.stake if self.shown.call else 1
        for counter, score in zip(self.scores, self.match.scores, strict=True):
            counter.set(score, at_once=True)

    def animate(self, step: Step[State, Move]) -> None:
        match step.move:
            case Deal():
                self.effect("deal")
                self.teller.wait()
                self.stake = 1  # Or a hasty press would stake what the last player did.
                self.cloth.deal(step.after, then=lambda: self._reveal(step.after))
            case Call() as call:
                self.stake = call.stake
                self.buttons[call.side].punch()
            case Turn(card):
                self.effect("flip")
                self.cloth.turn(card, then=lambda: self._decide(step))

    def _reveal(self, state: State) -> None:
        self.shown = state
        self._words = text.invitation(state, self.name(state.seat) if self._shared else "")
        if state.card and not self.watching:
            parts = f"{text.round_of(state)}.", *self._words, self._chances()
            self.app.announce(" ".join(filter(None, parts)))

    def _decide(self, step: Step[State, Move]) -> None:
        """React to the card that has just landed."""
        self.shown, tally = step.after, step.after.tallies[step.seat]
        self._words = text.verdict(step.before, step.after), text.comparison(step.after)
        self.teller.react(text.gain(step.before, step.after))
        self._rest = self.motion.after(VERDICT_TIME, lambda: None)
        self.scores[step.seat].set(tally.score)
        self.effect("streak" if text.on_a_streak(tally) else "right" if tally.streak else "wrong")
        if text.on_a_streak(tally):
            colours = LANTERN, self.match.game.accent
            self.particles.burst(self.plan.booth.ball, colours, 40, speed=520)
        elif tally.streak:
            x, y, size, _ = self.plan.spread.pair[1]
            self.particles.burst((x, y - 60 * size), (MINT, LANTERN), count=12)

    def refresh(self) -> None:
        playing = self.watching or not self.match.finished or self.motion.busy
        mine = self._caller in self.here or not self.here
        for button in self.buttons.values():
            button.enabled, button.shows_key = playing and mine, bool(self.here)
            button.description = f"{button.label} x{self.stake}" if self.stake_cards else ""
        for card in self.stake_cards:
            card.checked, card.shows_key = card.stake == self.stake, bool(self.here)
            card.enabled = playing and mine
        label, icon = ("Seen", "chart") if self._tracking else ("Order", "help")
        self.opener.label, self.opener.icon = label, icon
        self.opener.description = "Cards seen" if self._tracking else "Order of the cards"
        over = self.shown.rounds_played == self.shown.rounds
        self.strip.show(
            list(map(self._chip, range(len(self.scores)))), None if over else self._caller
        )

    def _chip(self, seat: int) -> Chip:
        rounds_left = self.shown.rounds - self.shown.rounds_played
        is_next = rounds_left > 1 and seat == (self._caller + 1) % len(self.scores)
        score, computer = str(self.scores[seat].shown), not self.match.players[seat].is_person
        return Chip(self.name(seat), score, self.looks[seat], computer, "Next" if is_next else "")

    def subtitle(self) -> str:
        number = text.round_of(self.shown, decided=self.teller.gain is not None)
        return f"{number} · Stakes" if self.stake_cards else number

    def caption(self, step: Step[State, Move]) -> str:
        name, before, after = self.name(step.seat), step.before, step.after
        if isinstance(step.move, Call):
            return f"{name} says {step.move}."
        if isinstance(step.move, Turn):
            score = after.tallies[step.seat].score
            return f"{text.comparison(after)} {text.verdict(before, after)} {name} has {score}."
        return "" if before.seen else "The first pair is dealt."

    def _chances(self) -> str:
        view = self.shown.view(self.shown.seat)
        if not (self._aided and view.card):
            return ""
        return " ".join(f"{panels.odds_label(view, c, self.owl.simple)}." for c in CALLS)

    def describe(self) -> str:
        scores = listed(f"{self.name(n)} {t.score}" for n, t in enumerate(self.shown.tallies))
        streak = f"Streak: {self.shown.tallies[self._caller].streak}."
        gone = text.gone(self.shown.view(self._caller)) if self._tracking else ""
        parts = f"Score: {scores}.", streak, *self._words, self._chances(), self.owl.says, gone
        return " ".join(filter(None, parts))

    def winner_art(self) -> Art:
        return teller_art("pleased")

    # Input

    def _call(self, side: Call) -> None:
        self.submit(side.at(self.stake))

    def _choose(self, stake: int) -> None:
        if self.match.state.card and not self.match.state.call and self.seat in self.here:
            self.stake = stake
            self.app.play("toggle")
            self.app.announce(f"The stake is x{stake}.")
            self.refresh()

    def _open_cards(self) -> None:
        view, accent = self.shown.view(self.shown.seat), self.match.game.accent
        self.app.push(tracker.CardsPage(self.app, view, self._tracking, accent))

    def on_hint(self, advice: Advice[Move]) -> None:
        assert isinstance(advice.best, Call)
        self.focus, self.stake = self.buttons[advice.best.side], advice.best.stake

    def on_input(self) -> None:
        """Ignore a press during a flip. After one, deal at once, but take no call on trust."""
        if self.cloth.turning:
            return
        if self.match.finished or self.seat not in self.here:
            super().on_input()
        else:
            self.motion.cancel(self._rest)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        plan, view = self.plan, self.shown.view(self.shown.seat)
        draw_tent(canvas, plan)
        if not (canvas.layout.compact and self.owl.says):
            self.teller.draw(canvas, plan.booth)
        self.cloth.draw(canvas, plan.spread)
        self.teller.draw_verdict(canvas, plan.spread)
        if not self._shared:
            panels.draw_figures(canvas, plan.scores, self._figures())
        if plan.panel:
            tracker.draw_panel(canvas, view, plan.panel, self._tracking)
        with_odds = self._aided and view.card is not None and self.teller.gain is None
        if not self.guided:
            bubbles.draw_talk(canvas, plan, self.owl, self._words, view if with_odds else None)
        if plan.stakes and (
            canvas.layout.compact or not (with_odds or self.teller.gain is not None)
        ):
            size = canvas.layout.smallest_text + 3
            draw_question(canvas, (plan.stakes.centerx, plan.stakes.top - size), size)

    def _figures(self) -> list[Figure]:
        (tally,), score = self.shown.tallies, self.scores[0].value
        longest, best = self._best(STREAK, tally.best_streak), self._best(SCORE, score)
        out_of = "" if self.stake_cards else f"of {self.shown.rounds}"
        return [
            Figure("star", LANTERN, "Score", score, out_of),
            Figure("flame", CORAL, "Streak", tally.streak, f"best {longest}" if longest else ""),
            Figure("cup", MINT, "Best", best, "new!" if best > self._records[SCORE] > 0 else ""),
        ]
