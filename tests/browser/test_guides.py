"""A guided game on a phone, by touching whatever the page names in its instruction."""

import re


def test_a_newcomer_is_guided_through_mastermind_and_into_a_real_game(phone):
    phone.python("app.preferences.animation_speed = 3")
    phone.tap("Mastermind").tap("Show me").assert_accessible()
    for beat in range(phone.python("len(app.scene.guide.beats)")):
        phone.until("pentacade.tab.app.scene.pointing")
        assert phone.python("app.scene.done") == beat
        phone.tap(re.search(r"Press: (\w+)\.", phone.settle().description)[1], exact=True)
    phone.tap("Play for real")
    assert any("You win!" in line for line in phone.announcements)
    assert "Guess 1 of 10" in phone.description
    assert phone.python("len(arcade.store.games(finished=True))") == 0
