"""How bosses and their signals are drawn."""

import pytest

from pentacade.games.ninja.scene.bosses import figure, hazards, marks, poses, words
from pentacade.games.ninja.scene.camera import ZOOM, Camera, Lettering
from pentacade.games.ninja.scene.signs import sign_words
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from pentacade.games.ninja.world.bosses import PHASES
from pentacade.games.ninja.world.buttons import RIGHT
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.units import TILE, UNIT
from pentacade.kit.preferences import Preferences
from tests.games.ninja.world.bosses.rooms import duel, repertoire, wait_for
from tests.games.ninja.yard import until, yard
from tests.window.pixels import blank

DRAWN_FROM = hazards.CARPETS | {"tongue": "tongue-tip"}


def everything(number):
    phases = [repertoire(number, 5, phase) for phase in range(len(PHASES))]
    return [set().union(*each) for each in zip(*phases, strict=True)]


@pytest.mark.parametrize("number", STAGE_NUMBERS)
def test_every_pose_and_hazard_of_a_boss_is_among_the_pictures_prepared(number):
    kind, (acts, dangers) = built_in(number).lair.kind, everything(number)
    assert {act.pose for act in acts} <= {*poses.used_by(kind), *hazards.PROPS[kind]}
    assert {DRAWN_FROM.get(h.name, h.name) for h in dangers} <= {*hazards.PROPS[kind], "slide"}
    assert all(map(figure.prop, hazards.PROPS[kind]))


def test_no_parry_or_flinch_hides_a_signal():
    world = duel()
    wait_for(world, lambda boss: boss.act.event == Kind.BOSS_WARNING)
    world.boss.parry = world.boss.flinch = 5
    assert figure.pose_name(world.boss, world.time) == "crouch"


def test_the_words_say_what_to_do_and_why_there_is_no_opening():
    world, said = duel(), []
    for condition in (lambda boss: boss.hazards, lambda boss: boss.act.pose == "gloat"):
        wait_for(world, condition)
        said.append(words.line(world.boss)[0])
    assert said == ["Leave the mark!", "No opening: dodge to earn one"]


def test_a_mark_is_striped_light_and_dark_on_the_floor_that_will_hurt():
    world = duel()
    wait_for(world, lambda boss: boss.hazards)
    canvas = blank((640, 360), clear=False)
    View(world, Preferences(reduced_motion=True)).draw(canvas, 1)

    def contrast(x):
        left, y = (x - TILE - world.camera) // UNIT, world.boss.arena.floor // UNIT + 2
        greys = [sum(canvas.surface.pixels.get_at((left + n, y))[:3]) // 3 for n in range(32)]
        return max(greys) - min(greys)

    x = world.boss.hazards[0].x
    assert contrast(x) > 120 > contrast(x - 5 * TILE)


def test_a_sign_is_silent_while_the_boss_is_awake():
    sign = '{ kind = "sign", column = 3, row = 1, text = "Dodge, then throw" }'
    world = yard(".S......B...", "#" * 12, objects=sign)
    assert sign_words(world, {})[1] == "Dodge, then throw"
    until(world, RIGHT, Kind.BOSS_AWAKE)
    assert sign_words(world, {}) is None


def test_the_great_icicle_hangs_low_where_a_phones_panels_would_hide_it():
    world = duel("kitsune")
    wait_for(world, lambda boss: boss.lure is not None)
    x, y = (world.boss.lure - world.camera) // UNIT, (world.boss.arena.floor - 7 * TILE) // UNIT

    def ice_seen(ceiling):
        canvas = blank((640, 360))
        marks.draw(canvas, world, Camera(world.camera * ZOOM, 0, 0, 0, True, Lettering(ceiling)))
        return canvas.surface.pixels.get_at((x, y)).a == 255

    assert [ice_seen(0), ice_seen((world.boss.arena.floor - 9 * TILE) * ZOOM)] == [False, True]
