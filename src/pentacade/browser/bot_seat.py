"""A student's bot at the arcade's table. Only the lab page's frame has the pack that this needs."""

import signal
from pathlib import Path

from pentacade.botfile import BotProcess
from pentacade.botfile.inline import Alarm, keep_bots_here


def seat(path: str, text: str, seconds: float) -> None:
    """Ready a worker to play a bot's moves. None of its code runs until it is asked for one."""
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(text, "utf-8", "replace")
    keep_bots_here(alarm := Alarm())
    signal.signal(signal.SIGINT, alarm.ring)
    BotProcess.usual_seconds = seconds
