"""Playing together. A script stands in for the server, so that every picture is always the same."""

from collections import deque
from dataclasses import replace

from pentacade import catalog
from pentacade.career.cup.terms import plan_cup
from pentacade.core.cup_plan import Result
from pentacade.core.players import Player
from pentacade.pages.navigator import Place
from pentacade.rooms import messages, wire
from pentacade.rooms.cup import cup_setup
from pentacade.rooms.links import Link
from pentacade.rooms.messages import Cause, Member, Phase, Quality, Setup, Standing, Status
from tests.pages.driver import ArcadeDriver
from tools.screens.screen import PROFILE, Screen, Step
from tools.screens.steps import Played, click, prefer, press, set_up, wait_for

LINK = Link("http://192.168.1.20:8000/", "KMRTWB")
FIRST_NAMES = PROFILE, "Theo", "Ada", "Amara", "Zoë", "Jun", "Oskar", "Priya", "Mateo", "Ingrid"
NAMES = [*FIRST_NAMES, *(f"{name} {initial}" for initial in "BKS" for name in FIRST_NAMES)]
EVERYONE = tuple(Member(n + 1, Player(name, face=n, colour=n)) for n, name in enumerate(NAMES))
COMPUTER = Member(50, Player("Truffle", "medium", face=9, colour=6))
PIG, YAHTZEE = Setup("pig", {"goal": "100"}), Setup("yahtzee", hints=False)
CHALLENGE = Setup("yahtzee", challenge=True)
CUP = cup_setup([game.id for game in catalog.GAMES], gentle=True)
RACE = Setup("ninja", {"stage": "1", "difficulty": "3"}, challenge=True)


class Script:
    """A socket that hands over what it has been told to."""

    closed = False

    def __init__(self) -> None:
        self.waiting: deque[str] = deque()

    def send(self, text: str) -> None:
        pass

    def receive(self) -> str | None:
        return self.waiting.popleft() if self.waiting else None

    def close(self) -> None:
        pass


def _tell(*news: object) -> Step:
    def step(driver: ArcadeDriver) -> None:
        driver.platform.connect(LINK.socket).waiting.extend(map(wire.write, news))
        driver.advance(0.1)

    return step


def _knock(driver: ArcadeDriver) -> None:
    script = Script()
    driver.platform.connect = lambda _: script
    driver.arcade.join(LINK)


def _state(
    members: tuple[Member, ...], phase: Phase = Phase.WAITING, capacity: int = 6
) -> messages.RoomState:
    return messages.RoomState(phase, int(phase is not Phase.WAITING), members, 1, capacity, 0)


def _room(setup: Setup, *news: object, me: int | None = 1) -> tuple[Step, Step]:
    settled = replace(setup, options=dict(catalog.find(setup.game).settle(setup.options)))
    return _knock, _tell(messages.Welcome(settled, me), *news)


def _board(count: int, final: bool = False, setup: Setup = CHALLENGE) -> tuple[Step, Step]:
    rows = []
    for n, member in enumerate(EVERYONE[:count][::-1]):
        status = Status.FINISHED if final or n % 3 == 0 else Status.PLAYING
        row = Standing(member.id, member.player, status, 291 - 5 * n, n % 7 == 5, place=n + 1)
        if setup is RACE:
            lost = replace(row, status=Status.LOST, place=None)
            rows.append(replace(row, status=Status.WON, score=41.5 + 7.37 * n) if n < 4 else lost)
        else:
            rows.append(replace(row, quality=Quality(36, 36 - n * 7 % 19)))
    state = _state(EVERYONE[:count], Phase.OVER if final else Phase.PLAYING, 40)
    return _room(setup, messages.Scoreboard(1, tuple(rows), final), state)


def _at_table(driver: ArcadeDriver, members: tuple[Member, ...] = EVERYONE[:3]) -> None:
    dealt = messages.Dealt(1, PIG.options, tuple(member.player for member in members), 0)
    steps = messages.Steps(3, 0, ("roll", "5", "hold"))
    for step in _room(PIG, dealt, steps, _state(members, Phase.PLAYING)):
        step(driver)


def _theo_away(driver: ArcadeDriver) -> None:
    _at_table(driver, (EVERYONE[0], replace(EVERYONE[1], away=True), EVERYONE[2]))


