"""The coach's advice, with the fields of `advise --json`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from pentacade import catalog
from pentacade.core.errors import BadOption
from pentacade.core.game import Answer
from pentacade.core.keywords import from_keywords
from pentacade.core.markup import tag
from pentacade.core.options import with_defaults
from pentacade.core.progress import unwatched
from pentacade.core.words import listed


class Choice(NamedTuple):
    """A move, and what it is worth with perfect play afterwards."""

    move: str
    value: float


@dataclass(frozen=True)
class Advice:
    """Every legal move with its value, and the reason for the best. Print it for a table."""

    best: str
    options: tuple[Choice, ...] = field(repr=False)
    """Best first. `dict(advice.options)` looks a move's value up."""
    objective: str
    """What the values measure, as in `the best chance of winning`."""
    exact: bool
    """False if the values are estimates."""
    reason: str
    details: Mapping[str, Any]
    """What only some games add, such as `remaining`. Each is an attribute too."""
    _answer: Answer = field(repr=False, compare=False)

    @classmethod
    def _of(cls, answer: Answer) -> Self:
        rest: dict[str, Any] = dict(answer.fields)
        options = tuple(Choice(**option) for option in rest.pop("options"))
        shared = {name: rest.pop(name) for name in ("best", "objective", "exact", "reason")}
        return cls(options=options, details=rest, _answer=answer, **shared)

    def as_json(self) -> dict[str, Any]:
        """Return the object that `pentacade advise --json` prints."""
        return {**self._answer.fields, "options": [option._asdict() for option in self.options]}

    if not TYPE_CHECKING:  # Or a misspelt field would pass for a detail.

        def __getattr__(self, name: str) -> object:
            if name not in vars(self).get("details", ()):
                raise AttributeError(f"This advice has no field {name!r}.")
            return self.details[name]

    def __str__(self) -> str:
        return "\n".join(self._answer.lines)

    def _repr_html_(self) -> str:
        best, reason, _, *table, _, small_print = self._answer.lines
        cells = [line.strip().rsplit("  ", maxsplit=1) for line in table]
        head = tag("thead", tag("tr", tag("th", "Move"), tag("th", "Value")))
        rows = [tag("tr", [tag("td", cell.strip()) for cell in row]) for row in cells]
        return tag(
            "div",
            tag("p", tag("b", best), ". ", reason),
            tag("table", head, tag("tbody", rows)),
            tag("p", tag("small", small_print)),
        )


def advise(game: str, /, **position: object) -> Advice:
    """Value every move in a position, which is given as to `pentacade advise`.

    Each flag is a keyword, and so are the game's options: `advise("pig", score=41, opponent=49,
    turn_total=22, goal=100)`. A position that no game could reach raises `PentacadeError`.
    """
    table = catalog.table_game(str(game))
    given = from_keywords([*table.position, *table.options], position)
    if missing := [o.name for o in table.position if o.default is None and o.name not in given]:
        raise BadOption(f"The position needs {listed(missing)}, as in {missing[0]}=...")
    options = table.settle({o.name: given.pop(o.name) for o in table.options if o.name in given})
    return Advice._of(table.advise(options, with_defaults(table.position, given), unwatched))
