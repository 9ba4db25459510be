import asyncio
import time
from dataclasses import replace

import pytest

from harness.freezing import FreezableClock
from harness.pasts import key_of
from tests.venues import PACE
from tests.wire import metric
from tornaloco.service import clock as clocks
from tornaloco.service.alarms import Alarms
from tornaloco.service.clock import Clock, system_ms


class Watched:
    """A clock that moves only when told to."""

    def __init__(self):
        self.system_ms, self.lost_ms = 5000, []
        self.clock = Clock(lambda: self.system_ms)
        self.clock.watch(self.lose_time)

    def lose_time(self, ms):
        self.lost_ms.append(ms)
        return True

    def read_after(self, ms):
        self.system_ms += ms
        return self.clock.now_ms()


async def test_the_clock_tells_of_a_hiccup_and_leaves_out_a_freeze(caplog):
    watched = Watched()
    assert [watched.read_after(ms) for ms in (100, 900, 40_000, 100)] == [5100, 6000, 6000, 6100]
    assert watched.lost_ms == [900, 40_000]
    assert caplog.messages == ["The server was frozen for 40.0 s. Rounds that are void: 1"]


async def test_a_server_with_no_rooms_is_not_frozen_but_idle(caplog):
    watched = Watched()
    watched.clock.unwatch(watched.lose_time)
    watched.system_ms += 60_000
    watched.clock.watch(watched.lose_time)
    assert (watched.read_after(0), watched.lost_ms, caplog.messages) == (65_000, [], [])


async def test_an_alarm_waits_out_what_was_left_though_the_event_loop_counted_the_freeze(monkeypatch):
    watched, rung = Watched(), []
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: watched.system_ms / 1000)

    async def rung_after(ms):
        watched.read_after(ms)
        await asyncio.sleep(0)  # The loop queues the timers that are due,
        await asyncio.sleep(0)  # and runs them.
        return list(rung)

    Alarms(watched.clock).set(5050, rung.append)
    assert [await rung_after(ms) for ms in (10_000, 49, 2)] == [[], [], [5050]]


@pytest.mark.skipif(not hasattr(time, "CLOCK_BOOTTIME"), reason="Linux alone has this clock")
def test_on_linux_the_clock_is_the_one_that_counts_sleep(monkeypatch):
    monkeypatch.setattr(clocks.time, "clock_gettime", {time.CLOCK_BOOTTIME: 12.5}.get)
    assert system_ms() == 12_500


def ranked_race(venue):
    headers = {"Authorization": f"Bearer {key_of('Ana')}"}
    made = venue.ask("POST", "/api/rooms", {"mode": "daily"}, headers).json
    ana = venue.dial(made["code"]).hello(made["token"]).sit("Ana")
    ana.send("turn", seat=ana.seat, round=1)
    ana.expect("reveal")
    return ana


def test_a_freeze_voids_every_round_before_what_it_held_up_is_judged(open_venue, caplog):
    clock = FreezableClock()
    venue = open_venue(clock=clock, silence_s=20, pace=replace(PACE, solo_turn_ms=20_000))
    ana, (bo, _), drops = ranked_race(venue), venue.race(), metric(venue, "drops_total", reason="silent")
    clock.stand_still(40_000)
    ana.send("slap", seat=ana.seat, round=1, ms=900)
    for player in (ana, bo):
        view = player.expect("room", phase="turning")
        assert (view["game"]["void"], view["game"]["number"]) == (True, 1)
        assert {seat["status"] for seat in view["seats"]} == {"here"}
    assert ana.expect("refused")["reason"] == "too_late"

    ana.send("turn", seat=ana.seat, round=2)
    assert ana.expect("reveal")["round"] == 2
    assert metric(venue, "drops_total", reason="silent") == drops
    (logged,) = caplog.messages
    assert logged.startswith("The server was frozen for 4") and logged.endswith("void: 2")


def test_a_busy_machine_voids_no_round_of_a_test(venue, monkeypatch):
    ana = ranked_race(venue)
    monkeypatch.setattr("harness.freezing.system_ms", lambda: system_ms() + 3000)
    ana.send("slap", seat=ana.seat, round=1, ms=0)
    assert ana.expect("room", phase="result")["game"]["round"] == 1


def test_a_stepped_wall_clock_voids_nothing(open_venue, calendar):
    ana = ranked_race(open_venue(wall_clock=calendar))
    calendar.now += 3600
    ana.send("slap", seat=ana.seat, round=1, ms=0)
    assert ana.expect("room", phase="result")["game"]["round"] == 1
