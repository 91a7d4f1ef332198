"""Work for a real thinking process, which must be able to import it."""

import logging
import os
import sys
import time

from pentacade.core.errors import BadOption


def whoami(progress):
    return os.getpid(), "pygame" in sys.modules


def labour(progress):
    progress("Labouring", 0.5)
    time.sleep(600)


def grumble(progress):
    logging.getLogger("pentacade.test").warning("A table was damaged.")
    raise BadOption("No such player.")


def divide(number, progress):
    return 1 / number


def die(progress):
    os._exit(1)
