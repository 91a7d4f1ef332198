import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path
from unittest import mock

import pytest
import time_machine
from click.testing import CliRunner

from pentacade import catalog
from pentacade.career.backups import load_backup, write_backup
from pentacade.career.challenges import daily_streak
from pentacade.career.codes import daily
from pentacade.career.cup.terms import plan_cup
from pentacade.career.reviews import note_review
from pentacade.career.ribbons import book_of, earned_in, ladder_of, ribbons_of
from pentacade.cli.group import pentacade as main
from pentacade.core.cup_plan import Result
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.review import review
from pentacade.core.summary import Summary
from pentacade.pages.records.ribbons import SLOTS
from pentacade.storage import Store, outings
from tests.career.results import note
from tests.conformance import play_out

RELEASED = Path(__file__).parents[1] / "released" / "1.0.0"
FOR_TAKING_PART = {"First night", "Grand tour", "Regular", "Seven suns", "Full table", "Cup winner"}


@pytest.fixture
def store():
    with Store() as store:
        yield store


def played(game, seed, players=("Mia",), strategy="expert", helped=(), **options):
    options = {name.replace("_", "-"): value for name, value in options.items()}
    match = Match.new(catalog.table_game(game), options, [*map(Player.read, players)], seed)
    play_out(match, strategy).helped = set(helped)
    return match


def keep(store, match, reviewed=False):
    save = store.save()
    save.write(match.record(), match.summary())
    if reviewed:
        note_review(store, save.id, match, review(match))
    return save.id


def first(make, test):
    return next(match for match in map(make, range(1, 400)) if test(match))


def won(match):
    return match.winners == (0,)


def pig_win(rival="bot:easy", **options):
    return first(lambda seed: played("pig", seed, ("Mia", rival), **options), won)


def titles(store, name="Mia"):
    return {quest.ribbon.title for quest in ribbons_of(store, name) if quest.earned}


def for_skill(store, name="Mia"):
    return titles(store, name) - FOR_TAKING_PART


def beaten(store, game):
    return {rung.name: wins for rung, wins in ladder_of(store, "Mia", catalog.find(game)) if wins}


def run(store, ruleset, won=True, seconds=90, helped=()):
    summary = Summary(ruleset, True, (seconds,), (0,) * won, frozenset(helped))
    store.save().write(Record("ninja", {}, (Player("Mia"),), 1), summary)


def test_there_are_about_thirty_each_with_its_own_name_and_a_place_on_the_page(store):
    quests = ribbons_of(store, "Nobody")
    assert 28 <= len({quest.ribbon.title for quest in quests}) == len(quests)
    assert not any(quest.earned for quest in quests)
    assert all(0 < len(book_of(game.id).ribbons) <= SLOTS for game in catalog.GAMES)


def _deficit(match):
    return max(step.after.scores[1] - step.after.scores[0] for step in match.steps)


def _mark(match, name):
    return next((m.value for m in match.summary().marks if (m.seat, m.name) == (0, name)), 0)


def _pig(seed):
    return played("pig", seed, ("Mia", "bot:easy"))


def _yahtzee(seed):
    return played("yahtzee", seed)


def _highlow(seed):
    return played("highlow", seed)


def _fits(match):
    views = [(match.rules.view(s.before, 0), s.move.code) for s in match.steps if s.coached]
    return len(views) >= 4 and all(code in view.possible for view, code in views)


@pytest.mark.parametrize(
    ("title", "make", "deserves"),
    [
        ("Past the flag", _pig, won),
        ("Comeback", _pig, lambda m: won(m) and _deficit(m) >= 40),
        ("Piggy bank", _pig, lambda m: won(m) and _mark(m, "biggest turn") >= 40),
        ("Quick trotters", _pig, lambda m: won(m) and _mark(m, "turns to win") <= 5),
        ("Yahtzee!", _yahtzee, lambda m: m.view(0).card["yahtzee"] == 50),
        ("Top shelf", _yahtzee, lambda m: m.view(0).upper_total >= 63),
        ("Clean sheet", _yahtzee, lambda m: 0 not in m.view(0).card.values()),
        ("The 300 club", _yahtzee, lambda m: m.scores[0] >= 300),
        ("Detective", lambda seed: played("mastermind", seed), _fits),
        ("On a roll", _highlow, lambda m: m.view(0).best_streak >= 10),
        ("Fortune teller", _highlow, lambda m: m.scores[0] >= 23),
        ("High roller", lambda s: played("highlow", s, stakes="yes"), lambda m: m.scores[0] >= 45),
    ],
)
def test_a_ribbon_goes_to_the_first_game_that_deserves_it(store, title, make, deserves):
    keep(store, first(make, lambda match: not deserves(match)))
    assert title not in titles(store)
    saved_id = keep(store, match := first(make, deserves))
    assert title in titles(store)
    assert title in [ribbon.title for _, ribbon in earned_in(store, saved_id, match.players)]


