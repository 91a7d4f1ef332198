"""A terminal game from start to finish: names, play, the result and the review."""

from collections.abc import Sequence
from contextlib import closing, suppress

from pentacade.career.challenges import is_todays, yet_to_play
from pentacade.career.codes import code_for
from pentacade.career.levels import recommend
from pentacade.career.reviews import note_review
from pentacade.career.ribbons import news_of
from pentacade.career.stats import show_score
from pentacade.core.errors import BadOption
from pentacade.core.match import AnyMatch, Match
from pentacade.core.options import Options
from pentacade.core.players import BOT, Player, Seat
from pentacade.core.review import review
from pentacade.core.table_game import AnyTableGame
from pentacade.core.thinking import InlineThinker
from pentacade.core.words import listed
from pentacade.session import sayings
from pentacade.session.questions import load_bot_file
from pentacade.session.repeats import is_a_challenge
from pentacade.session.session import Session
from pentacade.storage import Store
from pentacade.terminal.loop import COMMANDS, TerminalGame
from pentacade.terminal.progress import progress_bar
from pentacade.terminal.reviews import review_lines
from pentacade.terminal.talk import Quit, Terminal


def new_match(
    terminal: Terminal,
    game: AnyTableGame,
    options: Options,
    players: Sequence[Player],
    seed: int | None,
) -> AnyMatch | None:
    """Set a game up, asking for names if there are none. Return None if the player quits."""
    try:
        match = Match.new(game, options, players or _ask_players(terminal, game, options), seed)
    except Quit:
        return None
    for player in match.players:
        if player.has_bot_file:  # One that cannot load stops the game before it begins.
            load_bot_file(str(player.strategy))
    return match


def _ask_players(terminal: Terminal, game: AnyTableGame, options: Options) -> list[Player]:
    computers = listed(
        (BOT + name for name in game.computers.levels or game.computers.strategies), "or"
    )
    advice = f"Type a name, or {computers} for a computer. Enter takes the suggestion."
    terminal.commands = dict.fromkeys(("help", "hint", "undo"), lambda: terminal.say(advice))
    seats = game.usual_seats(options)
    if len(seats) < (most := len(game.seats(options))):
        advice += f" To seat up to {most}, start again and name each with --player."
    Match.new(game, options)  # No name could mend options that do not suit these seats.
    players: list[Player] = []
    while len(players) < len(seats):
        seat = seats[len(players)]
        typed = terminal.ask_as_typed(_name_prompt(seats, len(players))) if seat.person else ""
        if seat.optional and not typed:
            break
        player = Player.read(typed) if typed else Player(strategy=seat.default)
        later = [Player(strategy=s.default) for s in seats[len(players) + 1 :] if not s.optional]
        try:
            Match.new(game, options, [*players, player, *later])
        except BadOption as refusal:
            terminal.refuse(refusal)
        else:
            players.append(player)
    return players


def _name_prompt(seats: Sequence[Seat], number: int) -> str:
    seat = seats[number]
    shared_role = sum(other.role == seat.role for other in seats) > 1
    role = f"{seat.role} {number + 1}" if shared_role else seat.role
    if seat.optional:
        return f"{role}, your name (Enter to start without you):"
    if seat.default:
        return f"{role}, your name (Enter for the {seat.default} computer):"
    return f"{role}, your name:"


def play_match(
    terminal: Terminal,
    store: Store,
    match: AnyMatch,
    saved_id: int | None,
    *,
    challenge: bool,
    tutor: bool,
) -> int | None:
    """Play a new game or a stored one. Return its id, or None if it could not be saved."""
    game, save = match.game, store.save(saved_id)
    with closing(Session(match, InlineThinker(), save)) as session:
        playing = TerminalGame(terminal, session, store)
        session.start(store if challenge or is_a_challenge(match, store) else None)
        session.keep()
        names = listed(player.name for player in match.players)
        title = f"{game.title} ({game.ruleset(match.options)}), with {names}"
        terminal.say(title, style=f"bold {game.accent}")
        terminal.say(COMMANDS + " Every move is saved." * store.is_saving, style="dim")
        if tutor:
            terminal.say(sayings.COST_OF_HELP, style="yellow")
        playing.call_tutors(for_all=tutor)
        try:
            playing.play()
        finally:
            store.catch_up()
            if save.id is not None and not match.finished and store.is_saving:
                terminal.say(f"\nSaved. To go on: pentacade play {game.id} --terminal --resume")
    if match.finished:
        conclude(terminal, store, match, save.id, range(len(match.players)))
    return save.id if store.is_saving else None


def conclude(
    terminal: Terminal, store: Store, match: AnyMatch, saved_id: int | None, here: Sequence[int]
) -> None:
    """Announce a finished game, and review it for the people in some seats."""
    discreet = match.game.hides_luck and is_todays(match.game.id, match.seed)
    _announce(terminal, store, match, saved_id, discreet)
    _review(terminal, store, match, saved_id, here, discreet)
    for news in news_of(store, saved_id, match.players) if saved_id is not None else ():
        terminal.say(news, style=match.game.accent)
    if discreet:
        _clear_for_others(terminal, store, match)


def _announce(
    terminal: Terminal, store: Store, match: AnyMatch, saved_id: int | None, discreet: bool
) -> None:
    game, summary = match.game, match.summary()
    terminal.say(f"\n{match.headline}", style=f"bold {game.accent}")
    if not discreet and (remark := match.remark):
        terminal.say(remark)
    for name in dict.fromkeys(mark.name for mark in summary.marks):
        for best in store.high_scores(game.id, summary.ruleset, name, limit=1):
            lead = "New high score!" if best.saved_id == saved_id else "The high score stands."
            terminal.say(f"{lead} {name.capitalize()}: {show_score(best.value)}, by {best.player}.")
    if note := sayings.off_the_tables(match):
        terminal.say(note)
    if code := code_for(match.record()):
        terminal.say(f"Game code, for others to try the same luck: {code}", style="dim")


def _review(
    terminal: Terminal,
    store: Store,
    match: AnyMatch,
    saved_id: int | None,
    here: Sequence[int],
    discreet: bool,
) -> None:
    seats = match.game.seats(match.options)
    people = [n for n in here if match.players[n].is_person and seats[n].scored]
    if not people:
        return
    with progress_bar() as progress:
        reviewed = review(match, progress)
    if saved_id is not None:
        note_review(store, saved_id, match, reviewed)
    splits = [split for split in reviewed.splits if split.seat in people]
    lines = review_lines(match, reviewed, splits, not discreet, lambda who: store.person(who).voice)
    terminal.say_lines(["", *lines])
    if discreet:
        terminal.say("The moves are left out, so as not to give today's challenge away.")
    if sum(seat.scored for seat in seats) == 1:
        return  # There is no seat for an opponent of any level.
    if any(player.remote for player in match.players):
        return  # In a room, the next opponent is not one guest's to choose.
    for seat in people:
        name = match.players[seat].name
        if advice := recommend(store, match.game, name):
            terminal.say(f"\n{name}, next time try {BOT}{advice.level}. {advice.reason}")


def _clear_for_others(terminal: Terminal, store: Store, match: AnyMatch) -> None:
    """Wipe the game itself off the screen, since the next player may sit down at it."""
    waiting = yet_to_play(store, match.record())
    if waiting and terminal.is_live and terminal.console.is_terminal:
        with suppress(Quit):
            terminal.ask_aside(
                f"\nStill to play: {listed(waiting)}. Press Enter to clear the screen."
            )
            terminal.console.clear()
