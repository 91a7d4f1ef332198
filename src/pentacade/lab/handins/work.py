"""One student's hand-in, read: the bot with its helpers and data, or why there is none."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from pentacade.botfile import Bot
from pentacade.botfile.source import FUNCTION
from pentacade.core.words import printable
from pentacade.lab.handins.choosing import chosen
from pentacade.lab.handins.class_list import Handin, some_of
from pentacade.lab.handins.code import Code, code_of, usual_name
from pentacade.lab.handins.gathering import Gathering, Held, PastALimit
from pentacade.lab.handins.notebooks import Script
from pentacade.lab.handins.packing import packed
from pentacade.lab.handins.tree import OTHER_ARCHIVES, File, Item

TYPED_IN = ("onlinetext.html", "text.html", "link.html")  # What Moodle and Canvas call it.


@dataclass(frozen=True)
class Work:
    """What was found for one student."""

    bot: Bot | None = None
    problem: str = ""
    """Why there is no bot, or why its file cannot be read."""
    file: str | None = None
    """The bot's path in the download."""
    script: Script = field(default=Script(""), repr=False)
    notes: tuple[str, ...] = ()
    """What was chosen or left out, which the teacher and the student should know."""
    loose: tuple[Path, ...] = ()
    """Those of its possible bots that are `.py` files, lying directly in the class's folder."""
    imports: frozenset[str] = frozenset()
    """What its code names in `import` lines."""


def work_of(handin: Handin) -> Work:
    """Find a student's bot. Whatever is wrong with their files is in the result."""
    with ExitStack() as archives:
        gathering = Gathering(archives)
        try:
            for item, claim in handin.parts:
                gathering.add(item, PurePosixPath(claim.file), item.name, claim.upload)
            work = _found_in(gathering, handin.shared)
        except PastALimit as limit:
            work = Work(problem=f"The hand-in was refused: {limit}.")
    return replace(work, problem=printable(work.problem), notes=tuple(map(printable, work.notes)))


def _found_in(gathering: Gathering, shared: Sequence[Item]) -> Work:
    codes = dict(_codes(gathering.held))
    gathering.refusals += [code.refusal for code in codes.values() if code.refusal]
    candidates = {held: code for held, code in codes.items() if _could_be_the_bot(code)}
    if not candidates:
        return Work(problem=_why_no_bot(gathering, codes), loose=_loose(codes))
    held = chosen(candidates)
    code, rivals = candidates[held], [h for h in candidates if h is held or codes[h].is_bot]
    _add_shared(gathering, shared, codes)
    files, place, left_out = packed(held, gathering.held, codes)
    notes = [*_choice(held, candidates), *gathering.refusals, *left_out]
    name = str(PurePosixPath(held.shown).parent / held.place.name)
    return Work(
        Bot(name, code.script.text, carried=files, place=place),
        code.refusal,
        printable(held.shown),
        code.script,
        tuple(note for note in dict.fromkeys(notes) if note != code.refusal),
        _loose(rivals),
        frozenset(name for each in codes.values() for name in each.imports),
    )


def _loose(files: Iterable[Held]) -> tuple[Path, ...]:
    paths = (held.file.path for held in files if "/" not in held.shown)
    return tuple(path for path in paths if path and path.suffix.lower() == ".py")


def _codes(files: list[Held]) -> Iterator[tuple[Held, Code]]:
    """Read the code. A file that a notebook would write joins `files`, as if it had."""
    for held in files:
        if code := code_of(replace(held.file, name=held.place.name)):
            yield held, code
            for name, text in code.written.items():
                file = File(name, len(text), held.file.modified, text.encode)
                files.append(replace(held, file=file, place=held.place.parent / name))


def _could_be_the_bot(code: Code) -> bool:
    """A Python file with no `choose` is still an attempt, and its fault says what is missing."""
    is_attempt = code.is_python and bool(code.refusal or code.script.text.strip())
    return code.is_bot or (is_attempt and not code.is_support)


def _add_shared(gathering: Gathering, shared: Sequence[Item], codes: dict[Held, Code]) -> None:
    """Add what the code uses of the class's loose files, and what those use in turn."""
    waiting, unread = list(shared), list(codes.values())
    while unread:
        code, known = unread.pop(), len(gathering.held)
        for item in [item for item in waiting if _is_used(item, code)]:
            waiting.remove(item)
            gathering.add(item, PurePosixPath(item.name), item.name, upload=0)
        added = dict(_codes(gathering.held[known:]))
        codes |= added
        unread += added.values()


def _is_used(item: Item, code: Code) -> bool:
    """A name that is worked out, as in `f"table{n}.json"`, still shows its ending."""
    ending = item.suffix if isinstance(item, File) and item.suffix != ".py" else ""
    by_ending = bool(ending) and any(name.endswith(ending) and "{" in name for name in code.wants)
    return by_ending or not code.wants.isdisjoint({item.name, usual_name(item.name)})


def _choice(held: Held, candidates: Mapping[Held, Code]) -> Iterator[str]:
    wanted = candidates[held].wants
    others = [
        str(other.place)
        for other, code in candidates.items()
        if other is not held
        and (code.is_bot or not candidates[held].is_bot)
        and other.usual_place.name not in wanted
        and not (code.is_named_as_support and held.usual_place.name in code.wants)
    ]
    if others:
        yield f"{held.place} was taken as the bot, and not {some_of(others, 'or')}."


def _why_no_bot(gathering: Gathering, codes: Mapping[Held, Code]) -> str:
    reasons = list(gathering.refusals)
    for held, code in codes.items():
        if not code.refusal:
            is_empty = not code.script.text.strip()
            reasons.append(
                f"{held.place.name} {'has no code' if is_empty else f'defines no {FUNCTION}'}."
            )
    for held in gathering.held:
        if held.file.suffix in OTHER_ARCHIVES:
            reasons.append(f"{held.place.name} cannot be opened: only a zip can.")
        elif held.place.name in TYPED_IN:
            reasons.append("Text or a link was typed into the course site, in place of a file.")
    if reasons:
        return " ".join(["No bot was found.", *reasons[:3]])
    if not gathering.held:
        return "No file was handed in."
    names = some_of([held.place.name for held in gathering.held])
    return f"No Python file or notebook was handed in, only {names}."
