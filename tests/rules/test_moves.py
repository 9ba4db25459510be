import pytest

from tests.rules.every import every_layout
from tornaloco import Layout
from tornaloco.rules.cards.layout import OPENING
from tornaloco.rules.cards.moves import MOVES, Move


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        ("1 2 3 4", ("flip", 2, 0), "1 cactus 3 4"),
        ("1/skull 2 4", ("flip", 3, 0), "1/3 2 4"),
        ("1 2 3 4", ("place", 4, 1), "4 1 2 3"),
        ("1 2 3 4", ("place", 1, 0), "2 3 4 1"),
        ("1 2 3 4", ("place", 2, 2), "1 2 3 4"),
        ("1/2/3 4", ("place", 2, 2), "2 1/3 4"),
        ("1/2 3/4", ("place", 1, 4), "2 1 3/4"),
        ("1 2 3 4", ("tuck", 1, 4), "2 3 4/1"),
        ("1/2 3/4", ("tuck", 2, 4), "1 3/4/2"),
        ("1/2/3 4", ("tuck", 1, 1), "2/3/1 4"),
        ("1 2 3 4", ("tuck", 3, 3), "1 2 3 4"),
    ],
)
def test_a_move(before, move, after):
    assert str(Layout.parse(before).apply(Move(*move))) == after


def test_the_three_moves_reach_all_3072_layouts():
    reached, ring = set(), {OPENING}
    while ring:
        reached |= ring
        ring = {layout.apply(move) for layout in ring for move in MOVES} - reached
    assert len(reached) == 3072
    assert reached == set(every_layout())


def test_there_is_no_fifth_card():
    with pytest.raises(ValueError, match="not a move"):
        OPENING.apply(Move("flip", 5))
