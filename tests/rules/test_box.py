from collections import Counter

import pytest

from tornaloco import Tornado
from tornaloco.rules.play.box import shuffled_box
from tornaloco.rules.play.sides import share_cards
from tornaloco.rules.ruleset import PRINTED, SPICY


@pytest.mark.parametrize("seed", range(20))
def test_the_box(seed):
    box = shuffled_box(seed, SPICY, 30)
    fronts = [Tornado.parse(card.front) for card in box]
    assert len({(front.images, front.pedro) for front in fronts}) == 36
    assert Counter(len(front.images) for front in fronts) == {0: 4, 1: 2, 2: 6, 3: 10, 4: 14}
    assert all(front.sombrero in front.images for front in fronts if not front.pedro)
    assert Counter(card.back for card in box) == {"hand": 6, "sombrero": 6, "reverse": 6, None: 18}
    assert {card.clockwise for card in box} == {True, False}


def test_the_seed_decides_the_box():
    assert shuffled_box(7, SPICY, 30) == shuffled_box(7, SPICY, 30) != shuffled_box(8, SPICY, 30)


def test_a_plain_game_draws_no_sombrero():
    assert not any("^" in card.front for card in shuffled_box(7, PRINTED, 30))


@pytest.mark.parametrize(
    ("size", "absent", "holders"),
    [
        (1, [], [0, 0, 0, 0]),
        (2, [], [0, 0, 1, 1]),
        (3, [], [0, 0, 1, 2]),
        (4, [], [0, 1, 2, 3]),
        (2, [0], [1, 1, 1, 1]),
        (3, [0], [1, 2, 1, 2]),
        (4, [1, 2], [0, 0, 3, 3]),
        (2, [0, 1], [0, 0, 1, 1]),
    ],
)
def test_sharing_a_teams_cards(size, absent, holders):
    assert share_cards(size, absent) == holders
