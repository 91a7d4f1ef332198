import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from pentacade.career.levels import recommend
from pentacade.career.reviews import note_review
from pentacade.cli.records import review as review_command
from pentacade.core.errors import ImpossiblePosition
from pentacade.core.progress import unwatched
from pentacade.core.review import review
from pentacade.games.yahtzee.game import GAME
from pentacade.games.yahtzee.moves import Keep, Score
from pentacade.games.yahtzee.position import read_position
from pentacade.games.yahtzee.race_coach import RaceCoach
from pentacade.games.yahtzee.race_words import percent
from pentacade.games.yahtzee.rules import View
from pentacade.games.yahtzee.scoring import BOXES, ROLLS, Box, Card, is_yahtzee
from pentacade.session import questions
from tests.conformance import play_out
from tests.games.yahtzee.playing import all_but, gambled, played

SOLVED = json.loads(Path(__file__).with_name("races.json").read_text())
COACH = RaceCoach()


def card(total, *free, yahtzee=0):
    """Make a card with any total, and no hope of the upper bonus."""
    scores = {Box.YAHTZEE: yahtzee}
    boxes = tuple(None if box in free else scores.get(box, 0) for box in BOXES)
    return Card(boxes, yahtzee_bonus=total - yahtzee)


def race(dice, rolls_left, mine, theirs, rules="classic"):
    return View(tuple(map(int, dice)), rolls_left, rules, mine, (theirs.total,), (theirs,))


@pytest.mark.parametrize("case", SOLVED)
def test_chances_agree_with_races_solved_separately(case):
    given = {"dice": case["dice"], "rolls-left": str(case["rolls_left"])}
    given |= {name: str(case[name]) for name in ("card", "opponent")}
    options = {"rules": case["rules"]}
    fields = GAME.advise(options, given, unwatched).fields
    assert fields["best"] == case["best"]
    assert fields["options"][0]["value"] == pytest.approx(case["value"], abs=1e-8)
    assert fields["exact"]
    assert fields["objective"].startswith("the best chance of winning")
    view = GAME.coaching.view_of(options, given)
    advice = COACH.advise(view)
    cost = advice.loss(advice.on_scale.best)
    assert cost == pytest.approx(case["cost_of_playing_for_score"], abs=1e-6)
    assert GAME.computers.strategy("champion")(view, (), None) == advice.best


def test_a_tie_counts_as_half_a_win():
    advice = COACH.advise(race("23455", 1, card(100, Box.LARGE_STRAIGHT), card(140)))
    assert advice.options[0].value == pytest.approx(1 / 3 / 2)


@pytest.mark.parametrize(
    ("mine", "theirs", "words"),
    [
        (
            card(100, Box.SMALL_STRAIGHT),
            card(128),
            "you are 28 behind, so only a small straight will do.",
        ),
        (card(100, Box.SIXES), card(113), "so only three or more 6s will do."),
        (card(100, Box.CHANCE), card(124), "so only 24 or more in Chance will do."),
        (card(100, Box.SIXES, yahtzee=50), card(113), "only three or more 6s or five alike will"),
        (card(100, Box.SIXES, yahtzee=50), card(220), "so only five 6s will do."),
        (card(100, Box.YAHTZEE), card(110, Box.ONES), "so only a Yahtzee keeps you in the game."),
        (
            card(100, Box.CHANCE, Box.SIXES),
            card(110, Box.CHANCE),
            "they should add about 23, so you need about 34 points from your last two boxes.",
        ),
        (card(128, Box.SIXES), card(100, Box.CHANCE), "28 ahead, and they should add about 23, so"),
        (card(100, Box.SIXES), card(100), "you are level, so you need 1 point to win."),
        (card(100, Box.SIXES), card(99), "you win whatever you do, so play for points."),
        (card(100, Box.SIXES), card(131), "you cannot win whatever you do"),
    ],
)
def test_the_reason_names_the_need(mine, theirs, words):
    assert words in COACH.advise(race("23466", 2, mine, theirs)).reason


