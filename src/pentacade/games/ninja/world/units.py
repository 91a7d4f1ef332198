"""The measures of space, time and angle. Lengths are in subpixels, and y points down."""

SECOND = 60  # steps
UNIT = 240  # subpixels; a multiple of SECOND, so that any speed in units a second is whole
UNITS_A_SECOND = UNIT // SECOND  # subpixels a step
TILE = 16 * UNIT

VIEW_WIDTH = 640 * UNIT
VIEW_HEIGHT = 360 * UNIT
ROWS = 23  # of tiles in the view, which shows half of the last; no stage has fewer

TURN = 3600  # tenths of a degree
SINE_SCALE = 4096


def _half_wave(angle: int) -> int:
    """Use Bhaskara's formula, within 0.002 of the sine, as `math.sin` varies between platforms."""
    half = TURN // 2
    product = angle * (half - angle)
    return 16 * SINE_SCALE * product // (5 * half * half - 4 * product)


_CREST = [_half_wave(angle) for angle in range(TURN // 2)]
_SINES = _CREST + [-value for value in _CREST]


def sine(angle: int, amplitude: int) -> int:
    """Return the amplitude times the sine of an angle."""
    return amplitude * _SINES[angle % TURN] // SINE_SCALE


def cosine(angle: int, amplitude: int) -> int:
    """Return the amplitude times the cosine of an angle."""
    return sine(angle + TURN // 4, amplitude)


def approach(value: int, target: int, most: int) -> int:
    """Move a value towards a target, by at most so much."""
    if value < target - most:
        return value + most
    return value - most if value > target + most else target
