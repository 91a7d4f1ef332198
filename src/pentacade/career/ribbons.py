"""Who has earned which ribbons, and how far they are up each ladder.

Nothing is stored: it all follows from the games, so it is right for games from any release or
backup, and after any change of name. Reading stops as soon as the answer is known.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache, lru_cache
from itertools import groupby, islice
from operator import itemgetter

from pentacade import catalog
from pentacade.career.codes import daily
from pentacade.career.cup.standings import Cup
from pentacade.core.errors import PentacadeError
from pentacade.core.game import Game
from pentacade.core.outing import Outing
from pentacade.core.players import Player
from pentacade.core.ribbons import Book, Ribbon, Rung, Test, computer_rung
from pentacade.core.table_game import TableGame
from pentacade.storage import Store

FAIR = "The fair"  # The title of the ribbons that belong to no one game.
FAIR_TERMS = "These are for taking part, with or without help."
SHORTEST_CUP = 3  # events


@dataclass
class Quest:
    """One person's way to one ribbon."""

    ribbon: Ribbon
    game: Game | None
    found: set[Hashable] = field(default_factory=set)
    earned: Outing | None = None
    """The game that earned it."""

    def token(self, outing: Outing) -> Hashable:
        """Return what a game that counts adds to this, or something false."""
        if self.game and self.game.id != outing.game:
            return None
        if not (self.ribbon.for_taking_part or _is_own_work(outing)):
            return None
        try:
            return self.ribbon.test(outing)
        except PentacadeError:  # Its record is damaged.
            return None

    def consider(self, outing: Outing) -> None:
        if token := self.token(outing):
            self.found.add(token)
            if len(self.found) >= self.ribbon.needs:
                self.earned = outing


@cache
def book_of(game_id: str) -> Book:
    """Load what a game offers. One that declares nothing still has a ladder of its levels."""
    game = catalog.find(game_id)
    try:
        book: Book = game.module("ribbons").BOOK
    except ModuleNotFoundError as error:
        if not str(error.name).endswith(".ribbons"):
            raise
        levels = game.computers.levels if isinstance(game, TableGame) else ()
        return Book(bool, "", (), [*map(computer_rung, levels)], "Win a game, without help.")
    return book


class Search:
    """Goes through a person's games for every ribbon: those of the whole fair, then each game's."""

    def __init__(self, store: Store, player: str) -> None:
        self.quests = _quests(store, player, catalog.GAMES)
        self.finished = False
        self._outings = _counting(store.outings.of(player))

    def go_on(self, games: int | None = None) -> None:
        """Look at some more games, or at all the rest."""
        outings = list(islice(self._outings, games))
        self.finished = len(outings) != games
        for quest in self.quests:
            for outing in outings:
                if quest.earned:
                    break
                quest.consider(outing)


def ribbons_of(store: Store, player: str) -> list[Quest]:
    """List every ribbon, earned or not."""
    search = Search(store, player)
    search.go_on()
    return search.quests


def earned_in(store: Store, saved_id: int, players: Sequence[Player]) -> list[tuple[str, Ribbon]]:
    """List the ribbons that a stored game was the first to earn, each with its person's name."""
    names = [player.name for player in players if player.has_profile]
    return [(name, ribbon) for name in names for ribbon in _new_ribbons(store, name, saved_id)]


def news_of(store: Store, saved_id: int, players: Sequence[Player]) -> list[str]:
    """Tell of each person's new ribbons in a sentence."""
    lines = []
    for name, pairs in groupby(earned_in(store, saved_id, players), key=itemgetter(0)):
        titles = [ribbon.title for _, ribbon in pairs]
        lines.append(f"New ribbon{'s' * bool(titles[1:])} for {name}: {', '.join(titles)}")
    return lines


def _new_ribbons(store: Store, player: str, saved_id: int) -> list[Ribbon]:
    latest = store.outings.find(player, saved_id)
    if latest is None or not book_of(latest.game).counts(latest):
        return []
    quests = _quests(store, player, [catalog.find(latest.game)])
    hopes = [(quest, token) for quest in quests if (token := quest.token(latest))]
    for outing in _counting(store.outings.of(player)):
        if outing.id == saved_id or not hopes:
            break
        for quest, _ in hopes:
            quest.consider(outing)
        hopes = [(q, token) for q, token in hopes if not q.earned and token not in q.found]
    return [quest.ribbon for quest, _ in hopes if len(quest.found) + 1 >= quest.ribbon.needs]


def ladder_of(store: Store, player: str, game: Game) -> list[tuple[Rung, int]]:
    """List a game's rungs from the bottom, each with the number of a person's wins over it."""
    wins = [o for o in _counting(store.outings.of(player, game.id)) if o.won and _is_own_work(o)]
    return [(rung, sum(map(rung.is_beaten, wins))) for rung in book_of(game.id).ladder]


def _counting(outings: Iterable[Outing]) -> Iterator[Outing]:
    return (outing for outing in outings if book_of(outing.game).counts(outing))


def _is_own_work(outing: Outing) -> bool:
    """Say whether it was played without help, and without knowing its luck."""
    if outing.helped or not outing.met_here:
        return not outing.helped
    game = catalog.find(outing.game)
    return not (isinstance(game, TableGame) and (outing.met_before or game.hides_luck))


def _quests(store: Store, player: str, games: Sequence[Game]) -> list[Quest]:
    return [
        *(Quest(ribbon, None) for ribbon in _fair_ribbons(_in_a_won_cup(store, player))),
        *(Quest(ribbon, game) for game in games for ribbon in book_of(game.id).ribbons),
    ]


def _in_a_won_cup(store: Store, player: str) -> Test:
    """Make a test for a game of a cup that the person won. Events with a turn given up are void."""
    plans = {
        (event.game, seed): plan
        for plan in store.cups()
        if player.casefold() in map(str.casefold, plan.people)
        for event in plan.events
        for seed in event.seeds
    }

    def test(outing: Outing) -> bool:
        if outing.seed is None or not (plan := plans.get((outing.game, outing.seed))):
            return False
        cup = Cup(store, plan)
        leaders = [name.casefold() for name in cup.leaders]
        won = cup.finished and player.casefold() in leaders and len(leaders) < len(cup.people)
        played = [e for e in cup.events if not any(made.stopped for made in e.results.values())]
        return won and len(played) >= SHORTEST_CUP

    return test


@lru_cache(maxsize=64)
def _daily_seed(game_id: str, day: date) -> int:
    return daily(catalog.find(game_id), day).seed


def _day_of_daily(outing: Outing) -> date | None:
    return outing.day if outing.seed == _daily_seed(outing.game, outing.day) else None


def _fair_ribbons(in_a_won_cup: Test) -> list[Ribbon]:
    def ribbon(title: str, how: str, icon: str, test: Test, needs: int = 1) -> Ribbon:
        return Ribbon(title, how, icon, test, needs, for_taking_part=True)

    stalls = len(catalog.LISTINGS)
    return [
        ribbon("First night", "Finish your first game.", "lantern", lambda o: True),
        ribbon("Grand tour", "Finish a game at every stall.", "home", lambda o: o.game, stalls),
        ribbon("Regular", "Finish 50 games.", "die", lambda o: o.id, 50),
        ribbon("Seven suns", "Finish a daily challenge on seven days.", "star", _day_of_daily, 7),
        ribbon(
            "Full table",
            "Finish a game among four people.",
            "person",
            lambda o: o.rivals.count(None) >= 3,
        ),
        ribbon("Cup winner", "Win a cup of three or more games.", "cup", in_a_won_cup),
    ]
