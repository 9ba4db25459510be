"""The host ends a game early, and its scores count."""

import pytest

from tests.rooms.table import Table
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.ruleset import SPICY
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("moment", ["result", "turning", "race", "paused"])
def test_a_party_that_is_finished_now_has_a_podium_and_a_true_record(moment, seed):
    table = Table(seed, rules=SPICY)
    ana, bo = table.seat("Ana", "Bo")
    ana.send("start")
    bo.win_round()
    bo.win_round()
    table.run_to("race" if moment == "paused" else moment)
    if moment == "paused":
        ana.send("pause")
    assert (bo.send("finish"), ana.send("finish")) == ("not_host", None)
    assert (bo.view["phase"], bo.view["paused"], bo.game["winners"]) == ("over", None, [1])
    assert ([seat["wins"] for seat in bo.view["seats"]], bo.game["number"]) == ([0, 1], 2)
    record = table.finished[0].record
    assert (record.ended_early, record.cards, len(record.rounds)) == (True, 10, 2)
    assert judge(record) == record == read_games(write_game(record))[0]
    table.restart()
    assert (table.state.match.phase, len(table.finished)) == ("over", 1)


def test_one_who_left_after_the_last_card_played_is_still_out():
    table = Table()
    ana, bo, _ = table.seat("Ana", "Bo", "Cy")
    ana.send("start")
    bo.win_round()
    bo.send("leave", seat=bo.seat)
    ana.send("finish")
    record = table.finished[0].record
    assert (record.sides[1].left, ana.game["winners"], judge(record)) == (1, [], record)


def test_there_is_nothing_to_finish_before_a_card_is_played_or_twice():
    table = Table()
    ana, _ = table.seat("Ana", "Bo")
    assert ana.send("finish") == "wrong_phase"
    table.race(ana)
    assert ana.send("finish") == "wrong_phase"
    ana.win_round()
    assert (ana.send("finish"), ana.send("finish"), len(table.finished)) == (None, "wrong_phase", 1)


def test_a_solo_run_cannot_be_cut_short_for_a_better_time():
    table = Table(mode=SoloRun("sprint"))
    (ana,) = table.seat("Ana")
    ana.win_round()
    assert ana.send("finish") == "solo_room"
