"""What the terminal asks before help is given.

A script that was written for the first release holds no answers, so a pipe is never held up.
"""

from pentacade.core.saves import Saves
from pentacade.session import sayings
from pentacade.terminal.talk import Terminal

AGREE, REFUSE = "agree", "refuse"  # Unlike y and n, neither was ever a move.


def accepts_cost(terminal: Terminal, saves: Saves, name: str) -> bool:
    """Say what help costs, unless a person has been told, and let them think again."""
    person = saves.person(name)
    if person.knows_cost_of_help:
        return True
    terminal.say(sayings.COST_OF_HELP, style="yellow")
    if terminal.is_live:
        if terminal.ask_aside("Go on (y), or do without (Enter)?") not in ("y", "yes"):
            return False
        saves.keep_person(person.told_cost_of_help())
    return True


def agrees(terminal: Terminal, name: str) -> bool:
    """Ask a person whether another may undo. A script agrees unless its next line refuses."""
    if not terminal.is_live:
        return terminal.answer_if_any(AGREE, REFUSE) != REFUSE
    answers = {AGREE: True, "y": True, "yes": True, REFUSE: False, "n": False, "no": False}
    while (typed := terminal.ask_aside(f"{name}, do you agree (y or n)?")) not in answers:
        continue
    return answers[typed]
