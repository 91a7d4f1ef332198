"""The mistakes a person can make. Each message names the cause, and is shown as it stands."""


class PentacadeError(Exception):
    """An ordinary mistake, which front ends show without a traceback."""


class BadMove(PentacadeError):
    """A move that was refused. The game is as it was."""


class UnreadableMove(BadMove):
    """Text that is no move in this game."""


class IllegalMove(BadMove):
    """A real move that the rules do not allow in this position."""


class BadOption(PentacadeError):
    """An option, a player or a strategy that the game does not have."""


class ImpossiblePosition(PentacadeError):
    """A position that no game could reach."""


class BadFile(PentacadeError):
    """A record, deck or stage that cannot be used, with the place of the fault where known."""

    def __init__(self, reason: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(reason, line, column)
        self.reason, self.line, self.column = reason, line, column

    def __str__(self) -> str:
        if self.line is None:
            return self.reason
        column = "" if self.column is None else f", column {self.column}"
        return f"Line {self.line}{column}: {self.reason}"