@pytest.mark.parametrize(
    ("game", "title"),
    [
        ("pig", "Perfect pig"),
        ("yahtzee", "Sharp eyes"),
        ("mastermind", "Master mind"),
        ("highlow", "Card counter"),
    ],
)
def test_a_perfect_game_is_one_that_the_owl_has_graded_so(store, game, title):
    keep(store, played(game, 6, strategy="random"), reviewed=True)
    assert title not in titles(store)
    keep(store, played(game, 2), reviewed=True)
    assert title in titles(store)


def test_a_game_announces_just_the_ribbons_that_it_was_the_first_to_earn(store, monkeypatch):
    monkeypatch.setattr(outings, "OUTINGS", outings.OUTINGS.replace("LIMIT 250", "LIMIT 4"))
    before = set()
    for seed in range(51):
        saved_id = keep(store, match := played("mastermind" if seed % 9 else "pig", seed))
        announced = {ribbon.title for _, ribbon in earned_in(store, saved_id, match.players)}
        assert announced == titles(store) - before
        before |= announced
    assert {"Regular", "Quick fingers"} <= titles(store)


def test_an_announcement_reads_no_further_than_it_must(store):
    match = played("yahtzee", 1)
    for seed in range(80):
        store.save().write(replace(match.record(), seed=seed), match.summary())
    with mock.patch.object(outings, "Outing", wraps=outings.Outing) as read:
        assert earned_in(store, 80, match.players) == []
    assert read.call_count < 60


TWO_CARDS = "AS=1 KH=1"
LAZY = {
    "help": lambda: pig_win(helped=[0]),
    "a goal of 10": lambda: pig_win(goal="10"),
    "a head start of 95": lambda: pig_win(head_start="95,0"),
    "keeping the secret": lambda: played("mastermind", 1, ("Mia", "Theo"), mode="notepad"),
    "being told the secret": lambda: played("mastermind", 1, ("Theo", "Mia"), mode="notepad"),
    "a friend's duel": lambda: played("mastermind", 1, ("Mia", "Theo"), mode="duel"),
    "a tiny code": lambda: played("mastermind", 1, pegs="3", colours="4"),
    "a two-card deck": lambda: played("highlow", 1, deck=TWO_CARDS),
}


@pytest.mark.parametrize("way", LAZY)
def test_the_lazy_ways_earn_nothing(store, way):
    keep(store, match := LAZY[way](), reviewed=True)
    assert (for_skill(store), beaten(store, match.game.id)) == (set(), {})
    assert ("First night" in titles(store)) == (way in ("help", "a friend's duel"))


def test_a_rival_that_is_built_to_lose_is_no_win(store):
    keep(store, pig_win("bot:hold-at:2"))
    assert not titles(store) & {"Past the flag", "Comeback", "Piggy bank"}


def race(seed, *strategies):
    """Play Pig among Mia and other people, each of whom follows a strategy."""
    names = ("Mia", "Theo", "Ada", "Sam")[: len(strategies)]
    match = Match.new(catalog.table_game("pig"), {}, [*map(Player, names)], seed)
    while not match.finished:
        seat = match.seat
        play_out(match, strategies[seat], until=lambda m, seat=seat: m.seat != seat)
    return match


