import pytest

from pentacade.kit.faces import AVATARS, COLOUR_NAMES, COLOURS, Look
from pentacade.kit.theme import CREAM, DUSK


def luminance(colour):
    parts = [part / 255 for part in bytes.fromhex(colour[1:])]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


@pytest.mark.parametrize("colour", COLOURS, ids=COLOUR_NAMES)
def test_every_colour_can_be_read_on_a_dark_panel_and_on_cream(colour):
    assert contrast(colour, DUSK) >= 4.5
    assert contrast(CREAM, Look(0, colour).deep) >= 4.5


def test_every_face_takes_its_owners_colour():
    arts = {Look(face, "#123456").art for face in range(len(AVATARS))}
    assert len(arts) == len(AVATARS)
    assert all('<circle r="32" fill="#123456"/>' in art for art in arts)
