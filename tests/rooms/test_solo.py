from dataclasses import replace
from statistics import median
from typing import get_args

import pytest

from tests.rooms.table import Table
from tornaloco.bots.levels import SKILLS
from tornaloco.bots.medals import medal_times_ms
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rooms.simulation import bot_room, play_out
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.play.scoring import run_total_ms
from tornaloco.rules.ruleset import PRINTED, SPICY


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


def wait_after_a_hand(table, ana, right=True):
    """From the slap until the next card is shown."""
    table.run_to("race")
    if right:
        ana.solve()
    slapped_at, shown = table.now, len(ana.all("reveal"))
    ana.slap()
    while len(ana.all("reveal")) == shown:
        table.step()
    return table.now - slapped_at


def test_a_sprint_flows_after_a_right_hand_and_waits_after_a_miss():
    table, ana = run(SoloRun("sprint"))
    assert wait_after_a_hand(table, ana, right=False) > Pace().solo_turn_ms
    assert not any(view["game"]["flowing"] for view in ana.all("room") if view["game"])
    assert wait_after_a_hand(table, ana) <= 600
    assert ana.game["flowing"]


@pytest.mark.parametrize(
    ("mode", "relaxed"),
    [(SoloRun("sprint"), True), (SoloRun("drill", drill="four"), False), (SoloRun("daily", seed=5), False)],
)
def test_other_runs_and_the_relaxed_pace_wait_for_a_turn(mode, relaxed):
    assert wait_after_a_hand(*run(mode, relaxed=relaxed)) > Pace().solo_turn_ms


def test_no_card_flows_to_a_player_who_has_just_gone():
    table, ana = run(SoloRun("sprint"))
    ana.win_round()
    ana.hang_up()
    table.wait(600_000)
    ana.connect()
    assert (ana.game["run"]["times_ms"], ana.view["phase"]) == ([1000], "turning")


@pytest.mark.parametrize("level", SKILLS)
def test_a_medals_time_is_what_its_bot_takes_without_mistakes(level):
    skills = {level: replace(SKILLS[level], misread_chance=0, fumble_chance=0)}
    shares = []
    for seed in range(20):
        room = bot_room(seed, [1], PRINTED, [level], Pace(skills=skills), SoloRun("sprint"))
        rounds = play_out(room, seed).rounds
        shares.append(run_total_ms(rounds) / medal_times_ms(rounds)[level])
    assert median(shares) == pytest.approx(1, abs=0.08)


def test_medals_say_nothing_of_the_deck_until_it_is_played():
    _, ana = run(SoloRun("sprint"))
    ana.win_round()
    assert ana.game["run"]["medals_ms"] is None
    ana.win_game()
    times_ms = list(ana.game["run"]["medals_ms"].values())
    assert times_ms == sorted(set(times_ms), reverse=True)
