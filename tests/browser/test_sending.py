from pentacade.games.ninja.solver.search import find_win
from pentacade.games.ninja.stagefile.reader import parse_stage
from tests.browser.hands import CLIPBOARD, draw, play

TABLET = 1024, 768


def tap(tab, *names):
    for name in names:
        tab.tap(name, settle=False)


def test_a_stage_built_by_touch_is_proved_sent_and_won_on_another_device(chromium, site):
    with chromium.device(*TABLET, permissions=CLIPBOARD, reduced_motion="reduce") as device:
        tab = device.open(site)
        tap(tab, "Ninja Fight", "Skip", "Workshop", "New stage", "Flat Ground", "Water")
        draw(tab, (9, 17), (12, 17))
        tap(tab, "Can it be won?")
        tab.area("Watch")
        stage = parse_stage(tab.python("tab.saves.store.stages.of('Player 1')[0].text"))
        assert [column[17] for column in stage.columns[8:14]] == [*"#~~~~#"]
        run = find_win(stage, tab.python("app.scene.judge.difficulty"), seed=0)
        tap(tab, "Share", "Win it first")
        play(tab, run.inputs, by_touch=False)
        tap(tab, "Copy link")
        link = tab.until("navigator.clipboard.readText()")
    with chromium.device(*TABLET, reduced_motion="reduce") as device:
        tab = device.open(f"{link[:200]}%0D%0A{link[200:]}.")
        tap(tab, "Race")
        play(tab, run.inputs, by_touch=False)
        assert tab.python("playing.view.ghost.world.outcome") == "won"
        tab.until_python("'You tied with Mystery Ninja' in app.scene.describe()")
