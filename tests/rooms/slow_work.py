"""Work for a worker, in a module that it can import quickly."""

import os
import time


def ponder(progress):
    time.sleep(600)


def own_id(progress):
    return os.getpid()
