import logging
import socket
import time

from tests.wire import PATIENCE_S, eventually, metric
from tornaloco.page.assets import release
from tornaloco.server.process.chores import LAG_SAMPLE_S


def test_health_names_the_release(venue):
    assert venue.ask("GET", "/healthz").json == {"status": "ok", "release": release()}
    assert metric(venue, "release_info", release=release()) == 1


def test_rooms_and_sockets_are_counted_but_not_named(venue):
    (ana, _), _ = venue.race(), venue.host()
    assert [metric(venue, name) for name in ("rooms", "rooms_in_play", "sockets")] == [2, 1, 3]
    assert ana.code.encode() not in venue.ask("GET", "/metrics").body


def test_only_a_slap_whose_time_is_not_believed_counts_as_clamped(venue):
    before = metric(venue, "slaps_total"), metric(venue, "clamped_slaps_total")
    (ana, bo), claims_ms = venue.race(), (20_000, 0)
    for player, ms in zip((ana, bo), claims_ms, strict=True):
        player.send("slap", seat=player.seat, round=player.reveal["round"], ms=ms)
    hands = ana.expect("room", phase="result")["game"]["result"]["hands"]
    clamped = sum(hand["ms"] != claims_ms[hand["side"]] for hand in hands)  # Bo too, on a slow machine.
    assert clamped >= 1
    assert (metric(venue, "slaps_total"), metric(venue, "clamped_slaps_total")) == (
        before[0] + 2,
        before[1] + clamped,
    )


def test_refusals_and_byes_are_counted_by_reason(venue):
    def counts():
        refusals = [metric(venue, "refusals_total", reason=reason) for reason in ("not_host", "no_room")]
        return refusals + [metric(venue, "byes_total", reason=reason) for reason in ("replaced", "no_room")]

    before, (_, bo) = counts(), venue.pair()
    bo.send("start")
    bo.expect("refused")
    venue.ask("GET", "/api/rooms/BB2BB2")
    venue.dial(bo.code).hello(bo.token)
    venue.dial("BB2BB2").bye()
    assert counts() == [count + 1 for count in before]


def test_a_blocked_loop_shows_as_lag(venue):
    before = metric(venue, "loop_lag_seconds_sum")
    venue.call(lambda _: time.sleep(LAG_SAMPLE_S + 0.2))
    eventually(lambda: metric(venue, "loop_lag_seconds_sum") >= before + 0.19)


def test_a_pages_requests_do_not_carry_its_link(venue):
    assert venue.ask("GET", f"/r/{venue.host().code}").headers["Referrer-Policy"] == "strict-origin"


def test_no_secret_reaches_the_log_even_from_a_broken_request(venue, caplog):
    caplog.set_level(logging.DEBUG)
    key = "k" * 32
    ana = venue.host({"Authorization": f"Bearer {key}"})
    ana.send("sit", name="", player=key)
    ana.expect("refused")
    venue.ask("GET", f"/api/games/{key}")
    for header in (f"Authorization: Bearer {key}\x00", f"Authorization: Bearer {key * 2100}"):
        with socket.create_connection(("127.0.0.1", venue.port), PATIENCE_S) as broken:
            broken.sendall(f"GET / HTTP/1.1\r\nHost: here\r\n{header}\r\n\r\n".encode())
            assert b" 400 " in broken.recv(100)
    assert key not in caplog.text and ana.token not in caplog.text
