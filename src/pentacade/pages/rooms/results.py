"""The results page of a game that was played in a room."""

from copy import copy
from dataclasses import replace

from pentacade.kit.pictures import Art
from pentacade.pages.results.page import Results
from pentacade.pages.rooms.menus import Reactions
from pentacade.pages.rooms.visit import Visit
from pentacade.rooms.client import Feed


class RoomResults(Results):
    """The rematch is the host's to call, and takes everyone along."""

    def __init__(self, visit: Visit, feed: Feed, picture: Art | None) -> None:
        assert feed.whole is not None
        match = copy(feed.whole)
        match.players = tuple(  # A record holds no faces.
            replace(kept, face=dealt.face, colour=dealt.colour)
            for kept, dealt in zip(match.players, feed.dealt.players, strict=True)
        )
        self._visit = visit
        super().__init__(visit.navigator, match, picture, feed.saved_id)
        if visit.client.me:
            self._new_game.label, self._new_game.icon = "React", "speech"
            self._new_game.on_press = lambda: self.app.push(Reactions(visit))
        else:
            self._new_game.label, self._new_game.on_press = "Lobby", visit.navigator.lobby
        self.update(0)

    def _recommend(self) -> None:
        """A level for next time is not one guest's to choose."""

    def update(self, seconds: float) -> None:
        visit, again = self._visit, self._again
        if visit.client.is_host and not visit.setup.challenge:
            offer = "Rematch", "play", visit.start
        else:
            offer = "Scores" if visit.setup.challenge else "Room", "people", visit.navigator.back
        if (again.label, again.icon) != offer[:2]:
            self.redraw()
        again.label, again.icon, again.on_press = offer
