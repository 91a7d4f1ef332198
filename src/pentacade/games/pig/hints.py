"""Pig's hints, in steps and in both voices."""

from pentacade.core.coach import Advice
from pentacade.core.voices import Hint, Saying, Voice, dice, say
from pentacade.core.words import capitalised, plural
from pentacade.games.pig.coach import WITHIN_REACH, Cause, cause_of, unbroken_run
from pentacade.games.pig.moves import ROLL, Move
from pentacade.games.pig.rules import View

ONE, SAFE = dice(1), dice(2, 3, 4, 5, 6)


def hint(view: View, advice: Advice[Move], voice: Voice) -> Hint:
    """Word a hint. Its nudge goes by the scores alone, and so cannot give the move away."""
    if voice == "full":
        return Hint(say(_nudge(view)), say(_reason(view, advice)), say(advice.reason))
    total = view.turn_total
    roll = "Roll again!" if total else "Roll the die!"
    move = roll if advice.best == ROLL else f"Hold! Keep your {total} points."
    return Hint(_simple_nudge(view), _simple_reason(view), say(move))


def _is_near(view: View, score: int) -> bool:
    return unbroken_run(view.goal - score) >= WITHIN_REACH


def _nudge(view: View) -> str:
    total = view.turn_total
    if not total:
        return "What could a 1 cost you, before your first roll?"
    if _is_near(view, max(view.score + total, view.opponent)):
        return f"The end is near. How far from {view.goal} is each of you, counting your {total}?"
    return f"Weigh the {total} points that a 1 would cost against what a good roll adds."


def _reason(view: View, advice: Advice[Move]) -> str:
    if not advice.action:
        return f"It is a close call, with {plural(view.turn_total, 'point')} at risk."
    return capitalised(advice.why)


def _simple_nudge(view: View) -> Saying:
    if not view.turn_total:
        return say("Can a ", ONE, " take any points from you yet?")
    if _is_near(view, max(view.score + view.turn_total, view.opponent)):
        return say("Look at the flags. Who is nearly there?")
    return say("A ", ONE, f" takes your {view.turn_total} points. Is that a lot to lose?")


def _simple_reason(view: View) -> Saying:
    total, reach = view.turn_total, view.score + view.turn_total
    needed, theirs = view.goal - reach, view.goal - view.opponent
    return {
        Cause.NOTHING_AT_RISK: say("You have no points to lose yet."),
        Cause.NEARLY_HOME: say(f"You need only {needed} more to win!"),
        Cause.LAST_TURN: say(f"Another pig needs only {theirs} more. You must hurry!"),
        Cause.CLOSE_CALL: say("Both moves are good. One is a tiny bit better."),
        Cause.BEHIND: say(f"If you stop now, you are still {view.opponent - reach} behind."),
        Cause.WITHIN_REACH: say(f"Just {needed} more, and you win!"),
        Cause.WORTH_THE_RISK: say("5 of the 6 faces are safe: ", SAFE, "."),
        Cause.AHEAD: say(f"If you stop now, you are {reach - view.opponent} ahead."),
        Cause.TOO_MUCH_AT_RISK: say(
            "A ", ONE, f" takes all your {total} points. That is too risky."
        ),
    }[cause_of(view)]
