"""The shortest way from a layout to a correct one.

A flip never moves a card, and the other two moves never turn one over. So the shortest way is one flip for
each wanted face that is down, plus the shortest way to arrange the cards whatever their faces. There are only
192 arrangements, and 64 orders in which to show some of the cards.
"""

from collections import defaultdict
from functools import cache

from tornaloco.rules.cards.layout import OPENING, Layout, layout_of
from tornaloco.rules.cards.moves import PLACES, TUCKS, Move, Piles
from tornaloco.rules.cards.rapido import CARD_OF, FACES_OF, Face, Sequence
from tornaloco.rules.cards.spices import read_spice
from tornaloco.rules.cards.tornado import Tornado

_NUMBER = {face: FACES_OF[CARD_OF[face]][0] for face in Face}


def solve(layout: Layout, card: Tornado, spice: str | None = None) -> list[Move]:
    """A shortest list of moves that makes the layout correct. Its length is par."""
    sequence = card.sequence(read_spice(spice))
    moves: list[Move] = []
    while choices := best_moves(layout, sequence):
        moves.append(choices[0])
        layout = layout.apply(choices[0])
    return moves


def best_moves(layout: Layout, sequence: Sequence) -> list[Move]:
    """Every move that starts a shortest way to the sequence, flips first. None if the layout shows it."""
    up, arrangement = _faces_and_arrangement(layout.piles)
    flips = [Move("flip", CARD_OF[face]) for face in sequence if face not in up]
    return flips + _routes_to(sequence)[arrangement]


@cache
def _faces_and_arrangement(piles: Piles) -> tuple[tuple[Face, ...], str]:
    numbers_up = tuple(tuple(_NUMBER[face] for face in pile) for pile in piles)
    return sum(piles, ()), layout_of(numbers_up).text


@cache
def _routes_to(sequence: Sequence) -> dict[str, list[Move]]:
    return _routes()[tuple(_NUMBER[face] for face in sequence)]


@cache
def _routes() -> dict[Sequence, dict[str, list[Move]]]:
    """For each order of number faces, the best moves from every arrangement."""
    ways_in: defaultdict[str, list[tuple[str, Move]]] = defaultdict(list)
    showing: defaultdict[Sequence, list[str]] = defaultdict(list)
    found = [OPENING]
    ways_in[OPENING.text] = []
    for layout in found:
        showing[layout.tops].append(layout.text)
        for move in PLACES + TUCKS:
            after = layout.apply(move)
            if after.text not in ways_in:
                found.append(after)
            ways_in[after.text].append((layout.text, move))
    return {order: _search_back(goals, ways_in) for order, goals in showing.items()}


def _search_back(goals: list[str], ways_in: dict[str, list[tuple[str, Move]]]) -> dict[str, list[Move]]:
    best: dict[str, list[Move]] = {}
    ring: dict[str, list[Move]] = {goal: [] for goal in goals}
    while ring:
        best |= ring
        further: dict[str, list[Move]] = {}
        for arrangement in ring:
            for before, move in ways_in[arrangement]:
                if before not in best:
                    further.setdefault(before, []).append(move)
        ring = further
    return best
