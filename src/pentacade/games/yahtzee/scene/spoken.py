"""The table in words, for a screen reader."""

from pentacade.core.words import listed, plural
from pentacade.games.yahtzee.handfuls import spaced
from pentacade.games.yahtzee.rules import View
from pentacade.games.yahtzee.scene.sheet import ScoreSheet
from pentacade.games.yahtzee.scoring import UPPER_TARGET, Box
from pentacade.games.yahtzee.text import joker_rule
from pentacade.games.yahtzee.tray import Tray

BEST_TOLD = 3  # boxes


def die(tray: Tray, place: int, starred: bool) -> str:
    """Name a die's control."""
    notes = ", held" * (place in tray.held) + ", the owl would hold it" * starred
    return f"Die {place + 1}, shows {tray.dice[place]}{notes}"


def box(sheet: ScoreSheet, seat: int, box: Box) -> str:
    """Name the control for a box of a seat's card."""
    if (score := sheet.cards[seat].boxes[box]) is not None:
        return f"{box.label}, used for {score}"
    if seat != sheet.active or box not in sheet.possibles:
        return f"{box.label}, free"
    return f"{box.label}, would score {sheet.possibles[box]}"


def after_roll(sheet: ScoreSheet, view: View) -> str:
    """Save a listener from going through thirteen boxes after every roll."""
    ranked = sorted(sheet.possibles.items(), key=lambda pair: -pair[1])
    best = [f"{points} in {box.label}" for box, points in ranked[:BEST_TOLD] if points]
    most = f"Most points: {listed(best)}." if best else "No free box scores with these."
    rule = joker_rule(view.sheet, view.dice, view.jokers)
    return f"{rolls_left(view.rolls_left)}. {most} {rule}".strip()


def rolls_left(count: int) -> str:
    """Count the rolls that a turn still has."""
    return f"{plural(count, 'roll')} left" if count else "No rolls left"


def table(sheet: ScoreSheet, tray: Tray, rolls: int) -> str:
    """Say how the game stands."""
    totals = (f"{name} {card.total}" for name, card in zip(sheet.names, sheet.cards, strict=True))
    said = [f"Totals: {', '.join(totals)}."]
    if sheet.active is None:
        return said[0]
    card = sheet.cards[sheet.active]
    said.append(f"{sheet.names[sheet.active]} is to play. {rolls_left(rolls)}.")
    if tray.dice:
        said.append(f"The dice show {spaced(tray.dice)}. Held: {spaced(tray.kept) or 'none'}.")
    said.append(f"Free boxes: {listed(box.label for box in card.free)}.")
    said.append(f"Upper boxes: {card.upper_total} of the {UPPER_TARGET} for the bonus.")
    return " ".join(said)
