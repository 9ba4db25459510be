import pytest

from tests.rooms.table import Table
from tornaloco.rooms.connections.timing import RoundTrip


def race_between(*round_trips_ms, card="1 2 3 4", spice=None):
    table = Table()
    pages = table.seat(*"ABCD"[: len(round_trips_ms)], round_trips_ms=round_trips_ms)
    table.race(pages[0], card, spice=spice)
    return table, *pages


def slap_arrives(page, span_ms, ms):
    page.at.wait(page.last("reveal")["at"] + span_ms - page.at.now)
    return page.slap(ms=ms)


def judged(page):
    page.at.run_to("result")
    return {hand["side"]: hand["ms"] for hand in page.game["result"]["hands"]}


def test_one_stall_does_not_move_the_round_trip():
    round_trip = RoundTrip()
    for ms in (900, 900, 900, 40, 42, 700, 41, 39):
        round_trip.add(ms)
    assert round_trip.ms == 41


def test_slow_connections_are_sent_the_card_first_by_at_most_150_ms():
    table, *pages = race_between(0, 100, 300, 2000)
    assert [table.now - page.last("reveal")["at"] for page in pages] == [0, 50, 150, 150]
    assert [page.view["devices"][i]["quality"] for i, page in enumerate(pages)] == ["good"] * 2 + [
        "fair",
        "poor",
    ]


def test_the_faster_hand_wins_though_it_arrives_later():
    _, near, far = race_between(10, 300)
    slap_arrives(near, 2060, ms=2050)
    slap_arrives(far, 2300, ms=2000)
    assert judged(near) == {1: 2000, 0: 2050}
    assert near.game["result"]["winner"] == 1


@pytest.mark.parametrize(("round_trip_ms", "allowance_ms"), [(0, 250), (60, 310), (350, 600), (4000, 600)])
def test_a_lying_page_gains_only_its_allowance_however_late_its_pongs(round_trip_ms, allowance_ms):
    _, liar, _ = race_between(round_trip_ms, 0)
    slap_arrives(liar, 3000, ms=1)
    assert judged(liar) == {0: 3000 - allowance_ms}


def test_no_time_is_longer_than_the_span():
    _, ana, _ = race_between(0, 0)
    slap_arrives(ana, 3000, ms=9000)
    assert judged(ana) == {0: 3000}


def test_under_the_hand_the_time_that_counts_may_pass_the_span():
    _, ana, _ = race_between(0, 0, card="chicken cactus 3 4", spice="hand")
    ana.solve()
    ana.slap()
    assert judged(ana) == {0: 600}


def test_an_input_made_before_the_close_counts_for_one_allowance():
    table, ana, bo, cy = race_between(0, 300, 300)
    slap_arrives(ana, 1000, ms=1000)
    assert slap_arrives(bo, 3500, ms=2990) is None
    assert slap_arrives(cy, 3500, ms=3200) == "too_late"
    closed_at = ana.last("reveal")["at"] + 3000
    assert judged(ana) == {0: 1000, 1: 2990}
    assert table.now == closed_at + 550


def test_a_reload_does_not_restart_the_clock():
    table, ana, _ = race_between(0, 0)
    ana.move("flip", 1)
    table.wait(1000)
    ana.hang_up()
    table.wait(700)
    ana.connect()
    assert ana.last("reveal")["elapsed_ms"] == 1700
    assert ana.game["sides"][0]["layout"] == "chicken 2 3 4"
    ana.slap(ms=5)
    assert judged(ana) == {0: 1450}


def test_the_countdown_tells_every_page_the_common_reveal():
    table, *pages = race_between(0, 800)
    for page in pages:
        ends = [sent["at"] + page.round_trip_ms / 2 + sent["in_ms"] for sent in page.all("countdown")]
        assert ends == [table.now, table.now]
