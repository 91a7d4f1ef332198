"""Today's challenges, and the place to type a friend's game code."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pentacade import catalog
from pentacade.career.challenges import Attempt, first_attempts, unfinished_attempt
from pentacade.career.codes import Challenge, daily, read_code
from pentacade.core.errors import BadOption
from pentacade.kit.canvas import Canvas
from pentacade.kit.scene import Scene
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import BOLD, CREAM, HEADING, LANTERN, LILAC, MINT, Rect
from pentacade.kit.widgets import PRIMARY, Button, Style, TopBar
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.stall import draw_stall

CARDS, CODES = Rect(24, 92, 1232, 456), Rect(24, 566, 1232, 130)
GAP = 14
ATTEMPTS_SHOWN = 4
CODE_LENGTH = 40  # characters


class ChallengePage(Scene):
    """Everyone who plays a challenge meets the same luck, so their first attempts compare."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator = navigator
        today = date.today()
        subtitle = f"{today:%A} {today.day} {today:%B} · the same luck for everyone"
        TopBar(self, "Daily challenge", subtitle, MINT, on_back=navigator.back)
        self.dailies = [daily(game, today) for game in catalog.GAMES]
        self.attempts = [first_attempts(navigator.store, challenge) for challenge in self.dailies]
        width = (CARDS.width + GAP) / len(self.dailies)
        self.cards = [
            Rect(CARDS.left + place * width, CARDS.top, width - GAP, CARDS.height)
            for place in range(len(self.dailies))
        ]
        for place, challenge in enumerate(self.dailies):
            button = self.add(self._play_button(place, challenge))
            self.focus = self.focus or button
        area = Rect(CODES.left + 24, CODES.top + 54, 380, 56)
        self.field = self.add(
            TextField(
                area,
                "",
                self._read,
                placeholder="Type a code",
                limit=CODE_LENGTH,
                on_submit=self._play_code,
            )
        )
        area = Rect(area.right + 20, area.top, 170, area.height)
        self.add(Button(area, "Play", self._play_code, style=PRIMARY, icon="play"))
        self.about_code = ""
        self._read("")

    def _play_button(self, place: int, challenge: Challenge) -> Button:
        card, profile = self.cards[place], self.navigator.profile
        if unfinished_attempt(self.navigator.store, challenge, profile) is not None:
            label = "Continue"
        else:
            label = "Play again" if self._has_played(self.attempts[place]) else "Play"
        area = card.left + 16, card.bottom - 76, card.width - 32, 60
        play, style = (
            partial(self.navigator.play_challenge, challenge),
            Style(challenge.game.accent),
        )
        return Button(area, label, play, style=style, shortcut=str(place + 1))

    def _has_played(self, attempts: Sequence[Attempt]) -> bool:
        return self.navigator.profile.casefold() in {a.player.casefold() for a in attempts}

    def _read(self, text: str) -> None:
        try:
            challenge = read_code(text)
        except BadOption:
            self.about_code = (
                "Every results page shows a code. Type it on any computer to meet the same "
                "dice, cards or secret, and compare how you did."
            )
            return
        game, attempts = challenge.game, first_attempts(self.navigator.store, challenge)
        results = " · ".join(f"{attempt.player} {attempt.result}" for attempt in attempts)
        self.about_code = (
            f"{game.title}, {game.ruleset(challenge.options)}\n"
            f"{results or 'Nobody has finished it on this computer yet.'}"
        )

    def _play_code(self) -> None:
        try:
            self.navigator.play_challenge(read_code(self.field.text))
        except BadOption as refusal:
            self.app.play("refuse")
            self.about_code = str(refusal)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        for card, challenge, attempts in zip(self.cards, self.dailies, self.attempts, strict=True):
            canvas.panel(card)
            canvas.glow((card.centerx, card.top + 120), 120, challenge.game.accent, 0.35)
            draw_stall(canvas, challenge.game, (card.centerx, card.top + 226), 0.56)
            at, room = (card.centerx, card.top + 250), card.width - 24
            canvas.text(
                challenge.game.title,
                at,
                24,
                challenge.game.accent,
                HEADING,
                align="centre",
                width=room,
            )
            _draw_attempts(
                canvas, Rect(card.left + 16, card.top + 272, card.width - 32, 100), attempts
            )
        canvas.panel(CODES)
        canvas.text("Play a friend's game", (CODES.left + 24, CODES.top + 30), 22, font=HEADING)
        area = CODES.left + 630, CODES.top + 12, CODES.width - 654, CODES.height - 24
        canvas.paragraph(self.about_code, area, 20, valign="middle")


def _draw_attempts(canvas: Canvas, area: Rect, attempts: Sequence[Attempt]) -> None:
    canvas.well(area)
    if not attempts:
        canvas.text("Be the first today!", area.center, 18, LILAC, align="centre", width=area.width)
    for place, attempt in enumerate(attempts[:ATTEMPTS_SHOWN]):
        y, colour = area.top + 16 + 23 * place, CREAM if place else LANTERN
        result = canvas.text(attempt.result, (area.right - 10, y), 18, colour, BOLD, align="right")
        canvas.text(
            attempt.player, (area.left + 10, y), 18, colour, width=result.left - area.left - 18
        )
