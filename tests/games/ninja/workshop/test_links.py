"""A link carries a stage whole, through whatever a message does to it, and nothing but data."""

import base64
import json
import quopri
import textwrap
import tracemalloc
import zlib
from dataclasses import replace
from urllib.parse import quote

import pytest

from pentacade.core.errors import BadFile
from pentacade.games.ninja.run import Hold
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from pentacade.games.ninja.workshop import links
from pentacade.games.ninja.workshop.ghosts import Ghost, Proof
from pentacade.games.ninja.workshop.links import Parcel, read_link, write_link
from tests.games.ninja.scene.sender import MOON_RUN, SITE, link, win

MANGLINGS = {
    "a full stop": lambda link: f"{link}.",
    "brackets": lambda link: f"(<{link}>)",
    "a sentence round it": lambda link: f"Try my stage: {link} and tell me your time!\nTheo",
    "line breaks": lambda link: "\r\n".join(textwrap.wrap(link, 72, break_on_hyphens=False)),
    "a break after every sign": "\n".join,
    "a quoted reply": lambda link: textwrap.indent(textwrap.fill(link, 20), "> > "),
    "breaks as a browser writes them": lambda link: "%20".join(textwrap.wrap(link, 60)),
    "percent-encoding": lambda link: quote(link, safe=""),
    "a mail filter": lambda link: f"https://x.example/?url={quote(quote(link), safe='')}&data=05",
    "a mail's source": lambda link: quopri.encodestring(link.encode()).decode(),
    "capitals": str.upper,
    "a word processor": lambda link: link.replace("-", "\u2011").replace("a7", "a\u00ad7\u200b"),
    "markdown": lambda link: f"[{link}]({link})",
}


def link_of(content):
    packed = zlib.compress(content if isinstance(content, bytes) else json.dumps(content).encode())
    return f"#stage=1-{base64.b32encode(packed).decode()}"


def with_run(**changes):
    run = Ghost.of(win()).fields() | changes
    return link_of({"stage": MOON_RUN, "maker": "Theo", "run": run})


def winner(*ghosts, text=MOON_RUN):
    (proof := Proof(parse_stage(text), ghosts)).advance()
    return proof.winner


def test_all_of_it_lies_in_the_fragment():
    address, fragment = link().split("#")
    assert address == SITE
    assert read_link(fragment) == Parcel(MOON_RUN, "Theo", Ghost.of(win()))


@pytest.mark.parametrize("number", STAGE_NUMBERS)
def test_a_built_in_stage_travels_unchanged(number):
    parcel = Parcel(built_in(number).source + "# Zoë's 🥷\n", "Zoë")
    assert read_link(write_link(parcel, None)) == parcel


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_it_opens_after_what_mail_and_chat_do_to_it(mangle):
    assert read_link(mangle(link())) == read_link(link())


def test_wherever_it_is_cut_off_it_says_so():
    whole = link()
    for end in range(whole.index("="), len(whole)):
        with pytest.raises(BadFile, match="cut off"):
            read_link(whole[:end])


def test_a_changed_or_lost_letter_never_gives_another_stage():
    whole, refused = link(), 0
    places = range(whole.index("-") + 1, len(whole), 3)
    for place in places:
        for other in ("", "b" if whole[place] == "a" else "a"):
            try:
                assert read_link(whole[:place] + other + whole[place + 1 :]) == read_link(whole)
            except BadFile as error:
                refused += "damaged" in str(error) or "cut off" in str(error)
    assert refused >= 2 * len(places) - 3  # A few of its bits mean nothing.


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (lambda: "https://games.example.org/#room=BCDFGH", "no link to a stage"),
        (lambda: link().replace("=1-", "=2-"), "newer Pentacade"),
        (lambda: link() + " " * links.LONGEST_LINK, "more than a stage may"),
        (lambda: link_of({"stage": "#" * 250_001, "maker": "", "run": None}), "more than a"),
        (lambda: link_of(b"[" * 100_000), "damaged"),
        (lambda: link_of({"stage": 7, "maker": "", "run": None}), "damaged"),
        (lambda: link_of({"stage": "\ud800", "maker": "", "run": None}), "damaged"),
        (lambda: link_of({"stage": "a\x1b[2J", "maker": "", "run": None}), "control character"),
    ],
)
def test_what_is_no_sound_link_is_refused_with_its_cause(pasted, cause):
    with pytest.raises(BadFile, match=cause):
        read_link(pasted())


def test_a_link_is_not_unpacked_past_the_limit():
    swollen = link_of(bytes(10 * links.LONGEST_UNPACKED))
    tracemalloc.start()
    with pytest.raises(BadFile, match="more than a stage may"):
        read_link(swollen)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5 * links.LONGEST_UNPACKED


def test_a_makers_name_is_one_short_line():
    parcel = read_link(link_of({"stage": MOON_RUN, "maker": "bot:x.py\n" * 99, "run": None}))
    assert (len(parcel.maker), parcel.maker[:14]) == (24, "bot x.py bot x")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"inputs": "432001 right"}, "longer than"),
        ({"inputs": "1\n" * 50_000 + "1"}, "longer than"),
        ({"inputs": "assists god\n60 right"}, "cannot be read"),
        ({"inputs": ""}, "cannot be read"),
        ({"inputs": [1]}, "cannot be read"),
        ({"difficulty": 11}, "cannot be read"),
        ({"seed": 2**64}, "cannot be read"),
        ({"seed": "1"}, "cannot be read"),
        ({"physics": 99}, "newer Pentacade"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_run_costs_the_ghost_and_not_the_stage(changes, cause):
    parcel = read_link(with_run(**changes))
    assert (parcel.text, parcel.ghost, cause in parcel.ghost_fault) == (MOON_RUN, None, True)


def test_a_ghost_counts_only_if_it_wins_on_its_last_step():
    ghost = Ghost.of(win())
    assert (winner(ghost), ghost.seconds) == (ghost, win().world.seconds)
    assert winner(replace(ghost, inputs=ghost.inputs[:-1])) is None
    assert winner(replace(ghost, inputs=(*ghost.inputs, Hold(0, 1)))) is None
    assert winner(replace(ghost, physics=1)) is None


def test_the_harder_win_is_the_better_and_then_the_faster():
    quick, slow = sorted((Ghost.of(win(1, seed)) for seed in (0, 1)), key=lambda g: g.steps)
    hard, boast = Ghost.of(win(2)), Ghost(10, 0, 2, (Hold(0, 5),))
    assert quick.steps < slow.steps
    assert (winner(slow, quick), winner(quick, hard, boast)) == (quick, hard)


def test_a_long_ghost_is_played_a_little_at_a_time():
    proof = Proof(parse_stage(MOON_RUN), [Ghost(1, 0, 2, (Hold(0, 432_000),))])
    proof.advance(0)
    assert (proof.done, proof.progress) == (False, 1 / 432_000)
