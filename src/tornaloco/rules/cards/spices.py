"""The symbols on the backs of Tornado cards, and what each does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tornaloco.rules.cards.notation import NotationError, quoted
from tornaloco.rules.cards.rapido import OTHER_FACE, Face, Sequence

Spice = Literal["hand", "sombrero", "reverse"]


def _as_drawn(images: Sequence, _wearer: Face | None) -> Sequence:
    return images


def _wearer_turned(images: Sequence, wearer: Face | None) -> Sequence:
    return tuple(OTHER_FACE[face] if face == wearer else face for face in images)


def _outside_in(images: Sequence, _wearer: Face | None) -> Sequence:
    return images[::-1]


@dataclass(frozen=True, slots=True)
class SpiceEffect:
    usual_time: float
    """What a card takes the bots under it, as a multiple of a plain card of three images."""
    read: Callable[[Sequence, Face | None], Sequence] = _as_drawn
    """From a spiral's images, and the one in the sombrero, to the sequence."""
    landing_ms: int = 0
    """A player's next move or slap waits this long for their last card to land."""


SPICES: dict[Spice, SpiceEffect] = {
    "hand": SpiceEffect(usual_time=1.15, landing_ms=300),
    "sombrero": SpiceEffect(usual_time=1.1, read=_wearer_turned),
    "reverse": SpiceEffect(usual_time=1.15, read=_outside_in),
}

PRINTED_SPICES: tuple[Spice, ...] = ("hand", "sombrero", "reverse")
"""Those in the real box. What a seed deals depends on them and their order, so a new spice is never added."""


def landing_ms(spice: Spice | None) -> int:
    return SPICES[spice].landing_ms if spice else 0


def read_spice(text: str | None) -> Spice | None:
    name = "none" if text is None else text.strip().lower()
    if name == "none":
        return None
    for spice in SPICES:
        if spice == name:
            return spice
    raise NotationError(f"{quoted(text or '')} is not a spice; use {', '.join(SPICES)}")
