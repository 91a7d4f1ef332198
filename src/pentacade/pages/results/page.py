"""The results page of a table game."""

from functools import partial

from pentacade.career.challenges import yet_to_play
from pentacade.career.codes import code_for
from pentacade.career.levels import recommend
from pentacade.career.ribbons import earned_in
from pentacade.core.match import AnyMatch
from pentacade.core.words import listed
from pentacade.kit.actions import CONFIRM, Action
from pentacade.kit.canvas import OWL, OWL_SMILING, Canvas
from pentacade.kit.layout import Layout
from pentacade.kit.motion import OVERSHOOT
from pentacade.kit.pictures import Art, bounds
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, HEADING, INK, LANTERN, PLUM, SCORE_TIME, SLATE, Rect, mix
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, Style, TopBar
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.owl_says import draw_owl_saying
from pentacade.pages.parts.rematch import rematch_button
from pentacade.pages.parts.spoilers import unless_it_spoils
from pentacade.pages.parts.stall import draw_stall
from pentacade.pages.results.high_scores import HighScores, HighScoresPage
from pentacade.pages.results.layout import places
from pentacade.pages.results.ribbons import Earned, draw_ribbons
from pentacade.pages.results.sharing import shared_text, standing
from pentacade.pages.results.standings import draw_standing

COUNT_TIME = 1.0  # seconds


