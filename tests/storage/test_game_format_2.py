import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.storage.test_game_files import FILE as FORMAT_1
from tests.storage.test_game_files import refusal_of
from tornaloco import Tornado, solve
from tornaloco.rooms.simulation import simulate
from tornaloco.rules.cards.spices import PRINTED_SPICES
from tornaloco.rules.judge.ranges import MAX_NAME_CHARS
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.record import MovedOn, MoveRecord, PassRecord, SideRecord, SlapRecord
from tornaloco.rules.play.scoring import winners
from tornaloco.rules.ruleset import CONTESTS, MAX_CARDS, PRINTED, SPICY, Ruleset
from tornaloco.storage.game_files.formats import MAX_GAME_BYTES
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game

FIXTURE = Path(__file__).parents[1] / "fixtures" / "games-format-2.jsonl"
HOUSE, CROWD, DRILL = FIXTURE.read_bytes().splitlines(keepends=True)
(PRINTED_GAME,) = read_games(FORMAT_1)


def written(record):
    return json.loads(write_game(record))


def edited(file, **changes):
    return json.dumps(json.loads(file) | changes).encode()


def with_side(record, index, **changes):
    return replace(
        record, sides=[replace(s, **changes) if i == index else s for i, s in enumerate(record.sides)]
    )


def test_the_fixture_opens_whole():
    house, crowd, drill = games = read_games(FIXTURE.read_bytes())
    assert house.rules == Ruleset(4, ("hand",), False, (1, 2), "numbers", False, True)
    assert (house.moved_on, house.sides[1].helped) == ([MovedOn(2, 5000)], True)
    assert (crowd.rules.scoring, crowd.ended_early, len(crowd.rounds)) == ("points", True, 3)
    assert (crowd.sides[0].left, crowd.sides[7].joined, winners(crowd)) == (3, 2, [1])
    assert (drill.rules.scoring, drill.rounds[-1].spice) == ("time", "reverse")
    assert b"".join(map(write_game, games)) == FIXTURE.read_bytes()


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        (PRINTED, None),
        (Ruleset(cards=10, spices=PRINTED_SPICES), None),
        (Ruleset(cards=6), {}),
        (replace(SPICY, pedro=False), {"pedro": False}),
        (Ruleset(spices=("hand",), images=(4, 4)), {"spices": ["hand"], "images": [4, 4]}),
    ],
)
def test_only_house_rules_need_format_2_and_only_they_are_named(rules, named):
    game = written(simulate(1, [1, 1], rules))
    assert (game["format"], game.get("rules"), game["spicy"]) == (
        1 if named is None else 2,
        named,
        rules.spicy,
    )


def test_a_side_that_left_needs_format_2_only_if_it_would_pass_for_the_winner():
    assert written(with_side(PRINTED_GAME, 1, left=10))["format"] == 1
    (game,) = read_games(write_game(with_side(PRINTED_GAME, 0, left=10)))
    assert winners(game) == [1]


def test_format_1_ignores_what_format_2_adds():
    assert read_games(edited(FORMAT_1, rules="none", ended_early=7)) == [PRINTED_GAME]
    assert read_games(edited(FORMAT_1, format=2)) == [PRINTED_GAME]


@pytest.mark.parametrize(
    ("rule", "cause", "words"),
    [
        ({"images": [2, 5]}, "bad_value", "1 to 4 images"),
        ({"spices": ["salt"]}, "bad_value", "'salt'"),
        ({"spices": []}, "bad_value", "`spicy`"),
        ({"penalty": "sometimes"}, "bad_value", "penalty"),
        ({"blindfold": True}, "newer_format", "'blindfold'"),
        ({"faces": "pictures"}, "wrong_deck", "do not deal"),
        ({"images": [3, 4]}, "wrong_deck", "do not deal"),
        ({"spices": ["reverse"]}, "wrong_spice", "hand"),
        ({"penalty": True}, "wrong_scores", "by the rules"),
        ({"everyone_finishes": False}, "bad_value", "moves on"),
        ({"crowd": True}, "wrong_scores", "by the rules"),
    ],
)
def test_a_game_is_judged_by_the_rules_that_it_names(rule, cause, words):
    refusal = refusal_of(edited(HOUSE, rules=json.loads(HOUSE)["rules"] | rule))
    assert (refusal.cause, words in refusal.detail) == (cause, True), refusal


