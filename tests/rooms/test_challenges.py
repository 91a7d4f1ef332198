"""Many people, the same luck, and a scoreboard."""

import csv
import io
from dataclasses import replace

import pytest

from pentacade import catalog
from pentacade.core.players import Player
from pentacade.core.record import Line, parse_record
from pentacade.core.review import review
from pentacade.rooms.messages import AskUndo, Cause, End, Phase, Run, Standing, Start, Status
from pentacade.rooms.scoreboard import csv_text
from pentacade.rooms.server import hall
from pentacade.rooms.server.challenge_room import ranked
from tests.games.ninja.regenerate_runs import run_file

RUN = run_file(1, 1)
SHORT_DECK = {"deck": "2C 3C 4C 5C 6C 7C 8C 9C"}


def final_board(house, device):
    house.until(lambda: device.client.scoreboard and device.client.scoreboard.final)
    return device.client.scoreboard


def test_forty_meet_the_same_cards_and_are_graded_as_a_review_would(house, monkeypatch):
    monkeypatch.setattr(hall, "TICK", 0.5)  # One process reads each scoreboard forty times.
    teacher = house.open(None, "highlow", SHORT_DECK, challenge=True)
    pupils = [house.add(f"=Zoë {number}", teacher.link) for number in range(40)]
    assert house.add("One more", teacher.link).client.failure.cause == Cause.FULL
    teacher.client.send(Start(0))
    house.finish(*pupils)
    board = final_board(house, teacher)

    assert len({pupil.match.state.seen for pupil in pupils}) == 1
    scores = [standing.score for standing in board.standings]
    assert scores == sorted(scores, reverse=True)
    assert scores[0] > scores[-1]
    rows = list(csv.DictReader(io.StringIO(csv_text(board).removeprefix("\ufeff"))))
    for pupil in pupils:
        [row] = [row for row in rows if row["name"] == f"'{pupil.name}"]
        reviewed, score = review(pupil.match), pupil.match.scores[0]
        choices = reviewed.choices(0)
        assert int(row["score"]) == score == pupil.store.games()[0].scores[0]
        assert int(row["place"]) == 1 + sum(other > score for other in scores)
        assert int(row["decisions"]) == len(choices)
        assert int(row["right"]) == len(choices) - len(reviewed.slips(0))
        assert float(row["loss"]) == pytest.approx(sum(v.loss for v in choices), abs=1e-4)


def test_the_board_is_live_and_a_latecomer_joins_in(house):
    teacher = house.open(None, "yahtzee", challenge=True, seats=1)
    ada = house.add("Ada", teacher.link)
    house.until(lambda: ada.is_to_move)
    dice = ada.match.steps[0].move
    ben = house.add("Ben", teacher.link)
    house.until(lambda: ben.is_to_move)
    assert ben.match.steps[0].move == dice
    house.move(ben, "score chance")
    house.until(lambda: any(row.quality.decisions for row in teacher.standings))
    first = teacher.standings[0]
    assert (first.player.name, first.score) == ("Ben", ben.match.scores[0])


def test_the_host_ends_a_round_that_someone_will_not_finish(own_server, own_house):
    house = own_house
    teacher = house.open(None, "pig", {"goal": "10"}, challenge=True, seats=2)
    ada, ben = house.add("Ada", teacher.link), house.add("Ben", teacher.link)
    ada.plays = True
    house.until(lambda: ada.session and ada.match.finished)
    assert "cannot be done" in house.refusal(
        ben, AskUndo(1, ben.client.feed.revision), "MoveRefused"
    )
    own_server.restart()
    house.until(lambda: len(teacher.told("Welcome")) == 2)
    scores = {standing.player.name: standing.score for standing in teacher.standings}
    assert scores == {"Ada": ada.match.scores[0], "Ben": 0}
    teacher.client.send(End(1))
    statuses = {s.player.name: s.status for s in final_board(house, teacher).standings}
    assert statuses == {"Ada": "won" if ada.match.winners == (0,) else "lost", "Ben": "stopped"}


def test_no_pupil_becomes_host_while_the_teacher_is_away(house):
    teacher = house.open(None, "highlow", challenge=True)
    ada = house.add("Ada", teacher.link)
    teacher.client.close()
    house.until(lambda: ada.client.state.member(1).away)
    assert house.refusal(ada, Start(0)) == "Only the host can do that."


def test_each_round_has_new_luck(house):
    ada = house.open("Ada", "highlow", SHORT_DECK, challenge=True, seats=1, seed=5)
    house.finish(ada)
    ada.client.send(Start(1))
    house.until(lambda: ada.client.state.round == 2 and ada.is_to_move)
    house.finish(ada)
    assert [saved.seed == 5 for saved in ada.store.games()] == [False, True]


def test_few_guesses_count_only_for_those_who_cracked_the_code():
    results = [
        (Status.PLAYING, 1),
        (Status.WON, 6),
        (Status.LOST, 10),
        (Status.WON, 4),
        (Status.WON, 4),
    ]
    standings = [Standing(n, Player(), *result) for n, result in enumerate(results)]
    placed = [(standing.member, standing.place) for standing in ranked(standings, True)]
    assert placed == [(3, 1), (4, 1), (1, 3), (0, None), (2, None)]


@pytest.fixture
def run():
    return parse_record(RUN.read_text(encoding="utf-8"))


def ninja_room(house, run, **changes):
    options = {name: run.options[name] for name in ("stage", "difficulty")} | changes
    ada = house.open("Ada", "ninja", options, seats=1, seed=run.seed)
    house.until(lambda: ada.client.feed)
    return ada


def test_a_ninja_runs_time_is_the_one_that_the_server_replays(house, run):
    ada = ninja_room(house, run)
    assert ada.client.feed.dealt.seed == run.seed
    ada.socket.close()
    ada.client.send_run(run)
    [standing] = final_board(house, ada).standings
    summary = catalog.find("ninja").replay(run)
    assert (standing.status, standing.score) == (Status.WON, summary.scores[0])


@pytest.mark.parametrize(
    "forge",
    [
        lambda events: events[:-3],
        lambda events: events[5:],
        lambda events: (Line("win in 1 second"),),
    ],
)
def test_a_run_that_does_not_replay_does_not_count(house, run, forge):
    ada = ninja_room(house, run)
    ada.client.send_run(replace(run, events=forge(run.events)))
    house.until(lambda: ada.was_told("Your run does not count."))
    assert ada.client.state.phase is Phase.PLAYING


def test_a_run_is_replayed_at_the_rooms_difficulty_whatever_it_says(house, run):
    ada = ninja_room(house, run, difficulty="10")
    ada.send(Run(1, dict(run.options), tuple(event.text for event in run.events), False))
    house.until(lambda: ada.notices or ada.client.scoreboard.final)
    assert ada.client.scoreboard.standings[0].status is not Status.WON


def test_a_run_with_an_assist_is_placed_behind_a_slower_one_without():
    cheat = Standing(0, Player("Ada"), Status.WON, 40, helped=True)
    honest = Standing(1, Player("Ben"), Status.WON, 90)
    assert [standing.member for standing in ranked([cheat, honest], True, True)] == [1, 0]
