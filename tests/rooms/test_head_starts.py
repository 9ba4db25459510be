import pytest

from harness.bot_figures import slow_share
from tests.rooms.table import Table


def test_a_delayed_side_sees_the_card_late_and_is_timed_from_the_common_reveal():
    table = Table()
    ana, bo = table.seat("Ana", "Bo")
    ana.send("head_start", team=0, delay_ms=2000)
    table.race(ana, "1 2 3 4")
    assert bo.game["sides"][0]["delay_ms"] == 2000
    table.wait(1000)
    ana.connect()
    table.wait(999)
    assert (ana.last("reveal"), ana.move("flip", 1), ana.slap()) == (None, "held_back", "held_back")
    table.wait(501)
    assert ana.last("reveal")["elapsed_ms"] == 2000
    ana.slap()
    table.run_to("result")
    assert bo.game["result"]["hands"][0]["ms"] == 2500


def test_a_delayed_seat_on_a_shared_screen_sees_the_card_but_must_wait():
    table = Table()
    (tablet,) = table.seat("Parent")
    tablet.send("sit", name="Child")
    tablet.send("head_start", team=0, delay_ms=2000)
    table.race(tablet)
    assert tablet.last("reveal")["elapsed_ms"] == 0
    assert (tablet.slap(seat=1, ms=2000), tablet.slap(seat=2)) == ("held_back", None)


def test_a_delay_leaves_half_of_the_round():
    ana, _ = Table().seat("Ana", "Bo")
    ana.send("configure", limit_s=10)
    ana.send("head_start", team=1, delay_ms=15_000)
    ana.send("start")
    assert ana.game["sides"][1]["delay_ms"] == 5000


def test_auto_holds_the_winner_back_and_carries_into_the_rematch():
    table = Table()
    ana, _ = table.seat("Ana", "Bo")
    ana.send("configure", auto_head_start=True)
    ana.send("start")
    while table.state.match.game.deck:
        ana.win_round(after_ms=ana.view["delays_ms"][0] + 1000)
    table.run_to("over")
    ana.send("start")
    assert [side["delay_ms"] for side in ana.game["sides"]] == [3300, 0]


@pytest.mark.parametrize("evenings", [30, pytest.param(200, marks=pytest.mark.exhaustive)])
def test_with_auto_a_bot_twice_as_slow_wins_about_half_the_rounds(evenings):
    assert 0.4 <= slow_share("quick", evenings=evenings, auto=True) <= 0.6
    assert slow_share("quick", evenings=10, auto=False) < 0.2
