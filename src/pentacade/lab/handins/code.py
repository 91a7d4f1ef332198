"""A student's code as text: whether it is a bot, and what it imports."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

from pentacade.botfile.belongings import PART_OF_A_PATH
from pentacade.botfile.source import FUNCTION, SIZE_LIMIT
from pentacade.core.errors import BadFile
from pentacade.core.textfile import KILOBYTE, decode
from pentacade.lab.handins.notebooks import Script, script_of, without_lab_runs
from pentacade.lab.handins.site_names import split
from pentacade.lab.handins.tree import File

PYTHON = re.compile(r"\.pyw?(?:\.txt)?$", re.IGNORECASE)
NOTEBOOK = re.compile(r"\.ipynb(?:\.txt|\.json)?$", re.IGNORECASE)
MAYBE_CODE = ("", ".txt")  # Notepad adds an ending, and Colab saves without one.
# Patterns and not `ast`, since a bot with a syntax error is still that student's bot.
DEFINES_A_BOT = re.compile(
    rf"^(?:[ \t]*def +{FUNCTION}\b(?! *\( *self\b)|{FUNCTION} *[=:]|from .*\b{FUNCTION}\b)", re.M
)
IMPORT = re.compile(r"(?:^|;)[ \t]*(?:from|import)[ \t]+([^#;\n]*)", re.MULTILINE)
SUPPORT = re.compile(
    r"(?:helpers?|utils?|utilities|common|config|constants|setup|conftest|tests?(?:_.*)?|_.*)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Code:
    """One Python file, or the code of one notebook."""

    name: str
    script: Script
    is_python: bool
    """True if it is named as a Python file, whatever it holds."""
    written: Mapping[str, str] = field(default_factory=dict)
    """The files that a notebook's cells would write."""
    refusal: str = ""
    """Why it could not be read."""

    @cached_property
    def is_bot(self) -> bool:
        return bool(DEFINES_A_BOT.search(self.script.text))

    @cached_property
    def imports(self) -> frozenset[str]:
        """Every word of its import lines."""
        return frozenset(re.findall(r"\w+", " ".join(IMPORT.findall(self.script.text))))

    @cached_property
    def wants(self) -> frozenset[str]:
        """The names of the files and folders that it seems to import or to open."""
        modules = self.imports - sys.stdlib_module_names - {self.module}
        parts = PART_OF_A_PATH.findall(self.script.text)
        return frozenset([*modules, *(f"{module}.py" for module in modules), *parts])

    @property
    def module(self) -> str:
        return split(PurePosixPath(self.name).name)[0]

    @property
    def is_named_as_support(self) -> bool:
        """Whether it is named as a helper or a test."""
        return bool(SUPPORT.fullmatch(self.module))

    @property
    def is_support(self) -> bool:
        return self.is_named_as_support and not self.is_bot


def code_of(file: File) -> Code | None:
    """Read a file that holds code. Plain text counts only if it holds a bot."""
    is_python, is_notebook = bool(PYTHON.search(file.name)), bool(NOTEBOOK.search(file.name))
    is_named = is_python or is_notebook
    if not is_named and (file.suffix not in MAYBE_CODE or file.size > SIZE_LIMIT):
        return None
    try:
        if is_python and file.size > SIZE_LIMIT:
            limit = f"{SIZE_LIMIT // KILOBYTE:,} kB"
            raise BadFile(f"{file.name} is too large: a bot is at most {limit}.")
        text = decode(file.read(), "notebook" if is_notebook else "bot")
        if is_notebook or (text.lstrip().startswith("{") and '"nbformat"' in text):
            script, written = script_of(text)
            return Code(file.name, script, False, written)
    except BadFile as error:
        reason = str(error) if file.name in str(error) else f"{file.name}: {error}"
        return Code(file.name, Script(""), is_python, refusal=reason) if is_named else None
    code = Code(file.name, Script(without_lab_runs(text)), is_python)
    return code if is_python or code.is_bot else None


def usual_name(name: str) -> str:
    """Return what code would call a file that was saved as `helpers (1).py.txt`."""
    stem, _, ending = split(name)
    return stem + (".py" if PYTHON.search(ending) else ending)
