"""Keeps a bot's process from filling the machine's memory."""

import sys

MEMORY_LIMIT = 2**30  # bytes
TOO_BIG = "used more than 1 GB of memory"

if sys.platform == "win32":
    from pentacade.worker.windows import limit_own_memory

    def limit_memory() -> None:
        """Make this process raise `MemoryError` past the limit."""
        limit_own_memory(MEMORY_LIMIT)

    def is_past_the_limit() -> bool:
        """The system holds the limit here, so it is never passed."""
        return False

elif sys.platform == "emscripten":

    def limit_memory() -> None:
        """WebAssembly has a limit of its own."""

    def is_past_the_limit() -> bool:
        """The browser holds its limit, so it is never passed."""
        return False

else:
    import resource

    def limit_memory() -> None:
        """Make this process raise `MemoryError` past the limit, where the system can."""
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if sys.platform == "linux" and not 0 <= soft <= MEMORY_LIMIT:
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, hard))

    def is_past_the_limit() -> bool:
        """Look at the memory in use, on macOS, which holds a process to no limit."""
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # bytes, there
        return sys.platform == "darwin" and peak > MEMORY_LIMIT
