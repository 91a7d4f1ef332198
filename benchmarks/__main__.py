"""Measure everything, or the parts that are named, and print a Markdown table."""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path

from benchmarks.figure import Figure


def parts() -> dict[str, object]:
    """Find each module here that has a `measure` function."""
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    modules = {name: import_module(f"benchmarks.{name}") for name in names if name != "__main__"}
    return {name: module for name, module in modules.items() if hasattr(module, "measure")}


def row(figure: Figure) -> str:
    """Write a figure as a row of the table."""
    value = f"{figure.value:,.0f}" if figure.value >= 1000 else f"{figure.value:.3g}"
    bounds = (("at least", figure.at_least), ("at most", figure.at_most))
    target = ", ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
    missed = "" if figure.met else " **missed**"
    return f"| {figure.name} | {value} {figure.unit} | {target}{missed} |"


def main(wanted: list[str]) -> int:
    """Return 1 if any target was missed."""
    known = parts()
    if unknown := set(wanted) - set(known):
        sys.exit(f"There is no part {', '.join(unknown)}. Try {', '.join(known)}.")
    print("| Figure | Measured | Target |\n|---|---|---|")
    all_met = True
    for name in wanted or known:
        for figure in known[name].measure():
            print(row(figure), flush=True)
            all_met &= figure.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
