"""How one side's four cards lie."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache, lru_cache

from tornaloco.rules.cards.moves import MOVE_INDEX, MOVES, Move, Piles, moved
from tornaloco.rules.cards.notation import NotationError, read_word, words
from tornaloco.rules.cards.rapido import CARD_OF, FACES_OF, Face, refuse_repeats


@dataclass(frozen=True, slots=True, repr=False)
class Layout:
    """Piles from left to right. Make one with `Layout.parse`."""

    piles: Piles
    tops: tuple[Face, ...] = field(compare=False)
    text: str = field(compare=False)
    _after: list[Layout | None] = field(compare=False)

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> Layout:
        """Read piles separated by spaces, each top first and joined by `/`: `skull/4 1/cactus`."""
        piles = tuple(tuple(read_word(Face, name) for name in pile.split("/")) for pile in words(text))
        faces = [face for pile in piles for face in pile]
        refuse_repeats(faces)
        missing = [f"{a} (or {b})" for a, b in FACES_OF.values() if a not in faces and b not in faces]
        if missing:
            raise NotationError(f"a layout uses all four cards; missing: {', '.join(missing)}")
        return layout_of(piles)

    def apply(self, move: Move) -> Layout:
        """The layout after a move. This one is unchanged."""
        index = MOVE_INDEX.get(move)
        if index is None:
            raise ValueError(f"{move!r} is not a move")
        after = self._after[index]
        if after is None:
            after = self._after[index] = layout_of(moved(self.piles, move))
        return after

    def face_up(self, card: int) -> Face:
        return next(face for pile in self.piles for face in pile if CARD_OF[face] == card)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Layout.parse({self.text!r})"

    def __reduce__(self) -> tuple[object, tuple[Piles]]:
        return layout_of, (self.piles,)


@cache
def layout_of(piles: Piles) -> Layout:
    """There are only 3,072 layouts, so each exists once and remembers where its moves lead."""
    text = " ".join("/".join(pile) for pile in piles)
    return Layout(piles, tuple(pile[0] for pile in piles), text, [None] * len(MOVES))


OPENING = Layout.parse("1 2 3 4")
