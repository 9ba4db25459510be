from collections import Counter
from functools import reduce
from random import Random

import pytest

from tests.rules.every import every_layout, every_sequence
from tornaloco import Layout, Tornado, is_correct, solve
from tornaloco.rules.cards.moves import MOVES


@pytest.mark.parametrize(
    ("card", "spice", "layout", "par"),
    [
        ("2 1^ 3 4", None, "2 1 3 4", 1),
        ("2 1^ 3 4", "sombrero", "2 chicken 3 4", 2),
        ("2 1^ 3 4", "reverse", "4 3 1 2", 2),
        ("skull^ 1", None, "skull/4 1/cactus", 4),
        ("skull^ 1", "sombrero", "3 1/2/4", 3),
        ("pedro:green", "reverse", "cactus/1/3/4", 4),
        ("chili skull^ cactus chicken", None, "chili skull cactus chicken", 7),
    ],
)
def test_the_examples_in_the_rules(card, spice, layout, par):
    assert is_correct(Layout.parse(layout), Tornado.parse(card), spice)
    assert len(solve(Layout.parse("1 2 3 4"), Tornado.parse(card), spice)) == par


@pytest.mark.parametrize(
    ("colour", "picture", "number"),
    [("green", "cactus/1/3/4", "1/2/3/4"), ("blue", "skull/1/2/4", "2/1/3/4"),
     ("red", "chili/1/2/3", "3/1/2/4"), ("yellow", "chicken/2/3/4", "4/1/2/3")],
)  # fmt: skip
@pytest.mark.parametrize("spice", [None, "hand", "sombrero", "reverse"])
def test_pedro_wants_one_pile_under_the_picture_of_his_colour(colour, picture, number, spice):
    pedro = Tornado.parse(f"pedro:{colour}")
    assert is_correct(Layout.parse(picture), pedro, spice)
    assert not is_correct(Layout.parse(number), pedro, spice)
    assert not is_correct(Layout.parse(picture.replace("/", " ", 1)), pedro, spice)


def test_the_par_of_every_sequence_is_as_far_as_a_search_finds_it():
    start = Layout.parse("skull/4 1/cactus")
    pars, ring, reached = {}, {start}, set()
    for distance in range(8):
        pars = dict.fromkeys((layout.tops for layout in ring), distance) | pars
        reached |= ring
        ring = {layout.apply(move) for layout in ring for move in MOVES} - reached
    assert pars == {sequence: len(solve(start, Tornado(sequence))) for sequence in every_sequence()}


@pytest.mark.exhaustive
def test_the_par_of_every_pair():
    cards = [Tornado(sequence) for sequence in every_sequence()]
    assert len(cards) == 632
    pars = Counter(len(solve(layout, card)) for layout in every_layout() for card in cards)
    assert [pars[par] for par in range(9)] == [3072, 41088, 212352, 508032, 620928, 403584, 134400, 18048, 0]


def test_a_solution_ends_on_a_correct_layout():
    rng, sequences = Random(1), every_sequence()
    for layout in every_layout():
        images, spice = rng.choice(sequences), rng.choice([None, "hand", "sombrero", "reverse"])
        card = Tornado(images, rng.choice(images))
        assert is_correct(reduce(Layout.apply, solve(layout, card, spice), layout), card, spice)
