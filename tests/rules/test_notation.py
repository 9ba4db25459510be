import copy
import pickle

import pytest

from tests.rules.every import every_layout
from tornaloco import Layout, NotationError, Tornado, is_correct, solve


def test_every_layout_reads_back():
    assert all(Layout.parse(str(layout)) == layout for layout in every_layout())


def test_case_and_spaces_do_not_matter():
    assert str(Layout.parse("  SKULL / 4 \t 1/Cactus\n")) == "skull/4 1/cactus"
    assert str(Tornado.parse(" 2  1 ^ 3 4 ")) == "2 1^ 3 4"
    assert str(Tornado.parse("Pedro : GREEN")) == "pedro:green"
    assert is_correct(Layout.parse("4 3 2 1"), Tornado.parse("1 2 3 4"), spice=" Reverse ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "all four cards"),
        ("1 2 3", r"missing: 4 \(or chili\)"),
        ("1 2 3 5", "'5' is not a face"),
        ("1 1 2 3", "1 appears twice"),
        ("1 chicken 2 3", "two sides of one card"),
        ("1//2 3 4", "'' is not a face"),
        ("1^ 2 3 4", "is not a face"),
        ("1 " * 600, "longer than 1000"),
    ],
)
def test_a_bad_layout_names_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        Layout.parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "1 to 4 images, not 0"),
        ("1 2 3 4 1", "1 to 4 images, not 5"),
        ("1^ 2^", "only one image"),
        ("1^^", "is not a face"),
        ("skull 3", "two sides of one card"),
        ("1/2", "is not a face"),
        ("pedro", "has a colour"),
        ("pedro:pink", "'pink' is not a colour"),
        ("pedro:red 1", "stands alone"),
    ],
)
def test_a_bad_card_names_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        Tornado.parse(text)


@pytest.mark.parametrize("call", [solve, is_correct])
def test_a_bad_spice_is_a_value_error(call):
    with pytest.raises(ValueError, match="'salt' is not a spice"):
        call(Layout.parse("1 2 3 4"), Tornado.parse("1"), spice="salt")


def test_layouts_and_cards_are_values():
    for value in (Layout.parse("skull/4 1/cactus"), Tornado.parse("skull^ 1")):
        assert {value, copy.deepcopy(value), pickle.loads(pickle.dumps(value))} == {value}
        with pytest.raises((AttributeError, TypeError)):
            value.piles = ()
