"""What a server takes. One address may be a whole school. docs/rooms.md lists these."""

from typing import NamedTuple


class Rate(NamedTuple):
    """So many at once, and then so many a second."""

    burst: int
    per_second: float


CHALLENGERS = 40  # people in a challenge room
WATCHERS = 50  # in a room
STEPS = 20_000  # in a game
ROUNDS_KEPT = 10  # whose records wait for someone who was away

MESSAGE = 1_500_000  # bytes, which hold the largest stage or the longest run
PLAYER = 500  # characters of a name, face and colour together
GHOST = 200_000  # characters of a run that everyone races: some twenty minutes of busy play
MOVE = 200  # characters
SHARE = 16_000  # Each further so many characters count as one more message, or one more room.
MESSAGES = Rate(400, 50)  # on a connection
REACTIONS = Rate(5, 1)  # on a connection
WRONG_CODES = Rate(120, 1)  # from an address
BACKLOG = 4_000_000  # characters waiting for a device that does not read them

CONNECTIONS, CONNECTIONS_AN_ADDRESS = 4_000, 1_500
ROOMS, ROOMS_AN_ADDRESS = 2_000, 400

GREETING_TIME = 10.0  # seconds for a new connection's first message
THINKING_TIME = 120.0  # seconds for a computer's move, or for checking a run
IDLE_TIME = 7 * 24 * 3600.0  # seconds after its last change, for a room with a game in play
CUP_TIME = 30 * 24 * 3600.0  # the same, for a cup that has begun
UNUSED_TIME = 24 * 3600.0  # the same, for any other room
