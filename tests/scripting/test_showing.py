import doctest
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import pytest

import pentacade
from pentacade import lab

HOSTILE = "<script>x&</script>"


def words_in(svg):
    root = ElementTree.fromstring(svg)
    assert not root.findall(".//{*}script")
    return [element.text for element in root.findall(".//{*}text")]


@pytest.mark.parametrize(
    ("name", "options"),
    [("pig", {"goal": 20}), ("yahtzee", {}), ("mastermind", {"mode": "duel"}), ("highlow", {})],
)
def test_a_game_shows_names_as_text_in_pictures_of_one_size(name, options):
    game, sizes = pentacade.new(name, [HOSTILE, "Ben"], seed=1, **options), set()
    while True:
        sizes.add(ElementTree.fromstring(game._repr_svg_()).get("viewBox"))
        if game.finished:
            break
        game.play(game.view.possible[0] if name == "mastermind" else game.moves[0])
    assert len(sizes) == 1
    assert any(text.startswith("<script>") for text in words_in(game._repr_svg_()))
    assert HOSTILE in str(game)


def test_no_secret_shows_before_the_end():
    games = [pentacade.new("mastermind", seed=seed) for seed in range(3)]
    assert len({(str(game), repr(game), game._repr_svg_()) for game in games}) == 1
    game = games[0]
    while not game.finished:
        game.play(guess := game.view.possible[0])
    assert f"Secret: {guess}" in str(game)


def test_advice_is_a_table_in_a_notebook():
    page = ElementTree.fromstring(pentacade.advise("highlow", card="AC")._repr_html_())
    assert [cell.text for cell in page.iter("td")] == ["higher", "100.0%", "lower", "0.0%"]


def test_lab_results_print_and_draw_themselves_with_names_as_text():
    def bot(view, moves, rng):
        raise ValueError(HOSTILE)

    bot.__name__ = HOSTILE
    results = lab.run("pig", bot, "optimal", "hold-at:5", games=20, seed=1, jobs=1)
    assert f"1  optimal{' ' * 14}{results['optimal'].mean:.1%}" in str(results)
    page = ElementTree.fromstring(results._repr_html_().replace('100%">', '100%"/>'))
    assert HOSTILE in page.find("pre").text
    assert not page.findall(".//script")
    drawn = words_in(b64decode(page.find("img").get("src").partition(",")[2]))
    assert {HOSTILE, f"{results['optimal'].mean:.1%}", "Number of turns"} <= set(drawn)


def test_a_tuning_shows_its_choice():
    tuning = lab.tune("pig", "hold-at:4..5", options={"goal": 20}, exact=True, jobs=1)
    assert isinstance(tuning, lab.Results)
    for shown in (str(tuning), tuning._repr_html_()):
        assert "Best against optimal: hold-at:5" in shown


def test_the_manuals_examples_give_what_they_show():
    page = Path(__file__).parents[2] / "docs" / "python.md"
    failed, attempted = doctest.testfile(str(page), False, encoding="utf-8")
    assert attempted > failed == 0
