"""The sample format, and how the loudspeaker's range is shared so that nothing can clip."""

SAMPLE_RATE = 32_000  # frames a second; each frame is two 16-bit samples
FULL_SCALE = 32_767

# Fractions of full scale. One piece of music plays at a time, and the effects share the rest.
MUSIC_PEAK = 0.42
EFFECT_PEAK = 0.28
ALL_EFFECTS_PEAK = 0.56

# Root-mean-square levels: of a whole piece of music, and of an effect's loudest moment.
MUSIC_LOUDNESS = 0.075
EFFECT_LOUDNESS = 0.1
MOMENT_SECONDS = 0.05
