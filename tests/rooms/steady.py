"""Takes chance and the machine's speed out of the tests of rooms."""

from random import Random

from pentacade.core.draws import NEW_SEED_BITS

PATIENCE = 120  # Seconds for anything that must happen. Only a test that fails waits so long.
NEVER = 10 * PATIENCE
TIME_OUTS = (
    "client.FIRST_ANSWER_TIME",
    "limits.GREETING_TIME",
    "limits.THINKING_TIME",
    "line.QUIET",
    "socket.CONNECT_TIME",
    "server.connections.HEARTBEAT",
)
PAUSES = {"line.RETRIES": (0.02,), "server.hall.TICK": 0.05, "server.workers.PAUSE_AFTER_FAULT": 0}


def steady(monkeypatch, seed=1):
    """Seed the server's luck, put its time-outs out of reach, and cut its pauses short."""
    luck = Random(seed)
    changes = {
        "server.contest.randbits": luck.getrandbits,
        "server.challenge_room.new_seed": lambda: luck.getrandbits(NEW_SEED_BITS),
        "server.workers.PATIENCE": NEVER,  # Or a slow machine would start more and more workers.
    }
    for name, value in (changes | PAUSES | dict.fromkeys(TIME_OUTS, NEVER)).items():
        monkeypatch.setattr(f"pentacade.rooms.{name}", value)
