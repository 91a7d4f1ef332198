"""Another Python process, which can be stopped whatever it is doing.

The window's thinking, each bot, and the lab's jobs all run in a `Worker`.
"""

from pentacade.worker.pipes import Pipes, WorkerEnded
from pentacade.worker.supervisor import Worker

__all__ = ["Pipes", "Worker", "WorkerEnded"]
