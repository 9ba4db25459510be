from dataclasses import replace
from random import Random

import pytest

from tornaloco.rooms.simulation import simulate
from tornaloco.rules.cards.moves import MOVES, Move
from tornaloco.rules.cards.par import best_moves
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.play.box import BoxCard, shuffled_box
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.record import MoveRecord, PassRecord, SideRecord, SlapRecord
from tornaloco.rules.play.sides import share_cards
from tornaloco.rules.ruleset import PRINTED, SPICY
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game

TEAMS = [[1, 1], [1, 1, 1, 1], [2, 3], [1, 1, 1], [4, 1, 2], [1] * 6]


@pytest.mark.parametrize(
    "seeds", [range(60), pytest.param(range(60, 1000), marks=pytest.mark.exhaustive)], ids=str
)
def test_simulated_games_replay_to_the_same_results(seeds):
    for seed in seeds:
        record = simulate(seed, TEAMS[seed % len(TEAMS)], rules=SPICY if seed % 4 > 0 else PRINTED)
        assert read_games(write_game(record)) == [record]


@pytest.mark.parametrize("seed", range(40))
def test_whatever_the_referee_accepts_in_any_order_of_arrival_is_believed(seed):
    rng, game = Random(seed), Game.deal(seed, 2, rules=SPICY)
    while game.deck:
        race = game.turn([share_cards(3), share_cards(3)], [0, rng.choice([0, 400])], 5000)
        for step in range(40):
            side, player, ms = rng.randrange(2), rng.randrange(3), 100 * (step + rng.randrange(12))
            if rng.random() < 0.05:
                race.slap(side, player, ms)
            elif rng.random() < 0.05:
                race.pass_cards(side, share_cards(3, absent=[player]))
            else:
                race.move(
                    side, player, ms, rng.choice(best_moves(race.rows[side].layout, race.sequence) or MOVES)
                )
        game.settle(race)
    record = game.record(list(map(SideRecord, [["Ana", "Bo", "Cy"], ["Di", "Ed", "Flo"]])))
    assert judge(record) == record


def short_game():
    """Ana against Bo and Cy, who give away 500 ms. In round 2, under the Hand, Ana wins and Cy is wrong."""
    deck = [
        BoxCard("4 3 2 1", None, 0, True),
        BoxCard("2 chicken 3 4", None, 0, True),
        BoxCard("4 2 3 1", "hand", 0, True),
        *(replace(card, back=None) for card in shuffled_box(1, PRINTED, 10)[:7]),
    ]
    game = Game.with_deck(7, 2, SPICY, deck, [])
    while game.deck:
        race = game.turn([[0, 0, 0, 0], [0, 0, 1, 1]], [0, 500], 30_000)
        if len(game.rounds) == 1:
            race.move(0, 0, 600, Move("place", 2, 1))
            race.move(1, 1, 700, Move("flip", 3))
            race.move(0, 0, 900, Move("flip", 1))
            race.slap(1, 1, 1100)
            race.slap(0, 0, 1200)
        game.settle(race)
    return game.record(list(map(SideRecord, [["Ana"], ["Bo", "Cy"]])))


GAME = short_game()
PLACE, TEAM_FLIP, FLIP = GAME.rounds[1].moves
WRONG_SLAP, RIGHT_SLAP = GAME.rounds[1].slaps


def with_round(number, **changes):
    rounds = list(GAME.rounds)
    rounds[number - 1] = replace(rounds[number - 1], **changes)
    return replace(GAME, rounds=rounds)


def refusal_of(record):
    with pytest.raises(BadGame) as caught:
        judge(record)
    return caught.value.round_number, caught.value.cause


