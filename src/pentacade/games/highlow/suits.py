"""The four suits as SVG paths, 26 units high around the origin. They need no font."""

STEM = "M0 2Q0 9 -5 12H5Q0 9 0 2Z"
SUIT_PATHS = {
    "S": ("M0 -13C4 -8 11 -4 11 2C11 9 3 9 0 4C-3 9 -11 9 -11 2C-11 -4 -4 -8 0 -13Z", STEM),
    "H": ("M0 11C-4 7 -12 2 -12 -4C-12 -12 -3 -13 0 -6C3 -13 12 -12 12 -4C12 2 4 7 0 11Z",),
    "D": ("M0 -13Q4 -5 10 0Q4 5 0 13Q-4 5 -10 0Q-4 -5 0 -13Z",),
    "C": (
        "M-3 -1.5A5.8 5.8 0 1 1 3 -1.5L4 -2.8A5.8 5.8 0 1 1 0.7 4H-0.7A5.8 5.8 0 1 1 -4 -2.8Z",
        STEM,
    ),
}