@pytest.mark.parametrize(
    ("file", "changes", "cause", "round_number"),
    [
        (HOUSE, {"cards": 37}, "wrong_deck", None),
        (HOUSE, {"cards": 5}, "truncated", 5),
        (HOUSE, {"moved_on": [{"round": 2, "ms": 500}]}, "too_late", 2),
        (HOUSE, {"moved_on": [{"round": 5, "ms": 500}]}, "bad_value", None),
        (HOUSE, {"ended_early": True}, "bad_value", None),
        (HOUSE, {"last_back": "hand"}, "wrong_spice", 4),
        (HOUSE, {"sides": [{"players": ["Ana"], "left": 1}, {"players": ["Bo"]}]}, "not_playing", 2),
        (HOUSE, {"sides": [{"players": ["Ana"], "joined": 2}, {"players": ["Bo"]}]}, "not_playing", 1),
        (CROWD, {"ended_early": False}, "truncated", 4),
        (CROWD, {"rules": {}}, "bad_value", None),
        (DRILL, {"last_back": None}, "wrong_spice", 10),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_what_format_2_adds_is_judged_too(file, changes, cause, round_number):
    refusal = refusal_of(edited(file, **changes))
    assert (refusal.cause, refusal.round_number) == (cause, round_number)


def test_a_card_may_come_twice_only_among_too_few_and_never_in_a_row():
    few = simulate(1, [1, 1], Ruleset(images=(1, 1), faces="numbers", pedro=False))
    enough = simulate(1, [1, 1], Ruleset(images=(1, 2)))
    for record, index in [(few, 1), (enough, 5)]:
        record.rounds[index] = replace(record.rounds[index], card=record.rounds[0].card)
        refusal = refusal_of(write_game(record))
        assert (refusal.cause, refusal.round_number) == ("wrong_deck", index + 1)


def test_a_head_start_may_be_a_minute():
    game = Game.deal(1, 2, Ruleset(cards=3))
    while game.deck:
        race = game.turn([[0] * 4] * 2, [60_000, 0], 120_000)
        for move in solve(race.rows[0].layout, Tornado.parse(race.card.front)):
            race.move(0, 0, 61_000, move)
        race.slap(0, 0, 62_000)
        game.settle(race)
    assert read_games(write_game(game.record(list(map(SideRecord, [["Ana"], ["Bo"]])))))[0].rounds[
        -1
    ].scores == [3, 0]


@pytest.mark.parametrize(
    ("rules", "version"),
    [(SPICY, 1), (Ruleset(cards=MAX_CARDS), 2), (Ruleset(cards=MAX_CARDS, scoring="points"), 2)],
)
def test_the_longest_possible_game_fits_its_formats_limit(rules, version):
    contest, hour_ms = CONTESTS[rules.scoring], 3_600_000
    sides, last = contest.max_sides, contest.max_sides - 1
    longest = replace(
        PRINTED_GAME.rounds[0],
        delays_ms=[hour_ms] * sides,
        holders=[[0] * 4] * sides,
        passes=[PassRecord(last, 0, 1)] * sides * 4 * contest.max_team_size,
        moves=[MoveRecord(last, 0, hour_ms, "chicken cactus skull chili", "place", 4)]
        * sides
        * contest.max_moves,
        slaps=[SlapRecord(last, 0, hour_ms)] * sides,
        scores=[36_000] * sides,
    )
    names = [SideRecord(["\x01" * MAX_NAME_CHARS] * contest.max_team_size)] * sides
    one_round = replace(PRINTED_GAME, rules=rules, sides=names, rounds=[longest])
    round_bytes = len(write_game(replace(one_round, rounds=[longest] * 2))) - len(write_game(one_round))
    assert len(write_game(one_round)) + round_bytes * (rules.deck_length(sides) - 1) < MAX_GAME_BYTES[version]
