"""A room as its pages see it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pentacade import catalog
from pentacade.core.game import Game
from pentacade.kit.faces import Look
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.question import Question
from pentacade.rooms import messages
from pentacade.rooms.client import RoomClient
from pentacade.rooms.messages import Member, Phase, Standing


class Ways(NamedTuple):
    """What leads from one of a room's pages to another."""

    room: Callable[[], None]
    game: Callable[[], None]
    scores: Callable[[], None]
    results: Callable[[], None]
    give_up_turn: Callable[[], None]
    give_up_seat: Callable[[], None]
    close: Callable[[], None]


class Visit:
    """One device in a room that has let it in."""

    def __init__(self, navigator: Navigator, client: RoomClient, ways: Ways) -> None:
        self.navigator, self.app, self.client, self.ways = navigator, navigator.app, client, ways

    # How it stands

    @property
    def setup(self) -> messages.Setup:
        assert self.client.setup is not None
        return self.client.setup

    @property
    def game(self) -> Game:
        return catalog.find(self.setup.game)

    @property
    def state(self) -> messages.RoomState:
        assert self.client.state is not None
        return self.client.state

    @property
    def news(self) -> object:
        """Something that is different whenever a page should look again."""
        client, feed = self.client, self.client.feed
        return self.state, client.scoreboard, client.cup, feed and feed.saved_id, self.has_results

    @property
    def playing(self) -> bool:
        return self.state.phase is Phase.PLAYING

    @property
    def seated(self) -> bool:
        return self.client.me is not None and self.client.me.seated

    @property
    def host_name(self) -> str:
        host = self.state.member(self.state.host)
        return host.player.name if host and host.seated else "the host"

    @property
    def looks(self) -> dict[int, Look]:
        """Each seated member's face and colour."""
        members = self.state.seated
        looks = self.app.looks([member.player for member in members])
        return {member.id: look for member, look in zip(members, looks, strict=True)}

    @property
    def standings(self) -> tuple[Standing, ...]:
        return self.client.standings

    def is_me(self, member: int) -> bool:
        return self.client.me is not None and self.client.me.id == member

    @property
    def has_game(self) -> bool:
        return self.client.has_game

    @property
    def has_results(self) -> bool:
        return self.client.feed is not None and self.client.feed.whole is not None

    def can_hand_over(self, member: Member) -> bool:
        is_host_at_table = self.client.is_host and self.playing and not self.setup.challenge
        return is_host_at_table and member.seated and member.away and not member.stood_in_for

    # The host's powers

    def start(self) -> None:
        if self.client.is_host:
            self.client.send(messages.Start(self.state.round))
        else:
            self.app.toast(f"Only {self.host_name} can start the next game.")

    def ask_to_end(self) -> None:
        end = partial(self.client.send, messages.End(self.state.round))
        words = "Nobody can play on, and a game that is not finished goes into no history."
        self.app.push(Question(self.app, "End it for everyone?", words, "Play on", "End it", end))
