from collections import Counter

from tornaloco.rules.cards.moves import Move
from tornaloco.rules.play.box import BoxCard
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.scoring import leaders
from tornaloco.rules.ruleset import PRINTED, SPICY

SWAP = Move("place", 2, 1)
FLIP = Move("flip", 4)


def game_of(*fronts, sides=3, backs=(), seed=1, rules=SPICY):
    backs = [*backs, *[None] * len(fronts)]
    deck = [BoxCard(front, back, 0, True) for front, back in zip(fronts, backs, strict=False)]
    return Game.with_deck(seed, sides, rules, deck, [BoxCard("skull", "hand", 0, True)])


def turn(game, holders=(0, 0, 0, 0), delay_ms=0):
    sides = len(game.layouts)
    return game.turn([list(holders)] * sides, [delay_ms] + [0] * (sides - 1), 30_000)


def play(game, *hands):
    """Each hand is a side, its moves, and when it slaps (or None)."""
    race = turn(game)
    for side, moves, ms in hands:
        for move in moves:
            assert race.move(side, 0, 100, move) is None
        if ms is not None:
            assert race.slap(side, 0, ms) is None
    return game.settle(race)


def test_five_cards_a_side():
    assert [len(Game.deal(1, sides, PRINTED).deck) for sides in (2, 6)] == [10, 30]


def test_the_fastest_correct_hand_wins():
    played = play(game_of("2 1 3 4"), (0, [SWAP], 1500), (1, [SWAP], 1400), (2, [], 900))
    assert [slap.side for slap in played.slaps] == [2, 1, 0]
    assert (played.winner, played.scores) == (1, [0, 1, 0])


def test_only_a_wrong_hand_under_the_winner_returns_a_card():
    game = game_of("1 2 3 4", "1 2 3 4", "1 2 3 4", "2 1 3 4", sides=4)
    for side in (0, 2, 3):
        play(game, (side, [], 500))
    played = play(game, (0, [], 900), (1, [SWAP], 1000), (2, [], 1100), (3, [FLIP], None))
    assert played.scores == [0, 1, 1, 1]
    assert len(game.returned) == 1


def test_with_no_correct_hand_the_card_goes_to_the_box():
    game = game_of("2 1 3 4")
    assert play(game, (0, [], 900)).winner is None
    assert [card.front for card in game.returned] == ["2 1 3 4"]


def test_cards_stay_as_they_lie():
    game = game_of("2 1 3 4", "1")
    play(game, (0, [SWAP], 900), (1, [FLIP], 800), (2, [FLIP, SWAP], None))
    assert [str(row.layout) for row in turn(game).rows] == ["2 1 3 4", "1 2 3 chili", "2 1 3 chili"]


def test_a_slap_freezes_the_side():
    race = turn(game_of("2 1 3 4"))
    race.slap(0, 0, 900)
    assert [race.move(0, 0, 950, SWAP), race.move(0, 0, 850, SWAP), race.slap(0, 0, 990)] == ["frozen"] * 3


def test_only_a_correct_slap_starts_the_last_two_seconds():
    race = turn(game_of("2 1 3 4"))
    race.slap(0, 0, 500)
    assert race.closes_ms == 30_000
    race.move(1, 0, 4000, SWAP)
    race.slap(1, 0, 5000)
    assert [race.move(2, 0, 7000, SWAP), race.slap(2, 0, 7001)] == [None, "too_late"]


def test_what_was_timed_after_the_close_is_taken_back():
    game = game_of("1 2 3 4")
    race = turn(game)
    race.move(0, 0, 2600, FLIP)
    race.slap(0, 0, 2700)
    race.slap(1, 0, 500)
    played = game.settle(race)
    assert (played.moves, [slap.side for slap in played.slaps]) == ([], [1])


def test_equal_times_are_ordered_by_the_seed_not_the_seat():
    hands = [(side, [], 700) for side in range(3)]
    winners = [play(game_of("1 2 3 4", seed=seed), *hands).winner for seed in range(300)]
    assert winners == [play(game_of("1 2 3 4", seed=seed), *hands[::-1]).winner for seed in range(300)]
    assert all(75 < Counter(winners)[side] < 125 for side in range(3))


def test_the_spice_is_the_back_of_the_next_card():
    backs = ["hand", "reverse", "sombrero"]
    spicy, plain = game_of("1", "2", "3", backs=backs), game_of("1", "2", "3", backs=backs, rules=PRINTED)
    assert [play(spicy).spice for _ in range(3)] == ["reverse", "sombrero", None]
    assert [play(plain).spice for _ in range(3)] == [None] * 3


def test_under_the_hand_early_input_waits_for_the_card_to_land():
    game = game_of("1 2 3 4", "1", backs=[None, "hand"])
    race = turn(game, holders=(0, 0, 1, 1))
    for player, ms, move in [(0, 100, SWAP), (0, 110, SWAP), (1, 120, FLIP), (0, 1000, SWAP)]:
        race.move(0, player, ms, move)
    race.slap(0, 0, 1010)
    played = game.settle(race)
    assert [move.ms for move in played.moves] == [100, 120, 400, 1000]
    assert played.slaps[0].ms == 1300


def test_a_players_time_never_runs_backwards():
    game = game_of("1")
    race = turn(game)
    race.move(0, 0, 900, SWAP)
    race.slap(0, 0, 100)
    assert game.settle(race).slaps[0].ms == 900


def test_a_teammates_slap_freezes_the_row_as_it_then_lay():
    race = turn(game_of("2 1 3 4"), holders=(0, 0, 1, 2))
    assert race.move(0, 1, 100, SWAP) == "not_your_card"
    race.move(0, 2, 1100, FLIP)
    race.slap(0, 1, 1000)
    race.move(0, 0, 900, SWAP)
    assert str(race.rows[0].layout) == "2 1 3 4"
    assert race.closes_ms == 3000


def test_a_delayed_side_can_neither_move_nor_slap():
    race = turn(game_of("1"), delay_ms=2000)
    assert [race.move(0, 0, 1999, SWAP), race.slap(0, 0, 1999)] == ["held_back"] * 2
    assert [race.move(1, 0, 10, SWAP), race.move(0, 0, 2000, SWAP)] == [None, None]


def test_a_row_takes_only_so_many_moves():
    race = turn(game_of("1"))
    assert [race.move(0, 0, 5, FLIP) for _ in range(501)] == [None] * 500 + ["too_many_moves"]


def test_a_void_card_is_replaced_and_its_back_stays():
    game = game_of("1", "2", backs=["reverse", "sombrero"])
    game.void()
    assert (game.deck[0].front, game.deck[0].back, game.spice) == ("skull", "reverse", "sombrero")
    game.void()
    assert (game.deck[0].front, game.deck[0].back) == ("1", "reverse")


def test_a_tie_is_a_shared_win():
    assert leaders([4, 2, 4]) == [0, 2]
