from pentacade.games.ninja.solver.check import Check
from pentacade.games.ninja.solver.verdict import suggested_par
from tests.games.ninja.solver.obstacles import stage_of
from tests.kit.recording import CopyingThinker


def checked(source):
    check = Check(CopyingThinker(), source, 1)
    assert check.running
    assert check.poll()
    assert not check.running
    return check


def test_a_win_comes_with_its_run_and_a_par_that_it_beats():
    stage = stage_of("S..", "###")
    verdict = checked(stage.source).verdict
    world = verdict.run(stage).world
    assert (verdict.won, world.outcome) == (True, "won")
    assert world.seconds < verdict.par < 2 * world.seconds


def test_a_failure_comes_with_its_place():
    verdict = checked(stage_of(*["..#"] * 21, "S.#", "###").source).verdict
    assert (verdict.won, verdict.stuck, verdict.par) == (False, (1, 21), None)


def test_a_faulty_file_gives_its_fault():
    assert checked("grid").fault.startswith("Line 1")


def test_a_stopped_check_gives_nothing():
    check = Check(CopyingThinker(), stage_of("S..", "###").source, 1)
    check.stop()
    assert (check.poll(), check.verdict, check.running) == (False, None, False)


def test_a_par_is_rounded_up_to_five_seconds():
    assert [suggested_par(seconds) for seconds in (1, 50, 51)] == [5, 70, 75]
