from pentacade import lab

SHORT = {"goal": 30}
HOLD_AT_10 = "return 'hold' if view.turn_total >= 10 else 'roll'"


def pig(*strategies, **settings):
    """Run short games of Pig, in this process unless `jobs` says otherwise."""
    defaults = {"options": SHORT, "games": 60, "seed": 1, "jobs": 1, "coach": False}
    return lab.run("pig", *strategies, **defaults | settings)


def figures(results):
    return [(s.games, s.mean, s.low, s.high, s.forfeits) for s in results.strategies]
