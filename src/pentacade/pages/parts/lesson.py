"""The words and the picture of a page of How to Play."""

from pentacade.kit.canvas import Canvas
from pentacade.kit.host import PICTURE_SIZE, Lesson
from pentacade.kit.theme import CREAM, HEADING, LANTERN, Rect


def draw_lesson(canvas: Canvas, lesson: Lesson, area: Rect, size: int) -> None:
    """Write a lesson's title and text, halfway down an area."""
    heading = 2.2 * size
    height = min(area.height - heading, canvas.paragraph_height(lesson.text, area.width, size))
    top = area.centery - (heading + height) / 2
    canvas.text(
        lesson.title, (area.left, top + size), size * 1.2, LANTERN, HEADING, width=area.width
    )
    canvas.paragraph(lesson.text, (area.left, top + heading, area.width, height), size, CREAM)


def draw_picture(canvas: Canvas, lesson: Lesson, area: Rect) -> None:
    """Draw a lesson's picture in the middle of an area, as large as fits."""
    place = Rect((0, 0), PICTURE_SIZE).fit(area)
    with canvas.clipped(place), canvas.moved(*place.topleft, place.width / PICTURE_SIZE[0]):
        lesson.picture(canvas)
