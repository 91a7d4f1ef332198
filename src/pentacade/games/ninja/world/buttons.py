"""The buttons, as bits of a plain int: `enum.Flag` would make every step several times slower."""

Buttons = int

LEFT = 1
RIGHT = 2
JUMP = 4
DOWN = 8
ROLL = 16
THROW = 32
CHECKPOINT = 64

BUTTONS = {
    "left": LEFT,
    "right": RIGHT,
    "jump": JUMP,
    "down": DOWN,
    "roll": ROLL,
    "throw": THROW,
    "checkpoint": CHECKPOINT,
}
