"""Where `pentacade` and `python -m pentacade` begin.

Nothing is imported at the top that Python has not loaded already, so that Ctrl-C is in hand from
the first moment.
"""

import os
import sys

INTERRUPTED = 130  # exit code


def main() -> None:
    """Run the command line."""
    try:
        _take_over_ctrl_c()
        from pentacade import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _take_over_ctrl_c() -> None:
    """Raise `KeyboardInterrupt` as usual, but exit at once in the middle of an import.

    There the exception would be printed and lost, or turned into a library's own `ImportError`.
    """
    import signal
    from types import FrameType

    def interrupt(number: int, frame: FrameType | None) -> None:
        while frame:
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                os._exit(INTERRUPTED)
            frame = frame.f_back
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # Else it is being ignored.
        signal.signal(signal.SIGINT, interrupt)
    if sys.platform != "win32":  # run.py holds Ctrl-C back while this Python starts.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


if __name__ == "__main__":
    main()
