from pentacade.kit import access
from pentacade.kit.modal import Modal
from pentacade.kit.text_field import TextField
from pentacade.kit.widgets import ROW, Button, Chooser, Hotspot, Slider, Toggle, TopBar


def named(driver, name):
    return next(control for control in access.controls(driver.app) if control.name == name)


def test_each_visible_control_is_listed_with_its_role_and_state(driver, scene):
    TopBar(scene, "Pig", "First to 100")
    die = scene.add(Hotspot((100, 200, 50, 60), print))
    die.description, die.checked, scene.focus = "Die 2, shows 5", True, die
    scene.add(Button(ROW, "Secret", print)).visible = False
    hold = scene.add(Button(ROW, "Hold", print))
    hold.enabled, hold.detail = False, "bank 12"
    scene.add(Toggle(ROW, "Ghost", False, print))
    scene.add(Chooser(ROW, "Owl", {"a": "Off", "b": "Tutor"}, "b", print))
    scene.add(Slider(ROW, "Music", range(0, 101, 10), 60, print, show="{}%".format))
    scene.add(TextField(ROW, "Mia", placeholder="Your name"))
    driver.resize((640, 360))
    assert [(c.role, c.name, c.value, c.checked) for c in access.controls(driver.app)] == [
        ("button", "Sound", "", True),
        ("button", "Die 2, shows 5", "", True),
        ("button", "Hold, bank 12", "", None),
        ("switch", "Ghost", "", False),
        ("chooser", "Owl", "Tutor", None),
        ("slider", "Music", "60%", None),
        ("textbox", "Your name", "Mia", None),
    ]
    listed = named(driver, "Die 2, shows 5")
    assert (listed.area, listed.focused) == ((50, 100, 25, 30), True)
    assert not named(driver, "Hold, bank 12").enabled
    assert (named(driver, "Music").position, named(driver, "Music").limit) == (6, 10)
    assert (access.title(driver.app), access.describe(driver.app)) == ("Pig", "First to 100.")


def test_controls_can_be_worked_by_their_keys(driver, scene):
    app, note = driver.app, scene.heard.append
    roll = scene.add(Button(ROW, "Roll", scene.noting("roll")))
    owl = scene.add(Chooser(ROW, "Owl", {"a": "Off", "b": "Hints", "c": "Tutor"}, "a", note))
    music = scene.add(Slider(ROW, "Music", range(0, 101, 10), 60, note))
    name = scene.add(TextField(ROW, "", note, limit=4))
    access.activate(app, roll.serial)
    access.choose(app, owl.serial, 2)
    access.choose(app, owl.serial, 3)
    access.adjust(app, music.serial, -1)
    access.set_text(app, name.serial, "Zoë\nAnn")
    access.focus(app, music.serial)
    assert (scene.heard, scene.focus) == (["roll", "c", 50, "ZoëA"], music)


def test_a_control_that_is_disabled_or_covered_ignores_a_late_request(driver, scene):
    roll = scene.add(Button(ROW, "Roll", scene.noting("roll")))
    roll.enabled = False
    access.activate(driver.app, roll.serial)
    roll.enabled = True
    driver.app.push(Modal(driver.app, "Paused", (400, 300)))
    driver.advance(2)
    access.activate(driver.app, roll.serial)
    assert scene.heard == []
    assert access.title(driver.app) == "Paused"
    assert [control.name for control in access.controls(driver.app)] == ["Close"]
