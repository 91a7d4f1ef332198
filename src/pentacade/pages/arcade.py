"""The arcade: who is playing, and how one page leads to another.

Only the lobby is imported at once. Games and other pages wait until they are opened.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial, wraps
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec

from pentacade import catalog
from pentacade.core.errors import PentacadeError
from pentacade.core.people import CURRENT
from pentacade.core.players import Player, tidy_name, without_bot_files
from pentacade.kit.app import App
from pentacade.kit.pictures import Art
from pentacade.kit.platform import Platform
from pentacade.kit.preferences import Preferences
from pentacade.kit.scene import Scene
from pentacade.pages.lobby.page import Lobby
from pentacade.pages.navigator import Navigator, Place
from pentacade.pages.parts.fetching import once_fetched
from pentacade.pages.saver import Saver
from pentacade.storage import Store

if TYPE_CHECKING:
    from pentacade.career.codes import Challenge
    from pentacade.core.game import Game
    from pentacade.core.match import AnyMatch
    from pentacade.core.options import Options
    from pentacade.core.record import Record
    from pentacade.core.saves import Save
    from pentacade.pages.reviewer import Reviewer
    from pentacade.rooms.links import Link

PREFERENCES = "preferences"  # The key under which the store remembers them.
FIRST_PROFILE = "Player 1"
RESULTS_MODULES = "storage.outings", "pages.reviewer", "pages.results.page"

P = ParamSpec("P")


def new_record(game: Game, options: Options, players: Sequence[Player], seed: int | None) -> Record:
    """Return the record of a game that has yet to begin, or raise `BadOption`."""
    from pentacade.core.draws import new_seed
    from pentacade.core.match import Match
    from pentacade.core.record import Record
    from pentacade.core.table_game import TableGame

    if isinstance(game, TableGame):
        return Match.new(game, options, players, seed).record()
    settled = game.settle(options)
    return Record(
        game.id, settled, game.seat(settled, players), new_seed() if seed is None else seed
    )


def _page_at(place: Place) -> Callable[[Navigator], Scene]:
    match place:
        case Place.PROFILES:
            from pentacade.pages.people.picker import Profiles

            return Profiles
        case Place.ROOMS:
            from pentacade.pages.rooms.together import Together

            return Together
        case Place.CHALLENGES:
            from pentacade.pages.challenges import ChallengePage

            return ChallengePage
        case Place.CUP:
            from pentacade.pages.cup.page import open_cup

            return open_cup
        case Place.CUP_FOR_A_ROOM:
            from pentacade.pages.cup.making import Making

            return Making
        case Place.PRACTICE:
            from pentacade.pages.practice.page import PracticePage

            return PracticePage
        case Place.RECORDS:
            from pentacade.pages.records.page import RecordsPage

            return RecordsPage
        case Place.SETTINGS:
            from pentacade.pages.settings.page import Settings

            return Settings
        case Place.BACKUPS:
            from pentacade.pages.settings.backups import Backups

            return Backups


def _needing_screens(
    way: Callable[Concatenate[Arcade, P], None],
) -> Callable[Concatenate[Arcade, P], None]:
    """Make a way out of the lobby wait for the games' screens, which a browser gets later."""

    @wraps(way)
    def patient(arcade: Arcade, /, *given: P.args, **named: P.kwargs) -> None:
        once_fetched(arcade.app, "screens", partial(way, arcade, *given, **named))

    return patient


