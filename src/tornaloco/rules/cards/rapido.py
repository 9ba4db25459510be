"""The four Rapido cards. A card is known by its number, whichever face is up."""

from collections.abc import Iterable
from enum import StrEnum

from tornaloco.rules.cards.notation import NotationError


class Colour(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    YELLOW = "yellow"


class Face(StrEnum):
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    CHICKEN = "chicken"
    CACTUS = "cactus"
    SKULL = "skull"
    CHILI = "chili"


Sequence = tuple[Face, ...]
"""Faces in order: a spiral's images, or the tops of a layout from left to right."""

_TABLE = (
    (Face.ONE, Colour.GREEN, Face.CHICKEN, Colour.YELLOW),
    (Face.TWO, Colour.BLUE, Face.CACTUS, Colour.GREEN),
    (Face.THREE, Colour.RED, Face.SKULL, Colour.BLUE),
    (Face.FOUR, Colour.YELLOW, Face.CHILI, Colour.RED),
)

CARDS = (1, 2, 3, 4)
FACES_OF: dict[int, Sequence] = {int(number): (number, picture) for number, _, picture, _ in _TABLE}
CARD_OF = {face: card for card, faces in FACES_OF.items() for face in faces}
OTHER_FACE = {face: other for a, b in FACES_OF.values() for face, other in ((a, b), (b, a))}
COLOUR_OF = {face: colour for row in _TABLE for face, colour in (row[:2], row[2:])}
NUMBER_IN = {colour: number for number, colour, _, _ in _TABLE}
PICTURE_IN = {colour: picture for _, _, picture, colour in _TABLE}


def refuse_repeats(faces: Iterable[Face]) -> None:
    seen: dict[int, Face] = {}
    for face in faces:
        first = seen.get(CARD_OF[face])
        if first == face:
            raise NotationError(f"{face} appears twice")
        if first:
            raise NotationError(f"{first} and {face} are two sides of one card, so it appears twice")
        seen[CARD_OF[face]] = face
