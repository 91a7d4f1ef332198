from pentacade.core.match import Match
from pentacade.core.record import parse_record
from pentacade.games.pig.game import GAME
from pentacade.games.pig.moves import Face


def played(events="", goal=100, players=("Ada", "Ben"), seed=0, head_start=""):
    """Play a game from shorthand: a digit is a roll, and `h` holds."""
    lines = ["Game: pig", f"Goal: {goal}", f"Seed: {seed}", *(f"Player: {p}" for p in players)]
    lines.append(f"Head-start: {head_start}")
    lines += ["hold" if event == "h" else f"roll {event}" for event in events.replace(" ", "")]
    return Match.from_record(GAME, parse_record("\n".join(lines)))


def about_to_roll(face, events="", **details):
    """Find a seed under which the next roll after these events shows a face."""
    for seed in range(100):
        trial = played(events, seed=seed, **details)
        trial.play("roll")
        if trial.draw().move == Face(face):
            return played(events, seed=seed, **details)
    raise AssertionError("No seed gives that face")