@pytest.mark.parametrize(
    ("rivals", "earned"),
    [
        (["hold-at:2"], set()),
        (["hold-at:100"], set()),
        (["hold-at:12"], {"Past the flag"}),
        (["hold-at:2", "hold-at:2", "hold-at:20"], set()),
        (["hold-at:2", "hold-at:20", "hold-at:20"], {"Past the flag", "Leader of the herd"}),
    ],
)
def test_a_race_is_won_only_over_people_who_try(store, rivals, earned):
    keep(store, first(lambda seed: race(seed, "hold-at:20", *rivals), won))
    assert titles(store) & {"Past the flag", "Leader of the herd"} == earned


def thrown_away(seed):
    """Let Theo build a lead of 40, and then swap the two players' strategies."""
    match = race(seed, "hold-at:2", "hold-at:20")
    leads = (step.after.scores[1] - step.after.scores[0] >= 40 for step in match.steps)
    match = match.rewound(next((n for n, lead in enumerate(leads, 1) if lead), 0))
    while not match.finished:
        play_out(match, "hold-at:20", until=lambda m: m.seat == 1)
        play_out(match, "hold-at:2", until=lambda m: m.seat == 0)
    return match


def test_a_lead_that_is_thrown_away_makes_no_comeback(store):
    keep(store, first(thrown_away, lambda match: won(match) and _deficit(match) >= 40))
    assert "First night" in titles(store)
    assert "Comeback" not in titles(store)


def test_a_daily_run_that_is_lost_at_once_keeps_no_streak(store):
    day, ninja = date(2026, 3, 1), catalog.find("ninja")
    challenge = daily(ninja, day)
    record = Record("ninja", {}, (Player("Mia"),), challenge.seed)
    with time_machine.travel(datetime(2026, 3, 1, 12).astimezone()):
        for seconds, streak in ((4, 0), (40, 1)):
            store.save().write(record, Summary(ninja.ruleset(challenge.options), True, (seconds,)))
            assert daily_streak(store, "Mia", day) == streak


def test_a_head_start_that_evens_a_race_still_wins_the_flag_but_no_rung(store):
    keep(store, pig_win(head_start="20,0"))
    assert ("Past the flag" in titles(store), beaten(store, "pig")) == (True, {})


def test_luck_that_was_known_earns_nothing(store):
    match = pig_win()
    begun = store.save()
    begun.write(match.rewound(20).record(), match.rewound(20).summary())
    keep(store, match)
    assert for_skill(store) == set()
    begun.write(match.record(), match.summary())
    assert for_skill(store) == set()


def test_a_secret_that_another_has_seen_earns_nothing_but_their_dice_do(store):
    match = pig_win()
    keep(store, played("mastermind", 1, ("Theo",)))
    keep(store, played("pig", match.seed, ("Theo", "bot:easy")))
    keep(store, played("mastermind", 1))
    keep(store, match)
    assert "Code cracker" in titles(store, "Theo") - titles(store)
    assert "Past the flag" in titles(store)


def test_help_costs_only_its_taker(store):
    keep(store, played("highlow", 1, ("Mia", "Theo", "Ada", "Sam"), helped=[0]))
    keep(store, pig_win("Theo", helped=[1]))
    assert {"Full table", "Past the flag"} <= titles(store)


def test_the_ladder_counts_wins_over_each_level(store):
    keep(store, pig_win("bot:hard"))
    keep(store, first(lambda seed: _pig(seed + 50), lambda match: not won(match)))
    duel = first(lambda s: played("mastermind", s, ("Mia", "bot:medium"), mode="duel"), won)
    keep(store, duel)
    assert (beaten(store, "pig"), beaten(store, "mastermind")) == ({"Hard": 1}, {"Steady": 1})


def test_belts_need_a_built_in_stage_and_no_assists(store):
    run(store, "stage 1 (0a1b2c3d), difficulty 10")
    run(store, "stage 1, difficulty 10", won=False, seconds=4)
    assert titles(store) == set()
    run(store, "stage 1, difficulty 10", helped=[0])
    run(store, "stage 3, difficulty 1")
    assert (for_skill(store), beaten(store, "ninja")) == ({"White belt"}, {})
    for stage in ("1", "1", "2.2"):
        run(store, f"stage {stage}, difficulty 7")
    assert for_skill(store) == {"White belt", "Black belt"}
    run(store, "stage 3, difficulty 10")
    assert for_skill(store) == {"White belt", "Black belt", "Wanderer", "Grandmaster"}
    assert beaten(store, "ninja") == {"Ember": 2, "Bullfrog": 1, "Frost": 1}


