"""The front of a Tornado card, and what it asks for."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from tornaloco.rules.cards.layout import Layout
from tornaloco.rules.cards.notation import NotationError, read_word, words
from tornaloco.rules.cards.rapido import PICTURE_IN, Colour, Face, Sequence, refuse_repeats
from tornaloco.rules.cards.spices import SPICES, Spice, read_spice


@dataclass(frozen=True, slots=True, repr=False)
class Tornado:
    """A spiral of images, or Pedro. Make one with `Tornado.parse`."""

    images: tuple[Face, ...] = ()
    """From the centre outwards."""
    sombrero: Face | None = None
    pedro: Colour | None = None

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> Tornado:
        """Read faces from the centre outwards, with `^` after the one in the sombrero, or `pedro:COLOUR`."""
        names = words(text)
        if any(name.partition(":")[0] == "pedro" for name in names):
            if len(names) > 1 or ":" not in names[0]:
                raise NotationError("Pedro stands alone and has a colour, as in pedro:green")
            return Tornado(pedro=read_word(Colour, names[0].partition(":")[2]))
        if not 1 <= len(names) <= 4:
            raise NotationError(f"a spiral has 1 to 4 images, not {len(names)}")
        images = tuple(read_word(Face, name.removesuffix("^")) for name in names)
        refuse_repeats(images)
        wearers = [face for face, name in zip(images, names, strict=True) if name.endswith("^")]
        if len(wearers) > 1:
            raise NotationError("only one image wears the sombrero (^)")
        return Tornado(images, wearers[0] if wearers else None)

    def sequence(self, spice: Spice | None) -> Sequence:
        if self.pedro:
            return (PICTURE_IN[self.pedro],)
        return SPICES[spice].read(self.images, self.sombrero) if spice else self.images

    @property
    def bare(self) -> Tornado:
        """Without its sombrero, which does not make it another card."""
        return Tornado(self.images, pedro=self.pedro)

    def __str__(self) -> str:
        if self.pedro:
            return f"pedro:{self.pedro}"
        return " ".join(f"{face}^" if face == self.sombrero else face for face in self.images)

    def __repr__(self) -> str:
        return f"Tornado.parse({str(self)!r})"


def is_correct(layout: Layout, card: Tornado, spice: str | None = None) -> bool:
    """Whether the piles' top faces, left to right, are exactly what the card asks for under this spice."""
    return layout.tops == card.sequence(read_spice(spice))
