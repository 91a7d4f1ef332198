"""The review page: was it luck, or was it me?"""

from functools import partial

from pentacade.career.reviews import verdict_on
from pentacade.core.match import AnyMatch
from pentacade.core.review import Review, Split, Verdict
from pentacade.kit.canvas import OWL, OWL_POINTING, OWL_SMILING, Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.scene import Scene
from pentacade.kit.table.watch import Watch
from pentacade.kit.theme import HEADING, INK, LANTERN, LILAC, MINT, Point, Rect
from pentacade.kit.widgets import Button, Chooser, TopBar
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.rematch import rematch_button
from pentacade.pages.review.panels import COSTLIEST, CostCard, Graph, draw_parts

GRAPH, PARTS, CARDS = Rect(24, 92, 820, 330), Rect(24, 436, 820, 112), Rect(24, 562, 820, 134)
RESULT, BUBBLE = Rect(868, 92, 388, 168), Rect(868, 276, 388, 208)
CARD_GAP = 14
DRAWING_TIME = 0.7  # seconds


class ReviewPage(Scene):
    """Shows one player's review at a time. Any position opens on the table, to be tried again."""

    def __init__(
        self,
        navigator: Navigator,
        match: AnyMatch,
        picture: Art | None = None,
        saved_id: int | None = None,
    ) -> None:
        super().__init__(navigator.app)
        self.navigator, self.match, self.picture = navigator, match, picture
        self._reviewer = navigator.reviewer
        self._request = self._reviewer.request(match, saved_id)
        self.split: Split | None = None
        self.graph: Graph | None = None
        self.cards: list[CostCard] = []
        game = match.game
        self.bar = TopBar(self, "Game review", game.title, game.accent, on_back=navigator.back)
        self.focus = self.add(rematch_button((1030, 534, 226, 72), navigator, match, 24))
        self.add(
            Button((1030, 628, 226, 66), "Replay", self._replay, icon="undo", shortcut="V", size=24)
        )

    def update(self, seconds: float) -> None:
        if (review := self._request.review) and self.split is None:
            self._begin(review)
        if self.graph:
            self.graph.shown = self._drawing.value

    def _begin(self, review: Review) -> None:
        players = self.match.players
        if not review.exact:
            self.bar.subtitle += " · the values are estimates"
        first = min(
            review.splits,
            key=lambda s: (
                players[s.seat].name != self.navigator.profile,
                not players[s.seat].is_person,
            ),
        )
        if len(review.splits) > 1:
            names = {split: f"{players[split.seat].name}'s review" for split in review.splits}
            area = RESULT.left + 14, RESULT.bottom - 56, RESULT.width - 28, 44
            self.add(Chooser(area, "", names, first, partial(self._show, review)))
        self._show(review, first)

    def _show(self, review: Review, split: Split) -> None:
        self.remove(*self.cards, *filter(None, [self.graph]))
        self.split = split
        self.graph = self.add(Graph(GRAPH, review, split, self.match.game.accent, self._open_at))
        self._drawing = self.motion.tween(0, 1, DRAWING_TIME)
        self.cards = []
        width = (CARDS.width + CARD_GAP) / COSTLIEST
        for place, verdict in enumerate(review.slips(split.seat)[:COSTLIEST]):
            area = Rect(CARDS.left + place * width, CARDS.top, width - CARD_GAP, CARDS.height)
            number, press = self.graph.flags[place], partial(self._open_at, verdict.step)
            card = CostCard(area, place + 1, number, verdict, review.scale, press)
            self.cards.append(self.add(card))

    def _replay(self) -> None:
        self.navigator.watch(self.match.record())

    def _open_at(self, step: int) -> None:
        self._replay()
        if isinstance(self.app.scene, Watch):
            self.app.scene.jump(step)

    def on_input(self) -> None:
        self.motion.skip()

    def point_at(self, point: Point | None) -> bool:
        changed = super().point_at(point)
        if point and self.graph and self.graph.hovered:
            self.graph.point_at(point[0])
            return True
        return changed

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        self._draw_result(canvas)
        review, split = self._request.review, self.split
        if review and split:
            draw_parts(canvas, PARTS, review.scale, split, self._part_names(review, split))
            self._draw_spare_room(canvas)
        else:
            self._draw_waiting(canvas)
        pose, heading, words = self._owl_says()
        canvas.bubble(BUBBLE, (938, BUBBLE.bottom + 22))
        left, width = BUBBLE.left + 22, BUBBLE.width - 44
        canvas.text(heading, (left, BUBBLE.top + 30), 24, INK, HEADING, width=width)
        canvas.paragraph(words, (left, BUBBLE.top + 50, width, BUBBLE.height - 58), 20, INK)
        canvas.box((882, 664, 112, 32), "#8A5240", 6, lower="#6B3E36")
        canvas.box((872, 654, 132, 14), "#DCA06A", 6)
        canvas.art(pose, (938, 658), 1.0)

    def _part_names(self, review: Review, split: Split) -> list[str]:
        player = self.match.players[split.seat]
        own = "Your" if player.name == self.navigator.profile else f"{player.name}'s"
        others = [self.match.players[s.seat].name for s in review.splits if s is not split]
        rivals = [f"{others[0]}'s decisions"] if review.scale.is_chance and others else []
        return ["Luck", f"{own} decisions", *rivals]

    def _draw_result(self, canvas: Canvas) -> None:
        match, review = self.match, self._request.review
        canvas.panel(RESULT)
        inner = RESULT.inflate(-28, -20)
        has_chooser = review is not None and len(review.splits) > 1
        inner.height -= 48 * has_chooser
        frame = Rect(inner.topleft, (120, inner.height))
        canvas.glow(frame.center, 80, match.game.accent)
        if self.picture:
            canvas.art_in(self.picture, frame)
        else:
            canvas.avatar(match.game.avatars(match.players)[match.ranking[0]], frame.center, 44)
        words = Rect(frame.right + 12, inner.top, inner.right - frame.right - 12, inner.height - 36)
        headline = match.headline if match.finished else "Unfinished"
        taken = canvas.paragraph(headline, words, 34, LANTERN, HEADING, valign="middle")
        scores = [match.scores[seat] for seat in match.ranking]
        unit = f" {match.game.scale.unit}" if match.game.scale.lower_is_better else ""
        line = (
            " to ".join(map(str, scores)) + unit
            if has_chooser
            else match.game.ruleset(match.options)
        )
        canvas.text(line, (words.left, taken.bottom + 16), 22, font=HEADING, width=words.width)

    def _draw_spare_room(self, canvas: Canvas) -> None:
        if len(self.cards) == COSTLIEST:
            return
        left = self.cards[-1].rect.right + CARD_GAP if self.cards else CARDS.left
        area = Rect(left, CARDS.top, CARDS.right - left, CARDS.height)
        canvas.panel(area)
        canvas.icon("star", (area.centerx, area.top + 46), 44, MINT)
        words = "No other costly move" if self.cards else "Not one costly move!"
        at = area.centerx, area.top + 94
        canvas.text(words, at, 22, font=HEADING, align="centre", width=area.width - 24)

    def _draw_waiting(self, canvas: Canvas) -> None:
        area = GRAPH.union(CARDS)
        canvas.panel(area)
        if self._request.fault:
            return
        report = self._reviewer.thinker.progress
        task = report.task if report else "Going through the moves"
        canvas.text(task, (area.centerx, area.centery - 30), 24, LILAC, align="centre")
        canvas.bar((area.centerx - 200, area.centery, 400, 18), report.fraction if report else 0)

    def _owl_says(self) -> tuple[Art, str, str]:
        review, split = self._request.review, self.split
        if not (review and split):
            fault = self._request.fault
            return (
                OWL,
                "Oh dear!" if fault else "One moment...",
                fault or "I am checking every move.",
            )
        if verdict := self._pointed_at():
            right = verdict.loss < review.scale.slip
            name = self.match.players[verdict.seat].name
            heading = "A good move" if right else f"Better: {verdict.better}"
            words = f"{name} chose to {verdict.played}. " if right else ""
            return OWL_POINTING, heading, words + verdict.reason
        heading, words = verdict_on(review, split, self.match.players[split.seat].name)
        return OWL_SMILING, heading, f"{words}\nPick any move to try it again."

    def _pointed_at(self) -> Verdict | None:
        chosen = self.hovered if self.hovered in (self.graph, *self.cards) else None
        match chosen or self.focus:
            case CostCard() as card:
                return card.verdict
            case Graph() as graph:
                return graph.pointed_at
        return None
