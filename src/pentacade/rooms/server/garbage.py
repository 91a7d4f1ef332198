"""When a server searches all its objects for garbage, which stops every room for a moment."""

import asyncio
import gc
import sys
from typing import NoReturn

GROWTH = 1.5  # Times the memory that was in use after the last search.
PAUSE = 1.0  # seconds between looks
NEVER = 2**31 - 1


async def collect_as_memory_grows() -> NoReturn:
    """Take full collections over from Python, for the rest of this process's life.

    Python starts one whenever a quarter of its objects are new, even if as many old ones have
    gone. Games replace each other all the time, so a busy server would stall every few seconds.
    """
    gc.freeze()  # All that has been imported lives for ever.
    gc.set_threshold(*gc.get_threshold()[:2], NEVER)
    in_use = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(PAUSE)
        if sys.getallocatedblocks() >= GROWTH * in_use:
            gc.collect()
            in_use = sys.getallocatedblocks()
