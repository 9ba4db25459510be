"""Every layout, written out without the help of the moves."""

from functools import cache
from itertools import product

from tornaloco import Layout
from tornaloco.rules.play.box import spirals


@cache
def every_layout():
    return [
        Layout.parse("".join(face + gap for face, gap in zip(faces, [*gaps, ""], strict=True)))
        for faces in spirals(4)
        for gaps in product(" /", repeat=3)
    ]


def every_sequence():
    return [sequence for length in (1, 2, 3, 4) for sequence in spirals(length)]
