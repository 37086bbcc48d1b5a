"""What the network sees and says. `src/vision/network.rs` and `cells.rs` must agree."""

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

PRINT, HAND, UNKNOWN = 0, 1, -1


class Label(NamedTuple):
    kind: int
    writing: int = UNKNOWN
