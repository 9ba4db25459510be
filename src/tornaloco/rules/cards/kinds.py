"""Kinds of card, for progress and drills."""

from typing import Literal, get_args

from tornaloco.rules.cards.spices import SPICES, Spice
from tornaloco.rules.cards.tornado import Tornado

Kind = Literal["short", "three", "four", "pedro", Spice]
KINDS: tuple[Kind, ...] = get_args(Kind)

LENGTH_KINDS: dict[int, Kind] = {1: "short", 2: "short", 3: "three", 4: "four"}

USUAL_TIME: dict[Kind, float] = {"short": 0.85, "three": 1.0, "four": 1.15, "pedro": 1.05}
"""The bots' times, as multiples of a plain card of three images."""
USUAL_TIME.update((spice, effect.usual_time) for spice, effect in SPICES.items())


def kind_of(card: Tornado, spice: Spice | None) -> Kind:
    return "pedro" if card.pedro else spice or LENGTH_KINDS[len(card.images)]
