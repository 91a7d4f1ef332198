from dataclasses import replace

import pytest

from pentacade.career.backups import make_backup, open_backup
from pentacade.career.people import about_deleting, about_merging
from pentacade.core.errors import BadOption
from pentacade.core.people import CURRENT, Person, notes_key
from pentacade.core.players import GUEST, Player
from pentacade.storage import Store, backup_file
from pentacade.storage.merging import Merge
from pentacade.storage.people import Grade
from tests.career.results import note
from tests.storage.family import contents, fill, keep, match_number


def rebuilt(store, path):
    """What a new database comes to when it is given only the records, grades and puzzles."""
    with Store(path) as fresh:
        fresh.merge(Merge(store.archive()))
    return without_empty_sums(contents(path))


def without_empty_sums(tables):
    return {**tables, "faces": [row for row in tables["faces"] if row[-1]], "boards": None}


def names_in(store, saved_id):
    return [player.name for player in store.record(saved_id).players]


@pytest.fixture
def family(store):
    fill(store, range(30))
    return store


def test_everyone_begins_with_a_look_of_their_own_which_they_had_before_they_were_stored(store):
    names = [f"Child {number}" for number in range(36)]
    promised = store.dressed([Player(name) for name in names[:6]])
    for name in names:
        store.add_profile(name)
    looks = [(person.face, person.colour) for person in store.roster.everyone()]
    assert looks[:6] == [(player.face, player.colour) for player in promised]
    assert len(set(looks)) == 36
    assert [len(set(part)) for part in zip(*looks[:6], strict=True)] == [6, 6]


def test_a_look_follows_its_person_into_any_seat_and_a_computer_takes_another(store):
    store.keep_person(Person("Zoë", 0, 7).choosing(owl="tutor"))
    computer, person = store.dressed([Player("Truffle", "hard"), Player("ZOË")])
    assert ((person.face, person.colour), store.person("zoë").owl) == ((0, 7), "tutor")
    assert computer.face != person.face


def test_a_name_in_another_case_is_the_same_person_beyond_ascii(store):
    for name in ("Zoë", "ZOË", "zoë"):
        saved_id = note(store, "pig", {name: 100, "Ben": 0})
        store.people.add_grade(name, "pig", Grade(saved_id, 9, 9, 0))
    assert store.profiles() == ["Zoë", "Ben"]
    assert store.people.totals("ZOË")[0].streak == 3
    assert len(store.games(player="ZOË")) == len(store.people.grades("ZOË", "pig", 9)) == 3


@pytest.mark.parametrize(
    ("change", "people"),
    [
        (lambda roster: roster.rename("zoë", "Mia"), ["Ada", "Ben", "Mia"]),
        (lambda roster: roster.rename("Ada", "ADA"), ["ADA", "Ben", "Zoë"]),
        (lambda roster: roster.merge("ZOË", "ada"), ["Ada", "Ben"]),
        (lambda roster: roster.delete("ZOË"), ["Ada", "Ben"]),
    ],
)
def test_after_any_change_every_table_is_what_the_records_come_to(family, tmp_path, change, people):
    change(family.roster)
    assert family.profiles() == people
    assert without_empty_sums(contents(family.path)) == rebuilt(family, tmp_path / "other.db")
    assert ("Zoë" in people) == ("Zoë".encode() in family.path.read_bytes())


def test_a_rename_keeps_all_that_was_theirs_and_their_place_at_the_controls(family):
    def theirs(name):
        people = family.people
        return (
            *(people.totals(name), people.days(name), people.faces(name)),
            *(people.grades(name, "pig", 99), len(people.puzzles(name, 99))),
            *(replace(family.person(name), name=""), family.recall(notes_key("ninja", name))),
        )

    family.remember(CURRENT, "Ada")
    family.remember(notes_key("ninja", "Ada"), "difficulty 7")
    before = theirs("Ada")
    assert all(before)
    family.roster.rename("Ada", " Adèle ")
    assert (theirs("Adèle"), family.roster.current) == (before, "Adèle")


def test_a_computer_gives_its_name_up_to_a_person(store):
    saved_id = note(store, "pig", {"Max (bot:hard)": 0, "Ada": 100})
    store.roster.rename("Ada", "Max")
    assert names_in(store, saved_id) == ["Max 2", "Max"]


