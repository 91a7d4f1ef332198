"""A student's first visit to the lab page."""

from pathlib import Path
from urllib.parse import urlencode

from pentacade import lab
from tests.browser.driver import Tab

BOT = """\
import random
print("<img src=x>")
def choose(view, moves, rng):
    if view.turn_total == 7 and rng.random() < 0.2:
        return view.scoer
    return "hold" if view.turn_total >= random.randint(5, 12) else "roll"
"""
LOOPING = "import js\nassert js.indexedDB is None\ndef choose(v, m, r):\n    while True: pass\n"
TURNS_WAITED = 200
CODE = "ace.edit('editor').getValue()"
MARKED = "ace.edit('editor').session.getAnnotations().map((mark) => mark.row + 1)"


def test_a_student_writes_runs_stops_and_hands_in_a_bot(chromium, site, tmp_path, monkeypatch):
    # With `sound`, the driver adds no script of its own, which the report's frame would refuse.
    with chromium.device(1366, 768, touch=False, sound=True) as device:
        tab = device.open(f"{site}lab.html", wait=False)
        page = tab.page
        page.click("#editor")
        page.keyboard.press("Control+A")
        page.keyboard.insert_text(LOOPING)
        page.reload()
        assert tab.until(CODE) == LOOPING

        page.click("#run")
        assert "line 4: took more than 2 s over a move" in page.text_content(".fault")
        assert page.evaluate(MARKED) == [4]
        page.get_by_role("button", name="Stop").click()

        page.wait_for_selector("body:not(.busy)")
        page.goto(f"{site}lab.html#{urlencode({'game': 'pig', 'bot': BOT})}")
        page.wait_for_selector("#replace[open]")
        assert page.evaluate(CODE) == LOOPING
        page.get_by_role("button", name="Replace").click()
        page.click("#play")
        assert "Read it, then Run it" in page.text_content("#status")

        page.click("summary")
        for name, value in {"games": "200", "seed": "5", "rule-goal": "20"}.items():
            page.fill(f"[name={name}]", value)
        page.keyboard.press("Control+Enter")
        page.wait_for_selector("#report iframe")
        assert page.evaluate(MARKED) == [5]
        assert "<img src=x>" in page.text_content("#findings")
        tab.assert_accessible()

        with page.expect_download() as download:
            page.click("#download")
        download.value.save_as(tmp_path / download.value.suggested_filename)
        monkeypatch.chdir(tmp_path)
        assert Path("pig_bot.py").read_text() == BOT
        desktop = lab.run("pig", "pig_bot.py", options={"goal": 20}, games=200, seed=5, jobs=1)
        found = page.evaluate("findings.results.strategies[0]")
        assert (found["mean"], found["forfeits"]) == (desktop[0].mean, desktop[0].forfeits)

        page.click("#play")
        table = Tab(page.wait_for_selector("#table iframe").content_frame(), device)
        table.until("globalThis.pentacade && document.querySelector('#curtain').hidden")
        table.listen()
        for _ in range(TURNS_WAITED):
            if any("pig_bot rolls" in said for said in table.announcements):
                break
            can_hold = any(name.startswith("Hold") for name in table.controls())
            page.keyboard.press("h" if can_hold else "Space")
            table.settle(500)
        else:
            raise AssertionError(f"The bot never moved: {table.announcements}")
        page.get_by_role("button", name="Back to the code").click()
        stored = "(await import(document.querySelector('[type=module]').src + '/../../saves.js'))"
        assert page.evaluate(f"async () => {stored}.makeSaves().read()") == {}
