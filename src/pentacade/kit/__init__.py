"""What every screen is built from: a canvas, widgets, motion, input and sound.

It runs on any `kit.platform.Platform`, and itself needs no display, thread or process.
"""
