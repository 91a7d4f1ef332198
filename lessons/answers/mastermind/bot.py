"""A model answer: of the codes that fit, guess the one that could get the most feedbacks."""


def feedback(secret, guess):
    """Return (exact, misplaced) for two codes, in which no colour comes twice."""
    exact = sum(one == other for one, other in zip(secret, guess, strict=True))
    return exact, len(set(secret) & set(guess)) - exact


def fits(code, rows):
    """Say whether this code, as the secret, would have given every row its feedback."""
    return all(feedback(code, guess) == clue for guess, clue in rows)


def merit(guess, possible):
    """Count the groups that a guess splits the possible secrets into."""
    return len({feedback(secret, guess) for secret in possible})


def choose(view, moves, rng):
    """Guess the best of the codes that could be the secret."""
    codes = [move.removeprefix("guess ") for move in moves]
    if not view.rows:
        return "guess " + codes[0]  # With no colour twice, one first guess is as good as another.
    possible = [code for code in codes if fits(code, view.rows)]
    return "guess " + max(possible, key=lambda guess: merit(guess, possible))
