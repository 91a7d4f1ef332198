"""What every front end says, in the same words."""

from pentacade.core.match import AnyMatch
from pentacade.core.record import SEEN
from pentacade.core.words import listed

OUT_OF_TURN = "It is {name}'s turn."
ALREADY_OVER = "The game is already over."
LUCK_DECIDES = "Luck decides this, and nobody can choose it."
STILL_WEIGHING = "The owl is still checking your move."
NOT_READY = "One moment: the owl is getting ready to check your move."
NO_HINT = "The owl has no hint here: there is no best move to find."
BETTER_MOVE = "One moment! I can see a better move"
NOTHING_TO_UNDO = "There is nothing to undo yet."
UNDO_ASKED = "{name} asks to take back their last move, and all that came after it."
UNDO_PENDING = "{name} has already asked for an undo."
UNDO_DECLINED = "The move stands."
NOT_ASKED = "Nobody is waiting for your answer."
UNDONE = "Your last move is undone. This game now counts as assisted for {name}."
COST_OF_HELP = (
    "A hint, the tutor, an undo or a cheat keeps your own result off the high scores, "
    "your streak and your grades, and puts it last in a cup that is not gentle. "
    "Everyone else's still counts."
)
MET_BEFORE = "You have met this luck before, {name}, so this game counts as assisted for you."
SECRET_IS_OUT = (
    "Someone here has seen this challenge already, so it stays off the all-time tables. "
    "It still counts for everything else."
)
NO_CHEATS = "There is no cheating in a room."
STUCK = "{name} is stuck"


def off_the_tables(match: AnyMatch) -> str:
    """Say whose results cannot reach the high scores, and why, or nothing if all can."""
    record = match.record()
    if record.only_helped:
        names = listed(match.players[seat].name for seat in sorted(record.only_helped))
        if match.challenge != SEEN:
            return f"{names} had help, so only the others' results count for the high scores."
    elif match.assisted:
        return "This game was assisted, so it stays off the high scores."
    return SECRET_IS_OUT if match.challenge == SEEN else ""