def test_a_true_record_is_returned_as_it_is():
    assert GAME.rounds[1].winner == 0
    assert judge(GAME) == GAME


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"moves": [replace(PLACE, layout="2 chicken 3 4"), TEAM_FLIP, FLIP]}, "illegal_move"),
        ({"moves": [replace(PLACE, card=4), TEAM_FLIP, FLIP]}, "illegal_move"),
        ({"moves": [replace(PLACE, move="tuck"), TEAM_FLIP, FLIP]}, "illegal_move"),
        ({"moves": [TEAM_FLIP, FLIP]}, "illegal_move"),
        ({"moves": [PLACE, replace(TEAM_FLIP, player=0), FLIP]}, "not_your_card"),
        ({"holders": [[0, 0, 0, 0], [1, 1, 0, 0]]}, "not_your_card"),
        ({"moves": [PLACE, TEAM_FLIP, replace(FLIP, ms=899)]}, "not_landed"),
        ({"slaps": [WRONG_SLAP, replace(RIGHT_SLAP, ms=1199)]}, "not_landed"),
        ({"moves": [replace(TEAM_FLIP, ms=499), PLACE, FLIP]}, "held_back"),
        ({"moves": [PLACE, FLIP, replace(TEAM_FLIP, ms=1101)]}, "frozen"),
        ({"slaps": [WRONG_SLAP, RIGHT_SLAP, SlapRecord(1, 0, 1300)]}, "frozen"),
        ({"slaps": [RIGHT_SLAP, replace(WRONG_SLAP, ms=3201)]}, "too_late"),
        ({"slaps": [RIGHT_SLAP], "moves": [PLACE, FLIP, replace(TEAM_FLIP, ms=3201)]}, "too_late"),
        ({"limit_ms": 1199}, "too_late"),
        ({"slaps": [RIGHT_SLAP, WRONG_SLAP]}, "out_of_order"),
        ({"moves": [PLACE, TEAM_FLIP, replace(FLIP, ms=100)]}, "out_of_order"),
        ({"spice": None}, "wrong_spice"),
        ({"winner": 1}, "wrong_winner"),
        ({"winner": None}, "wrong_winner"),
        ({"card": "2 1 3 4"}, "wrong_winner"),
        ({"scores": [1, 1]}, "wrong_scores"),
        ({"card": "4 3 2 1"}, "wrong_deck"),
        ({"card": "2 dragon"}, "bad_value"),
        ({"moves": [replace(PLACE, layout="2 1 3")]}, "bad_value"),
        ({"moves": [replace(PLACE, side=-1)]}, "bad_value"),
        ({"moves": [replace(PLACE, player=1)]}, "bad_value"),
        ({"moves": [replace(PLACE, card=0)]}, "bad_value"),
        ({"slaps": [replace(RIGHT_SLAP, side=2)]}, "bad_value"),
        ({"slaps": [replace(RIGHT_SLAP, ms=-1)]}, "bad_value"),
        ({"holders": [[0, 0, 0], [0, 0, 1, 1]]}, "bad_value"),
        ({"delays_ms": [0]}, "bad_value"),
    ],
)
def test_an_impossible_round_is_refused_with_its_number_and_the_cause(changes, cause):
    assert refusal_of(with_round(2, **changes)) == (2, cause)


def test_a_changed_back_shows_in_the_round_before():
    assert refusal_of(with_round(3, back="reverse")) == (2, "wrong_spice")


def test_a_plain_game_and_the_last_card_have_no_spice():
    assert refusal_of(replace(GAME, rules=PRINTED)) == (2, "wrong_spice")
    assert refusal_of(with_round(10, spice="hand")) == (10, "wrong_spice")


def test_a_deck_holds_no_more_of_a_kind_than_the_box():
    def opening_with(field, values):
        changed = [replace(GAME.rounds[index], **{field: value}) for index, value in enumerate(values)]
        return replace(GAME, rounds=changed + GAME.rounds[len(changed) :])

    assert refusal_of(opening_with("back", ["hand"] * 7)) == (7, "wrong_deck")
    assert refusal_of(opening_with("card", ["1", "2", "3"])) == (3, "wrong_deck")
    assert refusal_of(replace(opening_with("card", ["4^ 3 2 1"]), rules=PRINTED)) == (1, "wrong_deck")


def test_the_deck_is_played_out_exactly():
    assert refusal_of(replace(GAME, rounds=GAME.rounds[:7])) == (8, "truncated")
    assert refusal_of(replace(GAME, rounds=GAME.rounds + GAME.rounds[:1])) == (11, "wrong_deck")
    assert refusal_of(replace(GAME, cards=7, rounds=GAME.rounds[:7])) == (None, "wrong_deck")


def test_a_slap_waits_for_its_sides_head_start():
    assert refusal_of(with_round(1, slaps=[SlapRecord(1, 0, 499)])) == (1, "held_back")


@pytest.mark.parametrize(("count", "legal"), [(500, True), (501, False)])
def test_moves_that_change_nothing_are_legal_up_to_the_limit(count, legal):
    record = with_round(1, moves=[MoveRecord(0, 0, 100, "1 2 3 4", "place", 1)] * count)
    assert judge(record) == record if legal else refusal_of(record) == (1, "too_many_moves")


def test_a_move_in_the_millisecond_of_a_teammates_slap_counts():
    record = with_round(
        2, moves=[PLACE, FLIP, replace(TEAM_FLIP, ms=1100)], slaps=[SlapRecord(1, 0, 1100), RIGHT_SLAP]
    )
    assert judge(record) == record


def test_a_card_that_was_passed_on_may_be_moved_by_its_new_holder():
    record = with_round(2, passes=[PassRecord(1, 0, 3)], moves=[PLACE, replace(TEAM_FLIP, player=0), FLIP])
    assert judge(record) == record


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_tied_hands_keep_the_order_of_the_file_whatever_the_seed(order):
    game = with_round(10, card="1 2 3 4", scores=[0, 0])
    quiet = [replace(played, moves=[], slaps=[], winner=None, scores=[0, 0]) for played in game.rounds]
    slaps = [SlapRecord(side, 0, 800) for side in order]
    quiet[-1] = replace(quiet[-1], slaps=slaps, winner=order[0], scores=[1 - order[0], order[0]])
    for seed in range(10):
        assert judge(replace(game, seed=seed, rounds=quiet)).rounds[-1].winner == order[0]


def test_notation_comes_back_in_its_proper_spelling():
    untidy = with_round(
        2, card=" 2  CHICKEN 3 4", moves=[PLACE, TEAM_FLIP, replace(FLIP, layout="2 Chicken 3 4 ")]
    )
    assert judge(untidy) == GAME
