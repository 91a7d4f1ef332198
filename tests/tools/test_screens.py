import pytest
from click.testing import CliRunner

from tools.pictures import PICTURES
from tools.screens import SCREENS
from tools.screens.__main__ import main
from tools.screens.screen import Screen


def run(*arguments):
    return CliRunner().invoke(main, [*arguments, "--size", "640x360"])


@pytest.mark.parametrize("name", ["setup-recommended", "practice-wrong", "ninja-pause"])
def test_a_screen_is_the_same_picture_on_every_visit(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("first", "second"):
        assert run(folder, "--only", name).exit_code == 0
    (first,), (second,) = (tmp_path / "first").iterdir(), (tmp_path / "second").iterdir()
    assert first.read_bytes() == second.read_bytes()


def test_steps_that_lead_elsewhere_fail_the_run_but_not_the_other_screens(tmp_path, monkeypatch):
    monkeypatch.setitem(SCREENS, "lobby", Screen("lobby", "Paused"))
    result = run(str(tmp_path), "--only", "lobby", "--only", "lobby-q*")
    assert (result.exit_code, "not reached: lobby." in result.output) == (1, True)
    assert [path.name for path in tmp_path.glob("*.png")] == ["lobby-quit.png"]


def test_an_unknown_screen_is_refused_with_the_known_ones(tmp_path):
    result = run(str(tmp_path), "--only", "loby")
    assert (result.exit_code, "lobby-quit" in result.output) == (2, True)


def test_every_picture_in_the_readme_is_a_screen():
    assert set(PICTURES.values()) <= set(SCREENS)