def test_merged_people_share_one_streak_and_nobody_plays_against_themselves(store):
    for winner, loser in (("Ada", "Ben"), ("Adda", "Ben"), ("Ada", "Adda"), ("Adda", "Ada")):
        note(store, "pig", {winner: 100, loser: 0})
    store.add_profile("Kit")
    assert about_merging(store, "Kit", "Ada").startswith("Ada stays, and Kit goes.")
    assert "with their scores and puzzles." in about_deleting(store, "Kit")
    assert "gets 1 game" in about_merging(store, "Adda", "Ada")
    assert "both sat in 2 games" in about_merging(store, "Adda", "Ada")
    store.roster.merge("Adda", "Ada")
    (totals,) = store.people.totals("Ada")
    assert (totals.played, totals.won, totals.best_streak, totals.streak) == (4, 3, 3, 0)
    assert (names_in(store, 3), names_in(store, 4)) == (["Ada", GUEST], [GUEST, "Ada"])


def test_deleting_keeps_shared_games_for_the_others_and_passes_the_controls_on(store):
    note(store, "pig", {"Ada": 100, "bot:hard": 0})
    shared = note(store, "yahtzee", {"Ada": 100, "Ben": 200, "Cy": 50}, helped="Ada")
    store.remember(CURRENT, "Ada")
    assert "puzzles and 1 game. The others keep 1 shared game" in about_deleting(store, "Ada")
    before = store.people.totals("Ben")
    store.roster.delete("Ada")
    store.roster.delete("Cy")
    assert [saved.id for saved in store.games()] == [shared]
    assert names_in(store, shared) == [GUEST, "Ben", f"{GUEST} 2"]
    assert (store.record(shared).helped, store.people.totals("Ben")) == ({0}, before)
    assert store.roster.current == "Ben"


def test_playing_on_with_a_guest_makes_no_person_of_them(store):
    saved_id = keep(store, match_number(9))
    store.roster.delete("Ada")
    store.save(saved_id).write(store.record(saved_id), match_number(0).summary())
    assert store.profiles() == ["Ben"]


def test_a_review_that_ends_after_its_player_was_deleted_leaves_nothing(store):
    saved_id = keep(store, match_number(0))
    store.roster.delete("Ada")
    store.people.add_puzzle("Ada", saved_id, 1, match_number(0).rewound(1).record())
    assert store.people.count_puzzles("Ada", solved=False) == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda roster: roster.rename("Ada", "ZOË"), "already someone called Zoë"),
        (lambda roster: roster.rename("Ada", " , "), "Type a name"),
        (lambda roster: roster.rename("Ada", "(Guest)"), "someone who was deleted"),
        (lambda roster: roster.merge("Ada", "ADA"), "other than Ada"),
        (lambda roster: roster.delete("Nobody"), "no player 'Nobody'"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused_and_changes_nothing(store, change, cause):
    note(store, "pig", {"Ada": 100, "Zoë": 0})
    before = contents(store.path)
    with pytest.raises(BadOption, match=cause):
        change(store.roster)
    assert contents(store.path) == before


@pytest.mark.parametrize(
    "change",
    [lambda roster: roster.rename("Zoë", "Mia"), lambda roster: roster.merge("Zoë", "Ada")],
)
def test_an_older_backup_does_not_bring_a_former_name_back(family, change):
    backup = make_backup(family).content
    change(family.roster)
    before = contents(family.path)
    merged = family.merge(open_backup(backup, "backup"))
    assert (merged.added, merged.updated, contents(family.path)) == (0, 0, before)


def test_a_backup_brings_a_deleted_person_back_whole(family):
    family.keep_person(Person("Zoë", 9, 6).choosing(owl="off"))
    backup, before = make_backup(family).content, contents(family.path)
    family.roster.delete("Zoë")
    family.merge(open_backup(backup, "backup"))
    assert without_empty_sums(contents(family.path)) == without_empty_sums(before)
    assert family.person("Zoë") == Person("Zoë", 9, 6, {"owl": "off"})


def test_a_restore_keeps_what_was_chosen_here(store, tmp_path):
    with Store(tmp_path / "other.db") as other:
        other.keep_person(Person("ADA", 5, 5, {"owl": "off", "help": "explained"}))
        other.keep_person(Person("Ben", 4, 4))
        archive = backup_file.unpack(make_backup(other).content, "backup")
    store.keep_person(Person("Ada", 1, 2, {"owl": "tutor"}))
    store.add_profile("Ben")
    note(store, "highlow", {"Ada": 3})
    store.merge(Merge(archive))
    ada = Person("Ada", 1, 2, {"owl": "tutor", "help": "explained"})
    assert store.roster.everyone() == [ada, Person("Ben", 4, 4)]
