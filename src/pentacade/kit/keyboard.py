"""Keys on the screen, for typing with only a mouse or a gamepad."""

import math
from functools import partial

from pentacade.kit.controls import Press
from pentacade.kit.geometry import Rect
from pentacade.kit.layout import TARGET, Layout, across, down, grid
from pentacade.kit.modal import Modal
from pentacade.kit.widgets import PRIMARY, Button, TextLine

LETTERS = ("1234567890-", "qwertyuiop'", "asdfghjkl:/", "zxcvbnm._\\~")
ACCENTS = ("àáâäãåæçèéê", "ëìíîïñòóôöõ", "øœùúûüýÿßšž", "ąćęłńśźżčřğ")
UPRIGHT_COLUMNS = 7
BOTTOM_SHARES = (136, 136, 210, 136, 136)


class Keyboard(Modal):
    """Edits a field's text. A real keyboard works here too."""

    def __init__(self, field: TextLine) -> None:
        super().__init__(field.scene.app, field.label or field.placeholder or "Type", (858, 530))
        self.line = self.add(TextLine(Rect(), limit=field.limit))
        self.line.change(field.text)
        self.line.on_change = field.change
        self.line.focusable, self.line.description = False, self.title
        self.capitals, self.accents = not field.text, False
        presses = (partial(self._key, index) for index in range(len("".join(LETTERS))))
        self.keys = [self.add(Button(Rect(), "", press, sound=None)) for press in presses]
        self._bottom_row = [
            self.add(Button(Rect(), "Shift", self._shift, icon="up", size=20)),
            self.add(Button(Rect(), "é ñ ü", self._swap_letters, size=20)),
            self.add(Button(Rect(), "Space", partial(self.on_text, " "), size=20)),
            self.add(Button(Rect(), "Erase", self._erase, icon="erase", size=20)),
            self.add(Button(Rect(), "Done", self.close, style=PRIMARY, icon="ok", size=20)),
        ]
        self._label_keys()
        self.focus = self.keys[len(LETTERS[0])]

    def body_height(self, layout: Layout, width: float) -> float:
        return (TARGET + 8) * (self._grid(layout)[1] + 2)

    def _grid(self, layout: Layout) -> tuple[int, int]:
        columns = UPRIGHT_COLUMNS if layout.upright else len(LETTERS[0])
        return columns, math.ceil(len(self.keys) / columns)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        x, y, width, _ = self.body
        columns, rows = self._grid(layout)
        if layout.compact:
            gap = 2 if layout.upright or layout.low else 4
            line, keys, bottom = down(self.body, (1, rows + 0.2, 1), 6)
        else:
            gap, line, keys = 12, Rect(x, y, width, 56), Rect(x, y + 76, width, 260)
            bottom = Rect(x, self.body.bottom - 62, width, 62)
        self.line.rect = line
        shares = len(BOTTOM_SHARES) if layout.upright else BOTTOM_SHARES
        areas = [*grid(keys, columns, rows, gap)[: len(self.keys)], *across(bottom, shares, gap)]
        order = self.keys
        if layout.upright:  # A typewriter's rows do not fit, so the alphabet comes first.
            by_letter = dict(zip("".join(LETTERS), self.keys, strict=True))
            order = [by_letter[c] for c in sorted(by_letter, key=lambda c: (_rank(c), c))]
        for key, area in zip([*order, *self._bottom_row], areas, strict=True):
            key.rect = area

    def _label_keys(self) -> None:
        for key, letter in zip(
            self.keys, "".join(ACCENTS if self.accents else LETTERS), strict=True
        ):
            key.label = letter.upper() if self.capitals and len(letter.upper()) == 1 else letter

    def _key(self, index: int) -> None:
        self.on_text(self.keys[index].label)

    def _shift(self) -> None:
        self.capitals = not self.capitals
        self._label_keys()

    def _swap_letters(self) -> None:
        self.accents = not self.accents
        self._label_keys()

    def _erase(self) -> None:
        self.line.change(self.line.text[:-1])

    def on_text(self, text: str) -> None:
        self.line.take_text(text)
        self.capitals = False
        self._label_keys()

    def press(self, press: Press) -> bool:
        if press.device == "keys" and press.name == "Enter":
            self.close()
            return True
        if self.is_typing(press):
            self.line.take_press(press)
            return False
        return super().press(press)

    def is_typing(self, press: Press) -> bool:
        return self.line.wants(press)


def _rank(letter: str) -> int:
    return 0 if letter.isalpha() else 1 if letter.isdigit() else 2
