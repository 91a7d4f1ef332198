import json


def asked(tab, expression):
    return json.loads(tab.python(f"import json\njson.dumps({expression})"))


def point(tab, column, row):
    spot = f"app.scene.lens.point_at(({column} + 0.5, {row} + 0.5))"
    return asked(tab, f"app.frames.canvas().to_pixel({spot})")


def drag(tab, *cells):
    for at in [point(tab, *cell) for cell in cells]:
        tab.fingers((1, *at))
    tab.fingers()
    tab.settle()


def test_a_stage_is_built_mended_and_proved_by_touch_on_a_tablet(chromium, site):
    with chromium.device(1180, 820) as device:
        tab = device.open(site).tap("Ninja Fight").tap("Skip")
        tab.tap("Workshop").tap("New stage").tap("Flat Ground").tap("Select")
        drag(tab, (9, 17), (14, 20), (19, 22))
        tab.tap("Delete").tap("Can it be won?").area("Watch")
        assert any("This gap is 11 squares wide" in line for line in tab.announcements)
        tab.tap("Ledge")
        drag(tab, (13, 19))  # A stroke sends the owl away.
        drag(tab, (13, 16), (15, 16))
        tab.tap("Can it be won?").tap("Set par")
        assert asked(tab, "app.scene.bench.plan.par") > 0

        edits = asked(tab, "len(app.scene.bench.draft.done)")
        for x in range(900, 299, -100):  # The browser must not take two fingers for its own zoom.
            tab.fingers((1, x, 300), (2, x + 100, 300))
        tab.fingers()
        assert asked(tab.settle(), "app.scene.lens.corner")[0] > 15
        assert asked(tab, "len(app.scene.bench.draft.done)") == edits
        tab.assert_accessible()
