"""Today's challenges, and the place to type a friend's game code."""

from datetime import date, timedelta
from functools import partial

from pentacade import catalog
from pentacade.career.challenges import daily_streak, first_attempts, played_daily
from pentacade.career.codes import daily, read_code
from pentacade.core.errors import BadOption
from pentacade.core.people import Person
from pentacade.core.words import beside, plural
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout, across
from pentacade.kit.scene import Scene
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import BOLD, CORAL, HEADING, INK, LANTERN, LILAC, MINT, PLUM, Rect
from pentacade.kit.widgets import PRIMARY, Button, TopBar
from pentacade.pages.challenges.daily import DailyCard
from pentacade.pages.challenges.layout import places
from pentacade.pages.navigator import Navigator, Place

CODE_LENGTH = 40  # characters
ATTEMPTS_NAMED = 2
WEEK = 7


class ChallengePage(Scene):
    """Everyone who plays a challenge meets the same luck, so their first attempts compare."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator = navigator
        self._bar = TopBar(self, "Daily challenge", accent=MINT, on_back=navigator.back)
        self._bar.add("Switch player", "person", partial(navigator.open, Place.PROFILES), "N", 220)
        self.cards: list[DailyCard] = []
        self.field = self.add(
            TextField(
                Rect(),
                "",
                self._read,
                placeholder="Type a code",
                limit=CODE_LENGTH,
                on_submit=self._play_code,
            )
        )
        self._play = self.add(Button(Rect(), "Play", self._play_code, style=PRIMARY))
        self._play.description = "Play this code"
        self.about_code = ""
        self._read("")
        self._look_up()

    def _house(self) -> tuple[str, list[Person]]:
        return self.navigator.profile, self.navigator.store.roster.everyone()

    def _look_up(self) -> None:
        """Only a first attempt is ranked, so the page says whose it will be."""
        today, store, name = date.today(), self.navigator.store, self.navigator.profile
        self._shown = self._house()
        day = f"{today:%A} {today.day} {today:%B}"
        self._bar.subtitle = f"For {name} · {day} · the same luck for everyone"
        self.remove(self.field, self._play, *(part for card in self.cards for part in card.widgets))
        self.cards = [
            DailyCard(self, self.navigator, daily(game, today), str(number))
            for number, game in enumerate(catalog.GAMES, start=1)
        ]
        self.add(self.field)  # Tab comes to these after the cards.
        self.add(self._play)
        self.focus = self.cards[0].button
        self.streak = daily_streak(store, name, today)
        days = (today - timedelta(days=back) for back in reversed(range(WEEK)))
        self._week = {day: played_daily(store, name, day) for day in days}

    def on_show(self) -> None:
        if self._shown != self._house():
            self._look_up()
            self._read(self.field.text)
            self.arrange(self.app.layout)

    def arrange(self, layout: Layout) -> None:
        self._at = at = places(layout, len(self.cards))
        self.field.rect, self._play.rect = at.field, at.play
        for card, area in zip(self.cards, at.cards, strict=True):
            card.place(area)

    def _read(self, text: str) -> None:
        try:
            challenge = read_code(text)
        except BadOption:
            self.about_code = (
                "Every result has a code. Type it on any device to meet the same "
                "dice, cards or secret, and compare how you did."
            )
            return
        game, attempts = challenge.game, first_attempts(self.navigator.store, challenge)
        results = " · ".join(beside(a.player, a.result) for a in attempts[:ATTEMPTS_NAMED])
        self.about_code = (
            f"{game.title}, {game.ruleset(challenge.options)}\n"
            f"{results or 'Nobody has finished it here yet.'}"
        )
        self.app.announce(self.about_code)

    def _play_code(self) -> None:
        try:
            self.navigator.play_challenge(read_code(self.field.text))
        except BadOption as refusal:
            self.app.play("refuse")
            self.about_code = str(refusal)
            self.app.announce(self.about_code)

    @property
    def _about_streak(self) -> str:
        return f"{plural(self.streak, 'day')} in a row" if self.streak else "Your week"

    def describe(self) -> str:
        streak = [f"Your streak is {plural(self.streak, 'day')}."] * bool(self.streak)
        return " ".join([*streak, *(card.describe() for card in self.cards), self.about_code])

    def draw(self, canvas: Canvas) -> None:
        at, small = self._at, canvas.layout.smallest_text
        canvas.backdrop()
        for card in self.cards:
            card.draw(canvas)
        self._draw_streak(canvas, at.streak)
        canvas.panel(at.codes)
        canvas.text("Play a friend's game", at.heading.midleft, small + 4, font=HEADING)
        canvas.paragraph(self.about_code, at.about, small + 2, valign="middle")

    def _draw_streak(self, canvas: Canvas, area: Rect) -> None:
        small, room = canvas.layout.smallest_text, area.inflate(-20, 0)
        canvas.panel(area, min(22, area.height * 0.4))
        if canvas.layout.upright:
            words, week = across(room, (9, 11), 2)
        else:
            words = Rect(room.left, room.top + 14, room.width, room.height * 0.36)
            week = Rect(room.left, words.bottom, room.width, room.height * 0.42)
        flame = words.left + small * 0.8, words.centery
        canvas.icon("flame", flame, small * 1.7, CORAL if self.streak else LILAC)
        at, width = (words.left + small * 1.8, words.centery), words.width - small * 1.8
        canvas.text(self._about_streak, at, small + 4, font=HEADING, width=width)
        for (day, played), cell in zip(self._week.items(), across(week, WEEK, 2), strict=True):
            canvas.circle(cell.center, min(18, cell.width / 2), LANTERN if played else PLUM)
            if played:
                canvas.icon("ok", cell.center, small * 1.3, INK)
            else:
                canvas.text(f"{day:%a}"[0], cell.center, small, LILAC, BOLD, align="centre")