class Arcade:
    """The `Navigator` that every page is given. It opens on the lobby."""

    def __init__(self, store: Store, platform: Platform) -> None:
        self.store = store
        self.on_rematch: Callable[[], object] | None = None
        self.challenge_seeds: set[int] = set()  # A set-up page may lie between one and its game.
        self.profile = store.recall(CURRENT) or FIRST_PROFILE
        store.roster.on_change = self._follow_profile
        self.app = App(platform, Preferences.from_text(store.recall(PREFERENCES) or ""), self._keep)
        self.app.open_file, self.app.dress = self._open_file, store.dressed
        self.app.background.append(Saver(store))
        self._lobby = Lobby(self)
        self.app.push(self._lobby)

    def _keep(self, preferences: Preferences) -> None:
        self.store.remember(PREFERENCES, preferences.to_text())

    @cached_property
    def reviewer(self) -> Reviewer:
        from pentacade.pages.reviewer import Reviewer

        reviewer = Reviewer(self.store, self.app.platform.thinker())
        self.app.background.append(reviewer)
        return reviewer

    def switch_profile(self, name: str) -> None:
        self.profile = self.store.person(tidy_name(name) or FIRST_PROFILE).name
        self.store.add_profile(self.profile)
        self.store.remember(CURRENT, self.profile)

    def _follow_profile(self, old: str, new: str | None) -> None:
        if old.casefold() == self.profile.casefold():
            self.profile = (
                new or self.store.roster.current or next(iter(self.store.profiles()), FIRST_PROFILE)
            )

    def back(self) -> None:
        if self.app.scene is not self._lobby:
            self.app.restack(self.app.scenes[:-1])

    def lobby(self) -> None:
        self.app.restack([self._lobby])

    @_needing_screens
    def open(self, place: Place) -> None:
        self.app.push(_page_at(place)(self))

    @_needing_screens
    def how_to(self, game: Game, play: Callable[[], object] | None = None) -> None:
        from pentacade.pages.how_to import HowTo

        self.app.push(HowTo(self, game, play))

    def review(
        self, match: AnyMatch, picture: Art | None = None, saved_id: int | None = None
    ) -> None:
        from pentacade.career.challenges import note_sighting
        from pentacade.pages.review.page import ReviewPage

        note_sighting(self.store, match.record(), self.profile)
        self.app.push(ReviewPage(self, match, picture, saved_id))

    def open_room(
        self,
        game: Game,
        options: Options,
        seed: int | None,
        ghost: str = "",
        players: Sequence[Player] = (),
    ) -> None:
        from pentacade.pages.rooms.opening import NewRoom

        self.app.push(NewRoom(self, game, options, seed, ghost, players))

    def open_cup_room(self, games: Sequence[Game], gentle: bool) -> None:
        from pentacade.pages.rooms.opening import NewCupRoom
        from pentacade.rooms.cup import cup_setup

        with self._mistakes_shown():
            self.app.push(NewCupRoom(self, cup_setup([game.id for game in games], gentle)))

    @_needing_screens
    def join(self, link: Link, watch: bool | None = None) -> None:
        from pentacade.pages.rooms.together import follow_link

        follow_link(self, link, watch)

    @_needing_screens
    def set_up(self, game: Game, options: Options | None = None, seed: int | None = None) -> None:
        from pentacade.pages import game_scenes
        from pentacade.pages.game_host import GameHost
        from pentacade.pages.setup.page import SetUp

        with self._mistakes_shown():
            given, own = options or {}, game_scenes.own_set_up(game)
            page = own(GameHost(self, game), given, seed) if own else SetUp(self, game, given, seed)
            self.app.restack([self._lobby, page])

    @_needing_screens
    def open_stage(self, link: str) -> None:
        """Show the stage that a link carries, or what is wrong with the link."""
        from pentacade.pages.game_host import GameHost

        game = catalog.find("ninja")
        self.set_up(game)
        game.module("scene").open_link(GameHost(self, game), link)

    def play(
        self, game: Game, options: Options, players: Sequence[Player], seed: int | None = None
    ) -> None:
        with self._mistakes_shown():
            record = new_record(game, options, players, seed)
            self._hand_controls_to(record.players)
            self._start(record, self.store.save(), challenge=seed in self.challenge_seeds)

    def play_over(
        self,
        game: Game,
        options: Options,
        players: Sequence[Player],
        seed: int,
        saved_id: int | None,
        on_end: Callable[[Record, int | None], object],
    ) -> None:
        below, save = self.app.scenes, self.store.save(saved_id)

        def come_back(record: Record) -> None:
            on_end(record, save.id)
            self.app.restack(below)

        with self._mistakes_shown():
            if saved_id is None:
                record = new_record(game, options, players, seed)
            else:
                record = self.store.record(saved_id)
            self._hand_controls_to(record.players)
            self._start(record, save, on_end=come_back)

    def _hand_controls_to(self, players: Sequence[Player]) -> None:
        people = [player.name for player in players if player.has_profile]
        if people and self.profile not in people:
            self.switch_profile(people[0])

    @_needing_screens
    def play_challenge(self, challenge: Challenge) -> None:
        from pentacade.career.challenges import unfinished_attempt

        game, options, seed = challenge.game, challenge.options, challenge.seed
        self.challenge_seeds.add(seed)
        if (saved_id := unfinished_attempt(self.store, challenge, self.profile)) is not None:
            self.resume(saved_id)
        elif not game.seats(options)[0].person:
            self.set_up(game, options, seed)
        else:
            self.play(game, options, [Player(self.profile)], seed)

    @_needing_screens
    def resume(self, saved_id: int) -> None:
        with self._mistakes_shown():
            # In this order, a move that another copy makes in between cannot be overwritten.
            save = self.store.save(saved_id)
            self._start(self.store.record(saved_id), save)

    def watch(self, record: Record) -> None:
        with self._mistakes_shown():
            self._start(_without_bot_files(record), watching=True)

    def try_out(self, record: Record) -> None:
        with self._mistakes_shown():
            self._start(_without_bot_files(record))

    def _start(self, record: Record, save: Save | None = None, **how: Any) -> None:
        """Open a game's screen. `how` holds the other fields of a `Start`."""
        from pentacade.career.challenges import note_sighting
        from pentacade.career.ribbons import book_of
        from pentacade.core.draws import new_seed
        from pentacade.core.table_game import TableGame
        from pentacade.kit.host import Start
        from pentacade.pages import game_scenes
        from pentacade.pages.game_host import GameHost

        start = Start(record, save, **how)
        game = catalog.game_of(start.record)
        record = game.complete(start.record)
        if record.seed is None:
            record = replace(record, seed=new_seed())
        elif start.save is None:
            note_sighting(self.store, record, self.profile)
        below = [self._lobby] if start.save and not start.on_end else self.app.scenes
        host = GameHost(self, game, start.save, depth=len(below))
        self.app.restack([*below, game_scenes.open_scene(host, replace(start, record=record))])
        if isinstance(game, TableGame) and self.app.platform.installed:  # A browser imports slowly.
            for module in RESULTS_MODULES:
                self.app.frames.in_spare_time(partial(import_module, f"pentacade.{module}"))
            self.app.frames.in_spare_time(partial(book_of, game.id))

    @_needing_screens
    def _open_file(self, path: Path) -> None:
        from pentacade.pages.dropped_files import open_dropped

        with self._mistakes_shown():
            open_dropped(self, path)

    @contextmanager
    def _mistakes_shown(self) -> Iterator[None]:
        try:
            yield
        except PentacadeError as error:
            self.app.play("refuse")
            self.app.toast(str(error))


def _without_bot_files(record: Record) -> Record:
    return replace(record, players=without_bot_files(record.players))
