from collections import Counter
from dataclasses import replace

import pytest

from tests.rules.test_game import FLIP, SWAP, game_of, play, turn
from tornaloco import Tornado
from tornaloco.rules.cards import spices
from tornaloco.rules.coach.review import review
from tornaloco.rules.play.box import shuffled_box
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.record import SideRecord
from tornaloco.rules.ruleset import PRINTED, SPICY, BadRule, Ruleset

FOUR_CARDS = Ruleset(images=(1, 1), faces="numbers", pedro=False)
"""The fewest different cards that any rules allow."""


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"cards": 2}, "3 to 36 cards, not 2"),
        ({"cards": 0}, "3 to 36 cards, not 0"),
        ({"cards": 37}, "3 to 36 cards, not 37"),
        ({"images": (0, 2)}, "1 to 4 images"),
        ({"images": (2, 5)}, "not 2 to 5"),
        ({"images": (3, 2)}, "fewest first"),
    ],
)
def test_a_value_out_of_range_is_refused_with_its_cause(rule, cause):
    with pytest.raises(BadRule, match=cause):
        Ruleset(**rule)


def test_rules_that_play_alike_are_equal():
    assert Ruleset(spices=("reverse", "hand", "sombrero", "hand")) == SPICY
    assert Game.deal(1, 2, Ruleset(cards=10)).rules == PRINTED
    assert Ruleset(cards=10, penalty=False, everyone_finishes=True).for_a_run() == PRINTED.for_a_run()


def test_a_new_spice_changes_no_other_games_cards(monkeypatch):
    before = [shuffled_box(7, rules, 30) for rules in (PRINTED, SPICY)]
    monkeypatch.setitem(spices.SPICES, "salt", spices.SpiceEffect(usual_time=1))
    assert [shuffled_box(7, rules, 30) for rules in (PRINTED, SPICY)] == before
    assert Counter(card.back for card in shuffled_box(7, Ruleset(spices=("salt",)), 30))["salt"] == 6


def test_a_back_with_another_symbol_is_plain():
    whole, only_hand = shuffled_box(7, SPICY, 30), shuffled_box(7, Ruleset(spices=("hand",)), 30)
    assert only_hand == [card if card.back == "hand" else replace(card, back=None) for card in whole]


def test_a_short_deck_is_the_top_of_the_printed_one():
    assert Game.deal(7, 2, Ruleset(cards=6)).deck == Game.deal(7, 2, PRINTED).deck[:6]


def test_a_narrow_box_is_filled_up_so_that_pedro_is_no_commoner():
    fronts = [Tornado.parse(card.front) for card in shuffled_box(7, Ruleset(images=(1, 2)), 10)]
    assert (len(set(fronts)), sum(front.pedro is not None for front in fronts)) == (36, 4)


def test_too_few_cards_come_round_evenly():
    deck = Game.deal(7, 2, replace(FOUR_CARDS, cards=36)).deck
    assert Counter(card.front for card in deck) == dict.fromkeys("1234", 9)


@pytest.mark.parametrize("rules", [Ruleset(cards=36), replace(FOUR_CARDS, cards=4), FOUR_CARDS])
def test_a_void_card_is_replaced_even_when_the_deck_took_the_whole_box(rules):
    game = Game.deal(7, 2, rules)
    play(game)
    for _ in range(5):
        beside = {game.rounds[-1].card, game.deck[0].front, game.deck[1].front}
        game.void()
        assert game.deck[0].front not in beside


def test_with_no_penalty_a_wrong_hand_keeps_its_cards():
    game = game_of("1 2 3 4", "2 1 3 4", rules=Ruleset(penalty=False))
    play(game, (0, [], 500))
    assert play(game, (0, [], 500), (1, [SWAP], 900)).scores == [1, 1, 0]


def test_when_everyone_finishes_later_hands_are_checked_and_lose_nothing():
    game = game_of("1 2 3 4", "2 1 3 4", rules=Ruleset(everyone_finishes=True))
    play(game, (2, [], 500))
    played = play(game, (0, [SWAP], 900), (1, [SWAP], 25_000), (2, [FLIP], 29_000))
    assert played.scores == [1, 0, 1]
    assert review(game.record(list(map(SideRecord, [["Ana"], ["Bo"], ["Cy"]]))))[-1].verdicts == [
        "won",
        "right",
        "wrong",
    ]


def test_moving_on_closes_the_round():
    race = turn(game_of("1", rules=Ruleset(everyone_finishes=True)))
    race.move_on(4000)
    assert [race.move(0, 0, 4000, FLIP), race.slap(0, 0, 4001)] == [None, "too_late"]


def test_in_a_crowd_every_correct_hand_scores_by_its_time():
    game = game_of("1 2 3 4", "1 2 3 4", sides=4, rules=Ruleset(scoring="points"))
    first = play(game, (0, [], 3000), (1, [], 1000), (2, [FLIP], 500))
    assert (first.winner, first.scores) == (1, [666, 1000, 0, 0])
    assert play(game, (1, [FLIP], 100), (3, [], 0), (0, [], 2)).scores == [666 + 750, 1000, 0, 1000]
