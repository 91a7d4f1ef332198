import pygame
import pytest
from click.testing import CliRunner

from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.world.units import ROWS, TILE, VIEW_HEIGHT, VIEW_WIDTH
from tests.games.ninja.yard import text_of
from tools.stage_sheet import GAP, HEIGHT, WIDTH, corners, main


@pytest.mark.parametrize("number", [1, 4])
def test_the_screens_of_a_sheet_leave_out_no_part_of_a_stage(number):
    stage = built_in(number)
    screens = list(corners(stage))
    for x in range(0, stage.width * TILE, 5 * TILE):
        for y in range(0, (stage.height - 1) * TILE, 5 * TILE):
            assert any(
                0 <= x - left < VIEW_WIDTH and 0 <= y - top < VIEW_HEIGHT for left, top in screens
            )
    assert screens[0] == (0, (stage.height - ROWS) * TILE)


def test_a_sheet_shows_each_screen_of_a_file(tmp_path):
    stage, picture = tmp_path / "two.toml", tmp_path / "two.png"
    stage.write_text(text_of(".S" + "." * 70 + "B.......", "#" * 80))
    assert CliRunner().invoke(main, [str(stage), str(picture)]).exit_code == 0
    sheet = pygame.image.load(picture)
    first, second = (sheet.subsurface(x, 0, WIDTH, HEIGHT) for x in (0, WIDTH + GAP))
    assert pygame.image.tobytes(first, "RGB") != pygame.image.tobytes(second, "RGB")


def test_a_missing_stage_is_named(tmp_path):
    result = CliRunner().invoke(main, ["nowhere.toml", str(tmp_path / "sheet.png")])
    assert result.exit_code == 1
    assert "nowhere.toml" in result.output
