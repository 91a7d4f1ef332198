"""A platform with no display, sound or process, which notes what it is asked to do."""

import pickle
from pathlib import Path
from typing import NamedTuple

from pentacade.core.thinking import InlineThinker
from pentacade.kit.platform.drawing import Layer

LETTER_WIDTH = 0.49  # Of the font size: about the mean of the real typefaces.


class Call(NamedTuple):
    name: str
    arguments: tuple


class RecordingSurface:
    def __init__(self, size, layers=None):
        self.size, self.calls = size, []
        self.layers = {} if layers is None else layers  # Each layer's own calls.

    @staticmethod
    def measure(text, font, size):
        return round(len(text) * size * LETTER_WIDTH)

    def clip(self, area):
        self.calls.append(Call("clip", (area,)))

    def draw(self, image, at, opacity=1.0):
        if isinstance(image, Layer) and image not in self.layers:
            image.paint(inner := RecordingSurface(image.size, self.layers))
            self.layers[image] = inner.calls
        hash(image)  # Every real platform keeps images by their value.
        self.calls.append(Call("draw", (image, at, opacity)))

    def stamp(self, image, places):
        self.calls.append(Call("stamp", (image, tuple(places))))

    def fill(self, area, colour, opacity=1.0):
        self.calls.append(Call("fill", (area, colour, opacity)))

    def polygon(self, corners, colour):
        self.calls.append(Call("polygon", (tuple(corners), colour)))

    def tint(self, area, colour, lower=None):
        self.calls.append(Call("tint", (area, colour, lower)))

    def images(self, kind):
        """List the images of one kind that were drawn."""
        return [call.arguments[0] for call in self.calls if type(call.arguments[0]) is kind]


class RecordingScreen:
    density = 1.0
    touch = small = False

    def __init__(self, size):
        self.resize(size)
        self.frame = self.surface  # The last one that was shown.
        self.frames_shown = 0
        self.full_screen = False

    def resize(self, size):
        self.surface, self.safe_area = RecordingSurface(size), (0, 0, *size)

    def prepare(self, image):
        return True

    def keep_frame(self):
        pass

    def draw_kept_frame(self, opacity):
        self.surface.calls.append(Call("draw_kept_frame", (opacity,)))

    def show(self):
        self.frame = self.surface
        self.surface = RecordingSurface(self.frame.size, self.frame.layers)
        self.frames_shown += 1

    def set_full_screen(self, wanted):
        self.full_screen = wanted


class RecordingSpeaker:
    def __init__(self):
        self.muted, self.volumes = False, (1, 1)
        self.effects, self.playing = [], None

    def set_volumes(self, music, effects):
        self.volumes = music, effects

    def preload(self, paths):
        pass

    def effect(self, path):
        self.effects.append(path.stem)

    def music(self, path, loop=True):
        self.playing = path

    def stop_music(self):
        self.playing = None


class RecordingFiles:
    """Set `has_picker` to be like a browser, and `lying_about` to be like a desktop."""

    def __init__(self):
        self.kept, self.asked = {}, []
        self.has_picker, self.lying_about = False, []

    def keep(self, name, content):
        self.kept[name] = content
        return f"Documents/{name}"

    def ask(self, suffixes):
        self.asked.append(tuple(suffixes))
        return self.has_picker

    def likely(self, suffixes):
        return [path for path in map(Path, self.lying_about) if path.suffix.lower() in suffixes]


class CopyingThinker(InlineThinker):
    """Answers at the next poll, from a copy of the question such as another process would get."""

    def submit(self, question):
        work = question.function, question.arguments
        question.function, question.arguments = pickle.loads(pickle.dumps(work))
        super().submit(question)


class NoServer:
    """A connection that has failed, without going anywhere."""

    closed = True

    def __init__(self, url):
        self.url = url

    def send(self, text):
        pass

    def receive(self):
        return None

    def close(self):
        pass


class RecordingPlatform:
    def __init__(self, size=(1280, 720), keyboard="pc", touch=False):
        self.screen, self.keyboard = RecordingScreen(size), keyboard
        self.screen.touch = touch
        self.speaker, self.files = RecordingSpeaker(), RecordingFiles()
        self.in_the_lab = False
        self.text_input, self.installed, self.clipboard = False, True, ""
        self.awaited = set()  # The packs that are still being downloaded.
        self.address, self.connect = None, NoServer  # A test of rooms sets its own.

    def copy(self, text):
        self.clipboard = text

    def events(self):
        return ()

    def set_text_input(self, wanted):
        self.text_input = wanted

    def has(self, pack):
        return pack not in self.awaited

    def open_lab(self):
        self.in_the_lab = True

    def fetch(self, pack):
        pass

    def thinker(self):
        return CopyingThinker()

    def close(self):
        pass