class Results(Scene):
    """Celebrates, ranks the players, and offers a rematch or the review.

    Nothing has the focus at first, so that the key of the game's last move presses nothing here.
    """

    def __init__(
        self, navigator: Navigator, match: AnyMatch, picture: Art | None, saved_id: int | None
    ) -> None:
        super().__init__(navigator.app)
        game = match.game
        self.navigator, self.match, self.picture = navigator, match, picture
        self.headline, self.remark = match.headline, match.remark
        if game.hides_luck and (waiting := yet_to_play(navigator.store, match.record())):
            names = listed(waiting) if len(waiting) <= 2 else "Others"
            self.remark = f"No spoilers! {names} can still play today's challenge."
        self.code = code_for(match.record())
        self.tables = HighScores(navigator.store, match, saved_id)
        self.seats, self._looks = match.ranking, self.app.looks(match.players)
        self._saved_id = saved_id
        self.ribbons = self._new_ribbons()
        self._begun = False
        self._count = self.motion.tween(0, 1, COUNT_TIME)
        self._pop = self.motion.tween(0.6, 1, SCORE_TIME, OVERSHOOT)
        subtitle = f"Results · {game.ruleset(match.options)}"
        TopBar(self, game.title, subtitle, game.accent, on_back=navigator.back)
        self._add_buttons(kept=saved_id is not None)
        self.outlook = "Was it luck, or was it you? The review will tell."
        if saved_id is not None:
            navigator.reviewer.request(match, saved_id, then=self._reviewed)

    def _new_ribbons(self) -> list[Earned]:
        if self._saved_id is None:
            return []
        earned = earned_in(self.navigator.store, self._saved_id, self.match.players)
        return [Earned(name, ribbon.title) for name, ribbon in earned]

    def _reviewed(self) -> None:
        """Take in the game's grades, which some ribbons wait for."""
        self.ribbons = self._new_ribbons()
        self.arrange(self.app.layout)
        self._recommend()

    def _recommend(self) -> None:
        """Name the level for next time, now that the review has graded this game."""
        game, players = self.match.game, [self.match.players[seat] for seat in self.seats]
        met = {player.strategy for player in players}.intersection(game.computers.levels)
        person = next((player for player in players if player.is_person), None)
        if met and person and (found := recommend(self.navigator.store, game, person.name)):
            way = "suits you" if found.level in met else "would suit you: choose New game"
            self.outlook = f"Going by your decisions, {found.level.capitalize()} {way}."

    def _add_buttons(self, kept: bool) -> None:
        navigator = self.navigator
        show = partial(navigator.review, self.match, self.picture)
        review = partial(unless_it_spoils, navigator, self.match.record(), show)
        set_up = partial(navigator.set_up, self.match.game)
        if kept:
            self._again = rematch_button(Rect(), navigator, self.match, 26)
        else:
            self._again = Button(Rect(), "Done", navigator.back, style=PRIMARY, icon="ok")
        self._new_game = Button(Rect(), "New game", set_up, shortcut="N")
        self._review = Button(Rect(), "Review", review, style=SECONDARY, icon="chart", shortcut="V")
        self._share = Button(Rect(), "Copy result", self._copy, icon="file", shortcut="C")
        self._scores = Button(Rect(), "High scores", self._show_scores, icon="cup", shortcut="H")
        if self.tables.record_broken:
            self._scores.label, self._scores.style = "New record!", Style(mix(LANTERN, CREAM, 0.6))
        for button in (self._again, self._new_game, self._scores, self._share, self._review):
            self.add(button)

    def arrange(self, layout: Layout) -> None:
        self._at = at = places(layout, len(self.seats), bool(self.ribbons))
        self._again.rect, self._new_game.rect = at.again, at.new_game
        self._review.rect, self._share.rect = at.review, at.share
        self._scores.rect, self._scores.visible = at.scores_button, bool(at.scores_button)
        for button in (self._scores, self._share, self._review):
            button.icon_above = layout.compact

    def _copy(self) -> None:
        self.app.platform.copy(shared_text(self.match, self.app.platform.address))
        self.app.toast("Copied, with no spoilers. Paste it into a message.")

    def _show_scores(self) -> None:
        self.app.push(HighScoresPage(self.app, self.tables))

    @property
    def _happy(self) -> bool:
        """Whether a person has won or set a record, or has only watched computers play."""
        people = {seat for seat in self.seats if self.match.players[seat].is_person}
        won = people.intersection(self.match.winners) if people else self.match.winners
        return bool(won) or self.tables.record_broken

    def on_show(self) -> None:
        if self._begun:
            return
        self._begun = True
        self.app.announce(self.headline)
        if self._happy:
            self.particles.confetti()
        if self._happy or self.match.winners:
            self.app.speaker.music(self.match.game.folder / "sounds" / "victory.tune", loop=False)
        else:
            self.app.speaker.stop_music()
            self.app.play("lose")
        if self.tables.record_broken:
            self.motion.after(COUNT_TIME, self._celebrate_record)

    def _celebrate_record(self) -> None:
        self.app.play("fanfare")
        area = self._at.scores or self._at.scores_button
        self.particles.burst((area.centerx, area.top + area.height / 5), count=36, speed=460)

    def on_input(self) -> None:
        self.motion.skip()

    def on_action(self, action: Action) -> bool:
        return action == CONFIRM and self.focus is None

    def describe(self) -> str:
        standings = "; ".join(standing(self.match, seat) for seat in self.seats)
        code = f"The game code is {self.code}." if self.code else ""
        parts = self.headline, f"{standings}.", self.remark, self.tables.describe(), self.outlook
        return " ".join(
            filter(None, (*parts, *(f"New ribbon for {new}." for new in self.ribbons), code))
        )

    def draw(self, canvas: Canvas) -> None:
        at, compact = self._at, canvas.layout.compact
        canvas.backdrop()
        canvas.panel(at.panel)
        self._draw_picture(canvas, at.picture)
        if compact:
            canvas.paragraph(
                self.headline, at.headline, 32, LANTERN, HEADING, align="centre", valign="middle"
            )
        else:
            width = at.headline.width
            canvas.text(
                self.headline, at.headline.midleft, 52, LANTERN, HEADING, width=width, shadow=True
            )
        for seat, row in zip(self.seats, at.standings, strict=True):
            draw_standing(canvas, self.match, seat, self._looks[seat], row, self._count.value)
        if at.ribbons:
            draw_ribbons(canvas, self.ribbons, at.ribbons)
        if at.scores:
            self.tables.draw_panel(canvas, at.scores)
        self._draw_owl(canvas, at.owl)

    def _draw_picture(self, canvas: Canvas, area: Rect) -> None:
        canvas.glow(area.center, min(area.size) * 0.7, self.match.game.accent, 0.5)
        if self.picture is None:
            scale = min(area.width / 260, area.height / 366)
            foot = area.centerx, area.centery + 180 * scale
            draw_stall(canvas, self.match.game, foot, scale, named=scale > 0.3)
            return
        shape = Rect(bounds(self.picture))
        scale = min(area.width / shape.width, area.height / shape.height)
        pop = 1 if self.motion.reduced else self._pop.value
        x, y = (area.center[axis] - shape.center[axis] * scale * pop for axis in (0, 1))
        canvas.art(self.picture, (x, y), scale, stretch=(pop, pop))

    def _draw_owl(self, canvas: Canvas, bubble: Rect) -> None:
        pose, text = OWL_SMILING if self._happy else OWL, f"{self.remark}\n{self.outlook}".strip()
        if canvas.layout.compact:
            crowded = canvas.paragraph_height(text, bubble.width * 0.64, 15) > bubble.height - 10
            draw_owl_saying(canvas, bubble, "", (crowded and self.remark) or text, pose)
            return
        canvas.ground_shadow((96, 694), 130)
        canvas.art(pose, (96, 696), 1.0)
        canvas.bubble(bubble, (bubble.left - 22, bubble.top + 62))
        words = bubble.inflate(-48, -24)
        if self.code:
            words.height -= 36
            y = bubble.bottom - 28
            lead = canvas.text("Same luck for a friend? Game code", (words.left, y), 18, SLATE)
            canvas.pill(self.code, (lead.right + 10, y), PLUM, CREAM, align="left")
        canvas.paragraph(text, words, 22, INK, valign="middle")
