"""What the page knows of the rules, against Python on every layout."""

from functools import partial
from itertools import product
from random import Random

import pytest

from harness.browser.modules import run_with
from tornaloco import Layout, Tornado, is_correct
from tornaloco.rules.cards.layout import OPENING
from tornaloco.rules.cards.moves import MOVES
from tornaloco.rules.cards.rapido import CARD_OF, NUMBER_IN, OTHER_FACE, PICTURE_IN
from tornaloco.rules.cards.spices import SPICES
from tornaloco.rules.play.box import spirals


@pytest.fixture(scope="module")
def layouts():
    reached, seen = [OPENING], {OPENING}
    for layout in reached:
        fresh = {layout.apply(move) for move in MOVES} - seen
        seen |= fresh
        reached += fresh
    assert len(reached) == 3072
    return sorted(map(str, reached))


@pytest.fixture
def run(devices, server):
    return partial(run_with, devices.open(server).page)


def test_the_page_makes_every_move_as_python_does_on_all_3072_layouts(run, layouts):
    made = run(
        "cards/moves.js",
        """({applyMove}, [layouts, moves]) =>
            layouts.flatMap(layout => moves.map(move => applyMove(layout, move))).join()""",
        [layouts, [list(move) for move in MOVES]],
    ).split(",")

    wrong = [
        (layout, move, after)
        for (layout, move), after in zip(product(layouts, MOVES), made, strict=True)
        if after != str(Layout.parse(layout).apply(move))
    ]
    assert wrong[:5] == []


def test_the_page_knows_a_right_row_as_python_does(run, layouts):
    cards = ["1^", "skull^ 1", "2 chili^ chicken", "2 1^ 3 4", *(f"pedro:{colour}" for colour in PICTURE_IN)]
    reveals = [{"card": card, "spice": spice} for card, spice in product(cards, [None, *SPICES])]

    right = run(
        "cards/moves.js",
        "({isRight}, [reveals, layouts]) => reveals.map(one => layouts.filter(each => isRight(each, one)))",
        [reveals, layouts],
    )

    parsed = [Layout.parse(layout) for layout in layouts]
    for reveal, found in zip(reveals, right, strict=True):
        card = Tornado.parse(reveal["card"])
        assert found == [str(layout) for layout in parsed if is_correct(layout, card, reveal["spice"])]


def test_the_page_has_the_same_cards(run):
    colours = {face: colour for faces in (NUMBER_IN, PICTURE_IN) for colour, face in faces.items()}

    known = run(
        "cards/moves.js",
        """async ({cardOf, otherSide}, faces) => {
          const {colourOf} = await load("art/faces.js");
          return faces.map(face => [cardOf(face), otherSide(face), colourOf(face)]);
        }""",
        list(CARD_OF),
    )

    assert known == [[CARD_OF[face], OTHER_FACE[face], colours[face]] for face in CARD_OF]


def test_the_tutorial_asks_for_what_the_rules_ask_for_and_can_lead_there_from_any_layout(run, layouts):
    lessons = run(
        "features/learn/steps.js",
        """async ({STEPS}, layouts) => {
          const {suggest} = await load("cards/hint.js");
          const {applyMove} = await load("cards/moves.js");
          const follow = (layout, goal, left = 12) => {
            const move = suggest(layout, goal);
            return move && left ? follow(applyMove(layout, move), goal, left - 1) : layout;
          };
          return STEPS.map(({goal, tornado}) =>
            [tornado?.card ?? goal.join(" "), [...new Set(layouts.map(layout => follow(layout, goal)))]]);
        }""",
        layouts,
    )

    assert len(lessons) == 6
    for card, ends in lessons:
        assert [end for end in ends if not is_correct(Layout.parse(end), Tornado.parse(card))] == []


def test_the_finger_leads_to_any_sequence(run, layouts):
    rng = Random(1)
    pairs = [
        (rng.choice(layouts), goal) for length in range(1, 5) for goal in spirals(length) for _ in range(3)
    ]
    ends = run(
        "cards/hint.js",
        """async ({suggest}, pairs) => {
          const {applyMove} = await load("cards/moves.js");
          const follow = (layout, goal, left = 12) => {
            const move = suggest(layout, goal);
            return move && left ? follow(applyMove(layout, move), goal, left - 1) : layout;
          };
          return pairs.map((pair) => follow(...pair));
        }""",
        [[layout, list(goal)] for layout, goal in pairs],
    )
    assert [Layout.parse(end).tops for end in ends] == [goal for _, goal in pairs]
