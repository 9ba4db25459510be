"""The symbols on the backs of Tornado cards."""

from enum import StrEnum

from tornaloco.rules.cards.notation import read_word

HAND_LANDING_MS = 300
"""Under the Hand, a player's next move or slap waits this long for their last card to land."""


class Spice(StrEnum):
    HAND = "hand"
    SOMBRERO = "sombrero"
    REVERSE = "reverse"


def read_spice(text: str | None) -> Spice | None:
    if text is None or isinstance(text, Spice):
        return text
    return None if text.strip().lower() == "none" else read_word(Spice, text)
