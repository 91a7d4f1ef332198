"""A result as a few lines to send to a friend. They tell no card, die or secret."""

from pentacade.career.codes import code_for
from pentacade.career.stats import with_unit
from pentacade.core.match import AnyMatch


def was_helped(match: AnyMatch, seat: int) -> bool:
    """Say whether a person had help. A game that is assisted as a whole marks computers too."""
    return seat in match.helped and match.players[seat].is_person


def standing(match: AnyMatch, seat: int) -> str:
    """Write one player's name and score, and whether they had help."""
    shown = f"{match.players[seat].name}: {with_unit(match.game, match.scores[seat])}"
    return shown + " (with help)" * was_helped(match, seat)


def shared_text(match: AnyMatch, address: str | None) -> str:
    """Write the result, with a link to the same luck if the arcade has an address."""
    game = match.game
    lines = [f"Pentacade: {game.title}, {game.ruleset(match.options)}", match.headline]
    if len(match.ranking) > 1 or match.helped:
        lines += [standing(match, seat) for seat in match.ranking]
    if code := code_for(match.record()):
        lines.append(f"Try the same luck: {f'{address}#code=' if address else 'game code '}{code}")
    return "\n".join(lines)
