"""Every byte that each device is sent, searched for what it must not know before the end."""

import re

import pytest

from pentacade.rooms.keeping import token_for
from pentacade.rooms.messages import End, Phase, Play, React, Reaction
from pentacade.rooms.server.visitor import key_of

SECRETS = {"Ada": "vbgy", "Ben": "bvor"}
WRONG = "royg", "oryg", "yrob"


def sent_so_far(device):
    return "\n".join(device.heard).lower()


def tokens(house):
    kept = [token_for(d.store, d.link, d.client.player) for d in house.devices]
    return [text.lower() for token in kept for text in (token, key_of(token))]


def assert_no_seed(text, seed):
    assert str(seed) not in text
    assert not re.search(r'seed"?: ?\d', text)


def test_a_duel_shows_each_secret_only_to_its_keeper_until_the_end(house):
    ada, ben = house.table("mastermind", {"mode": "duel"})
    television = house.add(None, ada.link)
    for device in (ada, ben):
        house.move(device, f"secret {SECRETS[device.name]}")
    for guess in WRONG:
        house.move(ada, guess)
        house.move(ben, guess)
    for move in ("feedback 0 0", f"reveal {SECRETS['Ben']}", "secret royg"):  # Refusals could tell.
        house.refusal(ada, Play(1, ada.client.feed.revision, move), "MoveRefused")
    ben.client.close()
    ben.load()  # What is sent on coming back is filtered too.
    latecomer = house.add(None, ada.link)
    house.until(lambda: all(d.session and len(d.match.steps) == 14 for d in house.devices))
    before = {device: sent_so_far(device) for device in house.devices}

    house.move(ada, SECRETS["Ben"])
    house.finish(*house.devices)
    for device, text in before.items():
        assert {name for name, code in SECRETS.items() if code in text} == {device.name} - {None}
        assert_no_seed(text, ada.match.seed)
    for device in (ada, ben, television, latecomer):
        assert [board.answer for board in device.match.state.boards] == ["bvor", "vbgy"]
        assert not any(token in sent_so_far(device) for token in tokens(house))


@pytest.mark.parametrize(
    ("game", "options", "names"),
    [
        ("pig", {"goal": "30"}, ("Ada", "Ben")),
        ("yahtzee", {}, ("Ada", "Ben")),
        ("highlow", {}, ("Ada", "Ben")),
        ("mastermind", {}, ("Ada",)),
        ("mastermind", {"mode": "duel"}, ("Ada",)),
    ],
)
def test_the_seed_comes_only_with_the_last_move(house, game, options, names):
    players = house.table(game, options, names)
    house.add(None, players[0].link)
    players[0].client.send(React(Reaction.WOW))
    house.finish(*house.devices)
    for device in house.devices:
        early, _, late = "\n".join(device.heard).partition('{"type":"Finished"')
        assert_no_seed(early.lower(), device.match.seed)
        assert f"Seed: {device.match.seed}" in late
        assert late.count('"Steps"') <= 1
        assert not any(token in sent_so_far(device) for token in tokens(house))
        for step in device.match.steps:
            is_own = step.secret and step.pending.chosen and step.seat in device.session.here
            if step.secret and not is_own:
                assert str(step.move) not in early


def test_a_seed_is_too_long_to_be_found_by_trying_them_all(house):
    [ada] = house.table("highlow", names=("Ada",))
    house.finish(ada)
    assert ada.match.seed.bit_length() > 40


def test_a_challenge_keeps_its_luck_until_everyone_is_done(house):
    teacher = house.open(None, "mastermind", challenge=True, seats=2, seed=123456789)
    ada, ben = house.add("Ada", teacher.link), house.add("Ben", teacher.link)
    ada.plays = True
    house.until(lambda: ada.session and ada.match.finished)
    house.until(lambda: [s for s in teacher.standings if s.place])
    secret = ada.match.state.boards[0].answer
    assert "secret" not in sent_so_far(ada)
    assert not ada.store.games()
    for device in house.devices:
        assert_no_seed(sent_so_far(device), 123456789)
    assert secret not in sent_so_far(ben) + sent_so_far(teacher)

    teacher.client.send(End(1))
    house.until(lambda: ada.store.games() and ben.client.state.phase is Phase.OVER)
    assert ada.match.seed == 123456789


def test_the_servers_file_holds_no_token(own_server, own_house):
    own_house.table("pig")
    stored = b"".join(path.read_bytes() for path in own_server.folder.glob("rooms.db*"))
    for device in own_house.devices:
        token = token_for(device.store, device.link, device.client.player)
        assert key_of(token).encode() in stored
        assert token.encode() not in stored
