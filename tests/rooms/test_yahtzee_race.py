from pentacade.games.yahtzee.moves import Score
from pentacade.games.yahtzee.race_coach import RaceCoach
from pentacade.session.events import Advised


def test_a_device_that_has_no_seed_still_gets_the_exact_chance_of_winning(house):
    devices = house.table("yahtzee")
    while True:
        house.until(lambda: any(device.is_to_move for device in devices))
        mover = next(device for device in devices if device.is_to_move)
        match = mover.match
        if match.view(match.seat).is_race:
            break
        move = mover.choose()
        house.move(mover, Score(match.state.card.free[0]) if len(match.state.dice) == 5 else move)
    mover.session.hint(match.seat)
    house.until(lambda: any(isinstance(event, Advised) for event in mover.events))
    advice = next(event.advice for event in mover.events if isinstance(event, Advised))
    assert advice.are_chances
    assert advice.exact
    assert advice == RaceCoach().advise(mover.match.view(match.seat))
