"""The review page: was it luck, or was it me?"""

from functools import partial

from pentacade.core.match import AnyMatch
from pentacade.core.review import Review, Verdict
from pentacade.core.voices import Saying, say
from pentacade.kit.canvas import OWL, OWL_POINTING, OWL_SMILING, Canvas
from pentacade.kit.layout import Layout, across
from pentacade.kit.pictures import Art
from pentacade.kit.scene import Scene
from pentacade.kit.table.saying import draw_saying
from pentacade.kit.table.watch import Watch, playable
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LILAC, Point, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, SECONDARY, Button, TopBar
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.rematch import rematch_button
from pentacade.pages.review import leaves, lesson, panels
from pentacade.pages.review.account import COSTLIEST, Account, Moment
from pentacade.pages.review.graph import Graph
from pentacade.pages.review.layout import places
from pentacade.pages.review.panels import MomentCard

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
        self.cards: list[MomentCard] = []
        self._whose: leaves.Whose | None = None
        game = match.game
        self.bar = TopBar(self, "Game review", game.title, game.accent, on_back=self._back)
        self.leaves = leaves.Leaves(self, self._turned)
        self._rematch = self.add(rematch_button(Rect(), navigator, match, 24))
        self._replay = self.add(Button(Rect(), "", self._open_leaf, icon="undo", shortcut="V"))
        self._close = self.add(Button(Rect(), "The whole game", self._back, icon="chart"))
        self._table = self.add(Button(Rect(), "See it on the table", self._open_table, icon="play"))
        self._table.style = SECONDARY
        self._close.size = self._table.size = 22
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
        player, reader = self.match.players[seat], self.navigator.profile
        voice = self.navigator.store.person(player.name if player.is_person else reader).voice
        self.account = account = Account(self.match, review, split, reader, voice)
        self.graph = self.add(Graph(account, self._open_at))
        self._drawing = self.motion.tween(0, 1, DRAWING_TIME)
        self.cards = [
            self.add(MomentCard(moment, voice, partial(self._turn_to, moment.rank)))
            for moment in account.moments
        ]
        estimates = [] if review.exact else ["the values are estimates"]
        self.bar.subtitle = " · ".join([self.match.game.title, account.name, *estimates])
        self.leaves.page, self.leaves.tricky = 0, len(account.slips)
        self.arrange(self.app.layout)
        self.app.announce(f"{account.heading} {account.story}")

    def arrange(self, layout: Layout) -> None:
        self._at = at = places(layout, bool(self.account and self.account.notes))
        self._rematch.rect, self._replay.rect = at.rematch, at.replay
        self._close.rect, self._table.rect = at.close, at.table
        self._rematch.size = self._replay.size = None if layout.compact else 24
        self.leaves.place(at.turner)
        self.leaves.count = len(self.cards) + 1
        for widget in (self.leaves, self.leaves.back, self.leaves.onward):
            widget.visible &= layout.compact
        areas = *across(at.cards, COSTLIEST, CARD_GAP), at.chip
        for card, area in zip(self.cards, areas, strict=False):
            card.rect, card.is_chip = area, area is at.chip
        if self._whose:
            self._whose.rect = at.whose
        if self.graph:
            self.graph.place(at.graph)
        self._follow_leaf()

    @property
    def moment(self) -> Moment | None:
        """The move that a compact review has turned to, or whose card a wide one has opened."""
        page = self.leaves.page
        return self.account.moments[page - 1] if self.account and page else None

    def _turn_to(self, page: int) -> None:
        self.leaves.page = page
        self._turned(page)
        self.focus = self._replay

    def _turned(self, _: int) -> None:
        self._follow_leaf()
        self.app.announce(self.describe())

    def _follow_leaf(self) -> None:
        moment, compact = self.moment, self.app.layout.compact
        covered = moment is not None and not compact
        self._replay.label = "Try again" if moment else "Replay"
        self._rematch.style, self._replay.style = (PRIMARY, QUIET)[
            :: -1 if compact or moment else 1
        ]
        self._close.visible = self._table.visible = covered
        for card in self.cards:
            card.visible = not (compact or (card.is_chip and covered))
        if self.graph:
            self.graph.lit, self.graph.visible = moment.rank if moment else None, not covered
        self.redraw()

    def _back(self) -> None:
        if self._close.visible:
            self._turn_to(0)
        else:
            self.navigator.back()

    def _open_leaf(self) -> None:
        if self.moment is None:
            self.navigator.watch(self.match.record())
        else:
            self.navigator.try_out(playable(self.match, self.moment.verdict.step).record())

    def _open_table(self) -> None:
        if self.moment:
            self._open_at(self.moment.verdict.step)

    def _open_at(self, step: int) -> None:
        self.navigator.watch(self.match.record())
        if isinstance(watch := self.app.scene, Watch):
            watch.pause_before(step)

    def on_input(self) -> None:
        self.motion.skip()

    def point_at(self, point: Point | None) -> bool:
        changed = super().point_at(point)
        if point and self.graph and self.graph.hovered:
            self.graph.point_at(point[0])
            return True
        return changed

    def describe(self) -> str:
        if self.account and self.moment:
            return f"{self.moment.describe()} {self.account.reason(self.moment.verdict)}"
        if self.account:
            return self.account.describe()
        return " ".join(map(str, self._owl_says()[1:]))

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
        if self.moment:
            leaves.draw_moment(canvas, at.cards, account, self.moment)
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
            if self.moment:
                lesson.draw_side_by_side(canvas, at.lesson, account, self.moment)
            else:
                panels.draw_parts(canvas, at.parts, account)
                panels.draw_notes(canvas, at.notes, account.notes)
            if spare := across(at.cards, COSTLIEST, CARD_GAP)[len(self.cards) :]:
                panels.draw_spare_room(canvas, spare[0].union(spare[-1]), account.clean_sheet)
        pose, heading, words = self._owl_says()
        bubble = at.bubble
        canvas.bubble(bubble, (938, bubble.bottom + 22))
        left, width = bubble.left + 22, bubble.width - 44
        canvas.text(heading, (left, bubble.top + 30), 24, INK, HEADING, width=width)
        draw_saying(canvas, words, (left, bubble.top + 50, width, bubble.height - 58), 20, INK)
        canvas.box((882, 664, 112, 32), "#8A5240", 6, lower="#6B3E36")
        canvas.box((872, 654, 132, 14), "#DCA06A", 6)
        canvas.art(pose, (938, 658), 1.0)
        if account:
            canvas.text(account.tally, (1143, 509), 18, CREAM, BOLD, align="centre", width=226)

    def _draw_progress(self, canvas: Canvas, area: Rect) -> None:
        if self._request.fault:
            return
        report, (x, y), width = self._reviewer.thinker.progress, area.center, area.width - 48
        task = report.task if report else "Going through the moves"
        size = canvas.layout.smallest_text + 6
        canvas.text(task, (x, y - 18), size, LILAC, align="centre", width=width)
        width = min(400, width)
        canvas.bar((x - width / 2, y + 10, width, 18), report.fraction if report else 0)

    def _owl_says(self) -> tuple[Art, str, Saying]:
        if fault := self._request.fault:
            return OWL, "Oh dear!", say(fault)
        if (account := self.account) is None:
            return OWL, "One moment...", say("I am checking every move.")
        if (verdict := self._pointed_at()) is None:
            return OWL_SMILING, account.heading, account.story
        if verdict.habit:
            return OWL_POINTING, f"Better: {verdict.better}", account.reason(verdict)
        name = self.match.players[verdict.seat].name
        chose = "" if self.moment else f"{name} chose to {verdict.played}. "
        heading = "Well spotted!" if verdict.trap else "A good move"
        return OWL_POINTING, heading, say(chose, account.reason(verdict))

    def _pointed_at(self) -> Verdict | None:
        if self.moment:
            return self.moment.verdict
        chosen = self.hovered if self.hovered in (self.graph, *self.cards) else None
        match chosen or self.focus:
            case MomentCard() as card:
                return card.verdict
            case Graph() as graph:
                return graph.pointed_at
        return None
