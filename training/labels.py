"""What the networks see and say. `prediction.rs` and `details.rs` in `src/vision/` must agree."""

from typing import NamedTuple

BLANK = 0
"""The digits follow, each as itself."""
NOTES = 10
NO_CELL = 11
TURNED = 12
"""A digit turned anticlockwise once. Twice and three times follow."""
CLASSES = 15

PATCH = 32
"""A patch's side in pixels."""
PATCH_IN_CELLS = 1.2
STORED = 36
"""An example's side: a patch, with room to shift it."""
STORED_IN_CELLS = PATCH_IN_CELLS * STORED / PATCH

DETAIL_PATCH, DETAIL_CELL = 64, 54
"""The sides, in pixels, of a patch and of its cell for the network that finds the details."""
SPOTS = 16
"""That network answers for this many spots across and down."""
NO_DIGIT = 10
"""Its classes are the figures from 0 to 9, and then this."""

PRINT, HAND, UNKNOWN = 0, 1, -1


class Label(NamedTuple):
    kind: int
    writing: int = UNKNOWN
