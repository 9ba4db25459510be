"""Whole games under random rules, with pauses and restarts. Each is checked from its file alone."""

import json
from itertools import pairwise
from math import perm
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.rooms.table import Table
from tests.rules.rulesets import RULESETS
from tornaloco import Layout, Tornado, is_correct
from tornaloco.rules.ruleset import Ruleset
from tornaloco.storage.game_files.formats import MAX_GAME_BYTES
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game


def play(rules, seed):
    """Two people and some bots. Returns the record, and how many rounds were void."""
    rng, table, voids = Random(seed), Table(seed, rules=rules), 0
    ana, bo = table.seat("Ana", "Bo")
    for _ in range(rng.randrange(4)):
        ana.send("add_bot", level=rng.choice(["steady", "fierce"]), team=rng.choice([None, 5]))
    ana.send("start")
    while table.state.match.game.deck:
        table.run_to("race")
        if rng.random() < 0.3:
            voids += 1
            interrupt(table, rng, ana, bo)
            continue
        play_round(table, rng, ana, bo)
    table.run_to("over")
    (finished,) = table.finished
    return finished.record, voids


def play_round(table, rng, host, guest):
    match, number = table.state.match, table.state.match.round

    def is_open():
        return (match.round, match.phase) == (number, "race")

    for page in rng.sample([host, guest], rng.randrange(3)):
        table.wait(rng.randrange(4000))
        if is_open():
            lay_and_slap(page, rightly=rng.random() < 0.6)
    if rng.random() < 0.3:
        host.send("move_on", round=number)
    while is_open():
        table.step()


def interrupt(table, rng, host, guest):
    if rng.random() < 0.7:
        assert (host.send("pause"), host.send("resume")) == (None, None)
    else:
        table.restart()
        host.connect()
        guest.connect()


def lay_and_slap(page, rightly):
    for move in page.way() if rightly else [("flip", 1)]:
        page.move(*move)
    page.slap()


def check_the_deck(game, rules, voids):
    fronts = [Tornado.parse(played["card"]) for played in game["rounds"]]
    assert len(fronts) == game["cards"] == (rules.cards or 5 * len(game["sides"]))
    for front in fronts:
        assert rules.pedro if front.pedro else rules.images[0] <= len(front.images) <= rules.images[1]
        assert all(rules.faces in ("both", "numbers" if f.isdigit() else "pictures") for f in front.images)
    lengths, sides = range(rules.images[0], rules.images[1] + 1), 2 if rules.faces == "both" else 1
    different = 4 * rules.pedro + sum(perm(4, length) * sides**length for length in lengths)
    cards = [(front.images, front.pedro) for front in fronts]
    assert len(set(cards)) == len(cards) or different < len(cards) + bool(voids)
    assert all(first != second for first, second in pairwise(cards))
    backs = [played["back"] for played in game["rounds"][1:]] + [None]
    assert [played["spice"] for played in game["rounds"]] == [b if b in rules.spices else None for b in backs]


def check_the_hands(game, rules):
    layouts, scores = ["1 2 3 4"] * len(game["sides"]), [0] * len(game["sides"])
    for played in game["rounds"]:
        for move in played["moves"]:
            layouts[move["side"]] = move["layout"]
        won_at = None
        for slap in played["slaps"]:
            side = slap["side"]
            if won_at is not None:
                assert rules.everyone_finishes or slap["ms"] <= won_at + 2000
            elif is_correct(Layout.parse(layouts[side]), Tornado.parse(played["card"]), played["spice"]):
                won_at, scores[side] = slap["ms"], scores[side] + 1
            elif rules.penalty:
                scores[side] = max(scores[side] - 1, 0)
        assert played["scores"] == scores


@pytest.mark.parametrize("games", [40, pytest.param(600, marks=pytest.mark.exhaustive)])
def test_every_game_ends_obeys_its_rules_and_is_believed(games):
    @settings(max_examples=games)
    @given(rules=RULESETS, seed=st.integers(games, 2**32))
    @example(rules=Ruleset(cards=36), seed=1)
    @example(rules=Ruleset(cards=4, images=(1, 1), faces="pictures", pedro=False), seed=1)
    def check(rules, seed):
        record, voids = play(rules, seed)
        file = write_game(record)
        game = json.loads(file)
        check_the_deck(game, rules, voids)
        check_the_hands(game, rules)
        assert read_games(file) == [record]
        assert len(file) <= MAX_GAME_BYTES[game["format"]]

    check()
