"""The review page: was it luck, or was it me?"""

from functools import partial

from pentacade.core.match import AnyMatch
from pentacade.core.review import Review, Verdict
from pentacade.kit.canvas import OWL, OWL_POINTING, OWL_SMILING, Canvas
from pentacade.kit.layout import Layout, across
from pentacade.kit.pictures import Art
from pentacade.kit.scene import Scene
from pentacade.kit.table.watch import Watch
from pentacade.kit.theme import HEADING, INK, LILAC, Point, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, Button, TopBar
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.rematch import rematch_button
from pentacade.pages.review import leaves, panels
from pentacade.pages.review.account import COSTLIEST, Account, Slip
from pentacade.pages.review.graph import Graph
from pentacade.pages.review.layout import places
from pentacade.pages.review.panels import CostCard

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
        self._looks = self.app.looks(match.players)
        self.account: Account | None = None
        self.graph: Graph | None = None
        self.cards: list[CostCard] = []
        self._whose: leaves.Whose | None = None
        game = match.game
        self.bar = TopBar(self, "Game review", game.title, game.accent, on_back=navigator.back)
        self.leaves = leaves.Leaves(self, self._turned)
        self._rematch = self.add(rematch_button(Rect(), navigator, match, 24))
        self._replay = self.add(Button(Rect(), "", self._open_leaf, icon="undo", shortcut="V"))
        self.focus = self._replay

    def update(self, seconds: float) -> None:
        if (review := self._request.review) and self.account is None:
            self._begin(review)
        if self.graph:
            self.graph.shown = self._drawing.value

    def _begin(self, review: Review) -> None:
        players, seats = self.match.players, [split.seat for split in review.splits]
        first = min(
            seats,
            key=lambda n: (players[n].name != self.navigator.profile, not players[n].is_person),
        )
        if len(seats) > 1:
            names = {seat: f"{players[seat].name}'s review" for seat in seats}
            self._whose = leaves.Whose(Rect(), "", names, first, partial(self._show, review))
            self._whose.description, self._whose.draw_player = "Whose review", self._draw_player
            self.add(self._whose)
        self._show(review, first)

    def _show(self, review: Review, seat: int) -> None:
        self.remove(*self.cards, *filter(None, [self.graph]))
        split = next(split for split in review.splits if split.seat == seat)
        self.account = account = Account(self.match, review, split, self.navigator.profile)
        self.graph = self.add(Graph(account, self._open_at))
        self._drawing = self.motion.tween(0, 1, DRAWING_TIME)
        self.cards = [
            self.add(CostCard(slip, review.scale, partial(self._open_at, slip.verdict.step)))
            for slip in account.slips
        ]
        estimates = [] if review.exact else ["the values are estimates"]
        self.bar.subtitle = " · ".join([self.match.game.title, account.name, *estimates])
        self.leaves.page = 0
        self.arrange(self.app.layout)
        self.app.announce(f"{account.heading} {account.words}")

    def arrange(self, layout: Layout) -> None:
        self._at = at = places(layout, bool(self.account and self.account.notes))
        self._rematch.rect, self._replay.rect = at.rematch, at.replay
        self._rematch.style, self._replay.style = (PRIMARY, QUIET)[:: -1 if layout.compact else 1]
        self._rematch.size = self._replay.size = None if layout.compact else 24
        self.leaves.place(at.turner)
        page, self.leaves.count = self.leaves.page, len(self.cards) + 1 if layout.compact else 1
        self.leaves.page = page
        for card, area in zip(self.cards, across(at.cards, COSTLIEST, CARD_GAP), strict=False):
            card.rect, card.visible = area, not layout.compact
        if self._whose:
            self._whose.rect = at.whose
        if self.graph:
            self.graph.place(at.graph)
        self._follow_leaf()

    @property
    def slip(self) -> Slip | None:
        """The tricky move that a compact review has turned to."""
        page = self.leaves.page
        return self.account.slips[page - 1] if self.account and page else None

    def _turned(self, _: int) -> None:
        self._follow_leaf()
        self.app.announce(self.describe())

    def _follow_leaf(self) -> None:
        self._replay.label = "Try it again" if self.slip else "Replay"
        if self.graph:
            self.graph.lit = self.slip.rank if self.slip else None

    def _open_leaf(self) -> None:
        if self.slip is None:
            self.navigator.watch(self.match.record())
        elif watch := self._open_at(self.slip.verdict.step):
            watch.try_out()

    def _open_at(self, step: int) -> Watch | None:
        self.navigator.watch(self.match.record())
        if not isinstance(watch := self.app.scene, Watch):
            return None
        watch.jump(step)
        return watch

    def on_input(self) -> None:
        self.motion.skip()

    def point_at(self, point: Point | None) -> bool:
        changed = super().point_at(point)
        if point and self.graph and self.graph.hovered:
            self.graph.point_at(point[0])
            return True
        return changed

    def describe(self) -> str:
        if self.slip:
            return f"{self.slip.describe()} {self.slip.verdict.reason}"
        if self.account:
            return self.account.describe()
        return " ".join(self._owl_says()[1:])

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        canvas.panel(self._at.result)
        if canvas.layout.compact:
            self._draw_compact(canvas)
        else:
            self._draw_wide(canvas)

    def _draw_compact(self, canvas: Canvas) -> None:
        at, account = self._at, self.account
        if account is None:
            self._draw_progress(canvas, at.result)
            canvas.card(at.cards)
            pose, heading, words = self._owl_says()
            leaves.draw_owl(canvas, at.cards.inflate(-20, -30), heading, words, pose)
            return
        if self._whose is None:
            self._draw_player(canvas, at.whose)
        if self.slip:
            leaves.draw_slip(canvas, at.cards, account, self.slip)
        elif canvas.layout.upright and not self.cards:
            leaves.draw_summary(canvas, at.cards.union(at.turner), account)
        else:
            leaves.draw_summary(canvas, at.cards, account)

    def _draw_player(self, canvas: Canvas, area: Rect) -> None:
        assert self.account is not None
        leaves.draw_player(canvas, area, self.account, self._looks[self.account.split.seat])

    def _draw_wide(self, canvas: Canvas) -> None:
        at, account, match = self._at, self.account, self.match
        seat, result = account.split.seat if account else 0, at.result.inflate(-28, -20)
        result.height -= 48 * bool(self._whose)
        picture = self.picture or self._looks[match.ranking[0]]
        panels.draw_result(canvas, result, match, seat, picture)
        if account is None:
            canvas.panel(area := at.graph.union(at.cards))
            self._draw_progress(canvas, area)
        else:
            panels.draw_parts(canvas, at.parts, account)
            panels.draw_notes(canvas, at.notes, account.notes)
            if spare := across(at.cards, COSTLIEST, CARD_GAP)[len(self.cards) :]:
                words = "No other costly move" if self.cards else "Not one costly move!"
                panels.draw_spare_room(canvas, spare[0].union(spare[-1]), words)
        pose, heading, words = self._owl_says()
        bubble = at.bubble
        canvas.bubble(bubble, (938, bubble.bottom + 22))
        left, width = bubble.left + 22, bubble.width - 44
        canvas.text(heading, (left, bubble.top + 30), 24, INK, HEADING, width=width)
        canvas.paragraph(words, (left, bubble.top + 50, width, bubble.height - 58), 20, INK)
        canvas.box((882, 664, 112, 32), "#8A5240", 6, lower="#6B3E36")
        canvas.box((872, 654, 132, 14), "#DCA06A", 6)
        canvas.art(pose, (938, 658), 1.0)

    def _draw_progress(self, canvas: Canvas, area: Rect) -> None:
        if self._request.fault:
            return
        report, (x, y), width = self._reviewer.thinker.progress, area.center, area.width - 48
        task = report.task if report else "Going through the moves"
        size = canvas.layout.smallest_text + 6
        canvas.text(task, (x, y - 18), size, LILAC, align="centre", width=width)
        width = min(400, width)
        canvas.bar((x - width / 2, y + 10, width, 18), report.fraction if report else 0)

    def _owl_says(self) -> tuple[Art, str, str]:
        if fault := self._request.fault:
            return OWL, "Oh dear!", fault
        if self.account is None:
            return OWL, "One moment...", "I am checking every move."
        if verdict := self._pointed_at():
            right = verdict.loss < self.account.scale.slip
            name = self.match.players[verdict.seat].name
            heading = "A good move" if right else f"Better: {verdict.better}"
            words = f"{name} chose to {verdict.played}. " if right else ""
            return OWL_POINTING, heading, words + verdict.reason
        words = f"{self.account.words}\nPick any move to try it again."
        return OWL_SMILING, self.account.heading, words

    def _pointed_at(self) -> Verdict | None:
        chosen = self.hovered if self.hovered in (self.graph, *self.cards) else None
        match chosen or self.focus:
            case CostCard() as card:
                return card.verdict
            case Graph() as graph:
                return graph.pointed_at
        return None
