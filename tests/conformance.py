"""What every turn-based game must do. A game inherits it: `class TestConformance(Conformance)`."""

import io
import pickle
from random import Random

import pytest

from pentacade.core.errors import BadMove, BadOption
from pentacade.core.match import Match
from pentacade.core.options import NO, YES, Choice, Flag, PerSeat, Whole
from pentacade.core.players import Player
from pentacade.core.record import parse_record
from pentacade.core.review import review
from pentacade.core.rules import Chance, Decision
from pentacade.core.thinking import InlineThinker
from pentacade.session.session import Session

MOST_STEPS = 20_000
OTHER_WORLDS = 4
NONSENSE = ["", "?", "0", "-1", "9" * 5000, "\u00b2", "\u0663", "x y z", "[bold]", "\x00"]


def other_values(option):
    if isinstance(option, Choice):
        return list(option.choices)
    if isinstance(option, Flag):
        return [YES, NO]
    if isinstance(option, Whole):
        return [str(option.least), str(option.most)]
    if isinstance(option, PerSeat):
        return [f"0,{option.step}", f"{option.step},1,0,0,0"]
    return []


def variants(game):
    """The default options, and each option changed on its own."""
    found = [game.settle({})]
    for option in game.options:
        for value in other_values(option):
            options = game.settle({option.name: value})
            if options not in found:
                found.append(options)
    return found


def play_out(match, strategy="random", until=None):
    """Play every seat with one built-in strategy, to the end or until a condition holds."""
    choose = match.game.computers.strategy(strategy)
    while not match.finished and not (until and until(match)):
        assert len(match.steps) < MOST_STEPS, "the game does not end"
        pending = match.pending
        if isinstance(pending, Chance):
            match.draw()
        else:
            match.play(choose(match.view(pending.seat), pending.moves, match.rng()))
    return match


def reloaded(match):
    return Match.from_record(match.game, parse_record(str(match.record())))


def sample(items, count, seed=0):
    return [items[i] for i in Random(seed).sample(range(len(items)), min(count, len(items)))]


def contents(thing):
    """Write out all that can be reached from a state or a view, whatever its `repr` leaves out."""
    written = io.BytesIO()
    pickler = pickle.Pickler(written)
    pickler.fast = True  # Equal things are then written alike, shared or not.
    pickler.dump(thing)
    return written.getvalue()


def choices_at(pending):
    return pending.moves if isinstance(pending, Decision) else pending.outcomes