@pytest.mark.parametrize("rules", ["classic", "official"])
def test_on_the_last_turn_the_need_is_just_the_rolls_that_do_not_lose(rules):
    rng, checked = Random(1), 0
    for _ in range(60):
        box = rng.choice([box for box in BOXES if box is not Box.YAHTZEE])
        mine, behind = card(100, box, yahtzee=rng.choice([0, 50])), rng.randint(1, 42)
        view = race("12466", 2, mine, card(100 + behind), rules)
        if said := re.search(r"so only (.*) will do", COACH.advise(view).why):
            gains = {d: mine.possibles(d, view.jokers)[box] + mine.bonus_for(d) for d in ROLLS}
            for dice, gain in gains.items():
                assert meets(said[1], dice, box) == (gain >= behind), (said[1], dice)
            checked += 1
    assert checked > 30


def meets(need, dice, box):
    """Read a need as a player would."""
    words = {"a": 1, "two": 2, "three": 3, "four": 4, "five": 5}
    plain = Card().possibles(dice, jokers=False)[box]
    counts = re.findall(r"\b(a|two|three|four|five)(?: or more)? (\d)s?\b", need)
    least = re.search(r"(\d+) or more in", need)
    return (
        ("five alike" in need and is_yahtzee(dice))
        or any(dice.count(int(face)) >= words[count] for count, face in counts)
        or bool(least and plain >= int(least[1]))
        or bool(re.search("straight|house", need) and plain)
    )


def test_a_game_that_is_decided_is_coached_for_the_score():
    view = race("12666", 2, card(200, Box.SIXES), card(100))
    advice = COACH.advise(view)
    assert (advice.best, advice.options[-1].value) == (Keep((6, 6, 6)), 1)
    assert advice.cost(Keep()) == advice.on_scale.loss(Keep()) > GAME.scale.mistake


@pytest.mark.parametrize(
    ("chance", "rival", "shown"),
    [(0.25, 0.18, "25%"), (0.252, 0.249, "25.2%"), (0.998, 0.9, "99.8%"), (1e-6, 0, "under 0.01%")],
)
def test_a_chance_is_never_rounded_to_its_rival_or_to_certainty(chance, rival, shown):
    assert percent(chance, rival) == shown


def test_with_four_free_boxes_the_advice_is_still_for_the_score():
    both = all_but(*BOXES[:4])
    advice = COACH.advise(read_position("12346", 2, both, "classic", both))
    assert not advice.are_chances
    assert "highest final score" in advice.objective


@pytest.mark.parametrize(
    ("opponent", "words"),
    [
        (all_but(Box.ONES, Box.TWOS), "so the opponent has 1 if they play after you or 0 if"),
        ("ones=7", "On the opponent's card: No roll scores 7 in Ones"),
        ("sevens=7", "On the opponent's card"),
    ],
)
def test_an_opponent_that_no_game_could_have_is_refused(opponent, words):
    with pytest.raises(ImpossiblePosition, match=words):
        read_position("12346", 2, all_but(Box.ONES), "classic", opponent)


def test_the_tutor_passes_the_winning_move_and_cautions_the_one_for_the_score():
    view = race("22226", 1, card(100, Box.THREE_OF_A_KIND), card(125))
    weighed = {
        move: questions.weigh(GAME, {"rules": "classic"}, view, move, unwatched).loss
        for move in (COACH.advise(view).best, Keep((2, 2, 2, 6)), Score(Box.THREE_OF_A_KIND))
    }
    winning, *others = weighed.values()
    assert winning == 0
    assert min(others) > GAME.scale.mistake


def crowded(dice, rolls_left, mine, *others):
    view = race(dice, rolls_left, mine, others[0])
    return replace(view, opponents=tuple(other.total for other in others), rivals=others)


def test_among_several_the_chance_is_an_estimate_and_says_so():
    mine = card(100, Box.YAHTZEE, Box.CHANCE)
    view = crowded("11116", 1, mine, card(90, Box.ONES), card(158, Box.TWOS))
    advice = COACH.advise(view)
    assert (advice.best, advice.exact, advice.are_chances) == (Keep((1, 1, 1, 1)), False, True)
    assert "58 behind your main rival, who should add about 4, so you need about 63" in advice.why
    assert advice.figures.startswith("Your estimated chance to win")
    assert GAME.computers.strategy("champion")(view, (), None) == advice.best


