"""Set Pentacade up in a virtual environment beside this file, and run it.

    python3 run.py                  opens the arcade
    python3 run.py play pig ...     passes its arguments to the `pentacade` command
    python3 run.py serve [--lan]    serves it to browsers, with the `web` extra installed
    python3 run.py test [...]       runs the tests, passing any further arguments to pytest

It uses only the standard library, and syntax that an old Python can read far enough to say so.
"""

import sys

INTERRUPTED = 130  # exit code

try:
    import hashlib
    import os
    import signal
    import subprocess
    import venv
    from pathlib import Path
except KeyboardInterrupt:
    sys.exit(INTERRUPTED)

OLDEST_PYTHON = (3, 11)
PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("PENTACADE_VENV") or PROJECT / ".venv").absolute()
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def fingerprint() -> str:
    """Sum up all that an installation depends on, so that a change to any of it is noticed."""
    recipe = (PROJECT / "pyproject.toml").read_bytes() + (PROJECT / "constraints.txt").read_bytes()
    return hashlib.sha256(recipe + os.fsencode(PROJECT)).hexdigest()


def set_up(extra: str) -> None:
    """Create the environment and install the project in it, unless that is already done."""
    stamp = ENVIRONMENT / f"installed-{extra}.txt"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint():
        return
    print("Setting Pentacade up. This takes a minute, the first time only.", file=sys.stderr)
    if not any(ENVIRONMENT.glob("installed-*.txt")) or not PYTHON.exists():
        try:
            venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(
                f"No virtual environment could be made at {ENVIRONMENT}: {error}\n"
                "On Debian or Ubuntu, install the python3-venv package first."
            )
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wanted = ["--constraint", "constraints.txt", "--editable", f".[{extra}]"]
    # Its output is held back, or Ctrl-C would show the traceback of whatever pip was running.
    pip = subprocess.run(install + wanted, cwd=PROJECT, input=b"", capture_output=True)
    if pip.returncode:
        sys.stderr.buffer.write(pip.stdout + pip.stderr)
        sys.exit("The installation failed, as shown above. Check the connection, and try again.")
    stamp.write_text(fingerprint())


def hand_over(arguments: "list[str]", hold_ctrl_c: bool = False) -> None:
    """Run the environment's Python in this one's place.

    A Python that is still starting answers Ctrl-C with a traceback, so Ctrl-C can be held back for
    a program that will ask for it.
    """
    command = [str(PYTHON), *arguments]
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT] if hold_ctrl_c else [])
        os.execv(PYTHON, command)
    # Windows cannot replace a process, so wait for the child and leave Ctrl-C to it.
    with subprocess.Popen(command) as child:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(child.wait())


def main(arguments: "list[str]") -> None:
    """Set up what the arguments need, and run them."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Pentacade needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        set_up("test")
        os.chdir(PROJECT)
        hand_over(["-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *arguments[1:]])
    else:
        set_up("web")  # The window can join a room at any moment.
        hand_over(["-P", "-m", "pentacade", *arguments], hold_ctrl_c=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
