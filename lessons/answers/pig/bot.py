"""A model answer: keep pace with the opponent, and race when the end is near."""


def choose(view, moves, rng):
    """Risk one more point for every 8 that it is behind."""
    if max(view.score, view.opponent) >= 71:
        return "roll"
    limit = 21 + round((view.opponent - view.score) / 8)
    return "hold" if view.turn_total >= limit else "roll"
