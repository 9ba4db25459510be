from typing import get_args

import pytest

from tests.rooms.table import Table
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.ruleset import SPICY


def run(mode, seed=1, **wishes):
    table = Table(seed, mode=mode, **wishes)
    ana = table.open()
    ana.send("sit", name="Ana", player="k" * 32)
    return table, ana


def cards_of(table):
    return [(played.card, played.spice, played.angle) for played in table.finished[0].record.rounds]


@pytest.mark.parametrize(("relaxed", "total_ms"), [(False, 39_000), (True, 129_000)])
def test_a_sprint_is_ten_cards_and_a_miss_costs_the_time_limit(relaxed, total_ms):
    table, ana = run(SoloRun("sprint"), relaxed=relaxed)
    table.run_to("race")
    ana.slap()
    table.run_to("result")
    ana.win_game()
    assert ana.game["run"]["times_ms"] == [None] + [1000] * 9
    assert ana.game["run"]["total_ms"] == table.finished[0].outcomes[0].total_ms == total_ms


def test_a_solo_room_is_closed_to_others_and_to_change():
    table, ana = run(SoloRun("daily", seed=5, day="2026-12-25", ranked=True))
    assert table.open().last("bye")["reason"] == "locked"
    table.run_to("race")
    assert {ana.send(kind, name="x") for kind in ("sit", "add_bot", "configure", "start", "pause")} == {
        "solo_room"
    }


def test_walking_out_on_a_card_misses_it():
    table, ana = run(SoloRun("sprint"))
    table.run_to("race")
    ana.hang_up()
    table.wait(600_000)
    ana.connect()
    assert (ana.game["run"]["times_ms"], ana.game["number"]) == ([None], 2)


def test_the_daily_deck_is_the_same_in_every_room():
    runs = [run(SoloRun("daily", seed=5, day="2026-12-25", ranked=True), seed) for seed in (1, 2)]
    for _, ana in runs:
        ana.win_game()
    assert cards_of(runs[0][0]) == cards_of(runs[1][0])
    assert (runs[0][0].finished[0].day, runs[0][0].finished[0].ranked) == ("2026-12-25", True)


@pytest.mark.parametrize("kind", get_args(Kind))
def test_a_drill_deals_one_kind(kind):
    table, ana = run(SoloRun("drill", drill=kind))
    ana.win_game()
    (finished,) = table.finished
    assert {card.kind for card in finished.outcomes[0].cards} == {kind}
    assert judge(finished.record)


def test_a_challenge_races_the_ghost_on_the_same_cards():
    first, ana = run(SoloRun("sprint"), rules=SPICY)
    ana.win_game()
    second, bo = run(SoloRun("challenge", ghost=first.finished[0].record), seed=2)
    while second.state.match.game.deck:
        bo.win_round(after_ms=400)
    assert cards_of(first) == cards_of(second)
    assert [reveal["ghost"]["slap_ms"] for reveal in bo.all("reveal")] == ana.game["run"]["times_ms"]
    assert second.finished[0].outcomes[0].won


def test_there_is_time_to_read_why_the_last_card_was_missed():
    table, ana = run(SoloRun("sprint"))
    for _ in range(9):
        ana.win_round()
    table.run_to("race")
    ana.slap()
    table.run_to("result")
    shown_at = table.now
    table.run_to("over")
    assert table.now - shown_at == pytest.approx(4000, abs=100)
