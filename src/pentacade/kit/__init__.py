"""The parts that screens are built from: drawing, widgets, motion, input and sound."""
