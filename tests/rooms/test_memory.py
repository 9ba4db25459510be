"""A server seldom runs the cycle collector, which stops every room. So a room must not leave work for it."""

import weakref

import pytest

from tests.rooms.table import Table
from tornaloco.rooms.modes.crowd import Crowd
from tornaloco.rooms.modes.party import Party
from tornaloco.rooms.modes.solo import SoloRun

pytestmark = pytest.mark.usefixtures("no_collector")


def start(mode):
    table = Table(mode=mode)
    (ana,) = table.seat("Ana")
    if mode == Party():
        assert ana.send("add_bot") is None
    if mode.has_lobby:
        assert ana.send("start") is None
    table.run_to("race")
    return table, ana


MODES = pytest.mark.parametrize("mode", [Party(), Crowd(), SoloRun("sprint")], ids=["party", "crowd", "solo"])


@MODES
def test_a_round_is_freed_as_it_ends(mode):
    table, _ = start(mode)
    first = weakref.ref(table.room.referee.round)
    table.run_to("result")
    assert first() is None


@MODES
@pytest.mark.parametrize("phase", ["race", "over"])
def test_a_room_that_everyone_has_left_is_freed_with_its_last_reference(mode, phase):
    table, ana = start(mode)
    table.run_to(phase)
    ana.vanish()
    table.wait(60_000)
    referee = weakref.ref(table.room.referee)
    del table.room
    assert referee() is None
