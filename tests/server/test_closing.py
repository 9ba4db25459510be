"""How a connection ends: the cause as a message, then the close code that fits it."""

import gc
import struct
import weakref
from contextlib import suppress

import psutil
import pytest

from harness.serving import serving
from tests.wire import CLOSE, LAST, PING, TEXT, Wire, ask, eventually, masked, metric
from tornaloco.server.http.keys import ROOMS
from tornaloco.server.sockets.web_socket import WebSocket


@pytest.mark.parametrize(
    ("sent", "kind", "reason", "code"),
    [
        pytest.param(
            masked(b'{"type": "sit", "name": "\xff"}'), "refused", "malformed", 1007, id="not UTF-8"
        ),
        pytest.param(masked(b" " * 65537), "bye", "too_big", 1009, id="too big"),
        pytest.param(struct.pack("!BBQ", LAST | TEXT, 0xFF, 2**40), "bye", "too_big", 1009, id="yet to come"),
        pytest.param(masked(b"", TEXT) + masked(bytes(1024), 0) * 65, "bye", "too_big", 1009, id="in pieces"),
        pytest.param(b"GET / HTTP/1.1\r\n\r\n", "refused", "malformed", 1002, id="no frame"),
        pytest.param(masked(b"lo", LAST), "refused", "malformed", 1002, id="an end with no start"),
    ],
)
def test_what_cannot_be_read_ends_that_connection_alone(open_venue, caplog, sent, kind, reason, code):
    ana, bo = open_venue(beat_s=0.2).pair()
    bo.socket.sendall(sent)
    last = list(bo)[-1]
    assert (last["type"], last["reason"], bo.close_code) == (kind, reason, code)
    ana.send("start")
    ana.expect("room", phase="turning")
    assert not caplog.records


def test_a_page_that_is_still_sending_is_not_reset_before_its_bye(venue):
    ana = venue.host()
    ana.socket.sendall(struct.pack("!BBQ", LAST | TEXT, 0xFF, 2**23) + bytes(4 + 2**23))
    assert (ana.bye(), ana.close_code) == ("too_big", 1009)


@pytest.mark.parametrize(("reason", "code"), [("removed", 1000), ("room_fault", 1011), ("restarting", 1012)])
def test_a_bye_from_the_room_closes_with_its_code(venue, reason, code):
    ana = venue.host()
    venue.call(lambda app: app[ROOMS].running[ana.code].stop(reason))
    assert (ana.bye(), ana.close_code) == (reason, code)


def test_a_bye_at_the_door_closes_with_its_code(open_venue):
    venue = open_venue({"sockets": 1})
    late, lost = venue.dial(venue.host().code), venue.dial("BB2BB2")
    assert (late.bye(), late.close_code) == ("busy", 1013)
    assert (lost.bye(), lost.close_code) == ("no_room", 1000)


def test_after_a_bye_the_server_waits_for_the_page_to_close(venue):
    lost = venue.dial("BB2BB2")
    assert lost.bye() == "no_room"
    for _ in range(20):  # Had the server closed its end, the first would draw a reset and the next fail.
        lost.say(type="probe")
    lost.socket.sendall(masked(b"", LAST | CLOSE))
    assert lost.frame() is None


def test_a_page_that_closes_without_reading_leaves_no_socket_open(open_venue):
    venue = open_venue({"message_rate": 10**6})
    ana = venue.host()
    her_end = ana.socket.getsockname()

    def is_held():
        return any(held.raddr == her_end for held in psutil.Process().net_connections())

    assert is_held()
    with suppress(ConnectionError):  # More pongs than the system buffers, and fewer than get a page dropped.
        ana.socket.sendall(masked(bytes(125), LAST | PING) * 2000 + masked(b"", LAST | CLOSE))
    eventually(lambda: not is_held())
    assert metric(venue, "sockets") == 0


def test_a_server_that_stops_tells_its_pages_to_come_back(tmp_path, caplog):
    with serving(tmp_path) as server:
        made = ask(server, "POST", "/api/rooms").json
        ana = Wire(server, made["code"]).hello(made["token"])
    assert (ana.bye(), ana.close_code) == ("restarting", 1012)
    ana.close()
    assert not caplog.records


def test_a_page_that_vanishes_leaves_nothing_for_the_cycle_collector(open_venue, no_collector):
    def is_hers(it):
        return type(it) is WebSocket and it.transport.get_extra_info("peername") == ana.socket.getsockname()

    ana = open_venue(beat_s=0.05).host()
    (web_socket,) = map(weakref.ref, filter(is_hers, gc.get_objects()))
    ana.close()
    eventually(lambda: web_socket() is None)
