"""The rules of release 1.0.0, frozen, so that its runs replay and continue exactly.

Nothing here may change, and no new run uses it. It steps the same `World` as `world` does, so one
scene draws both.
"""
