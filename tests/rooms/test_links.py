import pytest

from pentacade.core.errors import BadOption
from pentacade.rooms.links import Link, new_link, read_link

LINK = Link("http://192.168.1.20:8000/", "BCDFGH")


@pytest.mark.parametrize(
    "typed",
    [
        "http://192.168.1.20:8000/#room=BCDFGH",
        " 192.168.1.20:8000#bcd-fgh\n",
        "HTTP://192.168.1.20:8000/index.html?from=chat#ROOM=bcdfgh",
        "192.168.1.20:8000/BCDFGH",
        "192.168.1.20:8000 bcdfgh",
        "<http://192.168.1.20:8000/#room=BCDFGH>.",
    ],
)
def test_a_link_is_read_as_people_paste_or_type_it(typed):
    assert read_link(typed) == LINK


def test_a_bare_code_needs_a_server():
    assert read_link("bcd fgh", "192.168.1.20:8000") == LINK
    with pytest.raises(BadOption, match="Which server"):
        read_link("BCDFGH")


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "http://host/",
        "host#ABCDEF",
        "host#BCDFG",
        "file:///etc#BCDFGH",
        "host:x#BCDFGH",
        "[#BCDFGH",
        "a" * 10**6,
    ],
    ids=lambda typed: typed[:20],
)
def test_what_is_no_link_is_refused(typed):
    with pytest.raises(BadOption):
        read_link(typed)


def test_a_link_keeps_its_folder_and_its_https():
    link = new_link("https://games.example/arcade")
    assert read_link(str(link)) == link
    assert link.socket == f"wss://games.example/arcade/rooms/{link.code}"
