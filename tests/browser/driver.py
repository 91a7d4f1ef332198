"""Drives the site in Chromium as a player does. In a script:

with visit(390, 844) as tab:
    tab.tap("Pig")
    tab.screenshot("pig.png")
"""

import json
import os
import re
import shutil
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from pentacade.browser.site.builder import build_site
from pentacade.browser.site.downloads import SiteError, find_pyodide, from_npm
from pentacade.kit.app import LONGEST_STEP

HOME_NETWORK = "arcade.test"  # This machine, by a name that the browser does not trust.
FLAGS = [
    *(f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server"),
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
AXE = "4.14.1"
# In milliseconds:
PATIENCE, CONTROL_WAIT = 90_000, 45_000
QUIET = 200  # Without a frame, after which a page has settled.
LONGEST_MOTION = 4000
TAP_GAP = 100
# The page keeps only its last few announcements, and a screen reader hears them all.
LISTEN = """() => {
    const log = document.querySelector("#announcements");
    const hear = (lines) => announced.push(...[...lines].map((line) => line.textContent));
    globalThis.announced = [];
    hear(log.children);
    const observer = new MutationObserver((changes) => changes.forEach((c) => hear(c.addedNodes)));
    observer.observe(log, { childList: true });
}"""
FIX_LUCK = """
import random, pentacade.core.draws
pentacade.core.draws.SystemRandom = lambda luck=random.Random(1): luck"""


def patiently(longest=PATIENCE):
    """Loop until it is plain that what is awaited will never happen."""
    end = time.monotonic() + longest / 1000
    while time.monotonic() < end:
        yield


def chromium_path():
    names = os.environ.get("PENTACADE_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


def missing():
    """Say what is lacking for a browser to be driven, if anything."""
    if not (chromium_path() and find_spec("playwright")):
        return "needs Chromium, and Playwright from the test extra"
    try:
        find_pyodide()
    except SiteError as error:
        return str(error)
    return None


def quick_site(folder):
    """Build the site without waiting to compile the few sources that have just changed."""
    build_site(folder, spared=0 if os.environ.get("CI") else 60)
    return folder


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, handler=_Files):
    """Serve a folder as the plainest of hosts does, and give its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


class Chromium:
    def __init__(self, flags=()):
        self._flags = [*FLAGS, *flags]

    def __enter__(self):
        from playwright.sync_api import sync_playwright

        self._playwright = sync_playwright().start()
        launch = self._playwright.chromium.launch
        self.browser = launch(executable_path=chromium_path(), args=self._flags)
        return self

    def __exit__(self, *_):
        self.browser.close()
        self._playwright.stop()

    @contextmanager
    def device(self, width=390, height=844, *, touch=True, ratio=1, sound=False, **options):
        """Give a device with storage of its own. `options` are those of a Playwright context."""
        context = self.browser.new_context(
            viewport={"width": width, "height": height},
            device_scale_factor=ratio,
            has_touch=touch,
            is_mobile=touch,
            **{"service_workers": "allow"} | options,
        )
        context.set_default_timeout(PATIENCE)
        if not sound:  # Synthesising music takes seconds.
            context.add_init_script("delete globalThis.AudioContext")
        device = Device(context, touch)
        try:
            yield device
        finally:
            context.close()
            if device.errors:
                print("The browser's console said:", *device.errors, sep="\n")
        assert not device.errors
        assert len(device.hosts) <= 1


class Device:
    def __init__(self, context, touch):
        self.context, self.touch = context, touch
        self.errors = []
        self.hosts = set()
        context.on("console", self._hear)
        context.on("weberror", lambda report: self.errors.append(str(report.error)))
        context.on("request", self._note)

    def _hear(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)

    def _note(self, request):
        if not request.url.startswith(("blob:", "data:")):
            self.hosts.add(urlsplit(request.url).netloc)

    def open(self, address, wait=True):
        tab = Tab(self.context.new_page(), self)
        tab.page.goto(address)
        return tab.ready() if wait else tab


class Tab:
    """Controls are found by their names, as a screen reader says them: a start, or a pattern."""

    def __init__(self, page, device):
        self.page, self.device = page, device

    def ready(self, whole=True):
        """Wait for the lobby and, unless told not to, for the packs that follow it."""
        self.page.wait_for_selector("#curtain[hidden], #retry:not([hidden])", state="attached")
        assert self.page.is_hidden("#curtain"), self.page.text_content("#status")
        self.listen()
        if whole:
            self.page.evaluate("pentacade.later.needAll()")
        return self.fix_luck().settle()

    def listen(self):
        self.page.evaluate(LISTEN)

    def fix_luck(self):
        """Give the games that follow the same seeds in every run."""
        self.python(FIX_LUCK)
        return self

    def lobby(self):
        """Start afresh in a tab that several tests share."""
        self.python("arcade.lobby(); app.strays.clear()")
        self.page.evaluate("announced.length = 0")
        return self.fix_luck().settle()

    def reload(self):
        self.page.reload()
        return self.ready()

    def until(self, expression):
        """Wait for some JavaScript, which may use `await`, to give a true value."""
        for _ in patiently():
            if value := self.page.evaluate(f"async () => {expression}"):
                return value
            self.page.wait_for_timeout(50)
        raise AssertionError(f"This never came true: {expression}")

    def until_python(self, condition):
        for _ in patiently():
            if self.python(f"bool({condition})"):
                return self
            self.page.wait_for_timeout(25)
        raise AssertionError(f"This never came true: {condition}. {self.description}")

    def until_said(self, words):
        """Wait for an announcement with these words in it."""
        self.until(f"announced.some((line) => line.includes({json.dumps(words)}))")
        return self

    def take_a_hint(self):
        if "Help me" in self.tap("Hint").controls():
            self.tap("Help me")

    def ask_the_owl(self):
        """Take a hint, wait for it, and return it."""
        self.take_a_hint()
        for _ in patiently():
            if reason := self.page.evaluate("pentacade.tab.app.scene.owl.advice?.reason"):
                return reason
            self.page.keyboard.press("F1")  # It may give its hint a step at a time.
            self.page.wait_for_timeout(QUIET)
        raise AssertionError(f"The owl never answered: {self.announcements}")

    def settle(self, longest=LONGEST_MOTION):
        """Wait until nothing moves, or for as long as any one movement takes.

        On a slow machine the game's clock falls behind, so frames are counted as well as time.
        """
        self.page.evaluate(
            """async ([quiet, longest, fewest]) => {
                const end = performance.now() + longest, last = pentacade.painter.frames + fewest;
                const over = () => performance.now() > end && pentacade.painter.frames > last;
                for (let seen; seen !== pentacade.painter.frames && !over(); ) {
                    seen = pentacade.painter.frames;
                    await new Promise((resolve) => setTimeout(resolve, quiet));
                    await new Promise(requestAnimationFrame);
                    await pentacade.painter.waiting;
                    if (document.querySelector(".real-time")) break;
                }
            }""",
            [QUIET, longest, longest / 1000 / LONGEST_STEP],
        )
        return self

    def controls(self, enabled=True):
        """Return the names of the controls that can be used, or of all of them."""
        return list(self._places(enabled))

    def _places(self, enabled=True):
        found = self.page.evaluate(
            """(enabled) => [...document.querySelectorAll("#controls > *")]
                .filter((twin) => !(enabled && twin.ariaDisabled))
                .map((twin) => {
                    const { x, y, width, height } = twin.getBoundingClientRect();
                    return [twin.ariaLabel ?? twin.textContent, [x, y, width, height]];
                })""",
            enabled,
        )
        assert self.page.is_hidden("#curtain"), self.page.text_content("#status")
        return dict(found)

    def area(self, name, exact=False):
        """Wait for a control to be usable, and return its left, top, width and height."""
        for _ in patiently(CONTROL_WAIT):
            if found := self._find(name, exact):
                return found
            self.page.wait_for_timeout(50)
        raise AssertionError(f"There is no {name!r} among {self.controls()}")

    def _find(self, name, exact):
        places = self._places()
        if isinstance(name, re.Pattern):
            return next((place for found, place in places.items() if name.search(found)), None)
        begun = (place for found, place in places.items() if found.startswith(name) and not exact)
        return places.get(name) or next(begun, None)

    def tap(self, name, across=0.5, settle=True, exact=False):
        """Tap a control with a finger, or click it on a device that has a mouse."""
        area = self.area(name, exact)
        self.python("app.strays.clear()")  # A person would have taken longer to get here.
        self._touch(name, area, across)
        return self.settle() if settle else self

    def tap_if_there(self, name):
        """Tap as fast as can be, while the game moves on by itself."""
        if area := self._find(name, exact=True):
            self._touch(name, area, 0.5)
            self.page.wait_for_timeout(TAP_GAP)
        return bool(area)

    def _touch(self, name, area, across):
        (x, y, width, height), size = area, self.page.viewport_size
        assert 0 < x + width / 2 < size["width"], f"{name} is off the screen"
        assert 0 < y + height / 2 < size["height"], f"{name} is off the screen"
        point = self.page.touchscreen.tap if self.device.touch else self.page.mouse.click
        point(x + width * across, y + height / 2)

    def assert_accessible(self):
        """Every control has a name, and axe-core finds nothing serious."""
        if not self.page.evaluate("'axe' in window"):
            self.page.add_script_tag(path=from_npm("axe-core", AXE, ["axe.min.js"]) / "axe.min.js")
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        serious = [
            (fault["id"], fault["nodes"][0]["html"])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]
        assert not serious, f"{self.title}: {serious}"
        return self

    def fingers(self, *points):
        """Have exactly these fingers on the screen, each an id with its x and y."""
        if not hasattr(self, "_session"):
            self._session, self._down = self.device.context.new_cdp_session(self.page), {}
        now = {finger: {"id": finger, "x": x, "y": y} for finger, x, y in points}
        changes = {
            "touchEnd": [point for finger, point in self._down.items() if finger not in now],
            "touchStart" if now.keys() - self._down.keys() else "touchMove": list(now.values()),
        }
        for kind, touches in changes.items():
            if touches:
                event = {"type": kind, "touchPoints": touches}
                self._session.send("Input.dispatchTouchEvent", event)
        self._down = now

    def turn(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self.settle()

    @property
    def title(self):
        return self.page.text_content("#title")

    @property
    def description(self):
        return self.page.text_content("#description")

    @property
    def announcements(self):
        return self.page.evaluate("announced")

    def python(self, code):
        """Run Python in the page, with `tab`, `arcade` and `app`. Return its last expression."""
        return self.page.evaluate(
            """(code) => {
                const { python, tab } = pentacade;
                python.globals.set("tab", tab);
                const result = python.runPython("arcade, app = tab.arcade, tab.app\\n" + code);
                return result?.toJs?.({ dict_converter: Object.fromEntries }) ?? result;
            }""",
            code,
        )

    def screenshot(self, path):
        self.page.screenshot(path=path)
        return self


@contextmanager
def visit(width=390, height=844, link="", **options):
    """Build the site, serve it, and open its lobby on a new device."""
    with (
        TemporaryDirectory() as folder,
        hosted(quick_site(Path(folder))) as address,
        Chromium() as chromium,
        chromium.device(width, height, **options) as device,
    ):
        yield device.open(address + link)
