"""The page round the games: its controls, keys, history, files and sound, on one laptop."""

import pytest

from pentacade.career.backups import load_backup
from tests.released import RELEASES

NAMES = "<b>Zoë</b>", "美咲", "مريم"


@pytest.fixture(scope="module")
def laptop(chromium, site):
    with chromium.device(1280, 720, touch=False, reduced_motion="reduce") as device:
        yield device.open(site)


@pytest.fixture
def tab(laptop):
    return laptop.lobby()


def focused(tab):
    return tab.page.evaluate(
        "document.activeElement.ariaLabel ?? document.activeElement.textContent"
    )


def tab_to(tab, name):
    seen = []
    for _ in range(40):
        seen.append(focused(tab)[:30])
        if seen[-1].startswith(name):
            tab.python("app.strays.clear()")  # Or Enter would count as a double press.
            return tab
        tab.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}: {seen}")


def give(tab, control, path):
    with tab.page.expect_file_chooser() as picker:
        tab.tap(control)
    picker.value.set_files(path)


def test_an_idle_page_draws_nothing_and_follows_reduced_motion(tab):
    frames = tab.page.evaluate("pentacade.painter.frames")
    tab.page.wait_for_timeout(1000)
    assert tab.page.evaluate("pentacade.painter.frames") == frames
    assert tab.python("app.preferences.reduced_motion")


def test_the_lobbys_pages_are_accessible_and_back_goes_back_a_page(tab):
    lobby = tab.assert_accessible().title
    for door in "Daily", "Practice", "Records", "How to play", "Settings":
        assert tab.tap(door).assert_accessible().title != lobby
        tab.page.go_back()
        assert tab.settle().title == lobby
    tab.tap("Settings").tap("Backups").page.go_back()
    assert tab.settle().title == "Settings"
    assert tab.tap("Back", exact=True).page.evaluate("history.state.depth") == 0


def test_a_game_is_played_by_keyboard_alone(tab):
    for name in "Higher or Lower", "Play", "Lower":
        tab_to(tab, name).page.keyboard.press("Enter")
        tab.settle()
    tab.until_said("says lower.")


def test_a_screen_reader_works_controls_without_pointing_at_them(tab):
    tab.page.get_by_role("button", name="Settings").dispatch_event("click")
    tab.area("Larger text")
    tab.settle().python("app.strays.clear()")
    larger = tab.page.get_by_role("switch", name="Larger text")
    for wanted in True, False:
        larger.dispatch_event("click")
        assert tab.settle().python("app.preferences.larger_text") == larger.is_checked() == wanted
    tab.page.get_by_role("slider", name="Music").fill("0")
    assert tab.python("app.preferences.music_volume") == 0


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_typed_in_a_real_field_and_stays_text(tab, name):
    tab.tap("Switch player").tap("A new player's name")
    assert tab.page.evaluate("getComputedStyle(document.activeElement).opacity") == "1"
    tab.page.keyboard.insert_text(name)
    tab.page.keyboard.press("Enter")
    assert tab.settle().tap("Done").python("arcade.profile") == name
    assert any(name in control for control in tab.controls())
    assert not tab.page.locator("#stage b").count()


def test_a_gamepad_moves_the_focus(tab):
    before = focused(tab_to(tab, "Yahtzee"))
    tab.page.evaluate("""() => {
        const buttons = Array.from({ length: 16 }, () => ({ pressed: false, value: 0 }));
        const pads = [[{ index: 0, buttons, axes: [0, 0] }], [{ index: 0, buttons, axes: [1, 0] }]];
        navigator.getGamepads = () => (pads.length > 1 ? pads.pop() : pads[0]);
    }""")
    tab.until_python("app.controls.device == 'buttons'").settle()
    assert focused(tab) != before


def test_a_backup_goes_from_the_desktop_to_the_browser_and_back(tab, store):
    tab.tap("Settings").tap("Backups")
    before = tab.python("len(arcade.store.games())")
    give(tab, "Choose a file", RELEASES[0].with_name("1.1.0") / "backup.pentacade")
    tab.until(f"pentacade.tab.arcade.store.games().length === {before + 9}")
    with tab.page.expect_download() as download:
        tab.tap("Make a backup")
    assert download.value.suggested_filename.endswith(".pentacade")
    assert store.merge(load_backup(download.value.path())).added == before + 9


def test_a_deck_saved_by_a_spreadsheet_is_opened_from_the_device(tab, tmp_path):
    (deck := tmp_path / "Mañana.csv").write_text("card;weight\nAS;9\n2H;1\n3D;1\n4C;1\n", "utf-16")
    give(tab.tap("Higher or Lower"), "Open a deck", deck)
    tab.until_python("'Mañana' in str(app.scene.draft.paths)")
    assert "of 2." in tab.tap("Play", exact=True).description


def test_music_and_effects_sound_after_the_first_touch(chromium, site):
    with chromium.device(sound=True) as device:
        device.context.add_init_script("""
            const start = AudioBufferSourceNode.prototype.start;
            globalThis.heard = [];
            AudioBufferSourceNode.prototype.start = function (...when) {
                const loud = this.buffer.getChannelData(0).some((sample) => sample > 0.05);
                if (loud) heard.push(this.loop ? "music" : "effect");
                start.apply(this, when);
            };""")
        tab = device.open(site).tap("Settings")
        tab.until("heard.includes('music')")
        tab.until("!pentacade.tab.platform.speaker._working")
        tab.tap("Back", exact=True).until("heard.includes('effect')")
