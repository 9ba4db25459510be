import pytest

from tests.rules.test_game import FLIP, SWAP, game_of, play, turn
from tornaloco import Layout, Tornado
from tornaloco.rules.cards.spices import read_spice
from tornaloco.rules.coach.coaching import coach
from tornaloco.rules.coach.mistakes import mistake_in


@pytest.mark.parametrize(
    ("card", "spice", "layout", "mistake"),
    [
        ("2 1^ 3 4", None, "2 1 3 4", None),
        ("2 1^ 3 4", None, "4 3 1 2", "outside_in"),
        ("2 1^ 3 4", "reverse", "2 1 3 4", "missed_spice"),
        ("2 1^ 3 4", "sombrero", "2 1 3 4", "missed_spice"),
        ("pedro:green", None, "1/2/3/4", "pedro_number"),
        ("pedro:green", None, "cactus/3/4 1", "not_tucked"),
        ("skull^ 1", None, "skull 2 1/4", "not_tucked"),
        ("skull^ 1", None, "3/2 1/4", "wrong_side"),
        ("2 1^ 3 4", None, "1 2 3 4", "wrong_order"),
        ("skull^ 1", None, "2/3 4/1", "wrong_cards"),
    ],
)
def test_naming_a_mistake(card, spice, layout, mistake):
    assert mistake_in(Layout.parse(layout), Tornado.parse(card), read_spice(spice)) == mistake


def test_a_round_splits_into_reading_moving_and_slapping():
    game = game_of("1", "2 1 3 4")
    play(game, (0, [FLIP], None))
    race = turn(game, delay_ms=1000)
    for ms, move in [(1700, SWAP), (2000, FLIP), (2200, FLIP), (2500, FLIP)]:
        race.move(0, 0, ms, move)
    race.slap(0, 0, 2900)
    game.settle(race)
    advice = coach(game.rounds, 0)
    assert (advice.start, advice.moves, advice.par, advice.mistake) == ("1 2 3 chili", 4, 2, None)
    assert (advice.reading_ms, advice.moving_ms, advice.slapping_ms) == (700, 800, 400)


def test_an_unfinished_row_is_no_mistake():
    game = game_of("4 3 2 1")
    play(game, (0, [SWAP], None))
    assert [coach(game.rounds, side).mistake for side in (0, 1)] == [None, None]


def test_a_side_that_never_moved_has_no_time_for_reading_or_moving():
    game = game_of("1 2 3 4")
    race = turn(game, delay_ms=1000)
    race.slap(0, 0, 1600)
    game.settle(race)
    splits = [
        (it.reading_ms, it.moving_ms, it.slapping_ms) for it in (coach(game.rounds, 0), coach(game.rounds, 1))
    ]
    assert splits == [(None, None, 600), (None, None, None)]
