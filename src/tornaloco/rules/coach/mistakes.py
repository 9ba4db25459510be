"""Naming what is wrong with a layout."""

from typing import Literal

from tornaloco.rules.cards.layout import Layout
from tornaloco.rules.cards.rapido import CARD_OF, NUMBER_IN, Sequence
from tornaloco.rules.cards.spices import Spice
from tornaloco.rules.cards.tornado import Tornado

Misreading = Literal["outside_in", "missed_spice", "pedro_number"]
Mistake = Literal[Misreading, "not_tucked", "wrong_side", "wrong_order", "wrong_cards"]


def misreadings(card: Tornado, spice: Spice | None) -> dict[Misreading, Sequence]:
    """The wrong sequences that people read from this card, the likeliest explanation first."""
    if card.pedro:
        return {"pedro_number": (NUMBER_IN[card.pedro],)}
    right = card.sequence(spice)
    readings: dict[Misreading, Sequence] = {"missed_spice": card.images, "outside_in": right[::-1]}
    return {name: sequence for name, sequence in readings.items() if sequence != right}


def misreading_in(layout: Layout, card: Tornado, spice: Spice | None) -> Misreading | None:
    return next((name for name, read in misreadings(card, spice).items() if read == layout.tops), None)


def mistake_in(layout: Layout, card: Tornado, spice: Spice | None) -> Mistake | None:
    right, tops = card.sequence(spice), layout.tops
    if tops == right:
        return None
    if misreading := misreading_in(layout, card, spice):
        return misreading
    if tuple(face for face in tops if face in right) == right:
        return "not_tucked"
    if [CARD_OF[face] for face in tops] == [CARD_OF[face] for face in right]:
        return "wrong_side"
    return "wrong_order" if set(tops) == set(right) else "wrong_cards"
