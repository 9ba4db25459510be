import asyncio
import threading
from dataclasses import replace

import pytest

from tests.venues import PACE
from tests.wire import eventually, metric
from tornaloco.rooms.state import snapshot
from tornaloco.server.http.keys import ROOMS, SERVICE
from tornaloco.service import runner
from tornaloco.storage import LeaseLost, StorageError


class Disk:
    """The real store, whose saves a test can hold up or fail."""

    def __init__(self, venue):
        self.error = None
        self.stuck = False
        self.waiting = threading.Event()
        store = venue.call(lambda app: app[SERVICE].environment.store)
        self._save, store.save_room = store.save_room, self._save_room

    async def _save_room(self, *room):
        while self.stuck:
            self.waiting.set()
            await asyncio.sleep(0.01)
        if self.error:
            raise self.error
        await self._save(*room)


def both_slap(*players):
    for player in players:
        player.send("slap", seat=player.seat, round=player.reveal["round"], ms=0)


def stored_phase(venue, code):
    return snapshot.load(venue.call(lambda app: app[SERVICE].environment.store.load_room(code))).match.phase


def phases(player):
    return [message["phase"] for message in player.heard if message["type"] == "room"]


def test_a_result_is_not_announced_until_it_is_stored(venue, monkeypatch):
    monkeypatch.setattr(runner, "SLOW_SAVE_S", 600)
    (ana, bo), disk = venue.race(), Disk(venue)
    disk.stuck = True
    both_slap(ana, bo)
    eventually(disk.waiting.is_set)
    ana.catch_up()
    assert "result" not in phases(ana) and stored_phase(venue, ana.code) == "countdown"

    disk.stuck = False
    ana.expect("room", phase="result")
    assert stored_phase(venue, ana.code) == "result"


@pytest.mark.parametrize("trouble", ["full", "away"])
def test_a_game_that_cannot_be_stored_waits_and_says_why(open_venue, trouble):
    venue = open_venue(retry_s=0.01)
    (ana, bo), disk = venue.race(), Disk(venue)
    disk.error = StorageError("the disk is unwell", trouble)
    both_slap(ana, bo)
    ana.expect("storage", trouble=trouble)
    latecomer = venue.dial(ana.code)
    latecomer.say(type="hello")
    latecomer.expect("welcome")
    latecomer.expect("storage", trouble=trouble)
    assert metric(venue, "rooms_waiting_for_storage") == 1

    disk.error = None
    for player in (ana, latecomer):
        player.expect("storage", trouble=None)
        assert "result" not in phases(player)
        assert len(player.expect("room", phase="result", paused=None)["game"]["result"]["hands"]) == 2


def test_a_phone_in_a_crowd_gets_the_seat_and_the_podium_that_could_not_be_stored_at_first(open_venue):
    venue = open_venue(retry_s=0.01, pace=replace(PACE, turn_ms=10, quick_turn_ms=10))
    made, disk = venue.ask("POST", "/api/rooms", {"mode": "crowd"}).json, Disk(venue)
    teacher, ana = venue.dial(made["code"]).hello(made["token"]), venue.dial(made["code"]).hello()

    def after_trouble(sender, kind, **fields):
        disk.error = StorageError("the disk is unwell", "away")
        sender.send(kind, **fields)
        ana.expect("storage", trouble="away")
        disk.error = None
        ana.expect("storage", trouble=None)
        return ana.expect("room")

    (seat,) = after_trouble(ana, "sit", name="Ana")["seats"]
    teacher.send("start")
    ana.send("slap", seat=seat["id"], round=ana.expect("reveal")["round"], ms=0)
    ana.expect("room", phase="result")
    assert after_trouble(teacher, "finish")["phase"] == "over"


def test_a_save_that_hangs_pauses_the_game_too(venue, monkeypatch):
    (ana, bo), disk = venue.race(), Disk(venue)
    monkeypatch.setattr(runner, "SLOW_SAVE_S", 0.05)
    disk.stuck = True
    both_slap(ana, bo)
    ana.expect("storage", trouble="away")
    disk.stuck = False
    ana.expect("room", phase="result", paused=None)


def test_a_room_whose_lease_is_lost_announces_nothing(venue):
    (ana, bo), disk = venue.race(), Disk(venue)
    disk.error = LeaseLost("another node has it")
    both_slap(ana, bo)
    assert ana.bye() == "restarting"
    assert "result" not in phases(ana)


def test_stopping_waits_for_a_result_that_is_being_stored(venue):
    (ana, bo), disk = venue.race(), Disk(venue)
    disk.stuck = True
    both_slap(ana, bo)
    eventually(disk.waiting.is_set)

    async def stop(app):
        asyncio.get_running_loop().call_later(0.05, setattr, disk, "stuck", False)
        await app[ROOMS].close()

    venue.call(stop)
    assert ana.bye() == venue.dial(ana.code).bye() == "restarting"
    assert phases(ana)[-1] == stored_phase(venue, ana.code) == "result"


def test_requests_name_the_trouble_but_not_the_servers_folders(venue):
    async def fail(*_):
        raise StorageError("/srv/secret is full", "full")

    store = venue.call(lambda app: app[SERVICE].environment.store)
    store.create_room = store.has_room = store.load_room = fail
    refused = venue.ask("POST", "/api/rooms")
    assert refused.refusal == (503, "storage_full") and b"secret" not in refused.body
    assert venue.ask("GET", "/r/BB2BB2").status == 503
    assert venue.dial("BB2BB2").bye() == "busy"
