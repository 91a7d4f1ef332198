from pentacade.career.cup.standings import latest_cup


def host_a_cup(party, *unwanted, gentle=True):
    mia = party.device("Mia")
    mia.click("Together")
    mia.click("Make a room for a cup")
    assert not mia.offers("Start the cup")
    for game in unwanted:
        mia.click(game)
    if gentle:
        mia.click("Gentle, for a young child")
    mia.click("Play in a room")
    mia.click("Open the room")
    party.until(lambda: mia.page != "Knock")
    return mia


def give_up(guest):
    for label in ("Back", "Give up", "Give up"):
        guest.click(label)


def test_two_phones_play_a_cup_to_a_ceremony_on_both(party):
    mia = host_a_cup(party, "Pig", "Yahtzee", "Mastermind", "Higher or Lower", "Mastermind")
    theo = party.join(mia, "Theo")
    assert "Gentle Family Cup: Ninja Fight, Mastermind" in theo.words
    party.press(mia, "Start with 2")
    party.until(lambda: mia.page == theo.page == "Play")
    theo.wait_for_pictures()
    theo.key_down("Right")
    theo.until(lambda: theo.scene.world.progress > 0.006, seconds=10)
    give_up(theo)
    party.until(lambda: "Waiting for Mia" in theo.texts())
    assert "Ninja Fight is under way" in theo.words
    give_up(mia)
    party.until(lambda: all("Theo leads" in guest.texts() for guest in (mia, theo)))
    assert not theo.offers("Start event")

    link = theo.client.link
    party.drop(theo)
    party.until(lambda: any(member.away for member in mia.client.state.seated))
    mia.advance(0.1)
    mia.click("Start event")
    assert "Theo is away" in mia.words
    mia.click("Wait")
    theo = party.device("Theo")
    theo.click("Together")
    theo.click(f"Back to {link.code}")
    party.until(lambda: "After 1 of 2 events" in theo.texts())
    party.until(lambda: not any(member.away for member in mia.client.state.seated))
    party.press(mia, "Start event")
    party.until(lambda: all(getattr(guest.scene, "listening", False) for guest in (mia, theo)))
    give_up(mia)
    give_up(theo)
    party.until(lambda: mia.page == theo.page == "Ceremony")
    assert mia.scene.headline == theo.scene.headline == "Theo wins the cup!"
    assert (len(theo.arcade.store.cups()), latest_cup(theo.arcade.store)) == (1, None)
    late = party.join(mia, "Gran", watch=True)
    party.until(lambda: late.page == "Ceremony")


def test_a_tutor_that_would_cost_places_is_pointed_out_on_the_way_in(party):
    mia, theo = host_a_cup(party, gentle=False), party.device("Theo")
    theo.app.preferences.owl = "tutor"
    theo.arcade.join(mia.client.link)
    party.press(theo, "Tutor off")
    assert (theo.page, theo.arcade.store.person("Theo").owl) == ("WaitingRoom", "hints")
