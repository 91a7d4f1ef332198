import pygame
import pytest

from pentacade.kit import lettering
from pentacade.kit.canvas import BACKDROP, OWL
from pentacade.kit.pictures import svg
from pentacade.kit.platform.drawing import Box
from pentacade.kit.theme import BODY, BOLD, HEADING, WHITE
from pentacade.window import boxes, rendering, sprites
from pentacade.window.fonts import width_of
from pentacade.window.sprites import Sprite, SpriteCache
from tests.window.pixels import blank

FLAG = svg('<rect x="10" y="-5" width="20" height="10" fill="#FFFFFF"/>', 0, -10, 40, 20)


def inked(canvas):
    return canvas.surface.pixels.get_bounding_rect(128)


@pytest.mark.parametrize(
    ("how", "middle"),
    [
        ({}, (120, 100)),
        ({"flip": True}, (80, 100)),
        ({"angle": 90}, (100, 120)),
        ({"stretch": (2, 1)}, (140, 100)),
    ],
)
def test_art_turns_and_stretches_about_its_origin(how, middle):
    canvas = blank()
    canvas.art(FLAG, (100, 100), **how)
    assert inked(canvas).center == pytest.approx(middle, abs=1)


def test_art_has_crisp_edges_on_a_large_screen():
    canvas = blank((3840, 2160))
    canvas.art(FLAG, (100, 100))
    assert [canvas.surface.pixels.get_at((x, 300)).a for x in (329, 330)] == [0, 255]


@pytest.mark.parametrize("width", [7, 40, 41, 900])
def test_a_box_of_any_width_fills_exactly_its_area(width):
    canvas = blank()
    canvas.box((30, 20, width, 50), WHITE, 18)
    assert inked(canvas) == (30, 20, width, 50)
    assert all(canvas.surface.pixels.get_at((x, 45)).a == 255 for x in range(31, 29 + width))


@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (1400, 400), (500, 900)])
def test_a_backdrop_covers_any_window_and_the_design_is_all_visible(size):
    canvas = blank(size, clear=False)
    canvas.surface.pixels.fill("#00FF00")
    canvas.backdrop(BACKDROP)
    assert not pygame.mask.from_threshold(canvas.surface.pixels, "#00FF00", (9, 9, 9, 255)).count()
    middle = canvas.surface.pixels.get_at((size[0] // 2, size[1] // 2))
    assert tuple(canvas.surface.pixels.get_at((0, size[1] // 2))) == pytest.approx(
        tuple(middle), abs=6
    )
    assert canvas.visible.inflate(2, 2).contains((0, 0, 1280, 720))


@pytest.mark.parametrize("larger_text", [False, True])
@pytest.mark.parametrize("name", ["W" * 24, "Zoë [bold]x <b> =1+1", "Юлия\0\n🎲" * 9, "x" * 9000])
def test_any_text_stays_in_the_room_that_it_is_given(name, larger_text):
    canvas = blank(larger_text=larger_text)
    canvas.text(name, (100, 130), 24, font=HEADING, width=120)
    canvas.paragraph(name, (100, 100, 120, 60))
    assert inked(canvas).width > 60
    assert pygame.Rect(100, 100, 120, 60).inflate(2, 6).contains(inked(canvas))


def test_larger_text_enlarges_captions_and_leaves_titles():
    usual, larger = blank(), blank(larger_text=True)
    assert larger.text_width("Caption", 18) > usual.text_width("Caption", 18) * 1.1
    assert larger.text_width("Title", 30) == usual.text_width("Title", 30)


def test_wrapping_loses_no_word():
    text = "Keep the three 6s: that is worth 11 points more by the end."
    lines = lettering.wrapped(width_of, text, BODY, 20, 150)
    assert len(lines) > 2
    assert " ".join(lines) == text


def test_a_long_name_breaks_at_its_hyphen_or_shrinks_to_stay_whole():
    room = width_of("Bartholomew-Max", BODY, 20)
    lines = lettering.wrapped(width_of, "Bartholomew-Maximilian", BODY, 20, room)
    assert lines == ("Bartholomew-", "Maximilian")
    taken = blank().paragraph("Bartholomew", (0, 0, width_of("Bartholomew", BODY, 22), 200), 26)
    assert taken.height < 2 * 22


@pytest.mark.parametrize("short", ["Anne-Marie Hall-Lee", "Anne-Marie H", "Anne-Marie", "Anne", ""])
def test_a_name_is_shortened_only_as_far_as_it_must_be(short):
    canvas = blank()
    assert canvas.short_name("Anne-Marie Hall-Lee", canvas.text_width(short, 18, BOLD)) == short


def test_a_heading_borrows_the_letters_that_its_face_lacks():
    assert width_of("Ж", HEADING, 30) > width_of("г", HEADING, 30)


def test_the_memory_cache_drops_what_was_used_longest_ago():
    cache, made = SpriteCache(budget=800), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or Sprite(pygame.Surface((10, 10))))
    assert (made, cache.weight) == (list("abcb"), 800)


@pytest.fixture
def stored_owl(empty_cache, monkeypatch):
    monkeypatch.setattr(rendering, "WORTH_KEEPING", -1)
    pixels = pygame.image.tobytes(sprites._draw(OWL, 1).surface, "RGBA")
    (path,) = (empty_cache / "pictures").iterdir()
    return path, pixels


def test_a_slow_picture_comes_back_from_the_disk(stored_owl, monkeypatch):
    monkeypatch.delattr("resvg_py.svg_to_bytes")
    assert pygame.image.tobytes(sprites._draw(OWL, 1).surface, "RGBA") == stored_owl[1]


def test_a_damaged_picture_is_drawn_again(stored_owl):
    path, pixels = stored_owl
    path.write_bytes(path.read_bytes()[:200])
    assert pygame.image.tobytes(sprites._draw(OWL, 1).surface, "RGBA") == pixels


def test_the_disk_cache_keeps_to_its_limit(stored_owl):
    path, _ = stored_owl
    rendering.tidy_disk(limit=path.stat().st_size)
    assert path.exists()
    rendering.tidy_disk(limit=100)
    assert not path.exists()


@pytest.mark.parametrize("look", [{"blur": 8}, {"outline": "#FF0000"}, {"lower": "#0000FF"}])
def test_a_stretched_box_has_the_pixels_of_one_drawn_whole(look):
    box = Box(300, 200, WHITE, 22, thickness=3)._replace(**look)
    stretched = boxes.draw_box(box)
    whole = sprites.sprite_of(boxes._box_svg(box, 300, 200, -stretched.left), 1)
    pixels = (pygame.surfarray.array_alpha(one.surface).astype(int) for one in (stretched, whole))
    assert abs(next(pixels) - next(pixels)).max() <= 1
