"""A finished game in a device's own history."""

from pentacade.career.codes import code_for, read_code
from pentacade.career.head_to_head import head_to_head
from pentacade.storage import Store
from pentacade.storage.merging import Merge

SHORT = {"deck": "2C 3C 4C 5C 6C 7C 8C 9C"}


def played(house, names=("Ada", "Ben")):
    devices = house.table("highlow", SHORT, names)
    house.finish(*devices)
    return devices


def high_scorers(store):
    return {
        row.player
        for board in store.boards("highlow")
        for row in store.high_scores("highlow", *board)
    }


def test_the_others_are_named_in_it_and_have_a_tally_but_are_not_of_the_house(house, tmp_path):
    ada, _ = played(house)
    with Store(tmp_path / "restored.db") as restored:
        restored.merge(Merge(ada.store.archive()))
        for store in (ada.store, restored):
            [saved] = store.games()
            assert [(p.name, p.remote) for p in saved.players] == [("Ada", False), ("Ben", True)]
            assert (store.profiles(), high_scorers(store)) == (["Ada"], {"Ada"})
            assert [(tally.rival, tally.games) for tally in head_to_head(store, "Ada")] == [
                ("Ben", 1)
            ]
            assert next(store.outings.of("Ada")).rivals == (None,)


def test_a_namesake_in_the_house_has_no_part_in_it(house):
    store = played(house)[0].store
    store.add_profile("Ben")
    assert store.games(player="Ben") == store.people.totals("Ben") == []
    store.roster.delete("Ben")
    store.roster.rename("Ada", "Ben")
    [saved] = store.games(player="Ben")
    players = store.record(saved.id).players
    assert [(p.name, p.remote) for p in players] == [("Ben", False), ("Ben 2", True)]


def test_someone_whose_name_was_taken_in_the_room_keeps_the_game_under_their_own(house):
    _, second = played(house, ("Ada", "Ada"))
    assert second.client.me.player.name == "Ada 2"
    second.client.close()
    second.load()
    house.finish(second)
    [saved] = second.store.games()
    assert (second.store.profiles(), saved.players[1].name) == (["Ada"], "Ada")


def test_two_people_of_one_house_each_have_it_once(house):
    ada = house.open("Ada", "highlow", SHORT, seats=2)
    ben = house.add("Ben", ada.link, store=ada.store)
    house.finish(ada, ben)
    for name in ("Ada", "Ben"):
        [saved] = ada.store.games(player=name)
        assert not saved.assisted
        assert [tally.games for tally in head_to_head(ada.store, name)] == [1]


def test_its_game_code_holds_its_luck(house):
    ada, ben = house.table("pig", {"goal": "10"})
    house.finish(ada, ben)
    challenge = read_code(code_for(ada.match.record()))
    assert (challenge.seed, challenge.options) == (ada.match.seed, {"goal": "10"})


def test_luck_that_was_rehearsed_on_the_device_counts_as_help_there(house):
    first = house.open("Ada", "highlow", SHORT, challenge=True, seats=1, seed=5)
    house.finish(first)
    again = house.open("Ada", "highlow", SHORT, challenge=True, seats=1, seed=5, store=first.store)
    again.rng.seed("other moves")
    house.finish(again)
    assert [saved.assisted for saved in first.store.games()] == [True, False]
