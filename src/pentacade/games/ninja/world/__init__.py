"""The game itself, as `step(world, buttons) -> events`.

Everything that a step reads or writes is a whole number, so the same inputs give the same run on
every platform. Records depend on that: a change that alters any run needs a new `PHYSICS` version,
with the rules before it frozen as those in `physics1` are.
"""

PHYSICS = 2
