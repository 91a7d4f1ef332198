"""The lab's pages, filled in from templates that escape all text."""

from base64 import b64encode
from importlib.resources import files
from importlib.resources.abc import Traversable

from jinja2 import Environment, PackageLoader, StrictUndefined

from pentacade.core.words import plural
from pentacade.lab.report import charts
from pentacade.lab.wording import Wording

TEMPLATES = Environment(
    loader=PackageLoader("pentacade.lab.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals |= {"charts": charts, "plural": plural, "zip": zip}


def render(template: str, words: Wording, **values: object) -> str:
    """Write a whole page, with its picture and its font inside, and no script."""
    font = _encoded(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf")
    stall = _encoded(words.game.folder / "art" / "stall.svg")
    return TEMPLATES.get_template(template).render(values, words=words, font=font, stall=stall)


def _encoded(file: Traversable) -> str:
    return b64encode(file.read_bytes()).decode()
