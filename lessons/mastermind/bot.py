"""Your Mastermind bot. Fill in the three places that are marked STEP."""


def feedback(secret, guess):
    """Return (exact, misplaced) for two codes, such as "royg" and "goby"."""
    # STEP 2: count the pegs in the right place, and the other colours that both codes have.
    return 0, 0


def fits(code, rows):
    """Say whether this code could be the secret. Each row is (guess, (exact, misplaced))."""
    # STEP 3: so far, this rules out only the codes that were tried.
    return all(code != guess for guess, clue in rows)


def merit(guess, possible):
    """Say how much a guess would find out, if the secret is one of `possible`. More is better."""
    # STEP 4
    return 0


def choose(view, moves, rng):
    """Guess the best of the codes that could be the secret."""
    codes = [move.removeprefix("guess ") for move in moves]
    if not view.rows:
        return "guess " + codes[0]  # With no colour twice, one first guess is as good as another.
    possible = [code for code in codes if fits(code, view.rows)]
    return "guess " + max(possible, key=lambda guess: merit(guess, possible))