class Conformance:
    game = None

    def play(self, match, strategy="random"):
        """Play a match out. Override it where a seat needs more than a strategy."""
        return play_out(match, strategy)

    @pytest.fixture(scope="class")
    @classmethod
    def matches(cls):
        suite = cls()
        played = [
            suite.play(Match.new(cls.game, options, seed=seed))
            for seed, options in enumerate(variants(cls.game))
        ]
        seats = cls.game.seats(cls.game.settle({}))
        if seats[-1].optional:
            played.append(suite.play(Match.new(cls.game, {}, [Player()] * 3, seed=7)))
        return played

    def test_every_game_ends_with_a_score_for_each_seat(self, matches):
        for match in matches:
            assert match.finished
            assert len(match.scores) == len(match.players)
            assert set(match.winners) <= set(range(len(match.players)))
            assert match.headline

    def test_a_record_round_trips(self, matches):
        for match in matches:
            again = reloaded(match)
            assert again.state == match.state
            assert again.record() == match.record()
            assert again.summary() == match.summary()

    def test_a_record_reads_the_same_in_capitals_with_extra_spaces(self, matches):
        for match in matches:
            text = str(match.record()).upper().replace(" ", "  ").replace("\n", " \n\n")
            assert Match.from_record(self.game, parse_record(text)).state == match.state

    def test_resuming_at_any_move_gives_the_same_state(self, matches):
        for match in matches:
            cuts = range(len(match.steps))
            for cut in cuts if len(cuts) < 130 else [*cuts[:40], *sample(cuts, 20)]:
                resumed = reloaded(match.rewound(cut))
                assert resumed.state == match.steps[cut].before
                if isinstance(resumed.pending, Chance):
                    assert resumed.draw().after == match.steps[cut].after

    def test_every_listed_move_is_accepted_as_it_is_spelled(self, matches):
        for match in matches:
            for step in sample(match.steps, 20):
                for move in sample(choices_at(step.pending), 5):
                    parsed = match.rules.parse(step.before, str(move).lower())
                    assert match.rules.apply(step.before, parsed) == match.rules.apply(
                        step.before, move
                    )

    def test_nonsense_is_refused_with_a_reason_and_changes_nothing(self, matches):
        for match in matches:
            for cut in sample(range(len(match.steps)), 6):
                copy = match.rewound(cut)
                verb = str(match.steps[cut].move).split()[0]
                for text in ["", "x y z", *(f"{verb} {word} !" for word in NONSENSE)]:
                    with pytest.raises(BadMove, match=r"\w+ \w+"):
                        copy.play(text)
                assert copy.state == match.steps[cut].before

    def test_weights_are_whole_and_positive(self, matches):
        for match in matches:
            for step in match.steps:
                if isinstance(step.pending, Chance) and step.pending.weights is not None:
                    assert len(step.pending.weights) == len(step.pending.outcomes)
                    assert all(isinstance(w, int) and w > 0 for w in step.pending.weights)

    def test_views_leak_no_secret(self, matches):
        """With any other secret, everyone but its keeper sees the same until a clue is given."""
        for match in matches:
            for number, step in enumerate(match.steps):
                if not step.secret:
                    continue
                blind = set(range(len(match.players))) - (
                    {step.seat} if step.pending.chosen else set()
                )
                worlds = [match.rewound(number) for _ in range(OTHER_WORLDS)]
                for world, secret in zip(
                    worlds, sample(step.pending.outcomes, OTHER_WORLDS), strict=True
                ):
                    world.play(secret)
                assert len({world.state for world in worlds}) == OTHER_WORLDS
                for later in match.steps[number + 1 :]:
                    for seat in blind:
                        assert len({contents(world.view(seat)) for world in worlds}) == 1
                    if any(world.pending != later.pending for world in worlds):
                        break
                    for world in worlds:
                        world.play(later.move)

    def test_luck_is_drawn_only_when_it_is_due(self, matches):
        """Rules that deal ahead, or keep a generator of their own, could leak the luck to come."""
        for match in matches:
            fresh = self.game.rules(match.options, len(match.players))
            state = fresh.start()
            for step in match.steps:
                assert contents(state) == contents(step.before)
                state = fresh.apply(state, step.move)
            chances = [s for s in match.steps if isinstance(s.pending, Chance)]
            assert any(len(s.pending.outcomes) > 1 for s in chances), "no luck is left to the seed"

    def test_a_position_looks_the_same_under_another_seed(self, matches):
        """The seed fixes all the luck to come, so nothing in a view may depend on it."""
        match = matches[0]
        for cut in sample(range(len(match.steps)), 20):
            ours, other = match.rewound(cut), match.rewound(cut)
            other.seed += 1
            assert contents(ours.view(ours.seat)) == contents(other.view(ours.seat))

    def test_each_draw_has_a_key_of_its_own(self, matches):
        """A repeated key repeats its luck, so an earlier roll would foretell a later one."""
        for match in matches:
            chances = [s.pending for s in match.steps if isinstance(s.pending, Chance)]
            keys = [chance.key for chance in chances if len(chance.outcomes) > 1]
            assert len(set(keys)) == len(keys)

    def test_states_are_frozen_and_views_can_go_to_another_process(self, matches):
        for match in matches:
            for step in sample(match.steps, 5):
                assert hash(step.after) == hash(match.rules.apply(step.before, step.move))
                view = match.rules.view(step.after, step.seat)
                assert pickle.loads(pickle.dumps(view)) == view

    def test_undo_marks_the_game_and_repeats_the_same_luck(self, matches):
        whole = matches[0]
        match = whole.rewound(len(whole.steps) - 1)
        session = Session(match, InlineThinker())
        session.undo(session.last_decider)
        assert match.assisted
        assert isinstance(match.pending, Decision)
        for step in whole.steps[len(match.steps) :]:
            made = match.draw() if isinstance(step.pending, Chance) else match.play(step.move)
            assert made.after == step.after

    def test_an_unknown_strategy_is_refused_with_the_known_ones(self):
        with pytest.raises(BadOption, match="random"):
            self.game.computers.strategy("nonsense")

    def test_the_coach_values_every_legal_move_exactly_on_the_default_rules(self, matches):
        match = matches[0]
        coach = self.game.coaching.coach(match.options)
        decisions = [s for s in match.steps if isinstance(s.pending, Decision)]
        for step in sample([s for s in decisions if s.pending.coached], 8):
            advice = coach.advise(match.rules.view(step.before, step.seat))
            values = [rated.value for rated in advice.options]
            best_first = sorted(values, reverse=not self.game.scale.lower_is_better)
            assert {rated.move for rated in advice.options} == set(step.pending.moves)
            assert values == pytest.approx(best_first)
            assert advice.exact
            assert advice.reason

    def test_a_position_is_worth_the_mean_of_its_outcomes_so_luck_averages_zero(self, matches):
        match = matches[0]
        coach, rules = self.game.coaching.coach(match.options), match.rules
        chances = [s for s in match.steps if isinstance(s.pending, Chance)]
        # A chance of one outcome, or a secret one, is no surprise to the rules, only to the seat.
        open_chances = [s for s in chances if 1 < len(s.pending.outcomes) <= 300]
        for step in sample([s for s in open_chances if not s.pending.opens_round], 6):
            chance = step.pending
            weights = chance.weights or [1] * len(chance.outcomes)
            after = [rules.view(rules.apply(step.before, o), step.seat) for o in chance.outcomes]
            mean = sum(w * coach.value(v) for w, v in zip(weights, after, strict=True))
            before = coach.value(rules.view(step.before, step.seat))
            assert mean / sum(weights) == pytest.approx(before, abs=1e-3)

    def test_perfect_play_loses_nothing_to_decisions(self):
        reviewed = review(self.play(Match.new(self.game, seed=3), "optimal"))
        assert reviewed.verdicts
        for split in reviewed.splits:
            assert split.decisions == pytest.approx(0, abs=1e-6)
            assert split.opponents == pytest.approx(0, abs=1e-6)

    def test_a_review_charges_each_decision_what_it_took_from_the_value(self, matches):
        reviewed = review(matches[0])
        assert any(verdict.loss > 0 for verdict in reviewed.verdicts)
        for split in reviewed.splits:
            own = [v.step for v in reviewed.verdicts if v.seat == split.seat]
            moved = sum(split.values[step + 1] - split.values[step] for step in own)
            assert split.decisions == pytest.approx(moved, abs=1e-2)

    def test_a_review_counts_as_luck_just_what_chance_did_to_the_value(self, matches):
        match = matches[0]
        coach, rules = self.game.coaching.coach(match.options), match.rules
        for split in review(match).splits:

            def change(step, seat=split.seat):
                before, after = (rules.view(state, seat) for state in (step.before, step.after))
                return coach.value(after) - coach.value(before)

            chances = [s for s in match.steps if isinstance(s.pending, Chance)]
            luck = sum(change(s) for s in chances if not s.pending.opens_round)
            opening = sum(change(s) for s in chances if s.pending.opens_round)
            rivals = sum(change(s) for s in match.steps if s.coached and s.seat != split.seat)
            assert split.luck == pytest.approx(luck, abs=1e-2)
            assert split.opponents == pytest.approx(rivals, abs=1e-2)
            first = coach.value(rules.view(rules.start(), split.seat))
            assert split.start == pytest.approx(first + opening)
            assert split.result == pytest.approx(coach.value(match.view(split.seat)))
