import json
import struct
from contextlib import suppress
from itertools import islice, pairwise

import pytest

from tests.wire import BINARY, CLOSE, LAST, PING, PONG, TEXT, eventually, masked, metric
from tornaloco.server.http.keys import CONNECTIONS, ROOMS

PROBE = masked(b'{"type": "probe"}')


def test_the_handshake_is_the_one_in_rfc_6455(venue):
    response = venue.host().response
    assert (response.status, response.headers["Sec-WebSocket-Accept"]) == (
        101,
        "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=",
    )


def test_a_plain_request_for_the_socket_is_told_what_is_wrong(venue):
    assert venue.ask("GET", f"/r/{venue.host().code}/ws").refusal == (400, "malformed")


@pytest.mark.parametrize("code", ["BB2BB2", "nonsense", "%00"])
def test_a_socket_for_an_unknown_room_is_told_so(venue, code):
    assert venue.dial(code).bye() == "no_room"


def test_a_move_reaches_the_other_player(venue):
    ana, bo = venue.race()
    ana.send("move", seat=ana.seat, round=ana.reveal["round"], ms=0, move=["flip", 2, 0])
    assert bo.expect("rows")["layouts"] == ["1 cactus 3 4", "1 2 3 4"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (b"", "malformed"),
        (b"slap!", "malformed"),
        (b'{"type": "hello"}', "malformed"),
        (b"[" * 2000, "malformed"),
        (b'{"type": "start", "n": 99}', "gap"),
        (b" " * 2049, "too_big"),
        ("ñ".encode() * 1025, "too_big"),
        (b" " * 65536, "too_big"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_message_gets_a_reason_and_harms_nothing(venue, text, reason):
    ana = venue.host()
    ana.socket.sendall(masked(text))
    assert ana.expect("refused")["reason"] == reason
    assert ana.sit("Ana").seat


def test_a_message_may_come_in_pieces_or_as_bytes(venue):
    ana = venue.host()
    ana.socket.sendall(masked(b'{"type": "si', TEXT) + masked(b't", "n": 1, "name": "Ana"}', LAST))
    assert ana.expect("room")["seats"][0]["name"] == "Ana"
    ana.socket.sendall(masked(b'{"type": "sit", "name": "\xff\xfe"}', LAST | BINARY))
    assert ana.expect("refused")["reason"] == "malformed"


def test_pings_and_closes_are_answered(venue, caplog):
    ana = venue.host()
    ana.socket.sendall(masked(b"there?", LAST | PING) + masked(b"\x03\xe9", LAST | CLOSE))
    frames = list(iter(ana.frame, None))
    assert frames[-2:] == [(PONG, b"there?"), (CLOSE, b"\x03\xe8")]
    eventually(lambda: metric(venue, "sockets") == 0)
    assert not caplog.records


def test_a_slow_pong_shows_as_a_poor_connection(open_venue):
    ana = open_venue(beat_s=0.05).host()
    for kind, payload in islice(iter(ana.frame, None), 500):
        if kind == PING:
            ana.socket.sendall(masked(struct.pack("d", struct.unpack("d", payload)[0] - 400), LAST | PONG))
        elif b'"quality":"poor"' in payload:
            break
    assert json.loads(payload)["devices"] == [{"id": ana.device, "table": False, "quality": "poor"}]


def test_a_dead_socket_is_dropped_and_a_quiet_one_is_not(open_venue):
    venue = open_venue(beat_s=0.05, silence_s=1)
    before = metric(venue, "drops_total", reason="silent")
    ana, _bo = venue.pair()
    while ana.expect("room")["devices"][1]["quality"] != "offline":  # Reading answers Ana's pings.
        pass
    assert metric(venue, "drops_total", reason="silent") == before + 1
    assert {"type": "beat"} in ana.heard


def test_a_message_that_never_ends_is_silence(open_venue):
    venue = open_venue(beat_s=0.05, silence_s=0.5)
    before = metric(venue, "drops_total", reason="silent")
    ana = venue.host()
    ana.socket.sendall(masked(b"", TEXT))
    with suppress(ConnectionError):
        while ana.frame():
            ana.socket.sendall(masked(b"", 0) * 200)
    assert metric(venue, "drops_total", reason="silent") == before + 1


def test_a_busy_socket_is_pinged_less_often_and_a_quiet_one_as_before(open_venue):
    ana = open_venue({"message_rate": 1_000_000}, beat_s=0.2).host()

    def gaps_between_pings_ms(talk):
        stamps = []
        while len(stamps) < 9:
            kind, payload = ana.frame()
            if kind == PING:
                stamps += struct.unpack("d", payload)
                ana.socket.sendall(masked(payload, LAST | PONG))
            talk()
        return [later - earlier for earlier, later in pairwise(stamps)]

    def probe():
        ana.say(type="probe")

    assert max(gaps_between_pings_ms(probe)) > 500
    assert min(gaps_between_pings_ms(lambda: None)[-4:]) < 300


def test_a_socket_that_never_says_hello_is_closed(open_venue):
    venue = open_venue(hello_s=1, beat_s=0.05)
    ana = venue.host()
    assert list(venue.dial(ana.code))[-1]["detail"] == "no hello came in time"
    eventually(lambda: metric(venue, "sockets") == 1)  # Though it never closed its own end.
    assert ana.sit("Ana").seat


@pytest.mark.parametrize(
    "flood",
    [PROBE * 200, masked(b"", LAST | PING) * 200, masked(b"", LAST | PONG) * 200],
    ids=["messages", "pings", "pongs"],
)
def test_a_flooder_is_shown_out_and_can_come_back(venue, flood):
    ana, bo = venue.pair()
    bo.socket.sendall(flood)
    assert (bo.bye(), bo.close_code) == ("flooding", 1008)
    ana.send("start")
    ana.expect("room", phase="turning")
    assert venue.dial(bo.code).hello(bo.token).device == bo.device


def test_a_burst_of_resent_inputs_is_no_flood(venue):
    ana = venue.host()
    ana.socket.sendall(PROBE * 100)
    assert ana.sit("Ana").seat


def test_the_message_allowance_comes_back(open_venue):
    ana = open_venue({"message_rate": 5}, beat_s=0.5).host()
    for _ in range(12):  # Their pongs alone are more than one allowance of ten.
        ana.expect("beat")
    assert ana.sit("Ana").seat


def test_a_page_that_stops_reading_is_dropped_and_its_backlog_freed(open_venue):
    venue = open_venue({"message_rate": 10**6})
    before = metric(venue, "drops_total", reason="not_reading")
    ana, bo = venue.pair()
    with suppress(ConnectionError):
        for _ in range(2000):
            bo.socket.sendall(masked(bytes(125), LAST | PING) * 200)
    eventually(lambda: metric(venue, "drops_total", reason="not_reading") == before + 1)
    eventually(lambda: venue.call(lambda app: len(app[CONNECTIONS])) == 1)
    assert venue.call(lambda app: len(app[ROOMS].running[ana.code].connections)) == 1
    ana.send("start")
    ana.expect("room", phase="turning")
