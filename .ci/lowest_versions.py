"""Pin each dependency to the lowest version that pyproject.toml allows, one a line."""

import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

TOOLS = ("test", "dev")  # These extras are not for players, and state no lowest versions.

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
extras = [lines for name, lines in project["optional-dependencies"].items() if name not in TOOLS]
for requirement in map(Requirement, sum(extras, project["dependencies"])):
    lowest = [limit.version for limit in requirement.specifier if limit.operator in (">=", "==")]
    if not lowest:
        sys.exit(f"{requirement} states no lowest version.")
    requirement.specifier = SpecifierSet(f"=={lowest[0]}")
    print(requirement)
