"""The race at a glance, as a table and as a picture."""

from pentacade.core.columns import columns
from pentacade.core.match import Match
from pentacade.core.sketch import DUSK, LANTERN, LILAC, MARGIN, TOP, WIDTH, Sketch
from pentacade.games.pig.moves import Move
from pentacade.games.pig.options import goal_of
from pentacade.games.pig.rules import State, View

LANE, TRACK = 62, 14  # heights
START, FINISH = 170, WIDTH - 120


def lines(match: Match[State, View, Move]) -> list[str]:
    """List each player's points."""
    state = match.state
    rows = [
        (player.name, str(state.scores[seat]), str(state.at_risk(seat) or ""))
        for seat, player in enumerate(match.players)
    ]
    return columns([("Player", "Score", "At risk"), *rows])


def draw(sketch: Sketch, match: Match[State, View, Move]) -> None:
    """Draw a lane for each player, with the points at risk beyond those that are banked."""
    state, goal, art = match.state, goal_of(match.options), match.game.folder / "art"
    for seat, player in enumerate(match.players):
        y = TOP + LANE * (seat + 0.7)
        safe, reach = (
            (FINISH - START) * min(points / goal, 1)
            for points in (state.scores[seat], state.reach(seat))
        )
        sketch.text(player.name, MARGIN, y, size=16, room=START - MARGIN - 16)
        for length, colour in ((FINISH - START, DUSK), (reach, LANTERN), (safe, match.game.accent)):
            sketch.box(START, y - TRACK / 2, length, TRACK, colour)
        sketch.art(art / "flag.svg", FINISH + 12, y - 12, 40)
        runner = f"{'rival' if seat % 2 else 'pig'}-{_mood(match, seat)}.svg"
        sketch.art(art / runner, START + reach, y - 20, 56)
        sketch.text(str(state.scores[seat]), WIDTH - MARGIN, y - 16, size=22, anchor="end")
        risked = state.at_risk(seat)
        note, colour = (f"{risked} at risk", LANTERN) if risked else (f"of {goal}", LILAC)
        sketch.text(note, WIDTH - MARGIN, y + 4, colour, size=13, anchor="end")


def _mood(match: Match[State, View, Move], seat: int) -> str:
    if match.finished:
        return "cheering" if seat in match.winners else "sad"
    return "run-1" if match.state.at_risk(seat) else "happy"
