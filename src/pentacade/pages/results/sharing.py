"""A result as a few lines to send to a friend. They tell no card, die or secret."""

from pentacade.career.codes import code_for
from pentacade.career.stats import show_score
from pentacade.core.match import AnyMatch


def standing(match: AnyMatch, seat: int) -> str:
    """Write one player's name and score, and whether they had help."""
    score, scale = match.scores[seat], match.game.scale
    shown = f"{scale.unit} {show_score(score)}" if scale.lower_is_better else show_score(score)
    return f"{match.players[seat].name}: {shown}" + " (with help)" * (seat in match.helped)


def shared_text(match: AnyMatch, address: str | None) -> str:
    """Write the result, with a link to the same luck if the arcade has an address."""
    game = match.game
    lines = [f"Pentacade: {game.title}, {game.ruleset(match.options)}", match.headline]
    if len(match.ranking) > 1 or match.helped:
        lines += [standing(match, seat) for seat in match.ranking]
    if code := code_for(match.record()):
        lines.append(f"Try the same luck: {f'{address}#code=' if address else 'game code '}{code}")
    return "\n".join(lines)