def test_an_estimate_never_blames_the_best_move_for_the_score():
    view = crowded("11166", 1, card(100, Box.THREE_OF_A_KIND), card(90), card(105, Box.ONES))
    advice = COACH.advise(view)
    assert advice.loss(Keep((6, 6))) > 0.1
    assert advice.cost(Keep((6, 6))) <= advice.on_scale.loss(Keep((6, 6)))
    assert advice.cost(advice.on_scale.best) == advice.cost(advice.best) == 0


@pytest.mark.parametrize("behind", [-20, 0, 20, 40])
def test_with_a_third_player_far_behind_the_estimate_is_near_the_exact_chance(behind):
    free = Box.FIVES, Box.FULL_HOUSE, Box.CHANCE
    mine, theirs = card(200, *free), card(200 + behind, *free)
    exact = COACH.advise(race("12456", 2, mine, theirs)).options[0].value
    estimate = COACH.advise(crowded("12456", 2, mine, theirs, card(0, *free))).options[0].value
    assert estimate == pytest.approx(exact, abs=0.06)


def test_the_last_turn_of_all_is_exact_for_any_number_of_players():
    advice = COACH.advise(crowded("23455", 1, card(100, Box.LARGE_STRAIGHT), card(90), card(130)))
    assert (advice.exact, advice.options[0].value) == (True, pytest.approx(1 / 3))
    assert "30 behind your main rival, so only a large straight will do" in advice.why


def test_a_review_counts_a_gamble_s_points_but_never_holds_them_against_it():
    match = gambled()
    reviewed = review(match)
    (gamble,) = [v for v in reviewed.verdicts if v.on_scale.loss >= GAME.scale.mistake]
    assert (gamble.best, gamble.loss, gamble.to_win.loss) == (gamble.move, 0, 0)
    assert gamble.on_scale.best != gamble.move
    assert not reviewed.slips(gamble.seat)
    assert reviewed.splits[gamble.seat].decisions <= -gamble.on_scale.loss
    assert reviewed.splits[gamble.seat].result == match.scores[gamble.seat]


def test_a_gamble_costs_no_grade_and_makes_no_puzzle(store):
    match, save = gambled(), store.save()
    save.write(match.record(), match.summary())
    note_review(store, save.id, match, review(match))
    (grade,) = store.people.grades("Ben", "yahtzee", 5)
    assert (grade.correct, grade.loss) == (grade.decisions, 0)
    assert not store.people.puzzles("Ben", 5)


def test_the_json_review_keeps_best_and_loss_in_points_and_adds_the_chances(tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(str(gambled().record()))
    moves = json.loads(CliRunner().invoke(review_command, [str(file), "--json"]).stdout)["moves"]
    (gamble,) = [move for move in moves if move["loss"] > 4]
    assert gamble == {
        "player": "Ben",
        "number": 61,
        "habit": None,
        "tempting": None,
        "move": "score yahtzee",
        "best": "score fives",
        "loss": pytest.approx(4.8, abs=0.05),
        "right": True,
        "win_best": "score yahtzee",
        "win_chance": pytest.approx(0.59, abs=0.005),
        "win_loss": 0,
        "win_exact": True,
    }
    assert "win_best" not in moves[0]


def test_a_gamble_is_a_right_answer_to_a_puzzle_and_gets_no_better_when_watched():
    match = gambled()
    (gamble,) = [v for v in review(match).verdicts if v.on_scale.loss >= GAME.scale.mistake]
    view, move = match.rewound(gamble.step).view(gamble.seat), match.steps[gamble.step].move
    assert questions.weigh(GAME, match.options, view, move, unwatched).loss < GAME.scale.slip


def test_flawless_play_against_the_champion_is_not_sent_down_to_the_expert(store):
    match, save = play_out(played(names=("Ada", "bot:champion")), "champion"), store.save()
    save.write(match.record(), match.summary())
    note_review(store, save.id, match, review(match))
    assert recommend(store, GAME, "Ada").level == "champion"
