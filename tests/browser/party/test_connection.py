"""Phones come and go."""

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import in_room, start_game
from harness.browser.player import Player
from harness.client import SILENCE_S
from tests.browser.variations import first_then_exhaustive
from tornaloco.rules.cards.moves import Move
from tornaloco.server.http.keys import ROOMS, SERVICE
from tornaloco.storage import StorageError


@pytest.fixture
def racing_bo(devices, server, wifi, ana):
    """Bo, on bad Wi-Fi, in a race against Ana."""
    bo = devices.open(wifi, ana.room, clock=True)
    bo.join("Bo")
    start_game(server, ana, "chicken 3 2 4", "1")
    ana.turn()
    bo.wait_for("race")
    return bo


def pass_the_silence(player):
    player.clock.fast_forward(round(SILENCE_S * 1000))


def first_round(server, player):
    return in_room(server, player.code, lambda state: state.match.game.rounds[0])


def test_a_connection_silently_cut_mid_drag_loses_no_move(server, wifi, ana, racing_bo):
    bo = racing_bo
    start, halfway, end = bo.path_for(Move("place", 3, 2))
    bo.press(start)
    bo.slide(halfway)
    wifi.cut()
    bo.slide(end)
    bo.release()
    bo.shows(1, "1 3 2 4")
    assert ana.layouts[1] == "1 2 3 4"

    # This finger stays down all through the reconnect.
    bo.press(*bo.path_for(Move("flip", 1)))
    pass_the_silence(bo)
    ana.shows(1, "1 3 2 4")
    bo.release()
    bo.slap()
    ana.sees("Card for Bo!")
    assert [move.layout for move in first_round(server, ana).moves] == ["1 3 2 4", "chicken 3 2 4"]
    assert wifi.sockets_opened == 2


def test_a_connection_silently_cut_mid_slap_loses_no_slap(server, wifi, ana, racing_bo):
    racing_bo.solve()
    ana.shows(1, "chicken 3 2 4")
    wifi.cut()
    racing_bo.slap()
    expect(racing_bo.action("slap")).to_contain_text("Slapped")
    pass_the_silence(racing_bo)
    racing_bo.sees("You win the card!")
    assert ana.scores == [0, 1]
    assert len(first_round(server, ana).slaps) == 1


def test_a_move_whose_answer_was_lost_is_not_made_twice(server, wifi, ana, racing_bo):
    wifi.cut("down")
    racing_bo.move(Move("flip", 1))
    ana.shows(1, "chicken 2 3 4")
    ana.move(Move("flip", 4))
    pass_the_silence(racing_bo)
    racing_bo.shows(0, "1 2 3 chili")
    assert racing_bo.layouts == ana.layouts == ["1 2 3 chili", "chicken 2 3 4"]


@pytest.mark.parametrize(
    "waking",
    first_then_exhaustive(
        "document.dispatchEvent(new Event('visibilitychange'))", "dispatchEvent(new Event('online'))"
    ),
)
def test_a_page_that_wakes_finds_a_dead_socket_at_once(devices, wifi, ana, waking):
    bo = devices.open(wifi, ana.room, clock=True)
    bo.join("Bo")
    bo.stop_clock()
    wifi.cut()
    ana.add_bots("gentle")
    bo.page.evaluate(waking)
    bo.clock.run_for(2000)  # The page's clock is stopped, so its 6 s of silence never pass.
    bo.sees("3 players")


def test_a_reload_returns_to_the_seat_the_cards_and_the_running_clock(server, ana, bo):
    start_game(server, ana, "chicken 2 3 4", "1")
    ana.turn()
    ana.move(Move("flip", 1))
    bo.shows(0, "chicken 2 3 4")
    expect(ana.page.get_by_role("timer")).not_to_have_text("300")
    ana.page.reload()
    ana.wait_for("race")
    assert str(ana.layout()) == "chicken 2 3 4"
    assert int(ana.page.get_by_role("timer").inner_text()) < 300
    ana.slap()
    bo.sees("Card for Ana!")


def test_a_seat_opened_twice_has_one_clear_owner(ana):
    second_tab = Player(ana.page.context.new_page(), ana.root, touch=True)
    second_tab.go(ana.room)
    ana.sees("Opened somewhere else")
    second_tab.add_bots("gentle")
    ana.page.get_by_role("button", name="Play here").click()
    second_tab.sees("Opened somewhere else")
    ana.add_bots("gentle")
    ana.sees("3 players")


def test_a_table_screen_in_the_same_browser_takes_no_seat_away(ana):
    with ana.page.context.expect_page() as opened:
        ana.page.get_by_role("link", name="Open a table screen").click()
    expect(opened.value.locator(".guest")).to_have_count(1)
    expect(ana.page.get_by_label("Only my cards here")).to_be_visible()


def test_a_page_reloads_once_when_it_meets_another_release(server, ana):
    def upgrade(app):
        app[ROOMS]._release = "newer"
        app[ROOMS].drop(ana_code)

    ana_code = ana.code
    with ana.page.expect_event("load"):
        server.call(upgrade)
    ana.add_bots("gentle")
    ana.sees("2 players")


def test_storage_trouble_is_named_and_play_goes_on_after_it(server, ana, bo, monkeypatch):
    async def fail(*_):
        raise StorageError("the disk is full", "full")

    start_game(server, ana, "1 2 3 4", "1")
    with monkeypatch.context() as patch:
        patch.setattr(type(server.app[SERVICE].environment.store), "save_room", fail)
        ana.slap()
        bo.sees("The server's disk is full")
    bo.sees("That round starts again.")
    expect(bo.page.get_by_text("disk is full")).to_have_count(0)
    ana.turn()
