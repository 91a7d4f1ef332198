"""The highest mean score from every card, found backwards from the full one.

`lattice` reasons about dice, `cards` numbers the cards, `turn` joins the two to value one turn,
and `sweep` repeats that for the whole game. `plan` turns a table into moves. docs/yahtzee.md
explains the method.
"""
