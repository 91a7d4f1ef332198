"""A room's cup in the terminal: each event, the standings between them, and the ceremony."""

from collections.abc import Callable, Iterator

from pentacade.career.cup import words
from pentacade.career.cup.standings import Cup, Turn
from pentacade.career.cup.terms import terms_of
from pentacade.core.columns import columns
from pentacade.core.table_game import TableGame
from pentacade.core.thinking import InlineThinker
from pentacade.rooms import messages
from pentacade.rooms.cup import cup_at, keep_if_finished
from pentacade.rooms.messages import Phase
from pentacade.rooms.remote import RemoteSession
from pentacade.storage import Store
from pentacade.terminal.launch import conclude
from pentacade.terminal.room_talk import RoomTerminal
from pentacade.terminal.talk import Quit

Play = Callable[[RemoteSession], None]
NEEDS_WINDOW = (
    "{title} needs the window. Type quit, and join again without --terminal: your seat is kept. "
    "Or type give up."
)


def follow_cup(terminal: RoomTerminal, store: Store, play: Play) -> None:
    """Stay until the ceremony, or raise `Quit`."""
    client = terminal.client
    terminal.say(words.rules(_cup(terminal)), style="dim")
    while not (cup := _cup(terminal)).finished:
        assert client.state is not None
        assert cup.next_turn is not None
        if client.state.phase is Phase.PLAYING:
            _follow_event(terminal, store, cup.next_turn, play)
        else:
            terminal.say_lines(_standings(cup))
            terminal.say(words.coming(cup.next_turn))
            _await_event(terminal, client.state.round)
    keep_if_finished(store, client)
    terminal.say_lines(_standings(cup))
    terminal.say("\n" + " ".join(words.verdict(cup)), style="bold yellow")


def _cup(terminal: RoomTerminal) -> Cup:
    cup = cup_at(terminal.client)
    assert cup is not None
    return cup


def _follow_event(terminal: RoomTerminal, store: Store, turn: Turn, play: Play) -> None:
    client, game, session = terminal.client, turn.event.game, None
    assert client.state is not None
    number = client.state.round

    def is_over() -> bool:
        state = client.state
        return state is not None and (state.phase, state.round) != (Phase.PLAYING, number)

    terminal.say(f"\nEvent {turn.number + 1}: {game.title}", style=f"bold {game.accent}")
    terminal.say(f"{terms_of(game).aim}. {turn.event.fairness}")
    if client.has_game and isinstance(game, TableGame):
        if turn.event.at_once and terminal.is_live:
            terminal.say("If you are stuck, type give up.", style="dim")
        session = RemoteSession(client, InlineThinker())
        play(session)
        is_left = client.has_game and client.feed is session.feed and not session.match.finished
        if is_left or client.failure:
            raise Quit
    elif client.has_game:
        terminal.say(NEEDS_WINDOW.format(title=game.title))
        if not terminal.is_live:  # A pipe must not hold the cup up.
            client.send(messages.GiveUp(number))
    if not is_over() and (session or not client.has_game):
        terminal.say("Waiting for the others to finish...", style="dim")
    terminal.wait(is_over)
    if session and session.feed.whole and session.match.finished:
        conclude(terminal, store, session.feed.whole, session.feed.saved_id, session.here)


def _await_event(terminal: RoomTerminal, after: int) -> None:
    client = terminal.client
    if client.is_host and not terminal.is_live:
        client.send(messages.Start(after))
    else:
        terminal.say(
            "Type start when everyone is ready." if client.is_host else "The host starts it."
        )
    terminal.wait(lambda: client.state and client.state.round > after)


def _standings(cup: Cup) -> Iterator[str]:
    if cup.latest:
        yield f"\n{words.results(cup.latest)}"
    yield f"\n{words.progress(cup)}"
    rows = [("", "Name", *(event.game.title.split()[0] for event in cup.events), "Total")]
    for line in cup.standings:
        points = (str(event.points.get(line.name, "-")) for event in cup.events)
        rows.append((words.ORDINALS[line.place - 1], line.name, *points, str(line.total)))
    yield from columns(rows, indent=2)
