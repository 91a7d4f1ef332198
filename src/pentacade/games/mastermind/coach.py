"""The coach. A value is the number of guesses that the whole game will have taken, on average."""

from dataclasses import dataclass, replace

import numpy as np

from pentacade.core.coach import Advice, Rated
from pentacade.core.words import plural
from pentacade.games.mastermind.board import View, cracked_at
from pentacade.games.mastermind.codes import Code, broken_rows
from pentacade.games.mastermind.moves import Guess, Move, all_guesses
from pentacade.games.mastermind.reading import in_digits
from pentacade.games.mastermind.solver.best import Valuation, valuation
from pentacade.games.mastermind.solver.space import space_of

OBJECTIVE = "the fewest guesses on average"


@dataclass(frozen=True)
class Prospect:
    """What one guess would do to the codes that are left."""

    name: str
    mean: float
    could_win: bool
    replies: int
    largest: int
    """The most codes that a reply could leave."""


class MastermindCoach:
    """Exact in the default game, and in larger ones once few enough codes are left."""

    def advise(self, view: View) -> Advice[Move]:
        if view.last_guess:
            return _last_advice(view)
        valued = valuation(view.size, view.telling_rows)
        order = _best_first(valued)
        guesses = all_guesses(view.size)
        values = (valued.means + len(view.rows)).tolist()
        return Advice(
            options=tuple(Rated(guesses[number], values[number]) for number in order),
            objective=OBJECTIVE,
            exact=valued.exact,
            why=_reason(_prospect(view, view.size.codes[order[0]]), len(valued.secrets)),
            details={"remaining": len(valued.secrets)},
        )

    def value(self, view: View) -> float:
        rows = view.telling_rows  # Until a conflict is corrected, later rows count for nothing.
        if cracked_at(rows):
            return len(view.rows)
        if view.last_guess and len(view.rows) >= view.last_guess:
            return len(view.rows) + 1
        if view.last_guess:
            return _last_value(view, view.guess is None or view.guess in view.possible)
        means = valuation(view.size, rows).means
        more = means[space_of(view.size).number[view.guess]] if view.guess else means.min()
        return len(view.rows) + float(more)

    def explain(self, view: View, move: Move) -> str:
        assert isinstance(move, Guess)
        if view.last_guess:
            number = broken_rows(move.code, view.rows)[:1]
            ruled_out = f"Row {number[0]} rules out {move.code.upper()}. " if number else ""
            return f"{ruled_out}On the last guess, only a code that fits every row can tie."
        valued = valuation(view.size, view.telling_rows)
        best = _prospect(view, view.size.codes[_best_first(valued)[0]])
        chosen = _prospect(view, move.code)
        gap = round(chosen.mean - best.mean, 2)
        saving = "a whole guess" if gap == 1 else f"{gap:.2f} guesses"
        cause = _difference(view, move.code, chosen, best, len(valued.secrets))
        return f"{cause} On average {best.name} saves {'' if valued.exact else 'about '}{saving}."


def _last_value(view: View, could_tie: bool) -> float:
    """Value the last guess of a duel with equal turns, where a miss counts as one guess more."""
    return len(view.rows) + 2 - could_tie / len(view.possible)


def _last_advice(view: View) -> Advice[Move]:
    possible, left = set(view.possible), len(view.possible)
    guesses = sorted(all_guesses(view.size), key=lambda guess: guess.code not in possible)
    odds = (
        "it is the only code that fits"
        if left == 1
        else f"like any that fits, it has 1 chance in {left:,}"
    )
    return Advice(
        options=tuple(Rated(g, _last_value(view, g.code in possible)) for g in guesses),
        objective="a tie with this last guess",
        exact=True,
        why=f"Try {guesses[0].code.upper()}: this is your last guess, and {odds}.",
        details={"remaining": left},
    )


def advice_in_digits(view: View) -> Advice[Move]:
    """Advise with each code shown as digits. Its moves are for reading, and not for playing."""
    valued = valuation(view.size, view.telling_rows)
    advice, order = MastermindCoach().advise(view), _best_first(valued)
    names = [in_digits(view.size.codes[number]) for number in order]
    best = replace(_prospect(view, view.size.codes[order[0]]), name=names[0])
    options = (Rated(Guess(name), r.value) for name, r in zip(names, advice.options, strict=True))
    return replace(advice, options=tuple(options), why=_reason(best, len(valued.secrets)))


def _best_first(valued: Valuation) -> list[int]:
    """Order the guesses by value. Ties go to a code that is still possible, then to the first."""
    ruled_out = np.ones(len(valued.means), bool)
    ruled_out[valued.secrets] = False
    order: list[int] = np.lexsort((ruled_out, valued.means)).tolist()
    return order


def _prospect(view: View, code: Code) -> Prospect:
    space, valued = space_of(view.size), valuation(view.size, view.telling_rows)
    guess = space.number[code]
    sizes = [len(group) for group in space.groups(guess, valued.secrets).values()]
    could_win = guess in valued.secrets
    mean = float(valued.means[guess])
    return Prospect(code.upper(), mean, could_win, len(sizes) + could_win, max(sizes, default=0))


def _reason(best: Prospect, left: int) -> str:
    if left == 1:
        return f"Try {best.name}: it is the only code that fits every row."
    if left == 2:
        return f"Try {best.name}: only two codes fit. If it is not this one, it is the other."
    chance = "it could be the secret, and" if best.could_win else "it cannot be the secret, but"
    if best.largest == 1:
        return f"Try {best.name}: {chance} its answer will show which of the {left} codes is right."
    return (
        f"Try {best.name}: {chance} each of its {best.replies} answers leaves at most "
        f"{best.largest:,} of the {left:,} codes."
    )


def _difference(view: View, code: Code, chosen: Prospect, best: Prospect, left: int) -> str:
    if chosen.replies == 1 and not chosen.could_win and left > 1:
        return f"Every code that is left gives {chosen.name} the same answer, so it tells nothing."
    sharper = _sharper(chosen, best)
    if chosen.could_win or not best.could_win:
        return sharper or f"The codes that {best.name} leaves are easier to tell apart."
    against = view.telling_rows[broken_rows(code, view.telling_rows)[0] - 1]
    ruled_out = f"Row {view.rows.index(against) + 1} rules out {chosen.name}"
    if left == 1:
        return f"{ruled_out}. Only {best.name} fits every row."
    if sharper:
        return f"{ruled_out} as the secret. {sharper}"
    return f"{ruled_out}, but {best.name} could win at once."


def _sharper(chosen: Prospect, best: Prospect) -> str:
    """Say how the best guess narrows the codes down further, if a simple count shows it."""
    if chosen.largest > best.largest:
        return (
            f"{chosen.name} could leave {plural(chosen.largest, 'code')}, "
            f"but {best.name} leaves {best.largest:,} at most."
        )
    if chosen.replies < best.replies:
        return (
            f"{best.name} tells you more: it can get {best.replies} different answers, "
            f"and {chosen.name} only {chosen.replies}."
        )
    return ""
