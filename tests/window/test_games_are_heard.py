"""Each table game's last move is played in the real arcade, and the real mix is listened to."""

import pytest

from pentacade import catalog
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.rules import Decision
from pentacade.kit.sound.cache import samples_of
from pentacade.window.desktop import Desktop
from tests.conformance import play_out
from tests.pages.driver import ArcadeDriver
from tests.window.tape import heard

# Options and opponents that need no table, and an effect of each game's last move.
ENDINGS = {
    "pig": ({"goal": "10"}, ["Mia", "bot:random"], "roll"),
    "yahtzee": ({}, ["Mia"], "score"),
    "mastermind": ({}, ["Mia"], "unlock"),
    "highlow": ({"deck": "2C KS"}, ["Mia"], "right"),
}
TICK = 0.005  # seconds


def about_to_win(game, options, names):
    """Return a match in which the person has one move left, and that move."""
    for seed in range(100):
        match = play_out(Match.new(game, options, list(map(Player.read, names)), seed))
        last = max(n for n, step in enumerate(match.steps) if isinstance(step.pending, Decision))
        before, step = match.rewound(last), match.steps[last]
        if match.winners == (0,) and step.seat == 0 and match.scores[0] > before.scores[0]:
            return before, step.move
    raise AssertionError("the person never wins")


@pytest.mark.parametrize("name", ENDINGS)
def test_the_theme_an_effect_and_the_victory_song_are_heard_in_turn(tape, name):
    game, (options, players, sound) = catalog.table_game(name), ENDINGS[name]
    tunes = [game.folder / "sounds" / f"{tune}.tune" for tune in ("theme", sound, "victory")]
    theme, effect, victory = tunes
    assert all(map(samples_of, tunes))
    match, move = about_to_win(game, options, players)
    with ArcadeDriver(platform=Desktop()) as driver:
        driver.app.preferences.owl = "off"
        save = driver.arcade.store.save()
        save.write(match.record(), match.summary())
        driver.arcade.resume(save.id)
        table = driver.scene

        def frame():
            driver.advance(TICK, TICK)

        waiting = tape.take_until(theme, frame)
        assert not heard(effect, waiting)
        assert not heard(victory, waiting)

        driver.advance(0.5)
        table.submit(move)
        tape.take_until(effect, frame)
        assert table.match.finished

        driver.until(lambda: driver.scene is not table)
        assert abs(tape.take_until(victory, frame)).max() < 0.99