@pytest.mark.parametrize(("events", "champions"), [(2, set()), (3, {"Mia"})])
def test_a_cup_must_be_long_enough_and_over(store, events, champions):
    store.keep_cup(plan := plan_cup(("Mia", "Joe"), [catalog.find("yahtzee")] * events, False))
    for event in plan.events:
        assert "Cup winner" not in titles(store)
        note(store, "yahtzee", {"Mia": 50, "Joe": 40}, seed=event.seeds[0])
    assert {name for name in plan.people if "Cup winner" in titles(store, name)} == champions


def test_a_cup_that_was_won_in_a_room_counts_from_its_reported_results(store):
    plan = plan_cup(("Mia", "Joe"), [catalog.find("yahtzee")] * 3)
    reported = Result(200, won=True), Result(100)
    store.keep_cup(replace(plan, events=tuple(replace(e, reported=reported) for e in plan.events)))
    note(store, "yahtzee", {"Mia": 200, "Joe": 100}, seed=plan.events[0].seeds[0])
    assert ("Cup winner" in titles(store), "Cup winner" in titles(store, "Joe")) == (True, False)


def test_a_daily_counts_only_on_its_own_day(store):
    highlow, start = catalog.find("highlow"), date(2026, 3, 1)
    for number in range(7):
        day = start + timedelta(days=number)
        with time_machine.travel(datetime(2026, 3, 1 + number, 12).astimezone()):
            keep(store, played("highlow", daily(highlow, day).seed))
            keep(store, played("highlow", daily(highlow, day + timedelta(days=7)).seed))
        assert ("Seven suns" in titles(store)) == (number == 6)
    streaks = [daily_streak(store, "mia", day + timedelta(days=later)) for later in range(3)]
    assert streaks == [7, 7, 0]


def test_ribbons_follow_a_rename_a_merge_and_a_delete(store):
    keep(store, pig_win())
    keep(store, played("mastermind", 1, ("Theo",)))
    mine, theirs = titles(store), titles(store, "Theo")
    store.roster.rename("Mia", "Zoë")
    assert (titles(store, "ZOË"), titles(store)) == (mine, set())
    store.roster.merge("Theo", "Zoë")
    assert titles(store, "Zoë") == mine | theirs != mine
    store.roster.delete("Zoë")
    assert titles(store, "Zoë") == set()


def test_the_games_of_the_first_release_count_and_so_do_those_of_a_backup(store, tmp_path):
    with Store(Path(shutil.copy(RELEASED / "pentacade.db", tmp_path))) as old:
        earned = {name: titles(old, name) for name in old.profiles()}
        write_backup(old, tmp_path / "old.pentacade")
    assert any(ribbons - FOR_TAKING_PART for ribbons in earned.values())
    store.merge(load_backup(tmp_path / "old.pentacade"))
    assert {name: titles(store, name) for name in earned} == earned


def test_a_damaged_game_costs_no_other_its_ribbons(store):
    keep(store, pig_win())
    keep(store, played("mastermind", 1))
    keep(store, played("yahtzee", 1))
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE games SET played = 'once' WHERE id = 1")
        db.execute("UPDATE games SET record = 'jump' WHERE id = 3")
    assert "Code cracker" in titles(store)
    assert not titles(store) & {"Past the flag", "Top shelf"}


def test_the_terminal_tells_of_a_ribbon_once_and_stats_lists_it():
    def pentacade(*arguments, typed=""):
        return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False).output

    play = "play", "highlow", "--terminal", "--player", "Mia", "--seed"
    assert "New ribbon for Mia: First night" in pentacade(*play, "3", typed="higher\n" * 26)
    assert "First night" not in pentacade(*play, "4", typed="higher\n" * 26)
    assert "Ribbons, 1 of 32: First night" in pentacade("stats")
    assert "[ ] Comeback" in pentacade("stats", "--ribbons")
    (mia,) = json.loads(pentacade("stats", "--json"))["players"]
    assert [ribbon["title"] for ribbon in mia["ribbons"] if ribbon["earned"]] == ["First night"]
