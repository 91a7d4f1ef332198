from tests.games.ninja.scene.sender import fight, link, play_out, proved


def test_a_stage_from_a_link_is_played_in_a_room_up_to_the_scoreboard(party):
    mia = party.device("Mia")
    mia.arcade.open_stage(link())
    proved(mia)
    mia.click("Play in a room")
    mia.click("Open the room")
    party.until(lambda: mia.page == "WaitingRoom")
    ben = party.join(mia, "Ben")
    assert "Moon Run" in ben.words
    party.press(mia, "Start with 2")
    party.until(lambda: mia.page == ben.page == "Play")
    party.until(lambda: ben.scene.view.ghost)
    assert ben.scene.view.ghost_label == "Theo"
    dealt = ben.scene.run
    play_out(ben, won := fight(dealt))
    party.until(lambda: ben.page == "Scores" and "1 of 2 finished" in ben.texts())
    assert (dealt.stage.name, f"{won.world.seconds:.2f}" in ben.texts()) == ("Moon Run", True)
