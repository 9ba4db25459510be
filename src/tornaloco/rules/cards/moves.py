"""The three moves. They name cards, never positions, so any move applies to any layout."""

from typing import Literal, NamedTuple

from tornaloco.rules.cards.rapido import CARD_OF, CARDS, OTHER_FACE, Face

Piles = tuple[tuple[Face, ...], ...]
"""Left to right; in a pile, top first."""

MoveKind = Literal["flip", "place", "tuck"]
RIGHT_END = 0


class Move(NamedTuple):
    kind: MoveKind
    card: int
    target: int = RIGHT_END
    """A card in the pile to go left of (place) or under (tuck). It may be the moved card itself."""

    def __str__(self) -> str:
        pile = "its own pile" if self.target == self.card else f"card {self.target}'s pile"
        if self.kind == "flip":
            return f"flip card {self.card}"
        if self.kind == "tuck":
            return f"tuck card {self.card} under {pile}"
        return f"place card {self.card} " + (f"left of {pile}" if self.target else "at the right end")


FLIPS = tuple(Move("flip", card) for card in CARDS)
PLACES = tuple(Move("place", card, target) for card in CARDS for target in (*CARDS, RIGHT_END))
TUCKS = tuple(Move("tuck", card, target) for card in CARDS for target in CARDS)
MOVES = FLIPS + PLACES + TUCKS
MOVE_INDEX = {move: index for index, move in enumerate(MOVES)}


def moved(piles: Piles, move: Move) -> Piles:
    row = [list(pile) for pile in piles]
    pile_of = {CARD_OF[face]: index for index, pile in enumerate(piles) for face in pile}
    home = row[pile_of[move.card]]
    face = next(face for face in home if CARD_OF[face] == move.card)
    if move.kind == "flip":
        home[home.index(face)] = OTHER_FACE[face]
    elif move.kind == "place":
        home.remove(face)
        row.insert(pile_of.get(move.target, len(row)), [face])
    else:
        home.remove(face)
        row[pile_of[move.target]].append(face)
    return tuple(tuple(pile) for pile in row if pile)
