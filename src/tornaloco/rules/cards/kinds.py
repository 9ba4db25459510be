"""Kinds of card, for progress and drills."""

from typing import Literal

from tornaloco.rules.cards.spices import Spice
from tornaloco.rules.cards.tornado import Tornado

Kind = Literal["short", "three", "four", "pedro", "hand", "sombrero", "reverse"]

SPICE_KINDS: dict[Spice, Kind] = {Spice.HAND: "hand", Spice.SOMBRERO: "sombrero", Spice.REVERSE: "reverse"}
LENGTH_KINDS: dict[int, Kind] = {1: "short", 2: "short", 3: "three", 4: "four"}


def kind_of(card: Tornado, spice: Spice | None) -> Kind:
    if card.pedro:
        return "pedro"
    return SPICE_KINDS[spice] if spice else LENGTH_KINDS[len(card.images)]
