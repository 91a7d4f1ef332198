"""The scripts' side of the page, in Python, so that the platform can be tried without a browser."""

import json
from types import SimpleNamespace
from unittest import mock

from pentacade.browser.worker import Answerer


class Painter:
    """Checks each frame as the script would play it: every image is defined, and not forgotten."""

    def __init__(self):
        self.frames, self.images = [], {}
        self.fullscreen = mock.Mock()

    def measure(self, text, font, size):
        return len(text) * size / 2

    def paint(self, frame):
        self.frames.append(frame := json.loads(frame))
        for number, kind, *details in frame["images"]:
            if kind in ("turned", "backdrop", "sparse"):
                assert details[0] in self.images
            elif kind == "layer":
                self._play(details[0])
            self.images[number] = kind, *details
        self._play(frame["calls"])
        for number in frame["forgotten"]:
            del self.images[number]

    def _play(self, calls):
        assert all(call[1] in self.images for call in calls if call[0] in ("draw", "stamp"))


class Workers:
    """Does nothing until it is told to `work`."""

    def __init__(self):
        self.running, self.starting, self.questions = set(), [], {}

    def start(self, number):
        self.running.add(number)
        self.starting.append(number)

    def send(self, number, question):
        assert number in self.running - self.questions.keys()
        self.questions[number] = question

    def stop(self, number):
        self.running.discard(number)
        self.questions.pop(number, None)

    def boot(self, pool):
        while self.starting:
            pool.hear(self.starting.pop(), b"")

    def work(self, pool):
        self.boot(pool)
        for number in list(self.questions):
            answerer = Answerer(lambda news, number=number: pool.hear(number, news))
            answerer.answer(self.questions.pop(number))


class Storage:
    """What all tabs of a browser share. Writes wait until `finish`."""

    def __init__(self):
        self.copies, self.full = {}, False
        self._waiting = []

    def put(self, key, content, replaced):
        self._waiting.append((key, content, json.loads(replaced)))

    def finish(self, saves):
        while self._waiting:
            key, content, replaced = self._waiting.pop(0)
            if not self.full:
                self.copies = {k: v for k, v in self.copies.items() if k not in replaced}
                self.copies[key] = content
            saves.written(key, not self.full)


def fake_page():
    parts = "speaker", "files", "sockets", "later", "mirror", "history"
    mocks = {part: mock.Mock() for part in parts}
    return SimpleNamespace(painter=Painter(), workers=Workers(), saves=Storage(), **mocks)
