"""Keys on the screen, for typing with only a mouse or a gamepad."""

from functools import partial

from pentacade.kit.controls import Press
from pentacade.kit.modal import Modal
from pentacade.kit.widgets import PRIMARY, Button, TextLine

LETTERS = ("1234567890-", "qwertyuiop'", "asdfghjkl:/", "zxcvbnm._\\~")
ACCENTS = ("àáâäãåæçèéê", "ëìíîïñòóôöõ", "øœùúûüýÿßšž", "ąćęłńśźżčřğ")
KEY_WIDTH, KEY_HEIGHT, GAP = 62, 56, 12


class Keyboard(Modal):
    """Edits a field's text. A real keyboard works here too."""

    def __init__(self, field: TextLine) -> None:
        super().__init__(field.scene.app, field.label or field.placeholder or "Type", (858, 530))
        x, y, width, _ = self.body
        self.line = self.add(TextLine((x, y, width, 56), limit=field.limit))
        self.line.change(field.text)
        self.line.on_change = field.change
        self.line.focusable = False
        self.capitals, self.accents = not field.text, False
        self.keys: list[Button] = []
        for index in range(len("".join(LETTERS))):
            row, column = divmod(index, len(LETTERS[0]))
            left, top = x + column * (KEY_WIDTH + GAP), y + 76 + row * (KEY_HEIGHT + GAP)
            area = left, top, KEY_WIDTH, KEY_HEIGHT
            self.keys.append(self.add(Button(area, "", partial(self._key, index), sound=None)))
        self._add_bottom_row(x, self.body.bottom - 62)
        self._label_keys()
        self.focus = self.keys[len(LETTERS[0])]

    def _add_bottom_row(self, x: float, y: float) -> None:
        self.add(Button((x, y, 136, 62), "Shift", self._shift, icon="up", size=20))
        self.add(Button((x + 148, y, 136, 62), "é ñ ü", self._swap_letters, size=20))
        self.add(Button((x + 296, y, 210, 62), "Space", partial(self.on_text, " "), size=20))
        self.add(Button((x + 518, y, 136, 62), "Erase", self._erase, icon="erase", size=20))
        self.add(
            Button((x + 666, y, 136, 62), "Done", self.close, style=PRIMARY, icon="ok", size=20)
        )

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