def _finish(driver: ArcadeDriver) -> None:
    match = Played("pig", tuple(NAMES[:3]), 2**58 + 8).match()
    steps = messages.Steps(99, 0, tuple(str(step.move) for step in match.steps))
    finished = messages.Finished(1, str(match.record()), seat=0)
    _tell(finished, steps, _state(EVERYONE[:3], Phase.OVER))(driver)


def _cup(done: int, *also: Result | None, me: int = 1) -> tuple[Step, Step]:
    """Show a cup of four after some events, or during one that has `also` as its results."""
    members, games = EVERYONE[:4], [*map(catalog.find, CUP.cup)]
    events = []
    for number, event in enumerate(plan_cup(NAMES[:4], games, gentle=True).events):
        ranks = [(seat + number * number) % 4 for seat in range(4)]
        made = tuple(Result(52 - 9 * rank, won=rank == 0) for rank in ranks)
        reported = made if number < done else also if number == done else ()
        events.append(replace(event, seeds=(0,) * 4, reported=reported or (None,) * 4))
    cup = messages.CupState("cup", tuple(member.player for member in members), tuple(events))
    return _room(CUP, cup, _state(members, Phase.PLAYING if also else Phase.OVER), me=me)


THREE = _room(PIG, _state(EVERYONE[:3]))
MIXED = *EVERYONE[:3], replace(EVERYONE[3], away=True), EVERYONE[4], COMPUTER
FULL = messages.TurnedAway(Cause.FULL, "Every seat in this room is taken, but you can watch.")
BACK = *THREE, click("Back"), click("Keep my seat"), press("T")
IN_A_ROOM = click("Play in a room")

SCREENS = (
    Screen("room-together", "Join a room", press("T")),
    Screen("room-together-back", "Back to KMRTWB", *BACK),
    Screen("room-new", "takes turns", lambda d: d.arcade.set_up(catalog.find("pig")), IN_A_ROOM),
    Screen(
        "room-new-challenge", "same luck", set_up("mastermind"), IN_A_ROOM, click("I am playing")
    ),
    Screen("room-finding", "Finding", _knock),
    Screen("room-full", "No seat is free", _knock, _tell(FULL)),
    Screen("room-waiting", "3 of 6 seats filled", *THREE),
    Screen("room-waiting-larger-text", "3 of 6", prefer(larger_text=True), *THREE),
    Screen("room-waiting-guest", "Waiting for Mia", *_room(YAHTZEE, _state(MIXED), me=2)),
    Screen("room-waiting-class", "40 players", *_room(CHALLENGE, _state(EVERYONE, capacity=40))),
    Screen("room-computer", "Expert", *THREE, click("Add a computer")),
    Screen("room-member", "Remove", *THREE, click("Theo")),
    Screen("room-leave", "Give up my seat", *THREE, click("Back")),
    Screen("room-reactions", "Well played!", *THREE, click("React")),
    Screen("room-table-away", "is away", _theo_away),
    Screen("room-table-menu", "Let a computer play", _theo_away, click("Room")),
    Screen(
        "room-table-reaction",
        "Well played!",
        _at_table,
        _tell(messages.Reacted(3, messages.Reaction.WELL_PLAYED)),
    ),
    Screen("room-under-way", "End game", _at_table, click("Back")),
    Screen("room-results", "Rematch", _at_table, _finish, wait_for("RoomResults")),
    Screen("room-cup-making", "Everyone joins", lambda d: d.arcade.open(Place.CUP_FOR_A_ROOM)),
    Screen("room-cup-new", "Two to six people play", press("C"), IN_A_ROOM),
    Screen("room-cup-waiting", "Family Cup", *_room(CUP, _state(EVERYONE[:3]))),
    Screen("room-cup-standings", "Waiting for Mia", *_cup(2, me=2)),
    Screen("room-cup-event", "Waiting for", *_cup(3, Result(5, True), None, Result(7, True), None)),
    Screen("room-scores-few", "2 of 6 finished", *_board(6)),
    Screen("room-scores-twenty", "wins!", *_board(20, final=True)),
    Screen("room-scores-forty", "14 of 40 finished", *_board(40)),
    Screen("room-scores-ninja", "41.50", *_board(7, final=True, setup=RACE)),
)
