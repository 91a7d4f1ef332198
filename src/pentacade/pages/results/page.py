"""The results page of a table game."""

from functools import partial

from pentacade.career.codes import code_for
from pentacade.career.levels import recommend
from pentacade.core.match import AnyMatch
from pentacade.kit.actions import CONFIRM
from pentacade.kit.canvas import OWL, OWL_SMILING, Canvas
from pentacade.kit.controls import Press
from pentacade.kit.motion import OVERSHOOT
from pentacade.kit.pictures import Art, bounds
from pentacade.kit.scene import Scene
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    MINT,
    PLUM,
    SCORE_TIME,
    SLATE,
    Rect,
)
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, TopBar
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.rematch import rematch_button
from pentacade.pages.parts.stall import draw_stall
from pentacade.pages.results.high_scores import HighScores

OUTCOME, TABLES = Rect(24, 92, 820, 420), Rect(864, 92, 392, 420)
PICTURE = Rect(48, 130, 290, 330)
STANDINGS = Rect(360, 212, 460, 280)
BUBBLE = Rect(186, 540, 658, 150)
COUNT_TIME = 1.0  # seconds
DEAF_TIME = 0.8  # Seconds in which a press that was meant for the game starts no rematch.


class Results(Scene):
    """Celebrates, ranks the players, and offers a rematch or the review."""

    def __init__(
        self, navigator: Navigator, match: AnyMatch, picture: Art | None, saved_id: int | None
    ) -> None:
        super().__init__(navigator.app)
        game = match.game
        self.navigator, self.match, self.picture = navigator, match, picture
        self.headline, self.remark = match.headline, match.remark
        self.code = code_for(match.record())
        self.tables = HighScores(navigator.store, match, saved_id)
        self.seats = match.ranking
        self._age, self._begun = 0.0, False
        self._count = self.motion.tween(0, 1, COUNT_TIME)
        self._pop = self.motion.tween(0.6, 1, SCORE_TIME, OVERSHOOT)
        subtitle = f"Results · {game.ruleset(match.options)}"
        TopBar(self, game.title, subtitle, game.accent, on_back=navigator.back)
        self._add_buttons(kept=saved_id is not None)
        self.outlook = "Was it luck, or was it you? The review will tell."
        if saved_id is not None:
            navigator.reviewer.request(match, saved_id, then=self._recommend)

    def _recommend(self) -> None:
        """Name the level for next time, now that the review has graded this game."""
        game, players = self.match.game, [self.match.players[seat] for seat in self.seats]
        met = {player.strategy for player in players}.intersection(game.computers.levels)
        person = next((player for player in players if player.is_person), None)
        if met and person and (found := recommend(self.navigator.store, game, person.name)):
            way = "suits you" if found.level in met else "would suit you: choose New game"
            self.outlook = f"Going by your decisions, {found.level.capitalize()} {way}."

    def _add_buttons(self, kept: bool) -> None:
        navigator, left = self.navigator, TABLES.left
        review = partial(navigator.review, self.match, self.picture)
        set_up = partial(navigator.set_up, self.match.game)
        if kept:
            first = rematch_button((left, 536, 392, 76), navigator, self.match, 28)
        else:
            first = Button((left, 536, 392, 76), "Done", navigator.back, style=PRIMARY, icon="ok")
        self.focus = self.add(first)
        area = left, 632, 184, 62
        self.add(
            Button(area, "Review", review, style=SECONDARY, icon="chart", shortcut="V", size=21)
        )
        self.add(Button((left + 198, 632, 194, 62), "New game", set_up, shortcut="N", size=21))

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
        self.particles.burst((TABLES.centerx, TABLES.top + 90), count=36, speed=460)

    def update(self, seconds: float) -> None:
        self._age += seconds

    def on_input(self) -> None:
        self.motion.skip()

    def press(self, press: Press) -> bool:
        meant_for_the_game = len(press.name) == 1 or self.app.controls.means(press, CONFIRM)
        return (meant_for_the_game and self._age < DEAF_TIME) or super().press(press)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        canvas.panel(OUTCOME)
        self._draw_picture(canvas)
        pitch = min(96, STANDINGS.height / len(self.seats))
        first = STANDINGS.centery - pitch * len(self.seats) / 2
        at = STANDINGS.left, first - 54
        canvas.text(self.headline, at, 52, LANTERN, HEADING, width=STANDINGS.width, shadow=True)
        for place, seat in enumerate(self.seats):
            top = first + pitch * place
            self._draw_standing(
                canvas, seat, Rect(STANDINGS.left, top, STANDINGS.width, pitch * 0.88)
            )
        if self.match.assisted:
            canvas.pill("Assisted", (PICTURE.centerx, OUTCOME.bottom - 30), MINT)
        self.tables.draw(canvas, TABLES)
        self._draw_owl(canvas)

    def _draw_picture(self, canvas: Canvas) -> None:
        canvas.glow(PICTURE.center, 190, self.match.game.accent, 0.5)
        if self.picture is None:
            draw_stall(canvas, self.match.game, PICTURE.midbottom, 0.9)
            return
        shape = Rect(bounds(self.picture))
        scale = min(PICTURE.width / shape.width, PICTURE.height / shape.height)
        pop = 1 if self.motion.reduced else self._pop.value
        x, y = (PICTURE.center[axis] - shape.center[axis] * scale * pop for axis in (0, 1))
        canvas.art(self.picture, (x, y), scale, stretch=(pop, pop))

    def _draw_standing(self, canvas: Canvas, seat: int, row: Rect) -> None:
        player, won = self.match.players[seat], seat in self.match.winners
        canvas.box(row, PLUM, 14) if won else canvas.well(row)
        radius = min(28, row.height / 2 - 3)
        face = self.match.game.avatars(self.match.players)[seat]
        canvas.avatar(face, (row.left + radius + 10, row.centery), radius)
        left = row.left + 2 * radius + 22
        name = canvas.text(player.name, (left, row.centery), 24, CREAM, BOLD, width=200)
        if not player.is_person:
            canvas.icon("robot", (name.right + 20, row.centery), 24, LILAC)
        score, size = round(self.match.scores[seat] * self._count.value), min(44, row.height * 0.7)
        at, colour = (row.right - 18, row.centery), LANTERN if won else CREAM
        shown = canvas.text(f"{score:,}", at, size, colour, HEADING, align="right")
        if (scale := self.match.game.scale).lower_is_better:  # A bare number reads as points.
            at = shown.left - 10, row.centery
            shown = canvas.text(scale.unit.capitalize(), at, 18, LILAC, align="right")
        if won:
            canvas.icon("cup", (shown.left - 24, row.centery), 32, LANTERN)

    def _draw_owl(self, canvas: Canvas) -> None:
        canvas.ground_shadow((96, 694), 130)
        canvas.art(OWL_SMILING if self._happy else OWL, (96, 696), 1.0)
        canvas.bubble(BUBBLE, (BUBBLE.left - 22, BUBBLE.top + 62))
        words = BUBBLE.inflate(-48, -24)
        if self.code:
            words.height -= 36
            y = BUBBLE.bottom - 28
            lead = canvas.text("Same luck for a friend? Game code", (words.left, y), 18, SLATE)
            canvas.pill(self.code, (lead.right + 10, y), PLUM, CREAM, align="left")
        text = f"{self.remark}\n{self.outlook}".strip()
        canvas.paragraph(text, words, 22, INK, valign="middle")
