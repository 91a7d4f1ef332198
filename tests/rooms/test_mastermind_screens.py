"""Two devices' Mastermind screens, joined by a real room."""

from contextlib import ExitStack

from pentacade.core.record import Record
from pentacade.core.thinking import InlineThinker
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.scene import open_scene
from pentacade.games.mastermind.scene.entry import Task
from pentacade.kit.host import Start
from pentacade.rooms.remote import RemoteSession
from tests.kit.table.support import BareHost, TableDriver


def screen_of(device, stack):
    driver, dealt = stack.enter_context(TableDriver()), device.client.feed.dealt
    session = RemoteSession(device.client, InlineThinker())
    driver.host = BareHost(driver.app, GAME)
    start = Start(Record(GAME.id, dealt.options, dealt.players), session=session)
    driver.table = open_scene(driver.host, start)
    driver.app.push(driver.table)
    return driver


def test_a_duel_with_one_secret_on_paper_is_played_to_a_tie(house):
    devices = house.table("mastermind", {"mode": "duel", "equal-turns": "yes"})
    with ExitStack() as stack:
        ada, ben = screens = [screen_of(device, stack) for device in devices]

        def until(condition):
            house.until(lambda: [screen.advance(0.2) for screen in screens] and condition())

        def enter(screen, task, text):
            until(lambda: screen.table.listening and screen.table.editor.task is task)
            screen.type(text)
            screen.press("Enter")

        until(lambda: ada.table.listening)
        assert "Ada is choosing a secret." in ben.texts()
        enter(ada, Task.HIDE, "royg")
        enter(ben, Task.HIDE, "?")
        enter(ada, Task.GUESS, "goby")
        enter(ben, Task.ANSWER, "12")
        enter(ben, Task.GUESS, "goby")
        until(lambda: ada.table.listening and len(ada.table.match.view(1).rows) == 1)
        assert not ada.table.keypad.other_way.visible
        assert ben.table.match.state.boards[1].answer is None
        enter(ada, Task.GUESS, "vbgy")
        enter(ben, Task.ANSWER, "40")
        enter(ben, Task.GUESS, "royg")
        until(lambda: ada.host.finished and ben.host.finished)
        assert ada.host.finished.winners == ben.host.finished.winners == (0, 1)
