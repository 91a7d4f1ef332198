"""One small stage for each thing that a hero has to get past."""

from pentacade.games.ninja.stagefile.reader import parse_stage
from tests.games.ninja.yard import text_of

ARENA = f"[[section]]\ngrid = '''\n{'.' * 27}B..\n{'#' * 30}\n'''\n"


def stage_of(*rows, objects=""):
    """Build a stage of these rows, and a boss just after them."""
    return parse_stage(text_of(*rows, objects=objects).split("[[section]]")[0] + ARENA)


def raft(**settings):
    return '{kind="raft", ' + ", ".join(f"{name}={n}" for name, n in settings.items()) + "}"


OBSTACLES = {
    "the widest gap": (["S" + "." * 13, "######~~~~~~~#"], ""),
    "the highest step": (["......##", "......##", "S.....##", "#" * 8], ""),
    "a spring behind": (["....######", *["......#..."] * 4, "*...S.#...", "#" * 10], ""),
    "a shaft": ([*["#...#"] * 12, "....#", "S...#", "#####"], ""),
    "a low door": ([*["...###"] * 21, "S.....", "######"], ""),
    "a cracked wall": ([*["....#"] * 20, "....X", "S...X", "#####"], ""),
    "a cracked low door": ([*["....#"] * 21, "S...X", "#####"], ""),
    "a false wall": ([*["....#"] * 20, "....?", "S...?", "#####"], ""),
    "a ledge to drop through": ([*["....#"] * 16, "S...#", "##==#", *["....."] * 4, "#####"], ""),
    "ice to fall through": ([*["....#"] * 16, "S...#", "##%%#", *["....."] * 4, "#####"], ""),
    "an overhang": (["......#", "......#", "...####", "......#", ".....S#", "#######"], ""),
    "slick pillars": (["S" + "." * 15, "__~~~_~~~_~~~_~~"], ""),
    "a current": (["S" + "." * 15, "#<<<<<<~~~<<<~~#"], ""),
    "a geyser in water": (
        [*["........##"] * 7, "S.......##", "###~~~~~##"],
        '{kind="geyser", column=6, row=9, height=7}',
    ),
    "a floe": (
        [
            ".......#......",
            "..............",
            *["." * 14] * 5,
            "S" + "." * 13,
            "##" + "~" * 10 + "##",
        ],
        '{kind="icicle", column=8, row=2, reach=6}',
    ),
    "a lift": ([*["......##"] * 9, "S.....##", "#" * 8], raft(column=3, row=10, travel=0, rise=9)),
    "a slow raft": (
        ["S" + "." * 27, "##" + "~" * 26],
        raft(column=3, row=1, travel=22, seconds=30, phase=50),
    ),
    "a raft that has just left": (
        ["S" + "." * 37, "#" * 12 + "~" * 26],
        raft(column=13, row=1, travel=22, seconds=60, phase=30),
    ),
    "a following wind": (
        ["S" + "." * 16, "######" + "~" * 9 + "##"],
        '{kind="gust", column=1, row=1, width=17, direction="right"}',
    ),
    "one of each enemy": (
        ["." * 24 + "V.....", *["." * 30] * 3, "S.......G......P...H.......1..", "#" * 30],
        "",
    ),
}
